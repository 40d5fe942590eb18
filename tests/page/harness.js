// A plain server for the built page, a Chromium to show it, and the ways to play in it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export { sleep };
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WEB = path.join(ROOT, "target/package/web");
export const SCREENSHOTS = path.join(ROOT, "target/page-screenshots");

export function temporaryFolder(test) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "centicade-page-"));
  test.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the desktop's program, and gives what it prints. */
export function native(args, env = {}) {
  const options = { encoding: "utf8", maxBuffer: 1 << 30, env: { ...process.env, ...env } };
  return execFileSync(path.join(ROOT, "target/debug/centicade"), args, options);
}

/** Serves a page from a subfolder of Python's own server, until the test ends or `stop` is called. */
export async function serve(test, web = WEB) {
  const top = temporaryFolder(test);
  fs.mkdirSync(path.join(top, "some"));
  fs.symlinkSync(web, path.join(top, "some/folder"));
  const args = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", top];
  const server = spawn("python3", args, { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(server, "exit");
  const stop = () => server.kill() && ended;
  test.after(stop);
  const [greeting] = await once(server.stdout, "data");
  return { address: `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/some/folder/`, stop };
}

/** Opens a browser with a profile of its own. No tab of it may throw, or ask any other host. */
export async function browse(test, options = {}) {
  const server = options.address ? options : await serve(test, options.web);
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "centicade-profile-"));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
    viewport: { width: 960, height: 720 },
    locale: "en-GB",
    ...options,
  });
  const requests = [];
  const errors = [];
  context.on("request", (request) => requests.push(request.url()));
  context.on("weberror", (error) => errors.push(error.error().message));
  test.after(async () => {
    await context.close();
    fs.rmSync(profile, { recursive: true });
    assert.deepEqual(requests.filter((url) => !url.replace("blob:", "").startsWith(new URL(server.address).origin)), []);
    assert.deepEqual(errors, []);
  });
  const open = async (link = "") => {
    const tab = new Tab(await context.newPage(), server.address);
    tab.devtools = await context.newCDPSession(tab.page);
    await tab.visit(link);
    return tab;
  };
  return { server, context, requests, errors, open };
}

/** Calls `check` until it gives something, and fails with `describe` after `seconds`. */
export async function until(check, describe = () => String(check), seconds = 30) {
  const deadline = Date.now() + 1000 * seconds;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) assert.fail(`waited in vain: ${await describe()}`);
    await sleep(25);
  }
}

class Tab {
  constructor(page, address) {
    Object.assign(this, { page, address });
  }

  async visit(link) {
    await this.page.goto(this.address + link);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    const isWhole = (screen) => screen?.texts.length && !screen.is_loading;
    return until(async () => isWhole(await this.screen()), () => "the page does not start");
  }

  /** What is on screen, with its places in CSS pixels. */
  async screen() {
    const [json, density] = await this.page.evaluate(() => [window.centicade?.screen(), devicePixelRatio]);
    const lengths = ["x", "y", "width", "height", "size"];
    const screen = JSON.parse(json ?? "null", (key, value) => (lengths.includes(key) ? value / density : value));
    return screen && { ...screen, game: JSON.parse(json).game };
  }

  async game() {
    return (await this.screen()).game;
  }

  async texts() {
    return (await this.screen()).texts.map(({ text }) => text);
  }

  /** Waits for a text that is this string, or matches this pattern, and gives its middle. */
  async find(wanted, seconds = 30) {
    const matches = ({ text }) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
    const describe = async () => `no ${wanted} in ${JSON.stringify(await this.texts())}`;
    const { place } = await until(async () => (await this.screen()).texts.findLast(matches), describe, seconds);
    return [place.x + place.width / 2, place.y + place.height / 2];
  }

  async click(text) {
    await this.page.mouse.click(...(await this.find(text)));
  }

  async tap(text) {
    await this.page.touchscreen.tap(...(await this.find(text)));
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  async swipe([x, y], [right, down]) {
    const send = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [{ x, y }]);
    await send("touchMove", [{ x: x + right, y: y + down }]);
    await send("touchEnd", []);
  }

  /** Drops real files or folders on a point of the page. */
  async drop(files, [x, y] = [480, 360]) {
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.devtools.send("Input.dispatchDragEvent", { type, x, y, data });
    }
  }

  /** The files in the browser's storage, as texts by their paths. */
  stored(name = "centicade") {
    return this.page.evaluate(async (name) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open(name));
      const files = await result(database.transaction("files").objectStore("files").getAll());
      database.close();
      return Object.fromEntries(files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes.slice(0, 1e5))]));
    }, name);
  }

  /** The records in the browser's storage, each of which must have its replay. */
  async records() {
    const files = await this.stored();
    const records = JSON.parse(files["records.json"] ?? '{"tables":[]}').tables.flatMap((table) => table.best);
    for (const { replay } of records) {
      assert.match(files[`replays/${replay}.replay`], /^centicade-replay 1/);
    }
    return records;
  }

  /** How many pixels of the canvas have this colour. */
  pixelsOf([red, green, blue]) {
    return this.page.evaluate((color) => {
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => (pixel & 0xffffff) === color).length;
    }, red | (green << 8) | (blue << 16));
  }

  /** Keeps a picture of the page, to look at. */
  photograph(name) {
    return this.page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`) });
  }

  /** Plays classic Breakout with no hand on the paddle, which sets a record in a few seconds. */
  async setRecord() {
    await this.visit("#play=breakout-classic");
    await this.find("Press a key or click to start");
    await this.press("Enter");
    await this.find("Play again");
  }
}
