/** The rest of the Clusters view: judging, reading, trees, t-SNE and the vocabulary. */

import type { Messages } from "../index.ts";
import { count, some } from "./grammar.ts";

export const quality: Messages["quality"] = {
  lead: "Grupos bons são compactos e bem separados. Se os documentos têm rótulos, os grupos também concordam com eles.",
  meanSilhouette: "Silhueta média",
  silhouette: "Silhueta",
  higher: "maior é melhor",
  lower: "menor é melhor",
  intra: "Intra",
  intraGloss: "dispersão nos grupos",
  inter: "Inter",
  interGloss: "separação entre grupos",
  ratio: "Intra ÷ inter",
  oneCluster: "Um grupo só não tem com quem ser comparado. Escolha um k de 2 ou mais.",
  plotName: "Gráfico de silhuetas",
  plotGloss:
    "Cada barra é um documento: perto de 1, ele está bem no seu grupo; perto de 0, na fronteira; abaixo de 0, ficaria melhor em outro. A linha pontilhada é a média. Se há muitos documentos, aparece uma amostra regular.",
  curveName: "Silhueta média para cada k",
  highest: "máximo",
  bestK: (k) => `A silhueta média é máxima em k = ${k}.`,
  sample: (documents) => `Com uma amostra de ${some(documents, "documento")}.`,
  useLabels: (labels) => `Usar k = ${labels}, o número de rótulos conhecidos`,
  known: "Comparação com os rótulos",
  noLabels:
    "Estes documentos não têm rótulos que os agrupem. Crie alguns em “Nomes e rótulos”, escolha um exemplo rotulado ou abra uma tabela com uma coluna “rótulo”.",
  contingency: "Tabela de contingência: rótulos por grupos",
  contingencyGloss:
    "Quantos documentos de cada rótulo (linhas) há em cada grupo (colunas). Grupos perfeitos deixariam um só número em cada linha e coluna.",
};

export const reading: Messages["reading"] = {
  lead: "Leia as palavras e os documentos mais típicos de um grupo e dê um nome a ele.",
  name: "Nome do grupo",
  namePrompt: (cluster) => `Nomeie o grupo ${cluster + 1}`,
  read: (name) => `Ler ${name}`,
  cloud: "Nuvem de palavras",
  cloudBy: "Tamanho por",
  cloudWeights: { weight: "Peso médio", count: "Contagem", distinctive: "Especificidade" },
  distinctive: "Termos característicos",
  distinctiveGloss: "Peso médio neste grupo e fora dele.",
  nothingDistinctive: "Nenhum termo pesa mais aqui do que fora.",
  against: (inside, outside) => `${inside} vs. ${outside}`,
  typical: "Documentos mais típicos",
  typicalGloss: (size) => `De ${count(size)}, primeiro os mais próximos do centroide.`,
  profile: "Perfil do centroide",
  profileAxis: "Termos, na ordem das colunas",
  profileGloss: "O peso médio de cada termo no grupo.",
};

export const membership: Messages["membership"] = {
  newText: "Encaixar um texto novo",
  newTextGloss: "Veja em que grupo ele entraria. Os grupos não mudam.",
  lands: (cluster) => `O texto novo cai em “${cluster}”`,
  why: (document, cluster) => `Por que o documento ${document + 1} está em “${cluster}”?`,
  to: (cluster) => `Distância² até “${cluster}”`,
  pulls: (next) => `Quanto cada termo contribui para a vantagem sobre “${next}”, o segundo mais próximo:`,
  nearerOther:
    "Outro centroide está mais perto: a árvore agrupa por fusões, e não por centroides. Quanto cada termo pesa a favor ou contra o próprio grupo:",
  rest: (value) => `Os demais termos, e os que lhe faltam, somam ${value}.`,
  similar: "Documentos desse grupo, por cosseno",
};

export const tree: Messages["tree"] = {
  name: "Dendrograma",
  height: "Distância na fusão",
  merge: "Fusão",
  drag: "Arraste a linha para cortar a árvore.",
  truncated: "Só o topo da árvore aparece; entre parênteses, o número de documentos.",
  linkages: {
    single: "Ligação simples: a distância entre dois grupos é a do seu par mais próximo.",
    complete: "Ligação completa: a distância entre dois grupos é a do seu par mais distante.",
    average: "Ligação média: a distância entre dois grupos é a média das de seus pares.",
    ward: "Método de Ward: vem primeiro a fusão que menos aumenta a inércia.",
  },
};

export const tsne: Messages["tsne"] = {
  name: "Mapa t-SNE dos documentos, colorido por grupo",
  gathering: "Os vizinhos se atraem com força, e surgem aglomerados.",
  settling: "A atração diminui, e os aglomerados se espalham.",
  done: "Pronto.",
  status: (iteration, divergence) =>
    `Após ${some(iteration, "passo")}, a discrepância (divergência KL) é ${divergence}.`,
  caption:
    "O t-SNE mantém cada documento perto de seus vizinhos mais próximos, e só: o tamanho dos aglomerados e o espaço entre eles nada significam. As cores não vêm deste mapa.",
};

export const vocabulary: Messages["vocabulary"] = {
  lead: "Umas poucas palavras estão em toda parte, e a maioria é rara. Nem umas nem outras ajudam muito a distinguir grupos.",
  filters: "Filtros",
  kept: (kept, all) => `Palavras mantidas: ${count(kept)} de ${count(all)}.`,
  fixed: "Você listou os termos em Mais, por isso estes filtros não têm efeito.",
  removes: (words) => `Remove ${count(words)}:`,
  term: "Termo",
  count: "Contagem total",
  byWord: "Contagem das palavras",
  byWordGloss: "Quantas vezes cada palavra ocorre. Em cinza, o que os filtros removem.",
  alphabetical: "Palavras, em ordem alfabética",
  byRank: "Posição e frequência",
  byRankGloss:
    "O mesmo, da mais à menos frequente, em eixos logarítmicos. Um texto real forma quase uma reta (lei de Zipf).",
  rank: "Posição",
  binned: "Quando há muitas palavras, cada barra mostra o maior valor entre várias.",
  recipe: "Usar a receita do curso",
  recipeGloss: "Contagens brutas, colunas padronizadas, PCA para duas dimensões e k-means nesse mapa.",
};
