/** Saved work, sharing, and use offline. */
import type { Messages } from "../index.ts";

export const sharing: Messages["sharing"] = {
  open: "Compartilhar",
  title: "Compartilhar este trabalho",
  gloss:
    "O link contém os documentos, as configurações e o que está selecionado: quem o abrir verá o mesmo que você. Nada fica guardado em servidor.",
  tooLarge:
    "É conteúdo demais para um link. Salve-o como arquivo de trabalho, que outras pessoas podem carregar em Abrir.",
  link: "Link",
  copy: "Copiar o link",
  saveFile: "Salvar como arquivo",
  fileName: "trabalho",
  qr: "Código QR do link",
  noQr: "O link é longo demais para um código QR.",
  visiting: "Isto veio de um link. O seu trabalho está guardado à parte.",
  goHome: "Voltar ao meu trabalho",
};

export const saved: Messages["saved"] = {
  title: "Salvos",
  gloss: "Seus trabalhos são salvos automaticamente neste navegador. Clique em um para abri-lo.",
  nothing: "O que você digitar ou abrir será salvo automaticamente neste navegador.",
  fromLink: (when) => `De um link ou lição · ${when}`,
  remove: (title) => `Excluir “${title}”`,
  prepare: "Preparar para uso offline",
  offline: {
    unprepared: "Baixa também os dicionários (25 MB), para que tudo funcione sem internet.",
    preparing: "Baixando…",
    ready: "Tudo pronto para funcionar sem internet.",
    failed: "Não foi possível guardar tudo. É preciso ter conexão, espaço livre e um site em HTTPS.",
  },
  updateWaits: "Uma nova versão entrará em uso quando todas as abas do Wordglass forem fechadas.",
  clear: "Apagar tudo",
  clearGloss:
    "Para computadores compartilhados: apaga todos os textos, arquivos e configurações, em todas as abas. Não há como desfazer.",
  troubles: {
    damaged:
      "O link ou arquivo de trabalho está incompleto ou danificado e não foi aberto. Se for um link, confira se foi copiado inteiro.",
    newer:
      "Esse trabalho foi salvo por uma versão mais nova do Wordglass. Feche todas as abas do Wordglass e abra-o de novo com internet.",
    "too-large":
      "Descompactado, o link ou arquivo de trabalho passa do limite do Wordglass (2 MB para links, 128 MB para arquivos) e não foi aberto.",
    unsaved:
      "Seu trabalho não está sendo salvo: o armazenamento do navegador está cheio ou desativado. A página continua funcionando. Para guardar o trabalho, use Compartilhar.",
    "no-lesson": "Não foi possível abrir a lição. Verifique a conexão ou escolha uma em Lições.",
    "files-lost": "Não foi possível recuperar um arquivo do armazenamento do navegador. Abra-o de novo.",
  },
};
