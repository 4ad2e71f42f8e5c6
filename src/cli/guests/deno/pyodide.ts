/**
 * Exports the two modules of Pyodide, which is Python compiled to WebAssembly. They get a bundle of their own, so that
 * a process that runs a user's JavaScript need not load them.
 */
export { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide has no types for this module.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
