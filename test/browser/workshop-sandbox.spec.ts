import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
// The plain test, as the browser rightly logs an error for each request that it blocks.
import { expect, test } from "@playwright/test";
import { bot, press, problem, write } from "./workshop.ts";

/** Each way for a worker to call an address. They all settle, whether or not they get through. */
const attempts = (host: string) => `
  const settled = (target) => new Promise((done) => { target.onopen = target.onload = target.onerror = target.onmessage = done; });
  const ways = {
    fetch: (url) => fetch(url, { mode: "no-cors" }),
    import: (url) => import(url),
    importScripts: (url) => importScripts(url),
    xhr: (url) => { const request = new XMLHttpRequest(); request.open("GET", url); const end = settled(request); request.send(); return end; },
    events: (url) => { const source = new EventSource(url); return settled(source).then(() => source.close()); },
    socket: (url) => settled(new WebSocket(url.replace("http", "ws"))),
    font: (url) => new FontFace("f", "url(" + url + ")").load(),
    worker: (url) => settled(new Worker(URL.createObjectURL(new Blob(['fetch("' + url + '").catch(() => {}).then(() => postMessage(0))'], { type: "text/javascript" })))),
  };
  await Promise.allSettled(Object.entries(ways).map(async ([name, call]) => call("http://${host}/" + name)));`;

test("a user's code reaches no server, though the same code does from an ordinary worker @main", async ({ page }) => {
  const heard = new Set<string>();
  const server = createServer((request, response) => {
    heard.add(request.url as string);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  await once(server.listen(0, "localhost"), "listening");
  const code = attempts(`localhost:${(server.address() as AddressInfo).port}`);
  try {
    await page.goto("#/workshop");
    await write(page, `${code}\nconsole.log("tried " + Object.keys(ways).length);\n${bot('return "stop";')}`);
    await press(page, "Watch");
    await expect(page.getByText("turn 0: tried 8")).toBeVisible();
    expect([...heard]).toEqual([]);

    await page.evaluate((source) => {
      new Worker(URL.createObjectURL(new Blob([`(async () => {${source}})()`], { type: "text/javascript" })));
    }, code);
    await expect.poll(() => heard.size).toBe(8);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test("an import is refused, with its line @main", async ({ page }) => {
  await page.goto("#/workshop");
  await write(page, `// A bot that starts a program.\nimport { spawn } from "node:child_process";\n${bot("")}`);
  await press(page, "Watch");
  await expect(problem(page)).toHaveText(/^Line 2: .*cannot import/);
  await expect(page.locator(".cm-lint-marker-error")).toHaveCount(1);
});

test("a user's code cannot touch the app's storage or its offline copy", async ({ page }) => {
  await page.goto("#/workshop");
  const code = `const tries = [() => indexedDB.open("x"), () => caches.keys(), () => navigator.storage.getDirectory()];
    const ends = await Promise.allSettled(tries.map(async (reach) => reach()));
    console.log(origin, ...ends.map(({ status }) => status));`;
  await write(page, `${code}\n${bot('return "stop";')}`);
  await press(page, "Watch");
  await expect(page.getByText("turn 0: null rejected rejected rejected")).toBeVisible();
});
