/** Errors and notices. */

import type { EmptiedBy, Limit, LineFault, Unreadable } from "wordglass";
import type { Messages } from "../index.ts";
import { type ByKind, wordKind } from "../types.ts";
import { count, either, numbered, quoted, some } from "./grammar.ts";

const emptiedBy: Record<EmptiedBy, string> = {
  tokenizer: "o tokenizador não encontrou nenhuma",
  cleaning: "a limpeza retirou as últimas",
  tags: "nenhuma é de uma classe gramatical mantida",
  "min-length": "todas são curtas demais",
  "list-markers": "só havia um marcador de lista",
  "two-character-rule": "o scikit-learn só mantém palavras de dois ou mais caracteres",
  particles: "só havia partículas e terminações",
  "stop-list": "a lista de stopwords removeu as últimas",
  ngrams: "são poucas para formar um n-grama desse tamanho",
  "max-df": "elas estão em mais documentos do que o vocabulário permite",
  "min-df": "elas estão em menos documentos do que o vocabulário exige",
  "max-count": "elas ocorrem mais vezes do que o vocabulário permite",
  "min-count": "elas ocorrem menos vezes do que o vocabulário exige",
  vocabulary: "nenhuma está no vocabulário",
};

const megabytes = (bytes: number): string => `${bytes >> 20} MB`;

const limits: Record<Limit, (most: number) => string> = {
  "corpus-bytes": (most) => `Um corpus pode ter até ${megabytes(most)} de texto. Abra só uma parte.`,
  documents: (most) => `Um corpus pode ter até ${count(most)} documentos. Abra uma amostra.`,
  columns: (most) => `Uma tabela pode ter até ${count(most)} colunas. Deixe só os textos, rótulos e nomes.`,
  "table-cells": (most) => `Uma tabela pode ter até ${count(most)} células. Deixe só os textos, rótulos e nomes.`,
  "script-bytes": (most) =>
    `Um script comporta até ${megabytes(most)} de documentos. Salve-os como CSV e abra esse arquivo.`,
  entries: (most) => `A matriz teria mais de ${count(most)} entradas. Use n-gramas menores ou menos documentos.`,
  terms: (most) => `Haveria mais de ${count(most)} termos. Use n-gramas menores ou menos documentos.`,
  "term-bytes": (most) => `Os termos ocupariam mais de ${megabytes(most)}. Use n-gramas menores.`,
  "subword-bytes": (most) =>
    `As subpalavras podem ser aprendidas com até ${megabytes(most)} de palavras distintas. Abra uma amostra dos documentos.`,
  "dense-cells": (most) =>
    `Seriam necessários mais de ${count(most)} números de uma vez. Escolha um k menor ou mantenha menos termos em Mais.`,
  "tokenize-bytes": (most) => `É possível mostrar os tokens de até ${megabytes(most)} de texto por vez.`,
  "pairwise-documents": (most) =>
    `A árvore e o mapa t-SNE comparam todos os pares e aceitam até ${count(most)} documentos. Use o k-means e o mapa PCA, ou abra uma amostra.`,
  "edit-units": (most) => `Cada texto pode ter até ${count(most)} unidades. Compare por palavra ou encurte os textos.`,
  "alignment-units": (most) => `O alinhamento pode ser mostrado para até ${count(most)} unidades de cada lado.`,
};

const unreadable: Record<Unreadable, string> = {
  pdf: "é um PDF. Copie o texto dele e cole aqui.",
  word: "é um arquivo do Word ou similar. Salve-o como texto simples (.txt), ou copie o texto e cole aqui.",
  image: "é uma imagem. Extraia o texto com um programa de OCR e cole aqui.",
  spreadsheet: "é uma planilha de outro tipo ou tem senha. Salve-a como .xlsx ou .csv.",
  archive: "é um arquivo compactado. Descompacte-o e abra o conteúdo.",
  binary:
    "não é texto ou tem uma codificação incomum. Escolha a codificação, ou salve-o como texto UTF-8, .csv ou .xlsx.",
};

const faults: ByKind<LineFault> = {
  "not-numbers": ({ numbers }) =>
    `deveria ter ${numbers === 1 ? "um número inteiro" : "três números inteiros: documento, palavra e contagem"}`,
  truncated: ({ expected, found }) =>
    `o arquivo acaba aí, após ${count(found)} das ${count(expected)} entradas que anuncia`,
  "too-many-entries": ({ expected }) => `o arquivo anuncia só ${some(expected, "entrada")}, e esta é uma a mais`,
  "document-id": ({ id, most }) => `não existe o documento ${id}, pois eles vão de 1 a ${most}`,
  "word-id": ({ id, most }) => `não existe a palavra ${id}, pois elas vão de 1 a ${most}`,
  "vocabulary-length": ({ expected, found }) =>
    `este vocabulário tem ${some(found, "palavra")}, mas as contagens são de ${count(expected)}`,
  "repeated-word": ({ word }) => `“${word}” aparece duas vezes no vocabulário`,
};

