import type { CosineQuestion } from "wordglass";
import type { Messages } from "../index.ts";
import { count, quoted, some } from "./grammar.ts";

type WordVectors = Messages["wordVectors"];

const faults: WordVectors["file"]["faults"] = {
  "not-text": () => "o arquivo não é de texto. Descompacte-o antes, ou salve os vetores em formato de texto",
  empty: () => "o arquivo não contém vetores",
  "no-numbers": ({ line }) => `a linha ${count(line)} não traz uma palavra e seus números, separados por espaços`,
  width: ({ line, found, expected }) => `a linha ${count(line)} tem ${some(found, "número")}, e não ${count(expected)}`,
  "not-number": ({ line, value }) => `a linha ${count(line)} tem “${value}” onde deveria haver um número como -0.25`,
  truncated: ({ found, expected }) => `o arquivo acaba após ${count(found)} de suas ${count(expected)} palavras`,
  "too-many": ({ most }) => `só ${count(most)} de suas palavras cabem na memória. Não peça mais do que isso`,
};

function compared(question: CosineQuestion): string {
  switch (question.kind) {
    case "words":
      return `Os vetores de “${question.a}” e “${question.b}”, multiplicados dimensão por dimensão.`;
    case "rows":
      return `As linhas de “${question.a}” e “${question.b}”, multiplicadas coluna por coluna.`;
    case "analogy":
      return `${question.words[1]} − ${question.words[0]} + ${question.words[2]}, cada um com comprimento 1, e o vetor de “${question.b}”.`;
    case "means":
      return `Os vetores médios do texto e do documento ${question.document + 1}, com cada palavra normalizada para comprimento 1.`;
    case "tfidf":
      return `Os pesos TF-IDF do texto e do documento ${question.document + 1}. Só os termos comuns aos dois contribuem.`;
  }
}

