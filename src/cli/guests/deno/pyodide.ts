/** Pyodide's two modules, which are bundled apart so that a JavaScript guest need not read them. */
export { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide has no types for this module.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
