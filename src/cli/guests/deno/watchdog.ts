/**
 * Starts the watchdog, the thread that limits the time and memory of other people's code, with Deno's own ways to
 * measure and end the sandbox's process.
 */
import { writeAll } from "../pipes.ts";
import { enforceLimits, type WatchSettings } from "../watchdog.ts";
import { WatchdogLink } from "../watchdog-link.ts";

function killProcess(): never {
  Deno.kill(Deno.pid, "SIGKILL");
  return Deno.exit();
}

const output = { write: (bytes: Uint8Array) => Deno.stdout.writeSync(bytes), exit: killProcess };

self.onmessage = ({ data }: MessageEvent<{ memory: SharedArrayBuffer; settings: WatchSettings }>) => {
  self.postMessage("watching");
  void enforceLimits(new WatchdogLink(data.memory), data.settings, {
    processorSeconds() {
      const { user, system } = Deno.cpuUsage();
      return (user + system) / 1e6;
    },
    residentBytes: () => Deno.memoryUsage().rss,
    writeLine: (line) => writeAll(output, `${line}\n`),
    killProcess,
  });
};
