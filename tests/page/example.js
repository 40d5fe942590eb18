// The Asteroids example gets a page with the command of docs/second-game.md. `.ci/example` runs this,
// and names its copy of the crate and the program that it has built from it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { before, test } from "node:test";
import { ROOT, browse, until } from "./harness.js";

const { ASTEROIDS, ASTEROIDS_CRATE: crate } = process.env;
const web = path.join(crate, "target/package/web");

before(() => {
  // The copy gets a fault, which only both arrows together with a jump bring out.
  const rules = path.join(crate, "src/rules.rs");
  const fault = 'assert!(!(input.is_held(Button::Left) && input.is_held(Button::Right)), "lost in space");';
  fs.writeFileSync(rules, fs.readFileSync(rules, "utf8").replace("events.push(Event::Jumped);", `$& ${fault}`));
  fs.mkdirSync(path.join(crate, "target"));
  fs.mkdirSync(path.join(ROOT, "target/cross"), { recursive: true });
  fs.symlinkSync(path.join(ROOT, "target/cross"), path.join(crate, "target/cross"));
  execFileSync(path.join(ROOT, ".ci/package"), ["web", "."], { cwd: crate, stdio: "pipe" });
});

test("its replay has the desktop's trace at every tick", async (t) => {
  const { page } = await (await browse(t, { web })).open();
  const replay = path.join(crate, "tests/flight.replay");
  const lines = execFileSync(ASTEROIDS, ["trace", replay], { encoding: "utf8" }).trimEnd().split("\n");
  assert.ok(lines.length > 600);
  const ticks = lines.map((line) => JSON.parse(line).tick);
  const inPage = await page.evaluate(([text, ticks]) => centicade.trace(text, ticks), [fs.readFileSync(replay, "utf8"), ticks]);
  assert.deepEqual(inPage, lines);
  t.diagnostic(`${lines.length} ticks`);
});

test("on a phone it has its own icon, and is played with its own buttons", async (t) => {
  assert.deepEqual(fs.readFileSync(path.join(web, "icon.png")), fs.readFileSync(path.join(crate, "skin/icon.png")));
  const tab = await (await browse(t, { web, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })).open();
  assert.equal(await tab.page.title(), "Asteroids");
  await tab.photograph("asteroids-menu");
  await tab.visit("#play=asteroids");
  const touch = (type, places) => tab.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  await tab.find("Hold the buttons to play.");
  await tab.photograph("asteroids-opening");
  await tab.page.touchscreen.tap(195, 100);
  await until(async () => (await tab.game()).tick > 0);
  await touch("touchStart", [await tab.find("Thrust"), await tab.find("Fire")]);
  await until(async () => (await tab.game()).ship[0][1] < 250);
  await tab.photograph("asteroids");
  await touch("touchEnd", []);
  await until(async () => /press fire[^]*release thrust/.test((await tab.stored("asteroids"))["saves/asteroids.replay"]));
});

test("after a panic, and after a save that panics, the page says so and offers a new game", async (t) => {
  const { open, errors } = await browse(t, { web });
  const tab = await open("#play=asteroids");
  const returnAfterPanic = async () => {
    await tab.page.getByText("A fault has stopped the game").waitFor();
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.click("#failure-link")]);
    await tab.find(/lost in space/);
    assert.ok(errors.splice(0).includes("unreachable"));
    return fs.readFileSync(await download.path(), "utf8");
  };
  await tab.find("Press a key or click to start");
  await tab.press("Enter");
  await until(async () => (await tab.stored("asteroids"))["saves/asteroids.replay"]);
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowDown"]) await tab.page.keyboard.down(key);
  assert.match(await returnAfterPanic(), /lost in space/);
  await tab.photograph("asteroids-panic");

  const save = "centicade-replay 1\nprogram asteroids\nmode asteroids\n5 press left\n5 press right\n6 press jump\n9 mark\n";
  await tab.page.evaluate((text) => new Promise((resolve) => {
    indexedDB.open("asteroids").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction("files", "readwrite");
      transaction.objectStore("files").index("path").openCursor("saves/asteroids.replay").onsuccess = ({ target: { result: cursor } }) =>
        cursor.update({ ...cursor.value, bytes: new TextEncoder().encode(text) });
      transaction.oncomplete = () => resolve(database.close());
    };
  }), save);
  await tab.reload();
  await tab.click("Continue");
  assert.ok((await returnAfterPanic()).endsWith(save));
  await tab.click("New game");
  await until(async () => (await tab.game())?.tick === 0);
});
