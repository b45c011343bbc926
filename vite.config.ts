import { fileURLToPath } from "node:url";
import { parse } from "smol-toml";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { splash } from "./scripts/splash.ts";

/** Nothing loads from, or is sent to, any other origin. A saved PNG is painted from a blob of our own. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** GitHub Pages sends no such header, so it goes in the page. The development server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
  ],
};

/** Lessons are TOML, which is kind to whoever writes one. The page gets them as JSON. */
const lessons: Plugin = {
  name: "lessons",
  transform: (text, path) => (path.endsWith(".toml") ? `export default ${JSON.stringify(parse(text))};` : undefined),
};

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  // A missing file is an error, as on any static host, and not the page again.
  appType: "mpa",
  resolve: { alias: { wordglass: fileURLToPath(new URL("pkg/starter/wordglass.js", import.meta.url)) } },
  worker: { format: "es" },
  build: { target: "es2022", assetsInlineLimit: 0 },
  server: { watch: { ignored: ["**/target/**"] } },
  plugins: [
    lessons,
    splash,
    contentSecurityPolicy,
    VitePWA({
      injectRegister: false,
      manifest: false,
      // The page keeps the dictionaries itself, and only those that it needs.
      workbox: {
        globPatterns: ["index.html", "assets/*"],
        maximumFileSizeToCacheInBytes: 16 << 20,
        clientsClaim: true,
        navigateFallback: null,
      },
    }),
  ],
});
