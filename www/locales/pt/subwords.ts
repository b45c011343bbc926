import type { Messages } from "../index.ts";
import { count, either, some } from "./grammar.ts";

export const subwords: Messages["subwords"] = {
  title: "Subpalavras",
  algorithms: { bpe: "BPE", wordpiece: "WordPiece", unigram: "Unigram" },
  leads: {
    bpe: "A codificação por pares de bytes (BPE) parte dos caracteres e vai fundindo o par mais frequente.",
    wordpiece: "O WordPiece também funde pares, mas prefere aqueles cujas partes raramente aparecem separadas.",
    unigram: "O Unigram parte de todos os trechos repetidos e descarta os que menos fazem falta ao texto.",
  },
  marks: {
    bpe: "</w> é o fim de uma palavra.",
    wordpiece: "## marca um pedaço que continua uma palavra.",
    unigram: "▁ é o início de uma palavra.",
  },
  pieces: "Pedaços novos",
  piecesGloss: "Quantos pedaços o vocabulário ganha além dos caracteres. Deixe vazio para ajustar ao texto.",
  classic: "Exemplo clássico",
  classicGloss: "low, lower, newest e widest, as palavras inglesas com que se costuma ensinar o BPE",

  nextMerge: ({ left, right, joined, count: times }) =>
    `A seguir: fundir “${left}” e “${right}” em “${joined}”. Eles aparecem lado a lado ${some(times, "vez", "vezes")}.`,
  nextScored: ({ left, right, joined, count: times, parts }, score) =>
    `A seguir: fundir “${left}” e “${right}” em “${joined}”. O escore é ${count(times)} ÷ (${count(parts[0])} × ${count(parts[1])}) = ${score}.`,
  tie: "Dos pares empatados, este é o primeiro no texto.",
  nextRound: (dropped) =>
    `A seguir: descartar ${either(dropped, "o pedaço", `os ${count(dropped)} pedaços`)} de menor perda e reestimar as probabilidades dos demais.`,
  merged: (merges) => `O treino terminou, após ${some(merges, "fusão", "fusões")}.`,
  pruned: (rounds) => `O treino terminou, após ${some(rounds, "rodada")}.`,
  nothingToMerge: "Não há o que fundir: cada palavra já é um só pedaço.",
  nothingToPrune: "Não há o que descartar: o texto não tem mais trechos repetidos do que pedaços a aprender.",

  ranking: { bpe: "Pares por contagem", wordpiece: "Pares por escore", unigram: "Pedaços por perda" },
  noPairs: "Não resta nenhuma fusão. Volte um passo ou aprenda mais pedaços.",
  whyPair: (left, right, value) => `${value}: por que esse valor para “${left}” e “${right}”?`,
  whyPiece: (piece, value) => `${value}: por que esse valor para “${piece}”?`,
  going: "Os melhores entre os que saem",
  sources: (left, right) => `As palavras em que “${right}” vem depois de “${left}”, e quantas vezes:`,
  otherWords: (words) => `mais ${some(words, "palavra")}`,
  together: "Lado a lado",
  alone: (symbol) => `“${symbol}” em qualquer lugar`,
  score: "Escore",
  lossGloss: "A perda de um pedaço é quanto o texto ficaria menos provável sem ele, em escala logarítmica.",
  expected: "Usos esperados, entre todos os cortes de cada palavra",
  withIt: "ln p do pedaço",
  without: "ln p do melhor corte alternativo",
  loss: "Perda",
  noLoss: "O outro corte é pelo menos tão provável, então nada se perde.",

  curve: "Tamanho do vocabulário e número de tokens",
  size: "Tamanho do vocabulário",
  tokens: "Tokens",
  step: "Passo",
  sizes: (size, tokens) => `${some(size, "pedaço")}, ${some(tokens, "token")}`,

  text: "O texto, como está cortado agora",
  litMerge: "A próxima fusão está destacada.",
  litDrop: "Os pedaços prestes a sair estão destacados.",
  partial: "Esta é só uma parte do texto; selecione um documento para vê-lo aqui.",

  unseen: "Corte uma palavra nunca vista",
  word: "Palavra",
  unseenGloss: "Cada tokenizador, já treinado, corta a palavra com os pedaços que aprendeu.",
  madeUp: "Esta foi inventada a partir de duas palavras suas.",
  seen: "Esta já está nos documentos. Tente uma palavra nova.",
  how: {
    bpe: "Refaz suas fusões, na ordem",
    wordpiece: "Pega o maior pedaço que serve, a partir da esquerda",
    unigram: "Acha o corte mais provável",
  },
  reasons: {
    merge: (step, left, right) => `Fusão ${count(step)}: “${left}” + “${right}”`,
    longest: (rest, piece) => `Para “${rest}”, o maior é “${piece}”`,
    unknown: (character) => `“${character}” não está no vocabulário`,
    probable: (piece, probability) => `p(“${piece}”) = ${probability}`,
    none: "Nenhuma fusão se aplica",
  },
};
