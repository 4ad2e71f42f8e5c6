/** The watchdog's thread in the sandbox. */
import { writeAll } from "../pipes.ts";
import { Pulse } from "../pulse.ts";
import { type WatchSettings, watch } from "../watchdog.ts";

function killProcess(): never {
  Deno.kill(Deno.pid, "SIGKILL");
  return Deno.exit();
}

const output = { write: (bytes: Uint8Array) => Deno.stdout.writeSync(bytes), exit: killProcess };

self.onmessage = ({ data }: MessageEvent<{ memory: SharedArrayBuffer; settings: WatchSettings }>) => {
  self.postMessage("watching");
  void watch(new Pulse(data.memory), data.settings, {
    processorSeconds() {
      const { user, system } = Deno.cpuUsage();
      return (user + system) / 1e6;
    },
    residentBytes: () => Deno.memoryUsage().rss,
    writeLine: (line) => writeAll(output, `${line}\n`),
    killProcess,
  });
};
