// What the browser keeps: across a reload, in two tabs, and when its storage or the program fails.

import assert from "node:assert/strict";
import crypto from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { ROOT, browse, native, sleep, temporaryFolder, until } from "./harness.js";

/** Begins the console Snake, whose edges wrap so that it never ends by itself. */
async function beginEndlessGame(tab, ticks) {
  await tab.visit("#play=snake-console");
  await until(() => tab.game());
  await tab.press("ArrowUp");
  return until(async () => (await tab.game()).tick > ticks && tab.game());
}

/** Waits until a notice has come and gone, and fails if it comes back within `seconds`. */
async function assertToldOnce(tab, pattern, seconds = 4) {
  const shows = async () => (await tab.texts()).some((text) => pattern.test(text));
  await tab.find(pattern);
  await until(async () => !(await shows()));
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(100)) {
    assert.equal(await shows(), false);
  }
}

test("a reload in play goes on where it was, with the settings", async (t) => {
  const tab = await (await browse(t)).open();
  await tab.press("KeyM");
  // This is half way between two of the saves that come once a second.
  const before = await beginEndlessGame(tab, 140);
  await tab.reload();
  await tab.find("Paused");
  assert.ok((await tab.game()).tick >= before.tick);
  assert.match((await tab.stored())["settings.toml"], /muted = true/);

  await tab.click("Menu");
  await tab.find("Continue");
  await until(() => tab.page.url() === tab.address, () => `the link stays in ${tab.page.url()}`);
});

test("a database of layout 1 opens, with the data folder of a release in it", async (t) => {
  const { context, open, server } = await browse(t);
  const home = path.join(ROOT, "tests/released/0.4.0/home");
  const names = ["records.json", "progress.json", "saves/breakout.replay"];
  const [page] = context.pages();
  await page.goto(`${server.address}credits.txt`);
  await page.evaluate(async (files) => {
    const opening = indexedDB.open("centicade", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("files");
      store.createIndex("path", "path", { unique: true });
      for (const [path, text] of [[".identity", ""], ...files]) store.add({ path, bytes: new TextEncoder().encode(text), modified: 1.8e12 }, [path, 7]);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, names.map((name) => [name, fs.readFileSync(path.join(home, name), "utf8")]));

  const tab = await open("#play=breakout");
  await tab.find("Paused");
  const saved = native(["trace", path.join(home, "saves/breakout.replay")]).trim().split("\n").pop();
  assert.deepEqual(await tab.game(), JSON.parse(saved));
});

test("two tabs that finish at once, each with old records, lose none", async (t) => {
  const { open } = await browse(t);
  const tabs = [await open(), await open()];
  for (const round of [1, 2]) {
    for (const tab of tabs) {
      await tab.visit("#play=breakout-classic");
      await tab.press("KeyR");
      await tab.find("Press a key or click to start");
    }
    await Promise.all(tabs.map((tab) => tab.press("Enter")));
    await Promise.all(tabs.map((tab) => tab.find("Play again")));
    await until(async () => (await tabs[0].records()).length === 2 * round);
  }
});

test("two tabs that play one mode keep both games", async (t) => {
  const { open } = await browse(t);
  const tabs = [await open("#play=snake-console"), await open("#play=snake-console")];
  await Promise.all(tabs.map((tab) => beginEndlessGame(tab, 350)));
  for (const tab of tabs) await tab.press("Escape");
  const ends = await Promise.all(tabs.map(async (tab) => `${(await tab.game()).tick} mark`));
  const saves = async () => Object.entries(await tabs[0].stored()).filter(([name]) => name.startsWith("saves/"));
  const lastLines = async () => (await saves()).map(([, text]) => text.trim().split("\n").pop()).sort();
  await until(async () => String(await lastLines()) === String(ends.sort()), lastLines);
});

test("full storage is told once, damages nothing, and is written when there is room", async (t) => {
  const { open, server } = await browse(t);
  const tab = await open();
  const origin = new URL(server.address).origin;
  await tab.setRecord();
  await until(async () => (await tab.records()).length === 1);
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chromium goes on for half a minute with the room that it last knew of.
  await sleep(31_000);
  const before = await tab.stored();

  await tab.press("KeyR");
  await tab.press("Enter");
  await assertToldOnce(tab, /no room left/);
  await tab.find("Play again");
  assert.deepEqual(await tab.stored(), before);

  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.find(/Saving works again/);
  assert.equal((await tab.records()).length, 2);
});

test("a picture that is too large for the storage holds up no save or level", async (t) => {
  const { open, server, context } = await browse(t);
  const devtools = await context.newCDPSession(context.pages()[0]);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(server.address).origin, quotaSize: 1e6 });
  const noise = Object.assign(new PNG({ width: 900, height: 900 }), { data: crypto.randomBytes(4 * 900 * 900) });
  const file = path.join(temporaryFolder(t), "ball.png");
  fs.writeFileSync(file, PNG.sync.write(noise));
  const tab = await open();
  await tab.drop([file]);
  await tab.find(/no room left/);
  await tab.drop([path.join(ROOT, "tests/released/0.4.0/home/assets/levels/Pair")]);
  await tab.click("Install and play it");
  await until(async () => (await tab.stored())["assets/levels/Pair"]);
  const before = await beginEndlessGame(tab, 140);
  assert.equal((await tab.stored())["assets/ball.png"], undefined);

  // The browser asks before it loses the picture.
  const asked = tab.page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await Promise.all([asked, tab.reload()]);
  await tab.find("Paused");
  assert.ok((await tab.game()).tick >= before.tick);
});

test("refused storage is told once, and play goes on", async (t) => {
  const { open, context } = await browse(t);
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await open();
  await Promise.all([assertToldOnce(tab, /save nothing/), tab.setRecord()]);
  await tab.find("A new record!");
});

test("cleared storage is told once, and is filled again", async (t) => {
  const { open, server } = await browse(t);
  const tab = await open();
  await tab.setRecord();
  await until(async () => (await tab.records()).length === 1);
  await tab.devtools.send("Storage.clearDataForOrigin", { origin: new URL(server.address).origin, storageTypes: "all" });
  await tab.press("KeyM");
  await assertToldOnce(tab, /has cleared your data/, 1);
  assert.equal((await tab.records()).length, 1);

  // A new tab that has begun to fill the storage does not hide that it was cleared.
  await tab.devtools.send("Storage.clearDataForOrigin", { origin: new URL(server.address).origin, storageTypes: "all" });
  const other = await open();
  await other.setRecord();
  await until(async () => (await other.records()).length === 1);
  await tab.press("KeyM");
  await tab.find(/has cleared your data/);
  await until(async () => (await tab.records()).length === 2);
});

test("a panic shows a message and keeps the save", async (t) => {
  const { open, errors } = await browse(t);
  const tab = await open();
  await beginEndlessGame(tab, 130);
  // The program expects this element, and panics without it.
  await tab.page.$eval("#chooser", (chooser) => chooser.remove());
  await tab.press("Control+o");
  await tab.page.getByText("A fault has stopped the game").waitFor();
  await tab.photograph("panic");
  await until(() => errors.length);
  assert.deepEqual(errors.splice(0), ["unreachable"]);

  await Promise.all([tab.page.waitForEvent("load"), tab.page.click("#failure-link")]);
  await tab.started();
  await tab.click("Continue");
  await tab.find("Paused");
  assert.ok((await tab.game()).tick >= 100);
});
