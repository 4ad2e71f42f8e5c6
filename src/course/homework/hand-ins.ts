/** A class's files as they arrive: loose, in folders, or in the zip that Moodle or Canvas makes of them. */
import { unzipSync } from "fflate";
import { InputError } from "../../core/errors.ts";
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from "../../core/limits.ts";
import { decodeText } from "../../core/text.ts";

/** Packed, and also unpacked. */
export const MAX_ZIP_MEGABYTES = 64;
/** A student may zip their file, and the course's site zips that again. */
const DEEPEST_ZIP = 2;

export interface HandIn {
  readonly file: string;
  /** Throws an InputError if the file cannot be read. */
  read(): Promise<string>;
  bytes(): Promise<Uint8Array>;
}

/** Hidden files, and what a Mac adds to an archive. */
export function isHidden(path: string): boolean {
  return /(^|[\\/])(\.|__MACOSX($|[\\/]))/i.test(path);
}

/** Those, and the marks of an earlier run. */
export function isClutter(path: string): boolean {
  return isHidden(path) || /\.csv$/i.test(path);
}

/** The file itself or, if it is a zip, all that it holds. */
export async function handInsOf(
  file: string,
  readBytes: (megabytes: number) => Promise<Uint8Array>,
  skips: (path: string) => boolean = isClutter,
): Promise<HandIn[]> {
  if (!isZip(file)) return [handIn(file, () => readBytes(MAX_FILE_MEGABYTES))];
  try {
    return unpack(file, await readBytes(MAX_ZIP_MEGABYTES), { bytesLeft: MAX_ZIP_MEGABYTES * 2 ** 20, skips }, 1);
  } catch (error) {
    return [refused(file, error)];
  }
}

export function isZip(file: string): boolean {
  return /\.zip$/i.test(file);
}

/** What may still be taken out of a zip. */
interface Sieve {
  bytesLeft: number;
  skips(path: string): boolean;
}

function handIn(file: string, bytes: () => Promise<Uint8Array>): HandIn {
  return { file, bytes, read: async () => decodeText(await bytes()) };
}

function unpack(zip: string, bytes: Uint8Array, sieve: Sieve, depth: number): HandIn[] {
  const handIns: HandIn[] = [];
  const members = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/[\\/]$/.test(name) || sieve.skips(name.replace(/^\.[\\/]/, ""))) return false;
      const fits = originalSize <= Math.min(MAX_FILE_BYTES, sieve.bytesLeft);
      const limits = `${MAX_FILE_MEGABYTES} MB for a file, and ${MAX_ZIP_MEGABYTES} MB for a whole zip`;
      if (fits) sieve.bytesLeft -= originalSize;
      else
        handIns.push(
          refused(`${zip}/${name}`, new InputError("too-large", `It is too large: the limits are ${limits}.`)),
        );
      return fits;
    },
  });
  for (const [name, member] of Object.entries(members)) {
    const file = `${zip}/${name}`;
    try {
      if (isZip(name) && depth < DEEPEST_ZIP) handIns.push(...unpack(file, member, sieve, depth + 1));
      else handIns.push(handIn(file, async () => member));
    } catch (error) {
      handIns.push(refused(file, error));
    }
  }
  if (handIns.length === 0) throw new InputError("no-files", "This zip holds no answer files.");
  return handIns.sort((a, b) => (a.file < b.file ? -1 : 1));
}

function refused(file: string, error: unknown): HandIn {
  const fault =
    error instanceof InputError ? error : new InputError("bad-zip", "This zip is damaged, cut off or locked.");
  return handIn(file, () => Promise.reject(fault));
}
