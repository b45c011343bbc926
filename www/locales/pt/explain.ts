/** Explanations, conventions, and matching a student's number. */

import type { Measure } from "wordglass";
import type { Messages } from "../index.ts";
import { count, some } from "./grammar.ts";

type Explain = Messages["explain"];

const pairNames: Record<Measure, string> = {
  cosine: "O cosseno",
  euclidean: "A distância",
  "normalized-euclidean": "A distância normalizada",
  jaccard: "A similaridade de Jaccard",
};

const scores: Explain["scores"] = {
  homogeneity: {
    name: "Homogeneidade",
    symbol: "h",
    gloss:
      "Vale 1 se cada grupo tem um só rótulo: é a parte da incerteza sobre o rótulo (H) que some quando se conhece o grupo (MI).",
  },
  completeness: {
    name: "Completude",
    symbol: "c",
    gloss:
      "Vale 1 se cada rótulo está em um só grupo: é a parte da incerteza sobre o grupo (H) que some quando se conhece o rótulo (MI).",
  },
  "v-measure": { name: "Medida V", symbol: "V", gloss: "A média harmônica da homogeneidade (h) e da completude (c)." },
  "adjusted-rand": {
    name: "Rand ajustado",
    symbol: "ARI",
    gloss:
      "Os pares de documentos que estão juntos no rótulo e no grupo, descontado o acaso. 1 é perfeito, e 0 é o acaso.",
  },
  "adjusted-mutual-information": {
    name: "MI ajustada",
    symbol: "AMI",
    gloss: "A informação mútua (MI), descontado o acaso. 1 é perfeito, e 0 é o acaso.",
  },
  "mutual-information": {
    name: "A informação mútua",
    symbol: "MI",
    gloss:
      "Quanto o grupo revela sobre o rótulo: a soma, nas células da tabela, de p × ln(p ÷ (p da linha × p da coluna)), em que p é uma proporção dos documentos.",
  },
  "expected-information": {
    name: "A informação mútua esperada ao acaso",
    symbol: "acaso",
    gloss: "Sua média entre todas as maneiras de distribuir os documentos em grupos destes tamanhos.",
  },
  "group-entropy": {
    name: "A entropia dos rótulos",
    symbol: "H(rótulo)",
    gloss: "A soma de −p × ln(p), em que p é a proporção de documentos de cada rótulo.",
  },
  "cluster-entropy": {
    name: "A entropia dos grupos",
    symbol: "H(grupo)",
    gloss: "A soma de −p × ln(p), em que p é a proporção de documentos de cada grupo.",
  },
  "pairs-in-both": {
    name: "Os pares com o mesmo rótulo e o mesmo grupo",
    symbol: "ambos",
    gloss: "A soma de n × (n − 1) ÷ 2 para cada célula da tabela.",
  },
  "pairs-in-groups": {
    name: "Os pares com o mesmo rótulo",
    symbol: "R",
    gloss: "A soma de n × (n − 1) ÷ 2 para o total de cada linha.",
  },
  "pairs-in-clusters": {
    name: "Os pares do mesmo grupo",
    symbol: "G",
    gloss: "A soma de n × (n − 1) ÷ 2 para o total de cada coluna.",
  },
  pairs: { name: "Todos os pares de documentos rotulados", symbol: "todos", gloss: "n × (n − 1) ÷ 2." },
};

/** `of` gives "documento 3", "ponto 3" or "texto novo". All are masculine, so "o", "do" and "no" fit each. */
const names: Explain["names"] = (of) => ({
  count: ({ document, term }) => `A contagem de “${term}” no ${of(document)}`,
  total: ({ document }) => `O tamanho do ${of(document)}, em palavras contadas`,
  highest: ({ document }) => `A maior contagem no ${of(document)}`,
  tf: ({ document, term }) => `A frequência do termo “${term}” no ${of(document)}`,
  documents: () => "N, o número de documentos",
  df: ({ term }) => `A frequência de documentos de “${term}”`,
  idf: ({ term }) => `A frequência inversa de documentos de “${term}”`,
  unscaled: ({ document, term }) => `tf × idf de “${term}” no ${of(document)}`,
  norm: ({ document }) => `A norma do ${of(document)}`,
  weight: ({ document, term }) => `O peso de “${term}” no ${of(document)}`,
  pair: ({ a, b, measure }) => `${pairNames[measure ?? "cosine"]} entre o ${of(a)} e o ${of(b)}`,
  product: ({ a, b, term }) => `O produto dos valores de “${term}” no ${of(a)} e no ${of(b)}`,
  length: ({ document, basis }) =>
    `O comprimento do vetor de ${basis === "counts" ? "contagens" : "pesos"} do ${of(document)}`,
  shared: ({ a, b }) => `O número de termos comuns ao ${of(a)} e ao ${of(b)}`,
  terms: ({ document }) => `O número de termos distintos no ${of(document)}`,
  cell: ({ row, column }) => `A distância entre os prefixos de tamanho ${row} e ${column}`,
  inertia: () => "A inércia",
  "cluster-inertia": ({ cluster }) => `A inércia do grupo ${cluster + 1}`,
  "to-centroid": ({ document }) => `O quadrado da distância do ${of(document)} ao seu centroide`,
  centroid: ({ cluster, term }) => `O peso de “${term}” no centroide do grupo ${cluster + 1}`,
  "centroid-place": ({ cluster, axis }) => `A posição do centroide ${cluster + 1} na direção ${axis + 1}`,
  spread: ({ term }) => `O desvio padrão de “${term}”`,
  mean: ({ term }) => `O peso médio de “${term}”`,
  "mean-silhouette": () => "A silhueta média",
  silhouette: ({ document }) => `A silhueta do ${of(document)}`,
  "mean-distance": ({ document, cluster }) =>
    `A distância média do ${of(document)} aos documentos do grupo ${cluster + 1}`,
  distance: ({ a, b }) => `A distância entre o ${of(a)} e o ${of(b)}, tal como usada no agrupamento`,
  intra: () => "A distância intragrupo",
  inter: () => "A distância intergrupos",
  ratio: () => "Intra ÷ inter",
  gap: ({ from, to }) => `O quadrado da distância entre os centroides ${from + 1} e ${to + 1}`,
  score: ({ score }) => scores[score].name,
  overlap: ({ group, cluster }) => `Os documentos com o rótulo “${group}” no grupo ${cluster + 1}`,
  place: ({ document, axis }) => `A posição do ${of(document)} na direção ${axis + 1}`,
});

