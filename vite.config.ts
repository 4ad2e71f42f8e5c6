import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const offline = VitePWA({
  // src/web/offline.ts registers the worker, once the first game has loaded.
  injectRegister: false,
  includeManifestIcons: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg}"],
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    clientsClaim: true,
    // A new release waits until every tab has closed, so it never interrupts a game.
    skipWaiting: false,
  },
  manifest: {
    name: "Ghostlight",
    short_name: "Ghostlight",
    description: "A ghost arcade where you can watch the ghosts think.",
    theme_color: "#090c1c",
    background_color: "#090c1c",
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    ],
  },
});

/** The first download uses valibot in none of these folders of src/. */
const LATER_FOLDERS = [
  "bots",
  "bridge",
  "course",
  "games/(?!chase|dot-muncher)[\\w-]+",
  "guests",
  "inference",
  "library",
  "web/(code|guests|pages)",
];
const IN_LATER_FOLDER = new RegExp(`/src/(${LATER_FOLDERS.join("|")})/`);

// Valibot is one module, so the first download would hold every function that any page uses. These folders get a
// copy of their own. A schema is a plain object, and works with the functions of either copy.
const secondValibot: Plugin = {
  name: "second-valibot",
  apply: "build",
  enforce: "pre",
  async resolveId(source, importer = "") {
    if (source !== "valibot" || !IN_LATER_FOLDER.test(importer)) return null;
    const resolved = await this.resolve(source, importer);
    return resolved && { ...resolved, id: `${resolved.id}?later` };
  },
};

export default defineConfig({
  root: "src/web",
  // Relative addresses let any static host serve the folder under any path.
  base: "./",
  plugins: [offline, secondValibot],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    modulePreload: {
      polyfill: false,
      // The first download would otherwise carry the name of every file that a dialog or a preview needs.
      resolveDependencies: (_file, dependencies, { hostId, hostType }) =>
        hostType === "js" && hostId.startsWith("assets/index-") ? [] : dependencies,
    },
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      // The first download names many other files, so their names are kept short.
      output: { chunkFileNames: "assets/[hash].js" },
    },
  },
});
