// A plain static host, and a hand on the site's workers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/any/path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** It sends no header but a few types. A test may replace `host.read` to change what it sends. */
export async function serveFolder(folder) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const bytes = name.startsWith(PATH) ? await host.read(name.slice(PATH.length)).catch(() => undefined) : undefined;
    response
      .writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
      .end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    read: (name) => readFile(join(folder, name)),
    stop: () => (server.close(), server.closeAllConnections()),
  };
  return host;
}

/** As `held`. A worker answers in order, so its later orders wait too. */
export async function holdInWorker(page, route, action) {
  await page.evaluate((route) => {
    const [post, kept] = [Worker.prototype.postMessage, []];
    let holder;
    window.isHolding = false;
    Worker.prototype.postMessage = function (order) {
      if (!holder && (order.job ?? order).route === route) [holder, window.isHolding] = [this, true];
      return this === holder ? kept.push(order) : post.call(this, order);
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      for (const order of kept) holder.postMessage(order);
      return new Promise((resolve) => holder.addEventListener("message", () => setTimeout(resolve)));
    };
  }, route);
  await action();
  await page.waitForFunction(() => window.isHolding);
  return () => page.evaluate(() => window.release());
}

/** Runs a job on so many workers. */
export const runJob = (page, workers, route, request, fresh) =>
  page.evaluate(
    async ([workers, route, request, fresh]) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: workers, configurable: true });
      const [{ run }, reports] = [
        await import(new URL("site/jobs.js", document.querySelector("script[src$='main.js']").src)),
        [],
      ];
      const line = await run(
        { route, body: new TextEncoder().encode(JSON.stringify(request)), fresh },
        new AbortController().signal,
        (...report) => reports.push(report),
      );
      return { ...JSON.parse(line), reports };
    },
    [workers, route, request, fresh],
  );
