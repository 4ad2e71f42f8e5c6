import { expect, test } from "vitest";
import { launcherFor } from "../../../dist/lib/cli/guests/launchers.js";
import { Guest } from "../../../dist/lib/guests/guest.js";
import { codeOf } from "../../support/guests.ts";

const NON_BLOCKING = 0o4000;

test.runIf(process.platform === "linux")(
  "a guest on Node sleeps while it waits, even if its code reads input",
  async () => {
    const source = `import { readFileSync } from "node:fs";
    import { stdin } from "node:process";
    const input = await stdin.toArray();
    export const report = () => [input, /flags:\\s*(\\d+)/.exec(readFileSync("/proc/self/fdinfo/0", "utf8"))[1]];`;
    const setup = { code: codeOf({ "a.mjs": source }), service: "calls", settings: {}, loadSeconds: 20 };
    const guest = new Guest(launcherFor({ unconfined: true }), setup);
    const { answer } = await guest.ask([{ name: "report", calls: [[]] }], { seconds: 20 }).finally(() => guest.close());
    const [[input, flags]] = answer.values;
    expect(input).toEqual([]);
    // A read that does not block has to be tried again and again.
    expect(Number.parseInt(flags, 8) & NON_BLOCKING).toBe(0);
  },
);
