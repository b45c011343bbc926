/** What shows before the page has started. The build puts these into index.html, so they are HTML. */
export const splash = {
  loading: "Loading. The first visit takes the longest.",
  unsupported:
    "Wordglass cannot run in this browser: it is too old, or has WebAssembly switched off. Open this address in an up-to-date Chrome, Edge, Firefox or Safari.",
  failed:
    "Wordglass could not start. Check your connection and reload the page. If that does not help, try an up-to-date browser.",
  file: "Wordglass does not work when it is opened as a file. Put this whole folder on a web server and open its address. To use it on this computer, run <code>npx serve</code> in the folder; that needs Node.js.",
  noScript: "Wordglass needs JavaScript. Switch it on and reload the page.",
};
