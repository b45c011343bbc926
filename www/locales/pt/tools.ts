/** The tools that every view has: stepping, pinning, and Python. */

import type { Messages } from "../index.ts";
import { count, either, numbered, some } from "./grammar.ts";

export const transport: Messages["transport"] = {
  name: "Passos",
  reset: "Voltar ao início",
  back: "Voltar um passo",
  step: "Passo",
  play: "Rodar",
  pause: "Pausar",
  position: "Número do passo",
  count: (step, last) => `${count(step)} / ${count(last)}`,
};

export const pin: Messages["pin"] = {
  hide: "Ocultar as respostas",
  hideGloss: "Os números ficam ocultos até receberem um clique, para que a turma tente prevê-los.",
  pin: "Fixar e comparar",
  pinGloss: "Fixe as configurações, altere uma e veja o que mudou.",
  title: "Desde que você fixou",
  unpin: "Desafixar",
  unchanged: "As configurações estão fixadas. Altere uma para ver o que muda.",
  returnTo: "Voltar às configurações fixadas",
  on: "sim",
  off: "não",
  unset: "automático",
  words: (words) => some(words, "palavra"),
  sameTerms: "Os termos são os mesmos.",
  gained: (terms) => `${some(terms, "termo")} a mais`,
  lost: (terms) => `${some(terms, "termo")} a menos`,
  neighbours: (document) => `Vizinhos do documento ${document + 1}`,
  sameOrder: "Na mesma ordem.",
  wasAt: (place) => (place === null ? "novo" : `era o ${place + 1}º`),
  newNearest: (documents) =>
    documents.length === 0
      ? "Todos os documentos mantêm o vizinho mais próximo."
      : `${numbered({ documents: documents.slice(0, 8), count: documents.length })} ${either(documents.length, "tem", "têm")} outro vizinho mais próximo.`,
  compareClusters: "Comparar também os grupos",
  k: (from, to) => `k passou de ${from} para ${to}.`,
  changedCluster: (documents) =>
    documents === 0
      ? "Nenhum documento mudou de grupo."
      : `${some(documents, "documento mudou", "documentos mudaram")} de grupo.`,
  leftOut: "de fora",
};

export const exports: Messages["exports"] = {
  ranking: "Documentos mais próximos",
  rankingHead: ["Documento", "Texto", "Valor", "Palavras em comum"],
  scores: "Índices",
  topTerms: "Principais termos de cada grupo",
  topTermsHead: ["Grupo", "Termo", "Peso médio", "Documentos"],
  tooLarge: (cells) =>
    `Uma tabela salva pode ter até ${count(cells)} células. Mantenha menos termos em Mais, ou use Copiar em Python.`,
  saveAs: (name, format) => `Salvar “${name}” como ${format}`,
};

export const python: Messages["python"] = {
  open: "Copiar em Python",
  title: "O mesmo em Python",
  gloss: "Este script reproduz o que a tela mostra, com os documentos e as configurações atuais.",
  copy: "Copiar",
  copied: "Copiado",
  copyFailed: "O navegador não permitiu a cópia. Selecione o texto e copie-o.",
  code: "Script em Python",
};