export const wordVectors: WordVectors = {
  title: "Vetores de palavras",
  modes: {
    pairs: "Pares",
    train: "Treino",
    counts: "Contagens",
    near: "Vizinhas",
    analogy: "Analogias",
    documents: "Sinônimos",
  },
  leads: {
    pairs: "O word2vec brinca de adivinhar as vizinhas de cada palavra e aprende com os erros.",
    train: "À medida que a perda cai, palavras que andam nas mesmas companhias se aproximam.",
    counts: "Conte as vizinhas de cada palavra, e a linha dela já é um vetor.",
    near: "Palavras de uso parecido têm vetores de direção parecida.",
    analogy: "A seta de uma palavra a outra pode levar um significado a outro lugar.",
    documents:
      "A média dos vetores das palavras de um texto pode achar um documento sem nenhuma palavra em comum com ele.",
  },
  tooSmall: (tokens) =>
    `Com ${some(tokens, "palavra")} de texto, as vizinhas dependem muito do acaso. Vetores de palavras pedem ao menos dezenas de milhares.`,
  lonely: "Nenhum documento tem duas palavras, então nenhuma palavra tem vizinha com que aprender.",
  noVector: (word) => `A palavra “${word}” não tem vetor: nunca apareceu, ou apareceu pouco.`,
  word: "Palavra",

  method: {
    label: "Modelo",
    gloss:
      "O word2vec prevê as vizinhas, e o FastText faz isso com pedaços de palavras. O HAL as conta, e o GloVe se ajusta às contagens.",
    choices: { word2vec: "Word2vec", fasttext: "FastText", glove: "GloVe", hal: "HAL" },
  },
  architecture: {
    label: "Tarefa",
    gloss:
      "No skip-gram, a palavra prevê cada vizinha. No CBOW (saco de palavras contínuo), as vizinhas juntas preveem a palavra.",
    choices: { "skip-gram": "Skip-gram", cbow: "CBOW" },
  },
  objective: {
    label: "Saída",
    gloss: "Distinguir a palavra certa de algumas aleatórias, ou achar o caminho até ela em uma árvore.",
    choices: { "negative-sampling": "Amostragem negativa", "hierarchical-softmax": "Softmax hierárquico" },
  },
  options: {
    dimensions: { label: "Dimensões", gloss: "Quantos números tem um vetor. Se vazio, 100." },
    window: { label: "Janela", gloss: "Quantas palavras de cada lado são vizinhas." },
    negative: { label: "Palavras aleatórias", gloss: "Quantas são sorteadas para cada palavra certa. Se vazio, 5." },
    minCount: {
      label: "Contagem mínima",
      gloss: "As palavras mais raras ficam sem vetor. Se vazio, ajusta-se ao texto.",
    },
    epochs: { label: "Épocas", gloss: "Quantas vezes o texto é lido. Se vazio, ajusta-se ao texto." },
    seed: { label: "Semente", gloss: "Determina todos os sorteios." },
  },
  filtered: { label: "Treinar sem stopwords", gloss: "Aprende só com as palavras que a tela Tokens mantém." },
  save: { word2vec: "Salvar como texto word2vec", glove: "Salvar como texto GloVe" },

  pairs: {
    text: "Texto de exercício",
    opening: "as primeiras palavras dos documentos",
    partial: "Para caberem todos os pesos, usamos só as primeiras palavras, com três números para cada uma.",
    next: (given, predicted, pass) =>
      `A seguir, na época ${pass}: a partir de ${quoted(given)}, prever “${predicted}”.`,
    over: "O treino terminou. Os pesos de entrada são os vetores das palavras.",
    roles: { given: "dada", predicted: "alvo" },
    input: "Pesos de entrada",
    output: "Pesos de saída",
    weight: "peso",
    inputGloss: "A coluna x é a entrada one-hot, que seleciona as linhas com contorno.",
    outputGloss: {
      "negative-sampling": "Começam em 0. As linhas com contorno são as próximas a mudar.",
      "hierarchical-softmax":
        "Uma linha para cada nó de uma árvore com todas as palavras. As linhas com contorno são as próximas a mudar.",
    },
    lookup: "1. Consultar",
    lookupGloss: {
      "skip-gram":
        "x é 1 na palavra de entrada e 0 nas outras, então x vezes os pesos de entrada é só a linha dessa palavra.",
      cbow: "x é a média dos vetores one-hot das palavras de entrada, então x vezes os pesos de entrada é a média das linhas delas.",
    },
    questions: "2. Adivinhar",
    question: "Pergunta",
    asks: {
      "negative-sampling": (word) => `É “${word}”?`,
      "hierarchical-softmax": (fork) => `À direita no nó ${fork}?`,
    },
    truth: "Resposta",
    guess: "Chance de sim",
    yes: "sim",
    no: "não",
    change: "3. Aprender",
    changeGloss: (rate) =>
      `h se aproxima das linhas de um sim e se afasta das de um não, na medida do erro vezes uma taxa de ${rate}. As linhas de entrada se movem junto.`,
    working:
      "Quanto mais h e a linha de saída da pergunta concordam, mais provável é o sim. Depois, o erro move essa linha na direção de h.",
    score: "Produto escalar",
    loss: "Perda",
    error: "Erro",
    newWeight: (dimension) => `Novo peso de saída ${dimension}`,
    twice: "Uma palavra foi sorteada duas vezes. Sua linha se move duas vezes, e na segunda h já a encontra deslocada.",
  },

  train: {
    next: (done, passes) => `A seguir: continuar a leitura. Épocas concluídas: ${done} de ${count(passes)}.`,
    over: (passes) => `O treino terminou, após ${some(passes, "época")}.`,
    hal: "O HAL não tem o que treinar: seus vetores são as colunas que mais variam na matriz de coocorrência. Veja-a em Contagens.",
    vocabulary: (words, least) =>
      `${some(words, "palavra tem", "palavras têm")} vetor, com contagem mínima de ${count(least)}.`,
    curve: "A perda durante o treino",
    epoch: "Épocas",
    loss: "Perda",
    networkLoss:
      "A perda é a surpresa do modelo diante das vizinhas reais. Ela sobe e desce conforme cada época passa por trechos mais difíceis e mais fáceis.",
    gloveLoss: "A perda mede quanto os produtos escalares se afastam dos logaritmos das contagens de coocorrência.",
    networkWorking:
      "A perda de um exemplo é −ln da probabilidade dada às respostas certas. Em Pares, há um cálculo completo.",
    gloveWorking:
      "A perda de uma célula é metade do quadrado da diferença entre a previsão e o ln da contagem, com peso menor se a contagem for inferior a 10.",
    total: "Soma das perdas neste trecho",
    examples: "Exemplos neste trecho",
    watched: "Vizinhas até aqui",
    watchedGloss: "Entre as palavras mais frequentes, neste ponto do treino.",
  },

  counts: {
    name: "Matriz de coocorrência",
    legend: "juntas",
    nearness: {
      label: "Ponderação",
      choices: { count: "Contagens brutas", ramp: "Como no HAL", harmonic: "Como no GloVe" },
    },
    glosses: {
      count: "Cada vizinha dentro da janela conta 1.",
      ramp: "As vizinhas mais próximas contam mais, e as que vêm antes da palavra (“de …”) ficam separadas das que vêm depois (“… de”).",
      harmonic:
        "Cada vizinha conta 1 ÷ sua distância. O GloVe ajusta produtos escalares aos logaritmos destas células.",
    },
    size: (words, filled) =>
      `A matriz inteira tem ${some(words, "linha")} e ${some(filled, "célula")} acima de 0. Aparecem as palavras mais frequentes.`,
    nearest: (word) => `Linhas mais parecidas com “${word}”`,
    nearestGloss: "Pelo cosseno das linhas inteiras. Vizinhas comuns, como os artigos, deixam muitas linhas parecidas.",
    noRow: "Ela não tem linha: nunca apareceu, ou apareceu pouco.",
    cell: (row, column) => `Quantas vezes “${column}” aparece perto de “${row}”, e quanto vale cada vez.`,
    distance: (distance) => `a ${some(distance, "palavra")}`,
    total: "Ao todo",
  },

  near: {
    title: (word) => `Mais próximas de “${word}”`,
    projection: { label: "Tipo de mapa", choices: { pca: "PCA", tsne: "t-SNE" } },
    map: "Mapa de palavras",
    mapGloss: "A palavra, suas vizinhas e, em cinza, palavras comuns.",
    seen: (word) =>
      `“${word}” é a média de um vetor próprio com os de seus pedaços. Tente uma palavra que não esteja no texto.`,
    unseen: (word) => `“${word}” não entrou no treino. Seu vetor é a média dos vetores dos pedaços que entraram.`,
    noGrams: (word) => `“${word}” não tem vetor, pois nenhum de seus pedaços apareceu.`,
    tryFastText: "Montar um com os pedaços, pelo FastText",
  },
  map: {
    pcaAxes: ["Componente 1", "Componente 2"],
    tsneAxes: ["t-SNE 1", "t-SNE 2"],
    kept: (share) => `O plano preserva ${share} da variância.`,
    tsne: "O t-SNE mantém as vizinhas juntas, mas suas distâncias nada significam.",
    point: "A ponta da seta",
  },
  analogy: {
    fields: { a: "De", b: "para", c: "como de" },
    title: ([a, b, c]) => `Mais próximas de ${b} − ${a} + ${c}`,
    leftOut: "As três palavras dadas ficam de fora, como de costume.",
    nearer: (word) =>
      `As três palavras dadas ficam de fora, como de costume. Senão, a própria palavra “${word}” venceria.`,
    map: "A analogia em setas",
    mapGloss: "As duas setas são a mesma. A resposta é a palavra mais próxima do anel, em todas as dimensões.",
  },
  documents: {
    text: "Texto",
    name: "Documentos por significado",
    document: "Documento",
    mean: "Vetores médios",
    tfidf: "TF-IDF",
    reworded: (document) =>
      `O documento ${document} em outras palavras: cada palavra-chave dá lugar a uma vizinha que não está nele.`,
    nothingToSwap: "Este documento não tem palavras para trocar por outras. Digite um texto para comparar.",
    unknown: (words) => `Sem vetor e, portanto, fora da média: ${quoted(words.slice(0, 5), words.length)}.`,
    gloss:
      "Cossenos com o texto. O TF-IDF dá 0 se não há palavra em comum. As médias captam sinônimos, mas são altas para quase todo documento longo; compare a ordem.",
  },
  cosine: {
    name: "Cosseno",
    about: compared,
    undefined: "Um dos dois não tem palavra conhecida, e por isso não tem direção.",
    dimension: (number) => `Dimensão ${number}:`,
    others: (number) => some(number, "produto menor", "produtos menores"),
    dot: "Produto escalar",
    lengths: ["Comprimento do primeiro", "Comprimento do segundo"],
    lengthSum: "a raiz da soma dos quadrados",
  },
  file: {
    title: "Vetores pré-treinados",
    gloss:
      "Abra um arquivo de texto do GloVe, word2vec ou fastText para usar vetores aprendidos com muito mais texto. Só as primeiras palavras são lidas.",
    open: "Abrir vetores",
    most: "Primeiras palavras",
    close: "Usar os dos documentos",
    using: (name, words, dimensions) =>
      `Usando “${name}”: ${some(words, "palavra")}, cada uma com ${some(dimensions, "número")}.`,
    repeated: (lines) => `De fora, por repetir uma palavra: ${some(lines, "linha")}.`,
    damaged: (words) => `Com a grafia errada, por não estar em UTF-8: ${some(words, "palavra")}.`,
    refused: (name, reason) => `Não é possível usar “${name}”: ${reason}.`,
    brokeOff: "a leitura foi interrompida. Abra o arquivo de novo",
    faults,
  },
};
