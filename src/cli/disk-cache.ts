/**
 * Keeps finished results on disk, so that a tournament or the marking of students' work can be stopped and carried on.
 */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceInternalFile } from "./files.ts";

/** A hash of some plain data, to use as the key of a result that depends only on that data. */
export function hashOfData(data: unknown): string {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex");
}

/** A hash of some byte arrays, such as the contents of files, taken one after another. */
export function hashOfBytes(parts: readonly Uint8Array[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}

/** Work that has been done, kept in a folder as a file for each key, so that no later run does it again. */
export class DiskCache {
  private readonly folder: string;
  private readonly version: number;

  constructor(folder: string, version: number) {
    this.folder = folder;
    this.version = version;
  }

  /** Returns undefined if the file is missing, damaged or of another version. */
  read(key: string): unknown {
    try {
      const { version, value } = JSON.parse(readFileSync(join(this.folder, `${key}.json`), "utf8"));
      return version === this.version ? value : undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, value: unknown): Promise<void> {
    return replaceInternalFile(join(this.folder, `${key}.json`), JSON.stringify({ version: this.version, value }));
  }

  /**
   * Returns the value that is stored under `key`. If there is none, it does the work, and stores and returns the
   * result.
   */
  async keep<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const known = this.read(key);
    if (known !== undefined) return known as Value;
    const value = await work();
    await this.write(key, value);
    return value;
  }
}
