// What the page fetches, and when.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import zlib from "node:zlib";
import { WEB, browse, until } from "./harness.js";

const isFont = (url) => url.includes("chinese.ttf");
const keptForOffline = (tab) => tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

test("the first frame in English takes at most 3 MB gzipped, and the Chinese font comes when it is needed", async (t) => {
  const { open, requests, context } = await browse(t);
  await context.addInitScript(() => {
    const asked = [];
    const { fetch } = window;
    window.fetch = (address) => asked.push(new URL(address, location).href) && fetch(address);
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
      window.beforeFirstFrame ??= [location.href, ...asked, ...performance.getEntriesByType("resource").map(({ name }) => name)];
      put.apply(this, args);
    };
  });
  const tab = await open();
  const addresses = await tab.page.evaluate(() => beforeFirstFrame);
  const names = new Set(addresses.map((url) => url.slice(tab.address.length).split("?")[0] || "index.html"));
  const size = [...names].reduce((sum, name) => sum + zlib.gzipSync(fs.readFileSync(path.join(WEB, name))).length, 0);
  t.diagnostic(`${size} bytes in ${[...names]}`);
  assert.ok(names.has("program_bg.wasm") && size <= 3e6, `${size} bytes`);

  await tab.click("Settings");
  await tab.find("Volume");
  await tab.press("Escape");
  await tab.find("Classics");
  assert.equal(requests.some(isFont), false);
  const [font] = await Promise.all([tab.page.waitForResponse((response) => isFont(response.url())), tab.click("English")]);
  await font.finished();
  await tab.click("日本語");
  await tab.find("クラシック");
  await tab.page.mouse.move(...(await tab.find("日本語")));
  await tab.page.locator("progress").waitFor({ state: "hidden" });
  const picture = () => tab.page.$eval("canvas", (canvas) => canvas.toDataURL());

  // A start in Japanese waits for the font, so its picture is the one to reach.
  const fresh = await open();
  await fresh.page.mouse.move(...(await fresh.find("日本語")));
  await until(async () => (await picture()) === (await fresh.page.$eval("canvas", (canvas) => canvas.toDataURL())));
  await tab.photograph("japanese");
});

test("loading shows its progress", async (t) => {
  const { context, server } = await browse(t);
  const [page] = context.pages();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput: 2e6, uploadThroughput: -1 });
  await page.goto(server.address, { waitUntil: "commit" });
  await page.waitForFunction(() => {
    const bar = document.querySelector("progress");
    return bar && !bar.hidden && bar.position > 0.1 && bar.position < 0.9;
  });
  await page.locator("progress").waitFor({ state: "hidden" });
});

test("after one visit the page starts with the server stopped, in the browser's language", async (t) => {
  const { open, server } = await browse(t, { locale: "zh-CN" });
  const first = await open();
  await first.find("设置");
  await keptForOffline(first);
  await first.devtools.send("Network.clearBrowserCache");
  await first.page.close();
  await server.stop();

  for (const link of ["", "index.html?from=a-friend#play=snake"]) {
    const tab = await open(link);
    await tab.find(link ? "得分" : "设置");
    assert.equal(await tab.page.getAttribute("html", "lang"), "zh");
    assert.deepEqual((await tab.texts()).filter((text) => /\.(ttf|zip|png)/.test(text)), []);
  }
});

test("a second visit works on a server that redirects index.html to its folder", async (t) => {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = http.createServer((request, response) => {
    const name = request.url.split("?")[0];
    if (name === "/index.html") return response.writeHead(308, { location: "/" }).end();
    const file = path.join(WEB, name === "/" ? "index.html" : name);
    response.writeHead(200, { "content-type": types[path.extname(file)] ?? "application/octet-stream" });
    response.end(fs.readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { open } = await browse(t, { address: `http://127.0.0.1:${server.address().port}/` });
  t.after(() => server.close());
  await keptForOffline(await open());
  await (await open()).find("Settings");
});

test("a failed start can be tried again, with its link", async (t) => {
  const { context, server } = await browse(t, { serviceWorkers: "block" });
  await context.route(/\.wasm/, (route) => route.abort(), { times: 1 });
  const [page] = context.pages();
  await page.goto(`${server.address}#play=snake`);
  await page.getByText("Try again").click();
  await until(async () => (await page.title()) === "Snake");
});

test("a font that cannot be fetched is told in English", async (t) => {
  const { open, context } = await browse(t, { locale: "ja", serviceWorkers: "block" });
  await context.route(/chinese\.ttf/, (route) => route.abort());
  const tab = await open();
  await tab.find(/^chinese.ttf could not be fetched/);
  await tab.find("Settings");
});
