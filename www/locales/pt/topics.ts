import type { TopicCorpus } from "wordglass";
import type { Messages } from "../index.ts";
import { count, either, some } from "./grammar.ts";

type Topics = Messages["topics"];

const topic = (index: number): string => `tópico\u00a0${index + 1}`;
const size = ({ documents, words }: TopicCorpus): string =>
  `${some(documents, "documento")} e ${some(words, "palavra")} ao todo`;
const ofTerm = (row: number, term: string): string => `“${term}” no documento ${row + 1}`;
const ofPair = (row: number, column: string): string => `Documentos ${row + 1} e ${column}`;

const tables: Topics["tables"] = {
  left: {
    name: "U: documentos × tópicos",
    legend: "U",
    cell: (row, column) => `Tópico ${column} no documento ${row + 1}`,
  },
  singular: {
    name: "Σ: a força de cada tópico",
    legend: "Σ",
    cell: (row, column) => `Linha ${row + 1}, coluna ${column}`,
  },
  right: { name: "Vᵀ: tópicos × termos", legend: "Vᵀ", cell: (row, term) => `“${term}” no tópico ${row + 1}` },
  original: { name: "Os pesos originais", legend: "Peso", cell: ofTerm },
  rebuilt: { name: "Reconstrução: U × Σ × Vᵀ", legend: "Peso", cell: ofTerm },
  plain: { name: "Cosseno simples, pelos termos", legend: "Cosseno", cell: ofPair },
  latent: { name: "Cosseno latente, pelos tópicos", legend: "Cosseno", cell: ofPair },
};

