/** Serves the built web app over HTTP, for `ghostlight serve` and `ghostlight project watch`. */
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { InputError } from "../core/errors.ts";
import { DEFAULT_PORT } from "../links/address.ts";

const APP_FOLDER = fileURLToPath(new URL("../../web", import.meta.url));

export interface ServeFlags {
  readonly port?: number;
  readonly host: string;
  readonly open?: boolean;
}

/** A page to open, and a file for it to read. The file is served from memory, beside the app's own. */
interface StartPage {
  readonly route: string;
  readonly file: string;
  readonly json: string;
}

/** If no port was asked for and the usual one is in use, any free port is taken. */
export async function serveApp({ port, host, open }: ServeFlags, startPage?: StartPage): Promise<void> {
  const { default: sirv } = await import("sirv");
  const sendFile = sirv(APP_FOLDER, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (startPage && request.url === `/${startPage.file}`) {
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" }).end(startPage.json);
      return;
    }
    // The app has no media to seek in, and a server is free to send the whole file.
    delete request.headers.range;
    try {
      sendFile(request, response);
    } catch {
      response.destroy();
    }
  });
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
  const addresses = addressesOf(host, server.address() as AddressInfo);
  const [address, ...others] = addresses.map((each) => each + (startPage?.route ?? ""));
  console.log(`Ghostlight is at ${address} (Ctrl-C stops it)`);
  for (const other of others) console.log(`      and also at ${other}`);
  // If no browser can be opened, the printed address is enough.
  if (open) {
    const { default: openInBrowser } = await import("open");
    await openInBrowser(address).catch(() => {});
  }
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  await once(server.listen(port, host), "listening");
}

/** The URLs to print. Nobody can open 0.0.0.0 or ::, so those are replaced by this machine's network addresses. */
function addressesOf(host: string, { address, port }: AddressInfo): string[] {
  // An IPv6 address with a scope id is link-local, and browsers cannot open one.
  const external = Object.values(networkInterfaces())
    .flatMap((interfaces = []) => interfaces)
    .filter(({ internal, family, scopeid }) => !internal && (family === "IPv4" || (address === "::" && !scopeid)));
  const listensEverywhere = address === "0.0.0.0" || address === "::";
  const hosts = listensEverywhere ? [...external.map((found) => found.address), "localhost"] : [host];
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`);
}
