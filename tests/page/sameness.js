// The page plays and draws exactly as the desktop does.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { ROOT, browse, native } from "./harness.js";

function filesUnder(folder, extension) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(file, extension) : file.endsWith(extension) ? [file] : [];
  });
}

test("every released replay and save has the desktop's trace at every tick", async (t) => {
  const { page } = await (await browse(t)).open();
  const replays = filesUnder(path.join(ROOT, "tests/released"), ".replay");
  assert.ok(replays.length >= 30);
  let count = 0;
  for (const file of replays) {
    const lines = native(["trace", file]).trimEnd().split("\n");
    const ticks = lines.map((line) => JSON.parse(line).tick);
    const inPage = await page.evaluate(
      ([text, ticks]) => centicade.trace(text, JSON.parse(ticks)).join("\n"),
      [fs.readFileSync(file, "utf8"), JSON.stringify(ticks)],
    );
    assert.ok(inPage === lines.join("\n"), file);
    count += lines.length;
  }
  t.diagnostic(`${count} ticks of ${replays.length} replays`);
});

test("every frame of the snapshot suite has the pixels of its baseline", async (t) => {
  const { page } = await (await browse(t)).open();
  const baselines = filesUnder(path.join(ROOT, "tests/frames"), ".png").filter((file) => !/\.(new|diff)\.png$/.test(file));
  assert.ok(baselines.length >= 50);
  for (const file of baselines) {
    const [name, label = ""] = path.basename(file, ".png").split(".");
    const text = fs.readFileSync(path.join(path.dirname(file), `${name}.replay`), "utf8");
    const png = await page.evaluate(([text, label]) => centicade.frame(text, label), [text, label]);
    const [drawn, baseline] = [Buffer.from(png), fs.readFileSync(file)].map((bytes) => PNG.sync.read(bytes));
    assert.ok(drawn.width === baseline.width && drawn.data.equals(baseline.data), file);
  }
  t.diagnostic(`${baselines.length} frames`);
});
