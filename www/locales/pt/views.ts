/** The words of each view. */

import { percent } from "../format.ts";
import type { Messages } from "../index.ts";
import { count, either, some } from "./grammar.ts";

export const tokens: Messages["tokens"] = {
  title: "Tokens",
  key: { shared: "em vários documentos", single: "em um documento", dropped: "descartada" },
  reasons: {
    "stop-word": "Descartada: está na lista de stopwords.",
    markup: "Retirado: é HTML.",
    address: "Retirado: é um endereço.",
    stripped: "Retirado: casa com a sua expressão.",
    tag: "Descartada: sua classe gramatical não é mantida.",
    short: "Descartada: é curta demais.",
    "one-character": "Descartada: o scikit-learn exige dois ou mais caracteres.",
    "list-marker": "Descartado: é um marcador de lista.",
    particle: "Descartada: é uma partícula ou terminação.",
    unmatched: "Descartada: não casa com a expressão.",
  },
  filtered: "Descartada: está fora dos limites do vocabulário.",
  countsAs: (term, documents) =>
    `Conta como “${term}”${documents > 0 ? `, que está em ${some(documents, "documento")}` : ""}.`,
  hint: "Aponte para uma palavra para ver o que aconteceu com ela.",
  ngrams: "n-gramas",
  showMore: "Mostrar mais",
  blank: "(vazio)",
};

export const matrix: Messages["matrix"] = {
  title: "Matriz",
  show: "Mostrar",
  quantities: { counts: "Contagens", tf: "tf", idf: "idf", tfidf: "TF-IDF" },
  leads: {
    counts: "Cada documento vira uma linha de números: quantas vezes ele usa cada termo.",
    tf: "A frequência do termo (tf) diz quanto um documento usa um termo.",
    idf: "Um termo que está em poucos documentos (df baixo) os distingue bem, e por isso tem alta frequência inversa de documentos (idf).",
    tfidf: "O TF-IDF é alto quando um documento usa um termo que poucos outros usam.",
  },
  name: (quantity) => `Mapa de calor de ${quantity}, documentos por termos`,
  sharedOnly: "Só termos em comum",
  sharedOnlyGloss: "Oculta os termos que só um documento usa. Os números não mudam.",
  noneShared: "Nenhum termo está em mais de um documento.",
  size: (shown, all) => (shown < all ? `Mostrando ${count(shown)} de ${some(all, "termo")}.` : ""),
  overview: "Visão geral: cada célula mostra o maior valor entre os documentos e termos que abrange.",
  find: "Buscar termo",
  notFound: "Nenhum termo contém isso.",
  inDocuments: (documents) => some(documents, "documento"),
  order: "Ordenar os termos",
  orders: { automatic: "Ordem automática", columns: "Ordem das colunas", commonest: "Por frequência" },
  byDocument: (document) => `Pelo documento ${document + 1}`,
  sortBy: (term) => `Ordenar os documentos por “${term}”`,
  unsort: (term) => `Deixar de ordenar por “${term}”`,
  termCell: (term, row) => `O ${row} de “${term}”`,
  cell: (term, row) => `“${term}” em ${row}`,
};

export const similarity: Messages["similarity"] = {
  title: "Similaridade",
  measure: "Medida",
  modes: { pairs: "Todos os pares", related: "Buscar" },
  measures: {
    cosine: "Cosseno",
    euclidean: "Distância euclidiana",
    "normalized-euclidean": "Distância normalizada",
    jaccard: "Similaridade de Jaccard",
  },
  leads: {
    cosine:
      "O cosseno é 1 quando dois documentos usam as mesmas palavras nas mesmas proporções, e 0 quando não têm nenhuma em comum.",
    euclidean:
      "A distância euclidiana é a linha reta entre os vetores de dois documentos: quanto menor, mais parecidos eles são.",
    "normalized-euclidean":
      "Normalizar os dois vetores para comprimento 1 evita que o tamanho do documento conte como diferença.",
    jaccard:
      "A similaridade de Jaccard é a proporção de termos comuns aos dois documentos, entre todos os que eles têm.",
  },
  clustered: "Ordenar por grupo",
  clusteredGloss: "Na ordem das folhas da árvore ou, no k-means, grupo por grupo.",
  basis: "Comparar",
  bases: { weights: "com TF-IDF", counts: "com contagens" },
  name: (quantity) => `Mapa de calor de ${quantity} entre documentos`,
  pair: (a, b) => `Documentos ${a + 1} e ${b + 1}`,
  sample: (stride) => `Visão geral: esta é uma amostra, com um documento a cada ${count(stride)}.`,
  undefined: "“—” é indefinido: um documento cujo vetor só tem zeros não tem direção para comparar.",
  neighbours: (document) => `Mais próximos do documento ${document + 1}`,
  zero: "Seu vetor só tem zeros, por isso a similaridade com qualquer documento é indefinida.",
  alone: "Acrescente outro documento para comparar.",
  nothingShared: "nada em comum",
};

