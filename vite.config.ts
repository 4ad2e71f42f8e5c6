import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let any static host serve the folder under any path.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 700,
  },
});
