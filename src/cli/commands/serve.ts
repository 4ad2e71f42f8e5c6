import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import { wholeNumber } from "../flags.ts";

// Browsers keep scores and mazes per port, so the default one stays the same.
const DEFAULT_PORT = 4680;
const APP_FOLDER = fileURLToPath(new URL("../../../web", import.meta.url));

interface ServeFlags {
  readonly port?: number;
  readonly host: string;
  readonly open?: boolean;
}

export function register(program: Command): void {
  program
    .command("serve")
    .description("serve the app and print its address (the default command)")
    .option(
      "--port <number>",
      `port to listen on; 0 takes any free one (default: ${DEFAULT_PORT})`,
      wholeNumber(0, 65535),
    )
    .option("--host <host>", "address to listen on; 0.0.0.0 lets a phone on your network in", "localhost")
    .option("--open", "open the app in your browser")
    .action(serve);
}

async function serve({ port, host, open }: ServeFlags): Promise<void> {
  const { default: sirv } = await import("sirv");
  const server = createServer(sirv(APP_FOLDER, { dev: true, etag: true }));
  try {
    await listen(server, port ?? DEFAULT_PORT, host).catch((error: NodeJS.ErrnoException) => {
      if (port !== undefined || error.code !== "EADDRINUSE") throw error;
      return listen(server, 0, host);
    });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "that port is in use, so choose another with --port" : message;
    throw new InputError("cannot-listen", `Cannot listen on ${host}:${port ?? DEFAULT_PORT}: ${cause}.`);
  }
  const address = `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  console.log(`Ghostlight is at ${address} (Ctrl-C stops it)`);
  // With no browser to open, the printed address is all that anyone needs.
  if (open) await (await import("open")).default(address).catch(() => {});
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  await once(server.listen(port, host), "listening");
}
