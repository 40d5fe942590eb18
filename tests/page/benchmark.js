// Measures the built page: `npm run benchmark`. docs/performance.md has the results.

import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { browse, sleep, temporaryFolder, until } from "./harness.js";

const SECONDS = 20;
const FULL_HD = { viewport: { width: 1920, height: 1080 } };

/** Counts the animation frames in which the page draws, and notes its longest task. */
function instrument() {
  Object.assign(window, { drawn: 0, longest: 0 });
  let lastFrame;
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    if (lastFrame !== document.timeline.currentTime) drawn++;
    lastFrame = document.timeline.currentTime;
    put.apply(this, args);
  };
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

async function openInstrumented(t, options) {
  const { context, open } = await browse(t, options);
  await context.addInitScript(instrument);
  return open();
}

for (const slowdown of [1, 4]) {
  for (const title of ["Breakout", "Snake"]) {
    test(`${title}'s bot at 1920×1080, with the processor slowed ${slowdown} times`, async (t) => {
      const tab = await openInstrumented(t, FULL_HD);
      await tab.click(title);
      await tab.click("Watch the bot");
      await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await sleep(2000);
      const read = () => tab.page.evaluate(() => [performance.now(), JSON.parse(centicade.screen()).game.tick, drawn]);
      const before = await read();
      await sleep(1000 * SECONDS);
      const [time, ticks, frames] = (await read()).map((value, index) => value - before[index]);
      t.diagnostic(`${((1000 * ticks) / time).toFixed(2)} ticks and ${((1000 * frames) / time).toFixed(1)} frames a second`);
    });
  }
}

test("the longest that the page stands still", async (t) => {
  const tab = await openInstrumented(t, FULL_HD);
  const measure = async (name, action) => {
    await sleep(500);
    await tab.page.evaluate(() => (longest = 0));
    await action();
    await sleep(500);
    const longest = await tab.page.evaluate(() => longest);
    t.diagnostic(`${name}: ${longest ? Math.round(longest) : "under 50"} ms`);
  };
  await tab.visit("#play=fifteen");
  await measure("a hint", async () => {
    await tab.press("KeyH");
    await until(async () => (await tab.game()).moves === 1);
  });
  await tab.press("Escape");
  await tab.click("Menu");
  await tab.click("Skins");
  await measure("a built-in skin", () => tab.click("paper"));
  await tab.press("Escape");

  // A photo of 12 megapixels, which the browser makes.
  const photo = path.join(temporaryFolder(t), "holiday.jpg");
  const jpeg = await tab.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    canvas.getContext("2d").drawImage(document.querySelector("canvas"), 0, 0, 4000, 3000);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  fs.writeFileSync(photo, jpeg, "base64");
  await measure("opening a photo", async () => {
    await tab.drop([photo]);
    await tab.find("Use it as a puzzle");
  });
  await tab.press("Escape");

  // An hour of Breakout in which the mouse never rests.
  const data = temporaryFolder(t);
  const moves = Array.from({ length: 360_000 }, (_, tick) => `${tick} point ${100 + (tick % 500)} 600\n`);
  fs.mkdirSync(path.join(data, "saves"));
  fs.writeFileSync(path.join(data, "saves/breakout.replay"), `centicade-replay 1\nmode breakout\n${moves.join("")}360000 mark\n`);
  fs.writeFileSync(path.join(data, "progress.json"), '{"version": 1}');
  await tab.drop([data]);
  await tab.click("Add them to mine");
  await tab.find("The games and records are added.");
  await measure("reading an hour's save", async () => {
    await tab.visit("#play=breakout");
    await tab.find("Paused");
  });
  await measure("playing on from it", async () => {
    await tab.click("Resume");
    await sleep(3000);
  });
  await measure("saving it each second", () => sleep(3000));
});