const workings: Topics["workings"] = {
  singular: {
    formula: "√(∑ coordenada²), nos documentos",
    parts: [],
    gloss: "Cada tópico é a direção, perpendicular às anteriores, que torna este valor o maior possível.",
  },
  coordinate: {
    formula: "∑ peso × V, nos seus termos",
    parts: [],
    gloss: "Um texto novo é projetado com esta mesma soma, e os tópicos ficam como estão.",
  },
  left: {
    formula: "coordenada ÷ σ",
    parts: ["A coordenada do documento", "σ, o valor singular"],
    gloss: "Dividir por σ deixa cada coluna de U com comprimento 1.",
  },
  loading: {
    formula: "(∑ peso × U) ÷ σ, nos documentos",
    parts: ["σ, o valor singular"],
    gloss: "U vem de V, e V vem de U. A decomposição vai e volta até as duas concordarem.",
  },
  rebuilt: {
    formula: "∑ U × σ × V, nos tópicos mantidos",
    parts: ["O peso original"],
    gloss: "Um termo que falta no documento pode ganhar peso aqui, graças aos termos com que costuma aparecer.",
  },
  kept: {
    formula: "(∑ σ²) ÷ (∑ peso²)",
    parts: ["A soma dos quadrados de todos os pesos"],
    gloss: "As médias não são subtraídas, por isso esta não é a variância explicada da PCA.",
  },
  length: { formula: "√(∑ coordenada²), nos tópicos mantidos", parts: [], gloss: "Cresce a cada tópico mantido." },
  cosine: {
    formula: "(∑ coordenada × coordenada) ÷ (comprimento × comprimento)",
    parts: ["O comprimento do primeiro", "O comprimento do segundo"],
    gloss: "Mantidos todos os tópicos, dois documentos do corpus voltam a ter o cosseno simples.",
    undefined: "Um dos dois nada tem dos tópicos mantidos, e por isso não tem direção entre eles.",
  },
  share: {
    formula: "(n + α) ÷ (tamanho + K × α)",
    parts: ["n, suas palavras neste tópico", "Seu tamanho, em palavras", "α", "K, o número de tópicos"],
    gloss: "α empresta um pouco a cada tópico, para que nenhuma proporção seja 0.",
  },
  probability: {
    formula: "(n + η) ÷ (tamanho + V × η)",
    parts: ["n, este termo no tópico", "O tamanho do tópico, em palavras", "η", "V, o número de termos"],
    gloss: "η empresta um pouco a cada termo, para que nenhum seja impossível.",
  },
  relevance: {
    formula: "λ × ln(p) + (1 − λ) × ln(p ÷ geral)",
    parts: ["p, sua probabilidade no tópico", "Sua proporção entre todas as palavras", "λ"],
    gloss: "Quanto menor o λ, mais um termo ganha por ser raro fora deste tópico.",
  },
  stay: {
    formula: "atração do seu tópico ÷ ∑ atração",
    parts: ["A atração do tópico atual"],
    gloss: "O tópico da palavra é sorteado: a chance de cada um é a sua parte do total.",
  },
  pull: {
    formula: "(d + α) × (n + η) ÷ (tamanho + V × η), sem a própria palavra",
    parts: [
      "d, as palavras do documento no tópico",
      "n, este termo no tópico",
      "O tamanho do tópico, em palavras",
      "A própria palavra, entre essas",
      "α",
      "η",
      "V, o número de termos",
    ],
    gloss: "Um tópico atrai muito se já está bem presente no documento e já tem muito deste termo.",
  },
  "in-document": {
    formula: "∑ contagem, nos seus termos",
    parts: [],
    gloss: "Estas palavras têm agora a cor do tópico.",
  },
  "of-term": {
    formula: "∑ contagem, nos documentos",
    parts: [],
    gloss: "Em outros lugares, o mesmo termo pode estar em outros tópicos.",
  },
  size: { formula: "∑ contagem, nos termos", parts: [], gloss: "Cada palavra está em exatamente um tópico." },
  coherence: {
    formula: "(∑ ln(documentos com ambos ÷ documentos com o primeiro)) ÷ pares",
    parts: ["Pares entre seus dez termos mais prováveis"],
    gloss:
      "A coerência UMass é 0 se os termos sempre ocorrem juntos. Como no gensim, um par que nunca se encontra conta como um trilionésimo dos documentos.",
    undefined: "O tópico tem menos de dois termos, então não há par a avaliar.",
  },
  likelihood: {
    formula: "(ln p(tópicos) + ln p(palavras | tópicos)) ÷ palavras",
    parts: [
      "ln p(tópicos): maior se cada documento tem poucos tópicos",
      "ln p(palavras | tópicos): maior se cada tópico tem poucos termos",
      "O número de palavras",
    ],
    gloss:
      "Os dois vêm só das contagens. Percorra as palavras e multiplique as proporções que as anteriores dariam a cada uma.",
  },
};

