// Loaded ahead of the built command line, this is the toy's one line in the catalog.
import { fileURLToPath } from "node:url";
import { CATALOG } from "../../../dist/lib/catalog.js";
import { diskModules } from "../../../dist/lib/cli/guests/node/disk-modules.js";
import { ModuleLoader } from "../../../dist/lib/guests/inside/modules.js";

const loader = new ModuleLoader(diskModules(undefined));
const { cups, bots } = await loader.import(fileURLToPath(new URL("cups.ts", import.meta.url)));
CATALOG.cups = { game: cups, bots };