const pairGlosses: Record<Measure, string> = {
  cosine:
    "Só os termos presentes nos dois documentos entram na soma dos produtos. Dividindo pelos dois comprimentos, sobra o cosseno do ângulo entre os vetores.",
  euclidean: "O teorema de Pitágoras, com uma diferença ao quadrado para cada termo presente em algum dos documentos.",
  "normalized-euclidean": "Entre vetores de comprimento 1, a distância só depende do ângulo.",
  jaccard:
    "O denominador é o número de termos presentes em algum dos dois: sem a subtração, os comuns contariam duas vezes.",
};

const glosses: Explain["glosses"] = {
  count: () => "Conte as palavras destacadas.",
  total: () => "As palavras descartadas não contam.",
  highest: () => "A do termo que o documento mais usa.",
  tf: () => "Quanto o documento usa o termo. Um termo que ele não usa vale 0.",
  documents: () => "Todo documento conta, mesmo o que ficou sem palavras.",
  df: () => "O número de documentos que têm o termo, não importa quantas vezes.",
  idf: () => "Quanto menos dos N documentos têm o termo (df), mais ele pesa.",
  unscaled: () => "O peso, antes de o documento ser normalizado.",
  norm: () => "Dividir por ela impede que um documento longo pese mais que um curto.",
  weight: () => "É alto quando o documento usa muito o termo (tf) e poucos outros o usam (idf).",
  pair: ({ measure }) => pairGlosses[measure ?? "cosine"],
  product: () => "Só é grande se o termo pesa muito nos dois.",
  length: () => "O teorema de Pitágoras, com um cateto para cada termo.",
  shared: () => "Cada palavra destacada conta uma só vez, mesmo que se repita.",
  terms: () => "Cada palavra destacada conta uma só vez, mesmo que se repita.",
  cell: ({ row, column }) =>
    row + column === 0
      ? "Dois textos vazios não precisam de edição."
      : "O caminho mais barato até aqui, vindo da célula de cima, da esquerda ou da diagonal.",
  inertia: () => "Mede a dispersão dos grupos. Cada passo do k-means a reduz.",
  "cluster-inertia": () => "A soma dos quadrados das distâncias de seus membros ao centroide.",
  "to-centroid": () => "Uma diferença ao quadrado para cada coordenada.",
  centroid: () =>
    "O centroide é a média de seus documentos; os que não têm o termo entram com 0. Antes do primeiro movimento, ele fica onde começou.",
  "centroid-place": () => "O centroide é a média de seus membros. Antes do primeiro movimento, ele fica onde começou.",
  spread: () => "Quanto o peso do termo varia de um documento para outro. Um termo que nunca varia fica como está.",
  mean: () => "Os documentos sem o termo entram com 0.",
  "mean-silhouette": () =>
    "A média das silhuetas de todos os documentos. Com textos, até grupos bons têm valor baixo, pois a maioria dos pares tem poucas palavras em comum.",
  silhouette: () =>
    "Compara sua distância média ao grupo vizinho com a distância ao próprio grupo. Um documento sozinho no grupo vale 0.",
  "mean-distance": () => "O próprio documento fica de fora.",
  distance: () => "O teorema de Pitágoras, com uma diferença ao quadrado para cada coordenada.",
  intra: () => "A média dos quadrados das distâncias de cada documento ao seu centroide.",
  inter: () => "O quadrado da distância entre os dois centroides mais próximos.",
  ratio: () =>
    "A medida de Ray e Turi. É baixa quando os grupos são compactos e até os dois mais próximos ficam bem separados.",
  gap: () => "Uma diferença ao quadrado para cada coordenada.",
  score: ({ score }) => scores[score].gloss,
  overlap: () => "Uma célula da tabela de contingência, da qual saem todos os índices.",
  place: () => "Onde o ponto fica no mapa. Para um documento, a PCA calcula isso a partir de todos os seus pesos.",
};