export const topics: Topics = {
  title: "Tópicos",
  methods: { lsa: "LSA", lda: "LDA" },
  leads: {
    factors: "A análise semântica latente decompõe os pesos em três matrizes menores: U × Σ × Vᵀ.",
    rebuilt: "O produto das três reconstrói os pesos, com mais precisão a cada tópico mantido.",
    terms: "Um tópico da LSA dá a cada termo um peso, a favor ou contra.",
    similarity: "Pelos tópicos, dois documentos podem ser parecidos sem ter palavra em comum.",
    fold: "Um texto novo é projetado (folding-in): ganha um lugar entre os tópicos, sem que eles sejam recalculados.",
    lda: "A alocação latente de Dirichlet dá um tópico a cada palavra e repete o sorteio até eles se estabilizarem.",
  },
  topic,
  heading: (index) => `Tópico ${index + 1}`,
  topicColumn: "Tópico",
  termColumn: "Termo",
  documentColumn: "Documento",
  topicTerms: "Os termos dos tópicos",
  total: "Total",
  tooSmallForLsa: (corpus) =>
    `Com ${size(corpus)}, é fácil seguir as contas, mas os tópicos dizem pouco: eles pedem termos que se encontrem muitas vezes.`,
  tooSmallForLda: (corpus) => `Com ${size(corpus)}, os tópicos dependem muito do acaso: outra semente dá outros.`,

  part: "O que mostrar da LSA",
  parts: { factors: "Fatores", rebuilt: "Produto", terms: "Termos", similarity: "Cossenos", fold: "Projeção" },
  components: "Tópicos a buscar",
  componentsGloss: "Até onde vai o controle do posto, se a matriz permitir.",
  nextTopic: (rank, share, next) =>
    `O posto ${rank} reconstrói ${share} da matriz. A seguir: incluir o tópico ${rank + 1}, de valor singular ${next}.`,
  allKept: (rank, share) => `O posto ${rank} reconstrói ${share} da matriz, com todos os tópicos encontrados.`,
  noneKept: "Ainda não há tópicos mantidos. Avance um passo para incluir o primeiro.",
  tables,
  excerpt: (rows, columns, { documents, terms }) =>
    `Os tópicos vêm do corpus todo: ${some(documents, "documento")} e ${some(terms, "termo")}. A figura traz o que mais pesa nos primeiros tópicos: ${some(rows, "documento")} e ${some(columns, "termo")}.`,
  excerptOfPairs: (rows, { documents }) =>
    `De ${some(documents, "documento")}, estes são os ${count(rows)} que mais pesam nos primeiros tópicos.`,
  singularValues: "Valores singulares",
  singularValue: "Valor singular",
  singularGloss: "A força de cada tópico. Os de cor cinza ficam de fora.",
  keptShare: "Parte da matriz reconstruída",
  loading: "Carga",
  loadingsGloss:
    "Os termos em azul contam a favor do tópico, e os em laranja, contra. O primeiro tópico é quase o documento médio; os seguintes são contrastes.",
  nearestTo: (document) => `Mais próximos do documento ${document + 1}`,
  nearestToNew: "Mais próximos do texto novo",
  latentColumn: "Cosseno latente",
  plainColumn: "Cosseno simples",
  nothingShared: "nenhum termo em comum",
  noNeighbours: "Nenhum documento se parece com ele, por nenhum dos cossenos.",
  newText: "Texto novo",
  newTextGloss: "Ele é ponderado como os documentos, sem alterá-los nem alterar os tópicos.",
  coordinates: "Suas coordenadas",
  coordinate: "Coordenada",
  map: "Os documentos e o texto novo, em dois tópicos",
  mapGloss: "Nos seus dois tópicos mais fortes. Para o cosseno, vale a direção, e não a distância.",
  mapSample: (shown) => `Uma amostra regular de ${some(shown, "documento")}, nos dois tópicos mais fortes do texto.`,

  count: "Número de tópicos",
  countGloss: "Quantos tópicos procurar. Deixe vazio para ajustar ao corpus.",
  seed: "Semente",
  seedGloss: "Determina todos os sorteios. A mesma semente dá os mesmos tópicos, com os mesmos números.",
  sweeps: "Varreduras",
  sweepsGloss: "Quantas vezes se sorteia o tópico de cada palavra.",
  alpha: "α (alfa)",
  alphaGloss: "Quanto menor, menos tópicos tem cada documento.",
  eta: "η (eta)",
  etaGloss: "Quanto menor, menos termos tem cada tópico.",
  firstSweep: (words) =>
    `Cada palavra começa em um tópico aleatório. A seguir: sortear de novo para ${either(words, "a única palavra", `cada uma das ${count(words)} palavras`)}, conforme os tópicos do seu documento e do seu termo.`,
  nextSweep: (sweep, moved, words) =>
    `A varredura ${count(sweep)} moveu ${count(moved)} de ${some(words, "palavra")}. A seguir: sortear de novo o tópico de cada uma.`,
  swept: (sweep, moved, words) =>
    `A varredura ${count(sweep)}, a última, moveu ${count(moved)} de ${some(words, "palavra")}. Volte ao início e rode para ver os tópicos se formarem.`,
  documents: (first, last, all) =>
    first === last
      ? `Documento ${count(first)} de ${count(all)}`
      : `Documentos ${count(first)} a ${count(last)} de ${count(all)}`,
  earlier: "Documentos anteriores",
  later: "Documentos seguintes",
  wordIn: (word, index) => `${word}, tópico ${index + 1}`,
  wordsGloss:
    "As palavras sublinhadas acabaram de mudar de tópico; clique em qualquer uma para ver suas chances. Cada barra é a mistura de tópicos de um documento.",
  bagGloss:
    "Cada barra é a mistura de tópicos de um documento. Um saco de palavras não tem texto corrido para colorir.",
  mixtureOf: (document) => `A mistura do documento ${document + 1}`,
  share: "Proporção",
  relevance: "Relevância λ",
  relevanceGloss: "Com 1, vêm primeiro os termos mais prováveis do tópico; com 0, os mais exclusivos.",
  barsGloss: {
    probability:
      "Os números são probabilidades; reduza λ para favorecer os termos exclusivos. A cor é a contagem do termo no tópico, e o cinza, no corpus.",
    relevance:
      "Os números são relevâncias; reduza λ para favorecer os termos exclusivos. A cor é a contagem do termo no tópico, e o cinza, no corpus.",
  },
  probability: "Probabilidade",
  size: "Palavras",
  coherence: "Coerência",
  likelihood: "Log-verossimilhança por palavra",
  likelihoodAxis: "Log-verossimilhança",
  likelihoodCurve: "A log-verossimilhança após cada varredura",
  likelihoodGloss: "Quando ela para de subir, os tópicos se estabilizaram.",
  sweepAxis: "Varredura",
  afterSweep: (sweep) => (sweep === 0 ? "No início" : `Após a varredura ${count(sweep)}`),

  names: (name) => ({
    singular: (of) => `O valor singular do ${topic(of.topic)}.`,
    coordinate: (of) => `A coordenada do ${name(of.document)} no ${topic(of.topic)}.`,
    left: (of) => `A célula de U para o ${name(of.document)} e o ${topic(of.topic)}.`,
    loading: (of) => `A carga de “${of.term}” no ${topic(of.topic)}: sua célula em V.`,
    rebuilt: (of) => `O peso de “${of.term}” no ${name(of.document)}, reconstruído pelos tópicos mantidos.`,
    kept: () => "A parte da matriz que os tópicos mantidos reconstroem.",
    length: (of) => `O comprimento do ${name(of.document)} nos tópicos mantidos.`,
    cosine: (of) => `O cosseno entre o ${name(of.a)} e o ${name(of.b)} nos tópicos mantidos.`,
    share: (of) => `A proporção do ${topic(of.topic)} no ${name(of.document)}.`,
    probability: (of) => `A probabilidade de “${of.term}” no ${topic(of.topic)}.`,
    relevance: (of) => `A relevância de “${of.term}” para o ${topic(of.topic)}.`,
    stay: (of) =>
      `A chance de esta ocorrência de “${of.term}” no ${name(of.document)} manter seu tópico, se o sorteio fosse agora.`,
    pull: (of) => `A atração do ${topic(of.topic)} sobre esta ocorrência de “${of.term}” no ${name(of.document)}.`,
    "in-document": (of) => `Quantas palavras do ${name(of.document)} estão no ${topic(of.topic)}.`,
    "of-term": (of) => `Quantas vezes “${of.term}” está no ${topic(of.topic)}.`,
    size: (of) => `Quantas palavras estão no ${topic(of.topic)}.`,
    coherence: (of) => `A coerência do ${topic(of.topic)}: se os seus termos mais prováveis ocorrem juntos.`,
    likelihood: () => "O logaritmo da probabilidade de todas as palavras com seus tópicos atuais, por palavra.",
  }),
  workings,
};
