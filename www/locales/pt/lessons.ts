/** The frame around the lessons. Their own words are in www/lessons. */
import type { Messages } from "../index.ts";

export const lessons: Messages["lessons"] = {
  title: "Lições",
  gloss: "Cada uma leva de cinco a dez minutos. Seu trabalho fica guardado e volta quando você sai.",
  lesson: "Lição",
  copyLink: "Copiar link",
  copyLinkTo: (title) => `Copiar link de “${title}”`,
  worksheet: "Criar exercícios com as minhas frases",
  predict: "Seu palpite:",
  reveal: "Ver resposta",
  next: "Avançar",
  back: "Cartão anterior",
  finish: "Concluir",
  leave: "Sair da lição",
  welcome: {
    title: "Como um computador lê?",
    idea: "Ele não entende uma frase, mas sabe contar as palavras dela. Isso basta para descobrir quais textos tratam do mesmo assunto.",
    steps: [
      "Digite ou cole algumas frases suas em Documentos.",
      "Siga as abas do alto: as palavras viram números, e os números mostram quais frases se parecem.",
      "Clique em uma palavra ou um número para ver de onde vem.",
    ],
    start: "Começar a primeira lição",
  },
};
