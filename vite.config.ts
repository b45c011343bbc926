import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  worker: { format: "es" },
  build: { target: "es2022", assetsInlineLimit: 0 },
  server: { watch: { ignored: ["**/target/**"] } },
});
