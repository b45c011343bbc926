/** What shows before the page has started. */
import type { splash as english } from "../en/splash.ts";

export const splash: typeof english = {
  loading: "Carregando. A primeira visita é a mais demorada.",
  unsupported:
    "O Wordglass não funciona neste navegador: ele é antigo demais ou está com o WebAssembly desativado. Abra este endereço em uma versão atual do Chrome, Edge, Firefox ou Safari.",
  failed:
    "Não foi possível iniciar o Wordglass. Verifique a conexão e recarregue a página. Se não resolver, tente um navegador atualizado.",
  file: "O Wordglass não funciona quando é aberto como arquivo. Coloque esta pasta inteira em um servidor web e abra o endereço dela. Para usá-lo neste computador, execute <code>npx serve</code> na pasta; isso requer o Node.js.",
  noScript: "O Wordglass precisa de JavaScript. Ative-o e recarregue a página.",
};
