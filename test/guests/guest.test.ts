import { expect, test } from "vitest";
import { Guest } from "../../src/guests/guest.ts";
import { codeOf } from "../support/guests.ts";

test("a guest that ends between two questions says so, and only then is started again", async () => {
  const listeners = [];
  const launcher = {
    open(_language, listener) {
      listeners.push(listener);
      return { send: () => listener.onLine(JSON.stringify({ answer: `guest ${listeners.length}` })), abort() {} };
    },
    backstopSeconds: () => 100,
  };
  const guest = new Guest(launcher, { code: codeOf({ "bot.mjs": "" }), service: "play", loadSeconds: 1 });
  const ask = () => guest.ask({}, { seconds: 1 });

  expect((await ask()).answer).toBe("guest 1");
  listeners[0].onDown({ code: "exited", detail: "exited with status 3" });
  await expect(ask()).rejects.toThrow("exited with status 3");
  expect((await ask()).answer).toBe("guest 2");
});
