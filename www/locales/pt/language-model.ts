/** The Language model view, and the offer of a larger corpus that all the model views make. */

import type { Messages } from "../index.ts";
import { count, either, some } from "./grammar.ts";

const phrase = (words: string[]): string => `“${words.join(" ")}”`;

export const languageModel: Messages["languageModel"] = {
  title: "Modelo de linguagem",
  modes: { sentence: "Frase", generate: "Gerar", perplexity: "Perplexidade", neural: "Neural", spelling: "Ortografia" },
  leads: {
    sentence: "A probabilidade de uma frase é o produto das de suas palavras.",
    generate: "O modelo escreve sorteando palavras; as mais prováveis saem mais.",
    perplexity: "Mais contexto se ajusta melhor ao texto já visto. E a frases novas?",
    neural: "Uma pequena rede busca as palavras em uma tabela, que ela mesma aprende.",
    spelling: "A distância de edição acha candidatas, e o modelo escolhe a melhor.",
  },
  hint: "Clique em um número para ver as contagens por trás dele.",
  openLarge: (name) => `Abrir “${name}”`,
  tooSmall: (tokens) =>
    `Com ${some(tokens, "palavra")}, dá para acompanhar cada contagem, mas o modelo só consegue repetir o que viu.`,
  tooSmallToTest: (tokens) =>
    `Com ${some(tokens, "palavra")}, há pouco texto para treinar e testar, e estas perplexidades dependem muito do acaso.`,

  order: "n",
  orderGloss: "Um n-grama é uma sequência de n palavras. O modelo vê as últimas n − 1.",
  orders: { 1: "1 (unigrama)", 2: "2 (bigrama)", 3: "3 (trigrama)", 4: "4", 5: "5" },
  smoothing: "Suavização",
  smoothingGloss: "Como se reserva alguma probabilidade para os n-gramas nunca vistos.",
  smoothings: {
    none: "Nenhuma",
    laplace: "Laplace (soma 1)",
    "add-k": "Soma k",
    "stupid-backoff": "Stupid backoff",
    "witten-bell": "Witten–Bell",
    "kneser-ney": "Kneser–Ney",
  },
  scoresOnly: "O stupid backoff dá escores que somam mais de 1, por isso sua perplexidade parece melhor do que é.",
  oneOrder: "Com n = 1, o Kneser–Ney não tem contexto menor para combinar, e estas são as frequências relativas.",
  minCount: "Contagem mínima",
  minCountGloss: "As palavras mais raras são lidas como <UNK>, a palavra desconhecida. As stopwords sempre ficam.",
  constants: {
    k: { label: "k", gloss: "O que “Soma k” acrescenta a cada contagem." },
    alpha: { label: "Fator de recuo α", gloss: "O preço que o stupid backoff paga cada vez que encurta o contexto." },
    discount: { label: "Desconto D", gloss: "O que o Kneser–Ney tira de cada contagem." },
  },
  aboveZero: "Digite um número maior que 0 e de no máximo 1.",
  trainingOnly: "Só as frases de treino",
  trainingOnlyGloss: "Deixa de fora as frases de teste, como em Perplexidade e Neural.",
  learntFromTraining: "O modelo aprendeu só com as frases de treino.",
  learnFromAll: "Aprender com todas",
  percent: "Frases de teste (%)",
  percentGloss: "A parte das frases que fica fora do treino.",
  splitSeed: "Semente da divisão",
  splitSeedGloss: "A mesma semente reserva as mesmas frases.",
  cut: (words) => `A leitura vai só até a palavra ${count(words)}.`,
  infinite: "∞",
  numberOf: (name, value) => `${name}: ${value}`,

  factor: {
    after: (context) => (context.length > 0 ? `Depois de ${phrase(context)}` : "Sem contexto"),
    count: (ngram) => `c: ocorrências de ${phrase(ngram)}`,
    total: (context) =>
      context.length > 0
        ? `N: vezes em que alguma palavra segue ${phrase(context)}`
        : "N: todas as palavras, com as marcas de início e fim",
    continued: (ngram) => `c: palavras distintas antes de ${phrase(ngram)}`,
    allContinued: "N: o mesmo, somado para todas as palavras finais",
    distinct: "T: palavras distintas que vêm depois",
    symbols: {
      none: "c ÷ N",
      laplace: "(c + 1) ÷ (N + V), para um vocabulário de V palavras",
      "add-k": "(c + k) ÷ (N + k × V), para um vocabulário de V palavras",
      "stupid-backoff": "c ÷ N, ou α × P′ se c for 0. P′ é o escore com um contexto menor.",
      "witten-bell": "(c + T × P′) ÷ (N + T). P′ é a probabilidade com um contexto menor.",
      "kneser-ney": "(max(c − D, 0) + D × T × P′) ÷ N. P′ é a probabilidade com um contexto menor.",
    },
    unseenContext: "Este contexto nunca ocorre.",
  },

  chain: {
    field: "Frase",
    fieldGloss: "Digite qualquer frase. Por ora, esta é uma dos documentos, com as duas últimas palavras invertidas.",
    table: "A regra da cadeia",
    head: { factor: "Fator", counts: "Contagens", probability: "Probabilidade", product: "Produto até aqui" },
    csv: ["contexto", "palavra", "contagem", "contagem do contexto", "probabilidade", "produto"],
    counts: (seen, total) => `${count(seen)} de ${count(total)}`,
    readAs: (word) => `digitado: “${word}”`,
    next: (word, context) =>
      context.length > 0
        ? `A seguir: multiplicar pela probabilidade de “${word}” depois de ${phrase(context)}.`
        : `A seguir: multiplicar pela probabilidade de “${word}”, sem olhar o que veio antes.`,
    done: (factors) =>
      `A probabilidade da frase é o produto de ${some(factors, "fator", "fatores")}. <s> e </s> marcam o início e o fim.`,
    zero: (ngram) =>
      `${phrase(ngram)} nunca ocorre no texto, e basta um zero para anular o produto e tornar a perplexidade infinita.`,
    sparse: (seen, possible) => `O texto tem ${count(seen)} dos ${possible} n-gramas possíveis.`,
    unknown: (word) =>
      `O modelo nunca viu “${word}” e lê <UNK> no lugar. Mas <UNK> também só ganha contagem quando uma contagem mínima põe nele as palavras raras.`,
    smooth: "Suavizar as contagens",
    raiseMinCount: "Usar contagem mínima 2",
    product: "O produto dos fatores até aqui.",
  },

  next: {
    title: (context) => (context.length > 0 ? `Depois de ${phrase(context)}` : "Depois de qualquer palavra"),
    table: "Próximas palavras",
    csv: ["palavra", "probabilidade"],
    none: "Nenhuma palavra apareceu depois deste contexto.",
    take: (word) => `Continuar com “${word}”`,
  },

  generate: {
    field: "Primeiras palavras",
    fieldGloss: "O modelo continua a partir delas. Ele também pode começar do zero.",
    seed: "Semente",
    seedGloss: "A mesma semente gera a mesma frase.",
    another: "Outra",
    table: "Os sorteios",
    head: { word: "Palavra", probability: "Probabilidade", random: "Número aleatório" },
    next: (random) => `A seguir: o número aleatório ${random} escolhe uma palavra.`,
    endings: {
      ended: "O modelo sorteou </s>, que encerra a frase.",
      long: "A frase foi cortada aqui, pois o modelo não sorteou </s>.",
      stuck: "Nenhuma palavra apareceu depois deste contexto, e o modelo travou. Com suavização, ele continuaria.",
    },
    line: "Todas as palavras, menos <s>, dividem o segmento de 0 a 1, a começar pelas mais frequentes. O trecho de cada uma é proporcional à sua probabilidade, e o número sorteado cai em um deles.",
    from: (word) => `O trecho de “${word}” começa em`,
    to: "E termina em",
  },

  perplexity: {
    name: "Perplexidade",
    chart: "Perplexidade em função de n",
    train: "Treino",
    test: "Teste",
    at: (order) => `n = ${order}`,
    table: "Perplexidade no teste, por suavização",
    split: (train, test, vocabulary, unknown) =>
      `${some(train, "frase")} para treino e ${count(test)} para teste. O vocabulário tem ${some(vocabulary, "palavra")}, e ${unknown} das palavras do teste são desconhecidas.`,
    noTest: "Há uma só frase, e não sobra nenhuma para o teste.",
    first: "Sem contexto, o modelo só conhece a frequência de cada palavra.",
    better: "Uma palavra a mais de contexto ajuda também nas frases de teste.",
    overfits:
      "O ajuste ao treino só melhora, mas um n menor prevê melhor as frases de teste: isso é sobreajuste (overfitting).",
    worse:
      "O contexto maior não melhora nem o ajuste ao treino, como acontece quando a suavização cede probabilidade demais.",
    best: "Este tamanho de contexto é o que melhor prevê as frases de teste.",
    offChart: (zeros, predictions) =>
      `${count(zeros)} de ${some(predictions, "n-grama")} do teste ${either(zeros, "tem", "têm")} probabilidade 0, por isso a perplexidade no teste é infinita e sai do gráfico.`,
    subject: (side, smoothing, order) => `${side}, ${smoothing}, n = ${order}`,
    followZero: "Mostrar a primeira frase de teste com um zero",
    padding:
      "Como no NLTK, cada frase termina com n − 1 marcas </s>. Depois da primeira, as outras são certas, o que favorece um n grande.",
    tooLarge: (order) => `Acima de n = ${order}, este corpus tem n-gramas demais.`,
    branching: (order) => `Como fator de ramificação, com n = ${order}`,
    branches: (words) =>
      `A cada palavra, o modelo hesita como se escolhesse entre ${some(words, "palavra", "palavras igualmente prováveis")}.`,
    noBranches: "O modelo dá como impossível uma palavra que ocorre, e assim nenhum número de opções basta.",
    dots: (most) => `Um ponto por palavra, até ${count(most)}.`,
    predictions: "N: previsões, incluindo as de </s>",
    bits: "Surpresa: a soma de −log₂ P",
    entropy: "H: bits por previsão",
    power: "Perplexidade: 2 elevado a H",
    zeros: "Previsões com probabilidade 0",
    ofZero: "O logaritmo de 0 é menos infinito",
    follow: "Acompanhar uma frase de teste, palavra por palavra",
  },

  neural: {
    field: "Palavras até aqui",
    fieldGloss: "A rede prevê a palavra que vem depois destas.",
    settings: {
      dimensions: { label: "Tamanho do embedding", gloss: "Quantos números há na linha de cada palavra." },
      hidden: { label: "Unidades ocultas", gloss: "O tamanho da camada entre as linhas e a previsão." },
      epochs: { label: "Épocas", gloss: "Uma época é uma passada pelas frases de treino." },
      seed: { label: "Semente dos pesos", gloss: "A mesma semente gera a mesma rede." },
    },
    rate: { label: "Taxa de aprendizado", gloss: "Quanto cada n-grama move os pesos, no início." },
    untrained: (weights) =>
      `Os ${count(weights)} pesos ainda são aleatórios. A seguir: uma época, que os ajusta uma vez para cada n-grama de treino.`,
    next: (epoch) => `A seguir: época ${epoch}, mais uma passada pelas frases de treino.`,
    done: (epochs) => `O treino terminou, após ${some(epochs, "época")}.`,
    overfits: (epoch) => `A perplexidade no teste foi mínima após a época ${epoch}; desde então, há sobreajuste.`,
    chart: "Perplexidade por época",
    epoch: "Época",
    atEpoch: (side, epoch) => `${side}, após ${some(epoch, "época")}`,
    counting: "n-gramas",
    rival: "n-gramas com Witten–Bell, teste",
    table: "A camada de embedding é uma tabela de consulta",
    tableGloss: (rows) =>
      `Cada uma das ${count(rows)} palavras tem um número e uma linha. Estas são as primeiras linhas e, com contorno, as do contexto.`,
    weight: "Peso",
    input: "A entrada: essas linhas, emendadas",
    inputGloss:
      "Multiplicar um vetor one-hot pela tabela selecionaria a mesma linha. Uma camada oculta e um softmax transformam esta entrada nas barras da próxima palavra.",
    row: (word, row) => `${word} → linha ${row}`,
    cell: (word, column) => `Número ${column} da linha de “${word}”`,
    initial: "Sorteado no início",
    learnt: (epochs) => `Após ${some(epochs, "época")} de ajustes`,
    nudges:
      "Sempre que a palavra está em um contexto, sua linha se move um pouco na direção que torna mais provável a palavra que de fato vem depois. Nenhuma coluna tem significado sozinha.",
    softmax:
      "A rede dá escores a grupos de palavras e, depois, às palavras de um grupo. Um softmax converte cada conjunto de escores em probabilidades.",
    stages: {
      group: (choices) => `Seu grupo, entre ${count(choices)}`,
      word: (choices) => `A palavra, entre ${count(choices)} do grupo`,
    },
    score: "s: seu escore, menos o maior",
    total: "Z: a soma de todos os exp(s)",
    share: "exp(s) ÷ Z",
  },

  spelling: {
    field: "Frase",
    fieldGloss: "Digite uma frase com erros. Por ora, esta é uma dos documentos, com uma letra a menos.",
    pick: "As palavras desconhecidas são corrigidas. Clique em uma palavra para ver as candidatas.",
    corrected: (typed, word) => `${typed}, corrigida para ${word}`,
    table: (word) => `Candidatas para “${word}”`,
    head: { word: "Palavra", distance: "Edições", fit: "Encaixe na frase", score: "Escore" },
    none: "Nenhuma palavra dos documentos é próxima o bastante desta.",
    rule: (slip) =>
      `Escore = encaixe × ${slip} por edição. No empate, vence a palavra mais próxima e, depois, a mais frequente.`,
    allZero: "Sem suavização, todas as candidatas têm escore 0 aqui, e o contexto não influi.",
    working: "O encaixe é o produto dos fatores da frase em que esta palavra aparece.",
    slip: "A probabilidade de um erro",
  },
};
