import { defineConfig } from "vite";

// The engine as one file inside the Python package, so that it needs nothing from npm.
export default defineConfig({
  ssr: { noExternal: true },
  publicDir: false,
  build: {
    ssr: "src/cli/engine.ts",
    outDir: "python/ghostlight",
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: "engine.mjs", codeSplitting: false } },
  },
});
