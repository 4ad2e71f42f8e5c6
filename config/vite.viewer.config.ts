import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import app from "../vite.config.ts";

// The app as a tournament's site carries it, to play the replays. It is one plain script, as browsers load no modules
// from a disk. It stores no copy of itself on visitors, and leaves out the pages that bring the editor and Python.
const viewer: Plugin = {
  name: "viewer",
  load(id) {
    if (id.endsWith("/web/offline.ts")) return "export function cacheForOffline() {}";
    // The site is this copy's home, so the arrow on a replay leads back to the standings.
    if (id.endsWith("/pages/home/page.tsx")) return 'export default () => location.replace("../index.html");';
    if (!/\/pages\/(workshop|projects)\/page\.tsx$/.test(id)) return null;
    return `export { LeftOut as default } from ${JSON.stringify(resolve("src/web/ui/LeftOut.tsx"))};`;
  },
  // Nor do they load a worker from a disk.
  transform(code, id) {
    if (!id.endsWith("/web/puzzles/solver.ts")) return null;
    return `import Solver from "./worker.ts?worker&inline";\n${code.replace(/new Worker\(.*\)/, "new Solver()")}`;
  },
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replace('type="module"', "defer").replaceAll(" crossorigin", ""),
  },
};

export default defineConfig({
  ...app,
  plugins: [viewer],
  build: {
    ...app.build,
    outDir: "../../dist/viewer",
    assetsDir: "",
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      ...app.build?.rolldownOptions,
      transform: { define: { "import.meta.url": "location.href", "import.meta": "{}" } },
      output: { format: "iife", codeSplitting: false },
    },
  },
});
