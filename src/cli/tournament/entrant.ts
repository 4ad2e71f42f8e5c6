/** An entry as the tournament knows it: a name, a fingerprint of its code, and a way to get that code. */
import { readFileSync } from "node:fs";
import { InputError } from "../../core/errors.ts";
import { MAX_ZIP_MEGABYTES } from "../../course/homework/hand-ins.ts";
import type { LoadOrder } from "../hosts/runner/orders.ts";
import { ownPath } from "../installation.ts";
import { keyOf } from "../shelf.ts";
import type { Code, Found } from "./entries.ts";
import type { Side } from "./folder.ts";
import type { Item } from "./tree.ts";

/** A player as it is sent to a job. One that has failed already does not play. */
export type Competitor = { readonly name: string } & (
  | { readonly builtIn: string }
  | { readonly code: LoadOrder }
  | { readonly failed: Pick<Side, "error" | "log"> }
);

export interface Entrant {
  readonly name: string;
  readonly isStaff: boolean;
  /** Changes when its code does. */
  readonly hash: string;
  /** Reads the code afresh, so that a class's is never all in memory. Null if it is no longer what was hashed. */
  fetch(): Promise<Competitor | null>;
}

export async function enter({ name, source, isStaff }: Found & { isStaff: boolean }): Promise<Entrant> {
  if (typeof source === "string") {
    const { version } = JSON.parse(readFileSync(ownPath("package.json"), "utf8"));
    return { name, isStaff, hash: keyOf([source, version]), fetch: async () => ({ name, builtIn: source }) };
  }
  const read = async (): Promise<Competitor> => {
    try {
      if (source instanceof InputError) throw source;
      return { name, code: await pack(source) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { name, failed: { error: { code: "cannot-load", message: error.message, tick: 0 }, log: "" } };
    }
  };
  const hash = keyOf(await read());
  return { name, isStaff, hash, fetch: () => read().then((now) => (keyOf(now) === hash ? now : null)) };
}

async function pack({ main, items }: Code): Promise<LoadOrder> {
  const files: [string, string][] = [];
  // Node loads a file only if its extension is in lower case.
  const file = main.name.replace(/\.\w+$/, (extension) => extension.toLowerCase());
  let size = 0;
  async function add(folder: string, within: readonly Item[]): Promise<void> {
    for (const item of within) {
      // A link could lead to a file that is not the student's to read.
      if (item.isLink && item !== main) continue;
      if (item.bytes) {
        const bytes = await item.bytes();
        size += bytes.length;
        if (size > MAX_ZIP_MEGABYTES * 2 ** 20)
          throw new InputError("too-large", `The entry is larger than the limit of ${MAX_ZIP_MEGABYTES} MB.`);
        files.push([item === main ? file : folder + item.name, Buffer.from(bytes).toString("base64")]);
      } else await add(`${folder}${item.name}/`, (await item.inside?.()) ?? []);
    }
  }
  await add("", items);
  return { file, files };
}