export const problems: Messages["problems"] = {
  crashed: () =>
    "O cálculo parou de repente, talvez por falta de memória. Seu texto não se perdeu: altere qualquer coisa para tentar de novo.",
  "unknown-option": ({ option }) => `Não existe uma configuração chamada “${option}”.`,
  invalid: ({ input }) =>
    input === "vocabulary"
      ? "Há um termo repetido em “Só estes termos”. Apague a repetição."
      : `A configuração “${input}” tem um valor que não pode ser usado.`,
  "out-of-range": ({ input, least, most }) =>
    `${input} deve ser um número inteiro de ${count(least)} a ${count(most)}.`,
  "bad-pattern": ({ pattern }) =>
    `Não foi possível ler a expressão ${pattern}. Feche os parênteses e colchetes, e ponha \\ antes de um símbolo para procurá-lo. Lookarounds e referências a grupos não são aceitos.`,
  "needs-dictionary": () => "Isto exige um dicionário que não foi carregado.",
  "bad-dictionary": () => "O dicionário chegou danificado.",
  "no-documents": () =>
    "Ainda não há documentos. Digite ou cole algumas frases, uma em cada linha, ou escolha um exemplo.",
  "no-terms": ({ step }) => `Não sobraram palavras para contar: ${emptiedBy[step]}.`,
  "no-weights": () =>
    "Todos os pesos são 0, e nada distingue os documentos. Esta fórmula não dá peso a um termo que está em tantos documentos.",
  "too-few-distinct": ({ k, distinct }) =>
    `Não é possível formar ${k} grupos com ${some(distinct, "documento distinto", "documentos distintos")}.`,
  "too-large": ({ limit, most }) => limits[limit](most),
  "not-a-number": () => "Digite um só número, como 0.139.",
  "no-such-number": () => "Esse número não existe mais. Clique em outro.",
  drawing: () => "O navegador não conseguiu desenhar o gráfico.",
  "unsupported-file": ({ file, kind }) => `“${file}” ${unreadable[kind]}`,
  "empty-file": ({ file }) => `“${file}” não contém documentos.`,
  "damaged-workbook": ({ file }) =>
    `O arquivo “${file}” está danificado ou incompleto. Abra-o em um editor de planilhas e salve de novo.`,
  "no-such-sheet": ({ file, sheet }) => `“${file}” não tem uma planilha chamada “${sheet}”.`,
  "no-such-column": ({ file, column }) => `“${file}” não tem a coluna “${column}”.`,
  "too-many-cells": ({ file, line }) =>
    `A linha ${count(line)} de “${file}” tem mais células do que há colunas. Escolha outro separador, ou ponha entre aspas o texto que o contém.`,
  "damaged-file": ({ file, line }) =>
    `O arquivo “${file}” está danificado ou incompleto: só pôde ser descompactado até a linha ${count(line)}.`,
  "bad-line": ({ file, line, fault }) => `Linha ${count(line)} de “${file}”: ${wordKind(faults, fault)}.`,
  "needs-vocabulary": ({ file }) =>
    `O arquivo “${file}” só tem contagens. Abra-o ou solte-o junto com o arquivo vocab dele, e nenhum outro.`,
  "needs-text": () =>
    "Isto exige texto corrido, e um saco de palavras só tem contagens: a ordem das palavras se perdeu. Matriz, Similaridade e Grupos funcionam com ele.",
  "no-known-words": () => "Nenhuma palavra do texto novo tem peso aqui, por isso não há como situá-lo.",
  "not-fetched": () => "Não foi possível baixar um arquivo necessário. Verifique a conexão e tente de novo.",
  "lost-file": ({ file }) =>
    `Não foi possível ler o arquivo “${file}” do disco. Feche os programas que o estejam usando e abra-o de novo.`,
  "bad-json": ({ file, line }) =>
    `A linha ${line} de “${file}” não é um JSON válido. Veja se faltam ou sobram aspas, vírgulas, chaves ou colchetes.`,
  "no-text-field": ({ file, line, field, fields }) =>
    `A linha ${line} de “${file}” não tem o campo “${field}”${fields.length > 0 ? `. Ela tem ${quoted(fields)}` : ""}.`,
};

