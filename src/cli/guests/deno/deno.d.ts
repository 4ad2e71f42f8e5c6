/** Types for the few parts of Deno's API that are used by the sandbox, in which other people's code runs. */
declare const Deno: {
  readonly pid: number;
  readonly args: readonly string[];
  readonly version: { readonly deno: string };
  readonly stdin: { readSync(buffer: Uint8Array): number | null };
  readonly stdout: { writeSync(bytes: Uint8Array): number };
  readonly stderr: { writeSync(bytes: Uint8Array): number };
  readonly permissions: { revokeSync(permission: { name: "read" }): void };
  cpuUsage(): { user: number; system: number };
  memoryUsage(): { rss: number };
  readFileSync(path: string): Uint8Array<ArrayBuffer>;
  readTextFileSync(path: string): string;
  exit(status?: number): never;
  kill(pid: number, signal: "SIGKILL"): void;
};