export const explain: Explain = {
  panel: "Explicação",
  why: (value) => `Por que ${value}?`,
  hint: "Clique em um número e veja a conta.",
  back: "Voltar um passo",
  close: "Fechar a explicação",
  covered: "Oculto: clique para ver",
  undefined:
    "Um vetor de zeros não tem comprimento nem direção, então haveria uma divisão por 0. As bibliotecas dão 0 neste caso.",
  document: (document) => `documento\u00a0${document + 1}`,
  point: (point) => `ponto ${point + 1}`,
  query: "texto novo",
  queryMark: "novo",
  names,
  glosses,
  symbols: {
    count: "contagem",
    total: "tamanho",
    highest: "máximo",
    tf: "tf",
    documents: "N",
    df: "df",
    idf: "idf",
    unscaled: "tf·idf",
    norm: "norma",
    weight: "peso",
    pair: "cosseno",
    product: "produto",
    length: "comprimento",
    shared: "comuns",
    terms: "termos",
    cell: "célula",
    inertia: "inércia",
    "cluster-inertia": "inércia do grupo",
    "to-centroid": "distância ao quadrado",
    centroid: "centroide",
    "centroid-place": "centroide",
    place: "posição",
    spread: "σ",
    mean: "média",
    "mean-silhouette": "silhueta média",
    silhouette: "silhueta",
    "mean-distance": "vizinho",
    distance: "distância",
    intra: "intra",
    inter: "inter",
    ratio: "razão",
    gap: "separação",
    score: "índice",
    overlap: "documentos",
  },
  ownCluster: "próprio",
  scores,
  gap: (from, to) => `Centroides ${from + 1} e ${to + 1}`,
  least: "mín",
  greatest: "máx",
  ways: { keep: "↖ manter", replace: "↖ substituir", delete: "↑ remover", insert: "← inserir" },
  axis: (axis) => `Direção ${axis + 1}`,
  nothingToAdd: "Não há nada a somar.",
  rest: (terms) => `mais ${count(terms)}`,
  angle: "Os dois vetores e o ângulo entre eles",
  angleHead: ["", "Valor"],
  degrees: "Ângulo em graus",
  lengthOf: (name) => `Comprimento do ${name}`,
  firstDocuments: (shown, all) => `Estes são os ${shown} primeiros de ${some(all, "documento")}.`,
};

export const conventions: Messages["conventions"] = {
  title: "Em outras convenções",
  keepsStopList: "Todas mantêm a sua lista de stopwords.",
  names: {
    textbook: "Livro-texto",
    "scikit-learn": "scikit-learn",
    gensim: "gensim",
    shifted: "ln(N ÷ (1 + df))",
    standard: "Padrão",
  },
  same: "Igual às suas configurações.",
  dropped: "termo inexistente",
  calledTerm: (term) => `o termo é “${term}”`,
  adopt: "Usar",
  adoptNamed: (name) => `Usar ${name}`,
  withoutSlip: "Usar sem o engano",
  differences: {
    tokenizer: (value) => `palavras: ${value}`,
    lowercase: (value) => value,
    stopWords: (value) => `stopwords: ${value}`,
    stemmer: (value) => `radicalizador: ${value}`,
    ngrams: (value) => `n-gramas: ${value}`,
    tf: (value) => `tf = ${value}`,
    idf: (value) => `idf = ${value}`,
    logBase: (value) => `logaritmo: ${value}`,
    norm: (value) => `norma: ${value}`,
  },
  lowerCase: "minúsculas",
  capitalsKept: "maiúsculas mantidas",

  match: "Conferir meu número",
  matchPlaceholder: "ex.: 0.139",
  matchGloss: "Chegou a outro valor à mão ou em um livro? Digite-o, com todas as casas que tiver.",
  noMatch:
    "Nenhuma convenção ou engano comum dá esse valor. Confira se os seus documentos são exatamente estes, ou digite menos casas se arredondou no meio da conta.",
  but: (differences) => `Com esta mudança: ${differences}`,
  exactly: "sem mudanças",
  truncated: "Seu número foi truncado, e não arredondado.",
  slips: {
    "substring-df":
      "Um engano: o df contou os documentos que têm estas letras em qualquer lugar, até dentro de outra palavra.",
    "substring-count": "Um engano: a contagem incluiu estas letras também dentro de outras palavras.",
    "occurrences-for-df": "Um engano: o df contou todas as ocorrências, e não os documentos.",
    "length-in-characters": "Um engano: o tamanho do documento foi medido em caracteres, e não em palavras.",
    "length-in-distinct-words": "Um engano: o tamanho do documento não incluiu as palavras repetidas.",
    "no-logarithm": "Um engano: faltou o logaritmo no idf.",
    "upside-down": "Um engano: a fração do idf está invertida.",
  },
};