export const notices: Messages["notices"] = {
  "unreadable-bytes": ({ file, encoding }) =>
    `Parte de “${file}” não é ${encoding} válido e aparece como �. Escolha outra codificação ou salve de novo em UTF-8.`,
  "title-rows": ({ file, count: rows, text }) =>
    `${some(rows, "linha")} acima do cabeçalho de “${file}” ${either(rows, "ficou", "ficaram")} de fora, a começar por “${text}”.`,
  "guessed-header": ({ file, text }) => `A linha “${text}” foi lida como cabeçalho de “${file}”, e não como documento.`,
  "unused-columns": ({ file, count: total, columns }) =>
    `“${file}” tem mais texto, que não foi lido, ${either(total, "na coluna", "nas colunas")} ${quoted(columns, total)}.`,
  "other-sheets": ({ file, sheet, count: total, sheets }) =>
    `Só a planilha “${sheet}” de “${file}” foi lida; ${quoted(sheets, total)} ${either(total, "ficou", "ficaram")} de fora.`,
  "skipped-files": ({ count: total, files }) =>
    `Não foi possível ler como texto ${quoted(files, total)}, que ${either(total, "ficou", "ficaram")} de fora.`,
  "stray-word": ({ file, line, word }) =>
    `A linha ${count(line)} de “${file}” é uma a mais do que as contagens preveem, por isso “${word}” ficou de fora.`,
  "unspaced-text": () =>
    "Este texto não tem espaços entre as palavras. O japonês é cortado onde a escrita muda, e as outras escritas, em caracteres, o que só se aproxima das palavras reais.",
  "unspaced-text-uncut": () =>
    "Este texto não tem espaços entre as palavras, então este tokenizador toma orações inteiras por termos, e os documentos quase nada têm em comum.",
  provisional: () => "Estes resultados são provisórios: foram obtidos sem o dicionário.",
  "short-words-dropped": ({ count: total, words }) =>
    `O scikit-learn ignora palavras de um só caractere. Aqui ele descartou ${count(total)}, como ${quoted(words)}.`,
  "marks-cut-words": () =>
    "A expressão do scikit-learn parte as palavras nos acentos combinantes e sinais vocálicos, que este texto tem.",
  "empty-documents": (notice) =>
    `${numbered(notice)} ${either(notice.count, "ficou", "ficaram")} sem palavras: ${emptiedBy[notice.step]}.`,
  "unused-vocabulary": ({ count: total, words }) =>
    `${quoted(words, total)}, do seu vocabulário, não ${either(total, "está", "estão")} em nenhum documento.`,
  "unknown-words": ({ count: total, words }) =>
    `${quoted(words, total)} não ${either(total, "está no vocabulário e não conta", "estão no vocabulário e não contam")}.`,
  "zero-weights": (notice) =>
    `${numbered(notice)} só ${either(notice.count, "tem", "têm")} pesos 0: esta fórmula não dá peso a termos que estão em tantos documentos.`,
  "negative-idf": ({ count: total, words }) =>
    `O idf de ${quoted(words, total)} é negativo. Com esta fórmula, isso acontece quando um termo está em todos os documentos.`,
  "zero-vectors": (notice) =>
    `${numbered(notice)} só ${either(notice.count, "tem", "têm")} zeros. Um vetor assim não tem direção, e seu cosseno é indefinido.`,
  "zero-vectors-clustered": (notice) =>
    `${numbered(notice)} não ${either(notice.count, "tinha pesos, mas entrou", "tinham pesos, mas entraram")} no agrupamento.`,
  "not-converged": ({ iterations }) => `O k-means não convergiu em ${some(iterations, "rodada")} e foi interrompido.`,
  "empty-clusters": ({ count: total }) => `${some(total, "grupo terminou", "grupos terminaram")} sem documentos.`,
  "left-out": (notice) =>
    `${numbered(notice)} não ${either(notice.count, "tem pesos e fica", "têm pesos e ficam")} fora dos grupos e do mapa.`,
  "nothing-shared": () =>
    "Estes documentos não têm palavras em comum: nenhum par é mais parecido que outro, e qualquer agrupamento é arbitrário.",
  isolated: (notice) =>
    `${numbered(notice)} não ${either(notice.count, "tem", "têm")} palavras em comum com nenhum outro, e o grupo ${either(notice.count, "dele", "deles")} é só um palpite.`,
  sampled: ({ sample, total }) =>
    `As silhuetas são de uma amostra sorteada com a semente: ${count(sample)} dos ${count(total)} documentos.`,
  "seeds-disagree": ({ differing, tried }) =>
    `As sementes discordam: de outras ${tried}, ${differing} ${either(differing, "deu", "deram")} grupos diferentes. Este agrupamento é só um entre vários de qualidade parecida.`,
};

export const remedies: Messages["remedies"] = {
  keepStopWords: "Manter as stopwords",
  unicodeWords: "Usar palavras Unicode",
  singleWords: "Usar palavras isoladas",
  allTerms: "Manter todos os termos",
  smoothIdf: "Usar o idf suavizado",
  keepParticles: "Manter as partículas",
  stem: "Tentar com radicais",
  allTags: "Manter todas as classes",
  keepShortWords: "Manter as palavras curtas",
  morphemes: "Usar morfemas",
  nextSeed: "Tentar outra semente",
  example: "Mostrar um exemplo",
};