export const related: Messages["related"] = {
  lead: "Digite um texto novo e veja como duas medidas ordenam os documentos em relação a ele.",
  query: "Texto novo",
  rankBy: (side) => `Medida da ${side === 0 ? "esquerda" : "direita"}`,
  basis: (side) => `Vetores da ${side === 0 ? "esquerda" : "direita"}`,
  unknown: "Fora do vocabulário e, portanto, da contagem:",
  didYouMean: (term) => `Você quis dizer “${term}”?`,
  larger: "Quanto maior, mais próximo.",
  smaller: "Quanto menor, mais próximo.",
  empty: "Digite um texto acima.",
  noDirection: "O texto novo não tem peso em nenhum termo, e por isso não tem direção para comparar.",
};

export const editDistance: Messages["editDistance"] = {
  modes: { result: "Resultado", fill: "Célula a célula", play: "Edição a edição" },
  nextCell: (from, to) =>
    `A seguir: “${from}” e “${to}” são ${from === to ? "iguais" : "diferentes"}. Escolha o caminho mais barato.`,
  tableFull: "A tabela está completa, e a última célula é a distância.",
  nowPlay: "Agora veja as edições",
  nextEdit: ({ operation, from, to }) =>
    `A seguir: ${operation === "insert" ? `inserir “${to}”` : operation === "delete" ? `remover “${from}”` : `substituir “${from}” por “${to}”`}.`,
  editsDone: (edits) =>
    edits === 0 ? "Os textos são iguais: não há o que editar." : `Pronto, com ${some(edits, "edição", "edições")}.`,
  didYouMean: "Você quis dizer…?",
  word: "Palavra",
  didYouMeanGloss: "Digite com erro uma palavra dos seus documentos, e a distância de edição a encontra.",
  known: "Essa palavra está no vocabulário.",
  nothingNear: "Nenhum termo está tão perto.",
  editsAway: (edits) => `a ${some(edits, "edição", "edições")}`,
  title: "Dist. de edição",
  lead: "A distância de edição é o menor número de inserções, remoções e substituições que transforma um texto em outro.",
  from: "De",
  to: "Para",
  swap: "Inverter",
  usePicked: (a, b) => `Comparar os documentos ${a + 1} e ${b + 1} palavra por palavra`,
  unit: "Por",
  units: { grapheme: "Caractere", word: "Palavra", jamo: "Jamo coreano", codepoint: "Ponto de código" },
  distance: (edits) => either(edits, "edição", "edições"),
  alignment: "Alinhamento",
  operations: { keep: "manter", replace: "substituir", delete: "remover", insert: "inserir" },
  name: "Tabela da distância de edição",
  legend: "Edições até aqui",
  caption:
    "Cada célula é a distância entre os começos dos dois textos, até aquela linha e coluna. As células com contorno formam um caminho de custo mínimo.",
  cell: (row, column) => `Prefixos de tamanho ${row} e ${column}`,
  noTable: "A tabela aparece para textos de até 200 unidades.",
  noAlignment: "O alinhamento aparece para textos de até 5000 unidades.",
};

