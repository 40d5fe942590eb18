// Files and links: dropped, pasted, chosen and downloaded.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import zlib from "node:zlib";
import { PNG } from "pngjs";
import { ROOT, browse, native, temporaryFolder, until } from "./harness.js";

const PINK = [255, 0, 200];
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

function writePinkSquare(file) {
  const square = new PNG({ width: 16, height: 16 });
  square.data.fill(Buffer.from([...PINK, 255]));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, PNG.sync.write(square));
  return file;
}

/** A code as docs/sharing.md describes it. */
function codeOf(text) {
  const packed = zlib.deflateSync(text);
  const padded = Buffer.concat([packed, Buffer.alloc((3 - (packed.length % 3)) % 3)]);
  return `centicade1:${padded.toString("base64").replaceAll("/", "-")}`;
}

async function downloadAfter(tab, action) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), file: await download.path() };
}

test("a dropped sprite shows at once and after a reload, and Ctrl+Z takes it back", async (t) => {
  const tab = await (await browse(t)).open("#play=breakout");
  assert.equal(await tab.pixelsOf(PINK), 0);
  await tab.drop([writePinkSquare(path.join(temporaryFolder(t), "ball.png"))]);
  await until(async () => (await tab.pixelsOf(PINK)) > 50);
  await tab.photograph("dropped-ball");
  await until(async () => (await tab.stored())["assets/ball.png"]);
  await tab.reload();
  await until(async () => (await tab.pixelsOf(PINK)) > 50);
  await tab.press("Control+z");
  await until(async () => (await tab.pixelsOf(PINK)) === 0);
});

test("a dropped folder is a skin, and chosen levels are listed after a reload", async (t) => {
  const tab = await (await browse(t)).open();
  const skin = path.join(temporaryFolder(t), "Pinkish");
  writePinkSquare(path.join(skin, "breakout/paddle.png"));
  await tab.drop([skin]);
  await tab.click("Install and use it");
  await tab.find("The skin “Pinkish” is in use.");

  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Open")]);
  await chooser.setFiles(path.join(ROOT, "tests/released/0.4.0/home/assets/levels/Pair"));
  await tab.click("Install and play it");
  await until(async () => (await tab.pixelsOf(PINK)) > 50);
  await until(async () => (await tab.stored())["assets/levels/Pair"]);
  await tab.reload();
  await tab.click("Breakout");
  await tab.click("Pair · 1");
  await tab.find("Centicade");
  await tab.find("Pair");
  assert.ok((await tab.pixelsOf(PINK)) > 50);
});

test("a result is copied as a link, from which a friend races it", async (t) => {
  const sender = await (await browse(t, CLIPBOARD)).open();
  await sender.setRecord();
  const { score } = await sender.game();
  await sender.press("KeyC");
  const line = await until(() => sender.page.evaluate(() => navigator.clipboard.readText()));
  const link = line.split(" ").pop();
  assert.ok(link.startsWith(`${sender.address}#race=centicade1:`), line);

  const { open } = await browse(t, CLIPBOARD);
  const friend = await open(new URL(link).hash);
  await friend.click("Race it");
  await friend.find("Ghost");
  await friend.press("Enter");
  await friend.find("Play again");
  await friend.photograph("race");
  await friend.find(new RegExp(`ghost ended with ${score}| to ${score}$`));

  // The whole line can be pasted too, and a link may have been escaped on its way.
  const paster = await open();
  await paster.page.evaluate((line) => navigator.clipboard.writeText(line), line);
  await paster.press("Control+v");
  await paster.find("Race it");
  await (await open(`#race=${encodeURIComponent(link.split("#race=")[1])}`)).find("Race it");
});

test("a bad link gets a message, and text from a link stays text", async (t) => {
  const { open } = await browse(t);
  const markup = "<img src=x onerror=f";
  const code = codeOf(`# From ${markup}\ncenticade-replay 1\nmode snake\n50 end\n`);
  for (const [link, message] of [
    [`#race=${code}`, new RegExp(`^A game from ${markup}`)],
    [`#race=${code.slice(0, -12)}`, /cut short/],
    [`#race=${code.slice(0, 30)}%2`, /cut short/],
    [`#race=${code.replace("centicade1", "centicade2")}`, /newer Centicade/],
    [`#race=${codeOf("# From \ncenticade-replay 1\nmode snake\nrules 99\n")}`, /newer release/],
    [`#race=${codeOf(`# From \n${"#".repeat(5e6)}`)}`, /limit of 4 MB/],
    ["#play=<script>f()</script>", /^The link “play=<script>f\(\)<\/script>” leads to nothing/],
  ]) {
    const tab = await open(link);
    await tab.find(message);
    assert.equal(await tab.page.locator("img, script:not([src])").count(), 0);
    await tab.page.close();
  }

  // This notice is a short one, so the page has loaded before the link is followed.
  const tab = await open();
  await tab.visit("#daily=snake");
  await tab.find(/^The daily game of \d{4}-/);
});

test("a replay and all the data are downloads, which the desktop and another browser open", async (t) => {
  const tab = await (await browse(t)).open();
  await tab.setRecord();
  const { score } = await tab.game();
  const replay = await downloadAfter(tab, () => tab.press("KeyE"));
  assert.match(replay.name, /^breakout-classic-.*\.replay$/);
  assert.equal(JSON.parse(native(["trace", replay.file]).trim().split("\n").pop()).score, score);

  await tab.click("Menu");
  await tab.click("Settings");
  const zip = await downloadAfter(tab, () => tab.click("Download your data"));
  await tab.photograph("settings");
  assert.match(zip.name, /^centicade-data-.*\.zip$/);
  const home = temporaryFolder(t);
  execFileSync("python3", ["-m", "zipfile", "--extract", zip.file, home]);
  assert.equal(JSON.parse(native(["scores", "--json"], { CENTICADE_HOME: home })).score, score);

  const other = await (await browse(t)).open();
  await other.setRecord();
  await other.drop([zip.file]);
  await other.click("Add them to mine");
  await until(async () => (await other.records()).length === 2);
});
