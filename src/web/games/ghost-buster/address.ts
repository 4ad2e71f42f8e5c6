/**
 * Reads the options of a game of Ghost Buster from the page's address, and writes them into one, as in
 * `?noise=exact&sensors=color&sandbox=…`. A sandbox is a user's own set of rules, which travels as packed JSON.
 */

import type { GhostBusterOptions } from "../../../games/ghost-buster/options.ts";
import { packText, unpackText } from "../../../links/pack.ts";
import { edited } from "../../../replay/refusals.ts";
import type { Params } from "../../router.ts";

/** The options that an address asks for. They have not been checked yet. */
export function optionsIn(params: URLSearchParams): unknown {
  const sandbox = params.get("sandbox");
  return {
    noise: params.get("noise") ?? undefined,
    sensors: params.get("sensors")?.split(","),
    ...(sandbox !== null && { sandbox: unpackSandbox(sandbox) }),
  };
}

/** The options as an address gives them, with null for each standard one. */
export function paramsFor({ noise, sensors, sandbox }: GhostBusterOptions): Params {
  return {
    noise: noise === "noisy" ? null : noise,
    sensors: sensors.length > 1 ? null : sensors.join(),
    sandbox: sandbox ? packText(JSON.stringify(sandbox)) : null,
  };
}

function unpackSandbox(packed: string): unknown {
  const text = unpackText(packed);
  try {
    return JSON.parse(text);
  } catch {
    // This error tells the user that the link has been changed since it was made.
    throw edited("link", "it holds no sandbox");
  }
}
