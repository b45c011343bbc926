/** The printable worksheet and its answer key. Documents arrive counted from 0. */

import type { Messages } from "../index.ts";
import { count, either, numbers, quoted, some } from "./grammar.ts";

export const worksheet: Messages["worksheet"] = {
  title: "Exercícios",
  lead: "Cinco exercícios para fazer à mão, criados com as suas frases, com gabarito.",
  parts: { worksheet: "Exercícios", key: "Gabarito", both: "Ambos" },
  print: "Imprimir",
  hint: "A folha acompanha os seus documentos e configurações. Para distribuir um arquivo, imprima em PDF.",
  lacks: {
    "few-documents": "Os exercícios pedem ao menos dois documentos com palavras. Acrescente outra frase.",
    "nothing-shared":
      "Os primeiros documentos não têm nenhuma palavra contada em comum, e não há o que comparar. Acrescente uma frase que use uma palavra de outra.",
  },

  headings: { worksheet: "Mineração de textos à mão", key: "Mineração de textos à mão: gabarito" },
  name: "Nome",
  date: "Data",
  document: (document) => `Documento ${document + 1}`,
  term: "Termo",
  counted: (terms) => `Só as palavras sublinhadas contam. Elas dão ${some(terms.length, "termo")}: ${quoted(terms)}.`,
  forms: (term, forms) => `Conte ${quoted(forms)} como “${term}”.`,
  someDocuments: (shown, all) => `Esta folha usa ${shown} dos ${count(all)} documentos.`,
  cut: "Um documento que termina em […] foi encurtado.",
  differs: "Os números vêm só do que está nesta folha, e podem diferir dos das outras telas.",
  rounding: "Use três casas decimais. Arredondar no meio da conta pode mudar o último algarismo.",

  counts: { title: "1. Conte os termos", task: "Escreva quantas vezes cada termo ocorre em cada documento." },
  weights: {
    title: "2. Calcule os pesos TF-IDF",
    task: (document, documents) =>
      `Calcule o df de cada termo (o número de documentos que o contêm) e o idf, com N = ${documents}. Depois, calcule os pesos do documento ${document + 1}. Um termo que ele não tem vale 0.`,
    total: "“tamanho” é a soma das contagens do documento.",
    highest: "“máximo” é a maior das contagens do documento.",
  },
  cosine: {
    title: "3. Compare dois documentos",
    task: (a, b) =>
      `Calcule o cosseno entre os documentos ${a + 1} e ${b + 1} com as contagens do exercício 1. Para cada termo, multiplique as duas contagens e obtenha o produto.`,
    products: "Soma dos produtos",
    length: (document) => `Comprimento do documento ${document + 1}`,
    result: "Cosseno",
  },
  edits: {
    title: "4. Calcule uma distância de edição",
    task: (a, b) =>
      `Quantas edições transformam “${a}” em “${b}”? Preencha a tabela linha por linha. A última célula é a distância.`,
    rule: "Cada célula é o menor de três valores: a célula de cima mais 1 (remover), a da esquerda mais 1 (inserir) e a da diagonal, acima e à esquerda, mais 1 (substituir), ou mais 0 se os dois caracteres forem iguais (manter).",
    jamo: "Cada sílaba coreana aparece decomposta em suas letras.",
    lastCell: "A última célula é o menor destes valores:",
    path: "As células com contorno formam um caminho de custo mínimo:",
    steps: {
      keep: (from) => `manter “${from}”`,
      replace: (from, to) => `substituir “${from}” por “${to}”`,
      delete: (from) => `remover “${from}”`,
      insert: (_, to) => `inserir “${to}”`,
    },
    result: "Distância de edição",
    none: "Estes documentos não têm duas palavras curtas para comparar. Pule este exercício.",
  },
  round: {
    title: "5. Faça uma rodada do k-means",
    task: (a, b) =>
      `Forme k = 2 grupos com as contagens do exercício 1. O centroide A começa no documento ${a + 1}, e o centroide B, no documento ${b + 1}.`,
    assign:
      "Calcule o quadrado da distância de cada documento a cada centroide: subtraia termo a termo, eleve ao quadrado e some. O documento vai para o centroide mais próximo. No empate, vai para A.",
    move: "Mova cada centroide para a média de seus documentos, termo a termo.",
    clusters: ["A", "B"],
    distance: (cluster) => `Distância² até ${cluster}`,
    cluster: "Grupo",
    tie: (cluster) => `${cluster} (empate)`,
    centroid: (cluster) => `Novo centroide ${cluster}`,
    members: (cluster, documents) =>
      `Grupo ${cluster}: ${either(documents.length, "documento", "documentos")} ${numbers(documents)}.`,
    none: "Todos estes documentos têm as mesmas contagens e não podem formar dois grupos. Pule este exercício.",
  },
};
