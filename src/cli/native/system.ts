/**
 * Gives the engine's process (../engine.ts) the few system calls that JavaScript lacks, for shared memory and for fast
 * pipes. They go through Deno's foreign function interface, and keep their POSIX and Windows names.
 */

type Pointer = object | null;
type Signatures = Record<string, { readonly parameters: readonly string[]; readonly result: string }>;

interface DenoRuntime {
  dlopen<Functions>(path: string, signatures: Signatures): { readonly symbols: Functions };
  readonly UnsafePointer: { create(address: bigint): Pointer; value(pointer: Pointer): bigint };
  readonly UnsafePointerView: { getArrayBuffer(pointer: Pointer, byteLength: number): ArrayBuffer };
}

export interface Posix {
  open(path: Uint8Array, flags: number): number;
  close(descriptor: number): number;
  write(descriptor: number, bytes: Uint8Array, length: number): number;
  mmap(at: Pointer, length: number, protection: number, flags: number, descriptor: number, offset: number): Pointer;
  munmap(at: Pointer, length: number): number;
  poll(descriptors: Int32Array, count: number, milliseconds: number): number;
}

export interface Windows {
  CreateFileMappingW(
    file: Pointer,
    security: null,
    protection: number,
    high: number,
    low: number,
    name: Uint8Array,
  ): Pointer;
  MapViewOfFile(mapping: Pointer, access: number, high: number, low: number, length: number): Pointer;
  UnmapViewOfFile(at: Pointer): number;
  CloseHandle(handle: Pointer): number;
}

const POSIX: Signatures = {
  open: { parameters: ["buffer", "i32"], result: "i32" },
  close: { parameters: ["i32"], result: "i32" },
  // No reply is as long as 2³¹ bytes, and a 64-bit result would be a BigInt, which is slow.
  write: { parameters: ["i32", "buffer", "usize"], result: "i32" },
  mmap: { parameters: ["pointer", "usize", "i32", "i32", "i32", "i64"], result: "pointer" },
  munmap: { parameters: ["pointer", "usize"], result: "i32" },
  poll: { parameters: ["buffer", "u32", "i32"], result: "i32" },
};

const WINDOWS: Signatures = {
  CreateFileMappingW: { parameters: ["pointer", "pointer", "u32", "u32", "u32", "buffer"], result: "pointer" },
  MapViewOfFile: { parameters: ["pointer", "u32", "u32", "u32", "usize"], result: "pointer" },
  UnmapViewOfFile: { parameters: ["pointer"], result: "i32" },
  CloseHandle: { parameters: ["pointer"], result: "i32" },
};

/** Deno's global object, which is undefined on Node. */
export const deno = (globalThis as { Deno?: DenoRuntime }).Deno;

/** Returns null on Node, or where the library cannot be loaded. Every caller has a slower way that works without it. */
function load<Functions>(path: string, signatures: Signatures): Functions | null {
  try {
    return deno?.dlopen<Functions>(path, signatures).symbols ?? null;
  } catch {
    return null;
  }
}

const isWindows = process.platform === "win32";
const C_LIBRARY = process.platform === "darwin" ? "/usr/lib/libSystem.B.dylib" : "libc.so.6";

export const posix = isWindows ? null : load<Posix>(C_LIBRARY, POSIX);
export const windows = isWindows ? load<Windows>("kernel32.dll", WINDOWS) : null;
