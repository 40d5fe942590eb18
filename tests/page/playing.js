// Games in the page: by keys, the mouse, fingers and a gamepad, with sound, and while it is hidden.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browse, native, sleep, until } from "./harness.js";

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const SOLVER_LETTERS = { L: "left", R: "right", U: "up", D: "down" };
const arrow = (way) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`;

/** Each way to play: `choose` presses a button, `go` gives a direction, and `aim` and `serve` are Breakout's. */
const keysAndMouse = (tab) => ({
  choose: (text) => tab.click(text),
  go: (way) => tab.press(arrow(way)),
  aim: () => tab.page.mouse.move(10, 600),
  serve: () => tab.page.mouse.click(10, 600),
});
const fingers = (tab) => ({
  choose: (text) => tab.tap(text),
  go: (way) => tab.swipe([200, 200], WAYS[way].map((step) => 40 * step)),
  aim: () => tab.swipe([300, 100], [-250, 0]),
  serve: () => tab.page.touchscreen.tap(200, 100),
});

async function playBreakout(tab, hands, look) {
  const start = await until(() => tab.game());
  await look("start");
  await hands.serve();
  await hands.aim();
  await until(async () => (await tab.game()).paddle.x < start.paddle.x - 100);
  await until(async () => (await tab.game()).score > 0);
  await look("play");
  // The paddle waits in the corner, and serves until the lives are gone.
  const isOver = async () => {
    const { status, balls } = await tab.game();
    if (status === "playing" && balls.some((ball) => ball.held)) await hands.serve();
    return status !== "playing";
  };
  await until(isOver, () => "Breakout goes on", 300);
}

async function playSnake(tab, hands, look) {
  await until(() => tab.game());
  await look("start");
  for (const way of ["down", "right", "up"]) {
    await hands.go(way);
    // On a busy machine the snake may reach a wall between two turns, but never before the first.
    const hasTurned = ({ heading, status }) => heading === way || (way !== "down" && status === "lost");
    await until(async () => hasTurned(await tab.game()));
  }
  await look("play");
}

async function playFifteen(tab, hands, look) {
  const { tiles, columns } = await until(() => tab.game());
  await look("start");
  const [, letters] = native(["solve", tiles.join(" ")]).trim().split(" ");
  for (const [index, letter] of [...letters].entries()) {
    const way = SOLVER_LETTERS[letter];
    const board = (await tab.game()).tiles;
    const [x, y] = WAYS[way];
    // Every other tile is tapped or clicked, once the one before it has stopped sliding.
    if (index % 2) {
      await sleep(150);
      await hands.choose(String(board[board.indexOf(0) - x - y * columns]));
    } else {
      await hands.go(way);
    }
    await until(async () => (await tab.game()).moves === index + 1, () => `move ${index + 1} of ${letters}`);
  }
}

/** Leaves a result. A click that follows those of the game too closely is ignored, so it may take a second one. */
function goHome(tab, hands) {
  return until(async () => {
    await sleep(700);
    if ((await tab.texts()).includes("Settings")) return true;
    await hands.choose("Menu");
  });
}

const phone = (width, height) => ({ viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
for (const [name, options, handsOf] of [
  ["desk", {}, keysAndMouse],
  ["upright", phone(390, 844), fingers],
  ["sideways", phone(844, 390), fingers],
]) {
  test(`each full game is played to a result: ${name}`, async (t) => {
    const tab = await (await browse(t, options)).open();
    const hands = handsOf(tab);
    const look = async (moment) => {
      await tab.photograph(`${name}-${moment}`);
      const small = (await tab.screen()).targets.filter(({ width, height }) => Math.min(width, height) < 40);
      if (options.hasTouch) assert.deepEqual(small, [], moment);
    };
    const { width, height } = tab.page.viewportSize();
    const density = options.deviceScaleFactor ?? 1;
    assert.deepEqual(await tab.page.$eval("canvas", (canvas) => [canvas.width, canvas.height]), [density * width, density * height]);
    for (const [title, play] of Object.entries({ Snake: playSnake, Fifteen: playFifteen, Breakout: playBreakout })) {
      await hands.choose(title);
      await tab.find("Play");
      await look(`${title}-setup`);
      await hands.choose("Play");
      await play(tab, hands, (moment) => look(`${title}-${moment}`));
      await tab.find(/^(Play again|Retry level \d+)$/);
      await look(`${title}-result`);
      await goHome(tab, hands);
    }
    await look("menu");
    await until(async () => (await tab.records()).length >= 2);
  });
}

test("keys go by their position, and those of the browser stay its own", async (t) => {
  const tab = await (await browse(t)).open("#play=snake-console");
  // On a French keyboard, the key in the place of W types z.
  await tab.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  await until(async () => (await tab.game()).heading === "up");
  const isLeftAlone = (init) => tab.page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })), init);
  assert.equal(await isLeftAlone({ code: "KeyR", key: "r", ctrlKey: true }), true);
  assert.equal(await isLeftAlone({ code: "F5", key: "F5" }), true);
  assert.equal(await isLeftAlone({ code: "Space", key: " " }), false);
  assert.equal((await tab.game()).heading, "up");

  // The page hears of a change of full screen some time after it is made, so the test waits for that too.
  await tab.page.evaluate(() => addEventListener("fullscreenchange", () => (window.isFull = !!document.fullscreenElement)));
  const pressF11 = async (isFull) => {
    await tab.press("F11");
    await until(() => tab.page.evaluate((wanted) => window.isFull === wanted, isFull));
  };
  await pressF11(true);
  await pressF11(false);
  assert.equal((await tab.texts()).includes("Paused"), false);

  // This is what a browser does for Esc, which it keeps from the page.
  await pressF11(true);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.find("Paused");
});

test("a gamepad works the menus and a game", async (t) => {
  const tab = await (await browse(t)).open();
  await tab.page.evaluate(() => {
    window.axes = [0, 0, 0, 0];
    // The page reads one of these at a time, so a busy machine neither misses a press nor repeats it.
    window.presses = [];
    navigator.getGamepads = () => {
      const held = presses.shift();
      const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === held, value: +(button === held) }));
      return [{ id: "A pad", index: 0, connected: true, mapping: "standard", buttons, axes }];
    };
  });
  await tab.find("A gamepad is plugged in");
  const push = async (button) => {
    await tab.page.evaluate((button) => presses.push(button, null), button);
    await until(() => tab.page.evaluate(() => presses.length === 0));
  };
  const [A, START, RIGHT] = [0, 9, 15];
  for (const button of [RIGHT, A, A]) await push(button);
  await tab.page.evaluate(() => (axes[1] = 1));
  await until(async () => (await tab.game())?.heading === "down");
  await push(START);
  await tab.find("Paused");
});

test("sound starts with the first key, and music plays with no gap", async (t) => {
  const { context, open } = await browse(t);
  await context.addInitScript(() => {
    window.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      const peak = Math.max(...this.buffer.getChannelData(0));
      heard.push({ first: Math.round(when * this.context.sampleRate), length: this.buffer.length, peak });
      start.call(this, when);
    };
  });
  const tab = await open();
  const heard = () => tab.page.evaluate(() => heard);
  await sleep(300);
  assert.deepEqual(await heard(), []);
  await tab.click("Skins");
  await tab.click("pixel");
  await tab.click("Use this skin");
  await until(async () => (await heard()).some(({ peak }) => peak > 0.01));

  // The effects are long over, so what follows is the skin's music.
  await sleep(2000);
  await tab.page.evaluate(() => (heard = []));
  const buffers = await until(async () => (await heard()).length > 40 && heard());
  assert.ok(buffers.some(({ peak }) => peak > 0.001));
  const seams = buffers.slice(1).map(({ first }, index) => first - buffers[index].first - buffers[index].length);
  // A busy machine may starve the page now and then, but no two buffers may ever overlap.
  assert.ok(seams.every((gap) => gap >= 0) && seams.filter((gap) => gap === 0).length > 20, String(seams));
});

test("a still screen is not drawn, and a hidden tab pauses and saves its game", async (t) => {
  const tab = await (await browse(t)).open();
  await sleep(1000);
  await tab.page.evaluate(() => {
    window.copies = 0;
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
      copies++;
      put.apply(this, args);
    };
  });
  await sleep(1000);
  assert.equal(await tab.page.evaluate(() => copies), 0);

  await tab.visit("#play=snake-console");
  await until(() => tab.game());
  await tab.press("ArrowUp");
  await until(async () => (await tab.game()).tick > 20);
  await until(() => tab.page.evaluate(() => copies > 0));
  // A browser with no window never hides a tab by itself.
  const setHidden = (value) => tab.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
  await setHidden(true);
  const { tick } = await tab.game();
  await until(async () => (await tab.stored())["saves/snake-console.replay"]?.endsWith(`${tick} mark\n`));
  await setHidden(false);
  await tab.find("Paused");
  assert.equal((await tab.game()).tick, tick);
});
