/**
 * Tells the module loader how to read a user's JavaScript from the machine's own disk, and how to find the packages
 * that are installed around it.
 */
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import type { ModuleSource } from "../../../guests/inside/modules.ts";
import * as library from "../../../index.ts";

/**
 * Paths are given and reported from the folder `root`, or are absolute without it. The package "ghostlight" is always
 * this running copy of the library.
 */
export function diskModules(root: string | undefined): ModuleSource {
  return {
    root,
    read: (path) => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined),
    evaluate: (source, path) => ({ value: runInThisContext(source, { filename: path }), scriptName: path }),
    requirePackage: (name, importer) => (name === "ghostlight" ? library : createRequire(importer)(name)),
    async importPackage(name, importer) {
      if (name === "ghostlight") return { ...library, __esModule: true };
      // Loading import-meta-resolve opens `process.stdin`, so it has to wait until guest.ts has replaced that stream.
      const { resolve } = await import("import-meta-resolve");
      const namespace = await import(resolve(name, pathToFileURL(importer).href));
      return { ...namespace, __esModule: true };
    },
  };
}
