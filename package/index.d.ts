// The generated types name `Symbol.dispose`, the canvas and WebAssembly, whatever a project's `lib` is.
/// <reference lib="dom" />
/// <reference lib="es2022" />
/// <reference lib="esnext.disposable" />

export * from "../pkg/wordglass.js";
export { default } from "../pkg/wordglass.js";
