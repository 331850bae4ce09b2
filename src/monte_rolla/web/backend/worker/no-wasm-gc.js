// Pyodide has two small modules that use wasm-gc, which is reported to crash iOS and iPadOS 18 (WebKit bug 293113).
// Where they do not compile it uses JavaScript instead, so on WebKit they are refused.
// Import this before `pyodide.js`, which compiles one as it loads.

import { IS_WEBKIT } from "./is-webkit.js";

const THEIR_EXPORTS = /trampoline_call|JsvError_Check/;
/** Python's own module has one of those names too. */
const MOST_BYTES = 4096;

/** @param {BufferSource} bytes */
function check(bytes) {
  if (bytes.byteLength <= MOST_BYTES && THEIR_EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("wasm-gc is avoided on WebKit");
}

if (IS_WEBKIT) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    check(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      check(bytes);
      return new Module(bytes);
    },
  });
}
