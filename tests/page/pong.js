// A game in a crate of its own gets a page with the command of docs/your-game.md.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { ROOT, browse, temporaryFolder, until } from "./harness.js";

test("Pong, in a crate outside the checkout, plays in its own page", async (t) => {
  const crate = path.join(temporaryFolder(t), "pong");
  const run = (command, ...args) => execFileSync(command, args, { cwd: crate, stdio: "pipe" });
  execFileSync("cargo", ["new", "--quiet", "--vcs", "none", crate]);
  fs.copyFileSync(path.join(ROOT, "docs/examples/pong.rs"), path.join(crate, "src/main.rs"));
  // With our versions and our build folder, the dependencies are not compiled a second time.
  fs.copyFileSync(path.join(ROOT, "Cargo.lock"), path.join(crate, "Cargo.lock"));
  fs.mkdirSync(path.join(crate, "target"));
  fs.symlinkSync(path.join(ROOT, "target/cross"), path.join(crate, "target/cross"));
  run("cargo", "add", "centicade", "--path", ROOT);
  run(path.join(ROOT, ".ci/package"), "web", ".");

  const web = path.join(crate, "target/package/web");
  const tab = await (await browse(t, { web, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })).open();
  assert.equal(await tab.page.title(), "Pong");
  await tab.photograph("pong-menu");
  // The only card fills the middle of the home screen.
  await tab.page.touchscreen.tap(195, 400);
  await tab.tap("Play");
  const before = await until(() => tab.game());
  await tab.swipe([200, 700], [0, -60]);
  await until(async () => (await tab.game()).paddles[0] < before.paddles[0] - 50);
  await tab.photograph("pong");
  await until(async () => (await tab.stored("pong"))["saves/pong.replay"]);
  await tab.find("Play again", 180);
});
