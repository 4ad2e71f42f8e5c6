/**
 * Creates memory that the engine's process (../engine.ts) and the Python package both map. The engine writes each
 * game's observations there, so they never have to be sent through a pipe. It calls the operating system through Deno.
 */
import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SharedMemory } from "../../bridge/arena-memory.ts";
import { deno, type Posix, posix, type Windows, windows } from "./system.ts";

// These POSIX constants have the same values on Linux and macOS.
const O_RDWR = 2;
const PROT_READ_WRITE = 3;
const MAP_SHARED = 1;
const MAP_FAILED = 2n ** 64n - 1n;

// These are constants of the Windows API.
const INVALID_HANDLE_VALUE = 2n ** 64n - 1n;
const PAGE_READWRITE = 4;
const FILE_MAP_WRITE = 2;

/** Python removes each file as soon as it has opened it. If it is killed before that, the engine does. */
const files = new Set<string>();
process.on("exit", () => files.forEach(removeFile));

function removeFile(path: string): void {
  rmSync(path, { force: true });
  files.delete(path);
}

/** Returns null where memory cannot be shared: on Node, or with no room in the temporary folder. */
export function shareMemory(byteLength: number): SharedMemory | null {
  const name = `ghostlight-${randomUUID()}`;
  if (windows) return shareSection(windows, name, byteLength);
  return posix && shareFile(posix, join(tmpdir(), name), byteLength);
}

function shareFile(system: Posix, path: string, byteLength: number): SharedMemory | null {
  if (!deno || !makeFile(path, byteLength)) return null;
  const descriptor = system.open(Buffer.from(`${path}\0`), O_RDWR);
  const address = system.mmap(null, byteLength, PROT_READ_WRITE, MAP_SHARED, descriptor, 0);
  system.close(descriptor);
  if (deno.UnsafePointer.value(address) === MAP_FAILED) {
    removeFile(path);
    return null;
  }
  return {
    name: path,
    buffer: deno.UnsafePointerView.getArrayBuffer(address, byteLength),
    close() {
      system.munmap(address, byteLength);
      removeFile(path);
    },
  };
}

/** The zeros are written out, because in a file with holes a full disk would end the process at some later step. */
function makeFile(path: string, byteLength: number): boolean {
  try {
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch {
    return false;
  }
  files.add(path);
  try {
    writeFileSync(path, new Uint8Array(byteLength));
    return true;
  } catch {
    removeFile(path);
    return false;
  }
}

/** Windows shares memory as a named "section", with no file, and frees it with the last process that holds it. */
function shareSection(system: Windows, name: string, byteLength: number): SharedMemory | null {
  if (!deno) return null;
  const noFile = deno.UnsafePointer.create(INVALID_HANDLE_VALUE);
  const section = system.CreateFileMappingW(
    noFile,
    null,
    PAGE_READWRITE,
    0,
    byteLength,
    Buffer.from(`${name}\0`, "utf16le"),
  );
  const address = section && system.MapViewOfFile(section, FILE_MAP_WRITE, 0, 0, byteLength);
  if (!address) {
    if (section) system.CloseHandle(section);
    return null;
  }
  return {
    name,
    buffer: deno.UnsafePointerView.getArrayBuffer(address, byteLength),
    close() {
      system.UnmapViewOfFile(address);
      system.CloseHandle(section);
    },
  };
}
