/** Declares `ghostlight serve`, the default command, which serves the web app. The server is in ../app-server.ts. */
import type { Command } from "commander";
import { DEFAULT_PORT } from "../../links/address.ts";
import { type ServeFlags, serveApp } from "../app-server.ts";
import { wholeNumber } from "../flags.ts";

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
    .action((flags: ServeFlags) => serveApp(flags));
}
