/** A game's options as they stand in the address: ?noise=exact&sensors=color&sandbox=… */
import type { GhostBusterOptions } from "../../../games/ghost-buster/options.ts";
import { packText, unpackText } from "../../../links/pack.ts";
import { edited } from "../../../replay/refusals.ts";
import type { Params } from "../../router.ts";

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
    throw edited("link", "it holds no sandbox");
  }
}
