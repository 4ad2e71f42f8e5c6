import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import { USUAL_PORT } from "../../links/address.ts";
import { wholeNumber } from "../flags.ts";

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
      `port to listen on; 0 takes any free one (default: ${USUAL_PORT})`,
      wholeNumber(0, 65535),
    )
    .option("--host <host>", "address to listen on; 0.0.0.0 lets a phone on your network in", "localhost")
    .option("--open", "open the app in your browser")
    .action(serve);
}

async function serve({ port, host, open }: ServeFlags): Promise<void> {
  const { default: sirv } = await import("sirv");
  const sendFile = sirv(APP_FOLDER, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The app has no media to seek in, and a server is free to send the whole file.
    delete request.headers.range;
    try {
      sendFile(request, response);
    } catch {
      response.destroy();
    }
  });
  try {
    await listen(server, port ?? USUAL_PORT, host).catch((error: NodeJS.ErrnoException) => {
      if (port !== undefined || error.code !== "EADDRINUSE") throw error;
      return listen(server, 0, host);
    });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "that port is in use, so choose another with --port" : message;
    throw new InputError("cannot-listen", `Cannot listen on ${host}:${port ?? USUAL_PORT}: ${cause}.`);
  }
  const [address, ...others] = addressesOf(host, server.address() as AddressInfo);
  console.log(`Ghostlight is at ${address} (Ctrl-C stops it)`);
  for (const other of others) console.log(`      and also at ${other}`);
  // With no browser to open, the printed address is all that anyone needs.
  if (open) await (await import("open")).default(address).catch(() => {});
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  await once(server.listen(port, host), "listening");
}

/** "Every interface" is no address to hand out, so it stands for those that other devices can reach. */
function addressesOf(host: string, { address, port }: AddressInfo): string[] {
  const outward = Object.values(networkInterfaces())
    .flatMap((interfaces = []) => interfaces)
    .filter(({ internal, family, scopeid }) => !internal && (family === "IPv4" || (address === "::" && !scopeid)));
  const hosts = ["0.0.0.0", "::"].includes(address) ? [...outward.map((found) => found.address), "localhost"] : [host];
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`);
}
