// A newcomer's evening by touch, on an upright phone: `npm run evening`. It takes about a quarter of an hour.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { ROOT, browse, native, sleep, until } from "./harness.js";

const WAYS = { L: [-1, 0], R: [1, 0], U: [0, -1], D: [0, 1] };
const MIDDLE = [195, 400];
/** The rows of each level of the Snake campaign. */
const ARENAS = fs.readFileSync(path.join(ROOT, "assets/builtin/Arena.gnl"), "utf8").split("Level:").slice(1)
  .map((text) => text.trimEnd().split("\n").slice(2));

const go = (tab, way) => tab.swipe(MIDDLE, WAYS[way].map((step) => 40 * step));
const touch = (tab) => tab.page.touchscreen.tap(195, 30);

/** Presses a button. A result ignores a tap that follows those of the game too closely. */
async function choose(tab, text) {
  await tab.find(text);
  await sleep(700);
  await tab.tap(text);
  await sleep(100);
}

/** Drags the paddle under the lowest ball until `isDone`, and tells whether the game goes on. */
async function followBall(tab, isDone) {
  for (;;) {
    const game = await tab.game();
    if (game.status !== "playing" || isDone(game)) return game.status === "playing";
    const ball = game.balls.reduce((lowest, other) => (other.y > lowest.y ? other : lowest), game.balls[0]);
    if (ball?.held) await touch(tab);
    const distance = (ball?.x ?? game.paddle.x) - game.paddle.x;
    if (Math.abs(distance) > 20) await tab.swipe(MIDDLE, [Math.sign(distance) * Math.max(9, 0.42 * Math.abs(distance)), 0]);
  }
}

/** The first step of a shortest way from a snake's head to an apple. */
function wayToFood(body, food, isOpen) {
  const seen = new Set(body.map(String));
  const queue = [[body[0], undefined]];
  for (const [[x, y], first] of queue) {
    if (food.some((apple) => apple[0] === x && apple[1] === y)) return first;
    for (const [way, [right, down]] of Object.entries(WAYS)) {
      const next = [x + right, y + down];
      if (isOpen(next) && !seen.has(String(next))) {
        seen.add(String(next));
        queue.push([next, first ?? way]);
      }
    }
  }
}

/** Swipes towards the apples until `isDone`, and tells whether the game goes on. */
async function steerSnake(tab, isDone, side = 20) {
  await touch(tab);
  let last;
  for (;;) {
    const game = await tab.game();
    if (game.status !== "playing" || isDone(game)) return game.status === "playing";
    const body = game.body ?? game.snakes[0].body;
    if (!body.length || String(body[0]) === last) continue;
    last = String(body[0]);
    const isOpen = ([x, y]) => game.snakes
      ? /[.▲▼◀▶]/.test(ARENAS[game.level - 1][y]?.[x] ?? "#")
      : Math.min(x, y) >= 0 && Math.max(x, y) < side && !game.obstacles?.map(String).includes(`${x},${y}`);
    const way = wayToFood(body, game.food, isOpen);
    if (way) await go(tab, way);
  }
}

/** Plays badly until the game is lost: a paddle goes to the wall, and a snake to the top or round in circles. */
async function lose(tab, ways = "U") {
  for (let turn = 0; (await tab.game()).status === "playing"; turn++) {
    const { balls } = await tab.game();
    if (balls) await tab.swipe([300, 400], [-250, 0]);
    if (!balls) await go(tab, ways[turn % ways.length]);
    if (balls?.some((ball) => ball.held) || (await tab.game()).tick === 0) await touch(tab);
    await sleep(60);
  }
}

test("an evening by touch", async (t) => {
  const { context, open } = await browse(t, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await context.addInitScript(() => {
    const getTime = Date.prototype.getTime;
    Date.prototype.getTime = function () {
      return getTime.call(this) + 86_400_000 * (window.daysLater ?? 0);
    };
  });
  const tab = await open();
  const look = async (moment) => {
    await sleep(900);
    await tab.photograph(`evening-${moment}`);
  };

  for (const title of ["Breakout", "Snake", "Fifteen"]) {
    await choose(tab, title);
    await choose(tab, "Play");
    if (title === "Snake") await steerSnake(tab, ({ score }) => score >= 10);
    if (title === "Fifteen") {
      for (const way of native(["solve", (await tab.game()).tiles.join(" ")]).trim().split(" ")[1]) await go(tab, way);
      await tab.find(/^Your moves: \d+. The solver’s: \d+/);
    }
    await lose(tab);
    await look(`first-${title}`);
    await choose(tab, "Menu");
  }

  for (const [title, play] of Object.entries({ Breakout: followBall, Snake: steerSnake })) {
    await choose(tab, title);
    await choose(tab, "Campaign");
    await choose(tab, "Play level 1");
    for (const level of [1, 2, 3]) {
      if (level === 3) {
        await lose(tab);
        await look(`${title}-lost`);
        await choose(tab, "Retry level 3");
      }
      while (!(await play(tab, (game) => game.bricks_left === 0 || game.apples_left === 0))) await choose(tab, `Retry level ${level}`);
      await look(`${title}-cleared`);
      await until(async () => (await tab.game()).level === level + 1);
    }
    await lose(tab);
    await choose(tab, "Map");
    await tab.find("Play level 4");
    await look(`${title}-map`);
    await choose(tab, "Back");
  }

  for (const day of [1, 2, 3]) {
    await tab.page.evaluate((days) => (window.daysLater = days), day);
    await choose(tab, "Daily games");
    await choose(tab, "Snake");
    await steerSnake(tab, ({ body }) => body.length >= 7, 16);
    await lose(tab, "ULDR");
    await tab.find(new RegExp(`Streak: ${day} day`));
    await look("daily-result");
    await choose(tab, "Menu");
  }
  await choose(tab, "Daily games");
  await look("calendar");
  await choose(tab, "Back");

  for (const text of ["Breakout Duel", "Play", "Start"]) await choose(tab, text);
  for (const number of [1, 2, 3]) {
    const { level, balls } = await tab.game();
    assert.deepEqual([level, balls[0].seat], [number, 2 - (number % 2)]);
    await lose(tab);
    await tab.find(`Wins: ${number}`);
    await look("series");
    await choose(tab, number < 3 ? "Next match" : "Menu");
  }
  await look("home");
});
