import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  // A missing file is an error, as on any static host, and not the page again.
  appType: "mpa",
  worker: { format: "es" },
  build: { target: "es2022", assetsInlineLimit: 0 },
  server: { watch: { ignored: ["**/target/**"] } },
});
