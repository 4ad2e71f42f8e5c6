/**
 * Caches on disk the results of running students' code, so that a `project mark` or `project quiz` that was stopped can
 * carry on. A result is reused only if the student's files, the settings, the hosting (the sandbox or interpreter that
 * runs the code) and Ghostlight's own code are all the same.
 */
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import type { GuestCode, Language } from "../../guests/code.ts";
import { DiskCache, hashOfBytes, hashOfData } from "../disk-cache.ts";
import type { Hosting } from "../guests/hosting-flags.ts";
import { hostingKey } from "../guests/hosting-key.ts";
import { packagePath } from "../installation.ts";

const VERSION = 2;

export class ResultCache {
  /** How many results were worked out, as opposed to found in the cache. */
  madeAnew = 0;
  private readonly hosting: Hosting;
  private readonly cache: DiskCache;
  private readonly hostingKeys = new Map<Language, Promise<string>>();
  /** A hash of Ghostlight's own code. It stays the same when the same release is installed again. */
  private readonly ownDigest = hashOfBytes(ownCode());

  constructor(hosting: Hosting, folder: string) {
    this.hosting = hosting;
    this.cache = new DiskCache(folder, VERSION);
  }

  /**
   * Returns the cached result, or else runs `work` and caches its result. If `work` throws, nothing is cached.
   * `settings` is all that the result depends on besides the code and the hosting.
   */
  async keep<Result>(code: GuestCode, settings: unknown, work: () => Promise<Result>): Promise<Result> {
    const hosting = this.hostingKeys.get(code.language) ?? hostingKey(this.hosting, code.language);
    this.hostingKeys.set(code.language, hosting);
    const files = Object.entries(code.files).map(([path, bytes]) => [path, hashOfBytes([bytes])]);
    const key = hashOfData([code.main, files, settings, await hosting, this.ownDigest]);
    return this.cache.keep(key, async () => {
      const result = await work();
      this.madeAnew++;
      return result;
    });
  }
}

function ownCode(): Uint8Array[] {
  const paths = globSync(["dist/lib/**/*.js", "python/ghostlight/_guest/*.py"], { cwd: packagePath("") });
  return paths.sort().map((path) => readFileSync(packagePath(path)));
}