export const clusters: Messages["clusters"] = {
  title: "Grupos",
  lead: "O k-means divide os documentos em k grupos (clusters), cada um em torno de um centroide (×): a média de seus documentos.",
  k: "k",
  kGloss: "O número de grupos.",
  kSources: { chosen: "", elbow: "no cotovelo", small: "você escolhe" },
  automatic: "Escolher por mim",
  mostK: (most) =>
    `k pode ser no máximo ${most}: só ${some(most, "documento distinto tem", "documentos distintos têm")} palavras que contam.`,
  elbow: "A escolha de k",
  elbowName: "Curva do cotovelo: a inércia para cada k",
  elbowMark: "cotovelo",
  kAxis: "k",
  inertia: "Inércia",
  inertiaGloss: "A inércia é a soma dos quadrados das distâncias dos documentos aos seus centroides.",
  bend: (k) => `A curva dobra em k = ${k}: com mais grupos, ganha-se pouco.`,
  noBend: "Não há cotovelo claro, então você escolhe o k: clique em um ponto.",
  oneStart: "Uma inicialização para cada k.",
  point: (k, value) => `k = ${k}: ${value}`,
  mapName: "Mapa dos documentos, colorido por grupo",
  axis: (axis, share) => `Direção ${axis} (${percent(share)} da variância)`,
  kept: (share, space) =>
    `Este mapa plano (PCA) preserva ${percent(share)} da variância; os grupos vêm ${space === "map" ? "do próprio mapa" : "dos vetores completos"}.`,
  few: "As linhas indicam palavras em comum. A pontilhada leva à posição real do ponto.",
  runs: (restart, restarts, agreeing) =>
    restarts === 1
      ? "De uma só execução."
      : `Da execução ${restart + 1}, a melhor de ${restarts}; ${agreeing} delas ${either(agreeing, "chegou", "chegaram")} a estes grupos.`,
  modes: (tree) => ({
    map: "Mapa",
    read: "Leitura",
    quality: "Qualidade",
    process: tree ? "Árvore" : "Passos",
    vocabulary: "Vocabulário",
  }),
  treeLead: "O agrupamento hierárquico vai fundindo os dois grupos mais próximos. Ao cortar a árvore, restam k grupos.",
  method: "Método",
  methods: {
    "k-means": "k-means",
    ward: "Árvore de Ward",
    average: "Ligação média",
    complete: "Ligação completa",
    single: "Ligação simples",
  },
  standardize: "Padronizar as colunas",
  standardizeGloss: "Divide cada termo pelo seu desvio padrão, para que os raros contem tanto quanto os comuns.",
  projection: "Tipo de mapa",
  projections: { pca: "PCA", tsne: "t-SNE" },
  axisTerms: "Os termos por trás de cada direção",
  axisVariance: (...shares) => `Elas explicam ${shares.join(" e ")} da variância.`,
  axisEnds: [
    ["Esquerda", "Direita"],
    ["Abaixo", "Acima"],
  ],
  space: "Agrupar",
  spaceGloss: "O mapa tem só dois números por documento, mas é o que você vê.",
  spaces: { vectors: "Os vetores completos", map: "O mapa 2D" },
  cluster: (cluster) => `Grupo ${cluster + 1}`,
  centroid: (cluster) => `Centroide do grupo ${cluster + 1}`,
  clusterColumn: "Grupo",
  size: (documents) => some(documents, "documento"),
  support: (documents, size) => `${count(documents)} de ${some(size, "documento")}`,
  link: (a, b) => `Os documentos ${a + 1} e ${b + 1} têm em comum`,
  moreMembers: "Mostrar mais",
  meanWeight: (weight) => `Peso médio ${weight}`,
  clustering: "Agrupamento",
  seed: "Semente",
  seedGloss: "Determina todos os sorteios, para que a turma inteira veja a mesma figura.",
  restarts: "Execuções",
  restartsGloss: "Quantas vezes rodar, para ficar com o melhor resultado.",
  starts: "Inicialização",
  startsGloss: "O k-means++ espalha os centroides iniciais.",
  startNames: { "k-means++": "k-means++", random: "Documentos aleatórios" },
  maxK: "Maior k da curva",
};

export const steps: Messages["steps"] = {
  lead: "O k-means alterna dois passos: atribui cada ponto ao centroide mais próximo e move cada centroide para o meio de seus pontos.",
  data: "O que agrupar",
  datas: { map: "O mapa 2D", vectors: "Os vetores completos", practice: "Pontos de exercício" },
  captions: {
    map: "Esta execução agrupa as posições dos documentos no mapa, então o centroide mais próximo é o que parece mais próximo.",
    vectors:
      "Esta execução agrupa os vetores completos. O mapa só mostra a sombra deles, e o centroide mais próximo pode não parecer o mais próximo.",
    practice: "Estes são pontos quaisquer, sem relação com os documentos.",
  },
  phases: {
    "choose-starts": () => "A seguir: inicializar.",
    assign: (round) => `A seguir, na rodada ${round}: atribuir.`,
    move: (round) => `A seguir, na rodada ${round}: mover os centroides.`,
    done: () => "Pronto.",
  },
  decision: ({ next, k, changing, labels }) =>
    ({
      "choose-starts": `${some(k, "centroide vai começar no anel", "centroides vão começar nos anéis")}.`,
      assign:
        labels.length === 0
          ? "Cada ponto vai para o centroide mais próximo."
          : changing === 0
            ? "Nenhum ponto vai mudar de grupo."
            : `${some(changing, "ponto vai", "pontos vão")} mudar de grupo.`,
      move: `Cada um vai para a média de seus pontos.${changing > 0 ? " Um grupo vazio fica com o ponto mais distante do próprio centroide." : ""}`,
      done: "Os grupos se estabilizaram.",
    })[next],
  starts: "Inicialização",
  random: (draw) => `Um início aleatório (nº ${draw + 1}).`,
  best: (restart, restarts) => `Execução ${restart + 1} de ${restarts}: a que deu o resultado.`,
  dragged: "Onde você os colocou.",
  dragHint: "Arraste um centroide para que ele comece em outro lugar.",
  newRandom: "Outro início aleatório",
  showBest: "A melhor execução",
  stepAxis: "Passo",
  curveName: "A inércia a cada passo",
  localOptimum: (better) =>
    `Este é só um ótimo local: nenhum passo o melhora, mas outros inícios chegam a uma inércia de ${better}. É por isso que se roda o k-means várias vezes.`,
};
