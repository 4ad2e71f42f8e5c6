/**
 * Opens a zip of students' work without unpacking all of it. It reads the zip's list of files, and unpacks a file only
 * when that file is read.
 */
import { Reader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { InputError } from "../../core/errors.ts";
import type { FileEntry } from "./entries.ts";

/** A zip inside a zip has to be unpacked whole before it can be listed. */
export const MAX_UNPACKED_MEGABYTES = 200;

/** A zip, or a file in it, cannot be unpacked. Whether that is one student's problem depends on whose zip it is. */
export class ZipError extends InputError {
  /** The path of the zip. */
  readonly zip: string;

  constructor(zip: string, problem: string) {
    super("bad-zip", `${zip}: ${problem}`);
    this.zip = zip;
  }
}

/** Lets the zip library read any range of bytes from one of our files. */
class RangeReader extends Reader<FileEntry> {
  private readonly file: FileEntry;

  constructor(file: FileEntry) {
    super(file);
    this.file = file;
    this.size = file.size;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    return this.file.read(start, Math.min(start + length, this.size)) as Promise<Uint8Array<ArrayBuffer>>;
  }
}

/**
 * Holds the inner zip that was unpacked last. A student's zip is read in many small ranges, and must not be unpacked
 * again for each. With only one held, a zip of many students' zips needs little memory.
 */
export class UnpackCache {
  private last: { readonly key: object; readonly bytes: Promise<Uint8Array> } | null = null;

  get(key: object, unpack: () => Promise<Uint8Array>): Promise<Uint8Array> {
    if (this.last?.key !== key) this.last = { key, bytes: unpack() };
    return this.last.bytes;
  }
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The files in a zip, named by their paths in it. */
export async function listZip(path: string, zip: FileEntry, cache: UnpackCache): Promise<FileEntry[]> {
  function refuse(error: unknown): never {
    // An InputError comes from the disk or from an outer zip, and is no fault of this zip.
    throw error instanceof InputError ? error : new ZipError(path, "This zip is damaged, cut off or locked.");
  }
  // Names are never used as paths on a disk, so none of them has to be refused.
  const options = { useWebWorkers: false, checkSignature: true, filenameValidation: "tolerant" } as const;
  const members = await new ZipReader(new RangeReader(zip), options).getEntries().catch(refuse);

  return members.flatMap((member) => {
    if (member.directory || member.filename.endsWith("\\")) return [];
    const { filename: name, uncompressedSize: size } = member;
    const unpack = async (): Promise<Uint8Array> => {
      if (size > MAX_UNPACKED_MEGABYTES * 2 ** 20) {
        throw new InputError("too-large", `${path}/${name} is larger than the limit of ${MAX_UNPACKED_MEGABYTES} MB.`);
      }
      return member.getData<Uint8Array>(new Uint8ArrayWriter()).catch(refuse);
    };
    const read = async (start: number, end: number): Promise<Uint8Array> => {
      const bytes = await (isZip(name) ? cache.get(member, unpack) : unpack());
      return bytes.slice(start, end);
    };
    return { name, size, modified: member.lastModDate.getTime() || 0, read };
  });
}
