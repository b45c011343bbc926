/** The documents pane. */
import type { Messages } from "../index.ts";
import { count, either, some } from "./grammar.ts";

/** By their WHATWG names. */
const encodings: Record<string, string> = {
  "UTF-8": "UTF-8",
  "UTF-16LE": "UTF-16",
  "UTF-16BE": "UTF-16, big-endian",
  "EUC-KR": "Coreano (CP949)",
  Shift_JIS: "Japonês (CP932)",
  "EUC-JP": "Japonês (EUC-JP)",
  "windows-1252": "Ocidental (Windows-1252)",
  macintosh: "Ocidental (Mac Roman)",
};

export const documents: Messages["documents"] = {
  title: "Documentos",
  placeholder: "Digite ou cole frases, uma em cada linha.",
  placeholderAfterFile: "Digite aqui para acrescentar documentos aos do arquivo.",
  examples: "Exemplos",
  open: "Abrir",
  openFile: "Abrir arquivo",
  close: (file) => `Fechar ${file}`,
  folder: "Pasta",
  openFolder: "Abrir pasta",
  preview: {
    title: "Prévia",
    apply: "Aplicar",
    cancel: "Cancelar",
    file: "Arquivo",
    spread: (files) => `Fazer as mesmas alterações nos ${count(files)} arquivos deste tipo`,
    whole: "O arquivo inteiro é um documento",
    guess: "Detectar",
    rows: "As primeiras linhas",
    unread: "Não lida",
    documents: (documents) => some(documents, "documento"),
    sheet: "Planilha",
    encoding: "Codificação",
    separator: "Separador",
    header: "Cabeçalho",
    textColumn: "Texto",
    labelColumn: "Rótulo",
    nameColumn: "Nome",
    none: "Nenhum",
    column: (index) => `Coluna ${index + 1}`,
    row: (line) => `Linha ${line}`,
    separators: { ",": "Vírgula", ";": "Ponto e vírgula", "\t": "Tabulação", "|": "Barra vertical", none: "Nenhum" },
    encodings,
    guesses: ({ headings, textColumn, labelColumn, nameColumn, encoding, sheet }) => {
      const roles = Object.entries({ Texto: textColumn, Rótulo: labelColumn, Nome: nameColumn }).flatMap(
        ([role, column]) => (column === null ? [] : `${role}: ${headings[column] || `coluna ${column + 1}`}`),
      );
      return [...roles, sheet ?? encodings[encoding ?? ""] ?? encoding, "Alterar"].join(" · ");
    },
  },
  labels: {
    title: "Nomes e rótulos",
    gloss:
      "O nome aparece ao lado do documento. Os rótulos são classes já conhecidas, que Grupos › Qualidade compara com os grupos encontrados.",
    of: {
      name: (document) => `Nome do documento ${document + 1}`,
      label: (document) => `Rótulo do documento ${document + 1}`,
    },
    labelled: (labelled, all) => `${count(labelled)} de ${some(all, "documento")} com rótulo`,
    previous: "Documentos anteriores",
    next: "Documentos seguintes",
    done: "Pronto",
  },
  files: (names) => (names.length > 2 ? `${names[0]} e mais ${count(names.length - 1)} arquivos` : names.join(", ")),
  fromFiles: "Conteúdo do arquivo",
  pasted: "Texto colado",
  pastedCells: "Células coladas",
  drop: "Solte aqui arquivos de texto, CSV, JSON ou Excel, uma pasta, ou um arquivo docword com seu vocab",
  undo: "Recuperar meu texto anterior",
  dismiss: "Dispensar",
  unfold: "Expandir o painel de textos",
  split: "Um por",
  splits: { lines: "linha", paragraphs: "parágrafo", sentences: "frase" },
  one: (document) => `Documento ${document + 1}`,
  column: "Documento",
  status: (documents, terms) =>
    `${documents} ${either(documents, "documento", "documentos")}, ${terms} ${either(terms, "termo", "termos")}`,
  bag: "Um saco de palavras: as contagens são usadas como estão, e cada documento aparece por suas palavras mais frequentes.",
  privacy: "Seu texto não sai deste navegador.",
};
