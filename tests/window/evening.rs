//! A newcomer's evening in a real window, by keyboard and by gamepad alone. It takes about a quarter
//! of an hour, and leaves its screenshots in `target/evening/`.
//!
//! The test cannot see into the program. It plays on a mirror instead: a copy of the game that is
//! made from the save, which the program writes once a second, and is run on by the clock.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use centicade::game::{Button, Status};
use centicade::{Playthrough, Replay};
use serde_json::Value;

use crate::desk::{Desk, Window, eventually};
use crate::gamepad::{A, B, CROSS_X, CROSS_Y, Gamepad};

/// A copy of the game in the window.
struct Mirror {
    save: PathBuf,
    game: Playthrough,
    /// When the save was last written, and the tick that it had come to.
    saved: (SystemTime, u64),
    /// The presses (`true`) and releases that the save does not hold yet, with their ticks.
    inputs: Vec<(u64, Button, bool)>,
}

impl Mirror {
    fn of(save: PathBuf) -> Self {
        let replay = eventually("a save", || Replay::load(&save).ok());
        let game = Playthrough::new(&replay);
        Self { save, game, saved: (SystemTime::UNIX_EPOCH, 0), inputs: Vec::new() }
    }

    fn give(&mut self, button: Button, is_down: bool) {
        if is_down { self.game.press(button) } else { self.game.release(button) }
    }

    /// Catches up with the window, and gives the game's state. `None` once the game is over.
    fn state(&mut self) -> Option<Value> {
        let written = fs::metadata(&self.save).ok()?.modified().unwrap();
        if written != self.saved.0 {
            let replay = Replay::load(&self.save).ok()?;
            self.saved = (written, replay.end());
            self.game = Playthrough::new(&replay);
            self.game.advance_to(replay.end());
            self.inputs.retain(|&(tick, ..)| tick >= replay.end());
            for (tick, button, is_down) in self.inputs.clone() {
                self.game.advance_to(tick);
                self.give(button, is_down);
            }
        }
        let ticks_since = written.elapsed().unwrap_or_default().as_millis() as u64 / 10;
        self.game.advance_to(self.saved.1 + ticks_since);
        self.game.trace().parse().ok()
    }
}

struct Evening<'a> {
    desk: &'a Desk,
    window: Window<'a>,
    pad: Option<Gamepad>,
}

fn pause(seconds: f32) {
    sleep(Duration::from_secs_f32(seconds));
}

impl<'a> Evening<'a> {
    /// Starts the program in a time zone, which decides its date.
    fn begin(desk: &'a Desk, has_pad: bool, zone: &str) -> Self {
        let window = desk.open(desk.centicade("").env("TZ", zone));
        Self { desk, window, pad: has_pad.then(|| Gamepad::plug(desk)) }
    }

    fn set(&mut self, button: Button, is_down: bool) {
        let (key, kind, number, value) = match button {
            Button::Left => ("Left", 2, CROSS_X, -i16::MAX),
            Button::Right => ("Right", 2, CROSS_X, i16::MAX),
            Button::Up => ("Up", 2, CROSS_Y, -i16::MAX),
            Button::Down => ("Down", 2, CROSS_Y, i16::MAX),
            Button::Action => ("space", 1, A, 1),
            _ => ("Escape", 1, B, 1),
        };
        match &mut self.pad {
            Some(pad) => pad.write(kind, number, if is_down { value } else { 0 }),
            None => self
                .window
                .xdotool(&format!("key{} --delay 0 {key}", if is_down { "down" } else { "up" })),
        }
    }

    /// Presses keys in turn: `L`, `R`, `U` and `D`, `!` to confirm, and `<` to go back.
    fn press(&mut self, keys: &str) {
        for letter in keys.chars() {
            let buttons = [
                Button::Left,
                Button::Right,
                Button::Up,
                Button::Down,
                Button::Action,
                Button::Undo,
            ];
            for is_down in [true, false] {
                self.set(buttons["LRUD!<".find(letter).unwrap()], is_down);
                pause(0.1);
            }
        }
    }

    fn play(&mut self, mirror: &mut Mirror, button: Button, is_down: bool) {
        self.set(button, is_down);
        mirror.state();
        mirror.inputs.push((mirror.game.tick(), button, is_down));
        mirror.give(button, is_down);
    }

    fn tap(&mut self, mirror: &mut Mirror, button: Button) {
        self.play(mirror, button, true);
        self.play(mirror, button, false);
    }

    fn look(&self, moment: &str) {
        let hands = if self.pad.is_some() { "gamepad" } else { "keyboard" };
        let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("target/evening");
        fs::create_dir_all(&folder).unwrap();
        self.window.screenshot().save(folder.join(format!("{hands}-{moment}.png"))).unwrap();
    }

    /// Begins the game that is waiting for a key.
    fn start(&mut self, save: &str, key: &str) -> Mirror {
        self.press(key);
        Mirror::of(self.desk.path(&format!("home/saves/{save}.replay")))
    }

    /// Keeps the paddle under the lowest ball until `is_done`, and tells whether the game goes on.
    fn follow_ball(&mut self, mirror: &mut Mirror, is_done: &dyn Fn(&Value) -> bool) -> bool {
        let mut held = None;
        loop {
            let state = mirror.state().filter(|state| !is_done(state));
            let balls = state.iter().flat_map(|state| state["balls"].as_array().unwrap());
            let mut wanted = None;
            if let (Some(ball), Some(state)) =
                (balls.max_by_key(|ball| ball["y"].as_f64().unwrap() as i32), &state)
            {
                if ball["held"] == true {
                    self.tap(mirror, Button::Action);
                }
                let distance = ball["x"].as_f64().unwrap() - state["paddle"]["x"].as_f64().unwrap();
                wanted = (distance.abs() > 18.0).then_some(if distance < 0.0 {
                    Button::Left
                } else {
                    Button::Right
                });
            }
            if wanted != held {
                for (button, is_down) in [(held, false), (wanted, true)] {
                    if let Some(button) = button {
                        self.play(mirror, button, is_down);
                    }
                }
                held = wanted;
            }
            if state.is_none() {
                return mirror.save.exists();
            }
            pause(0.004);
        }
    }

    /// Makes the turns that the bot would make until `is_done`, and tells whether the game goes on.
    fn steer_snake(&mut self, mirror: &mut Mirror, is_done: &dyn Fn(&Value) -> bool) -> bool {
        let head =
            |state: &Value| state.pointer("/snakes/0/body/0").or(state.pointer("/body/0")).cloned();
        let mut last = None;
        while let Some(state) = mirror.state().filter(|state| !is_done(state)) {
            pause(0.01);
            let Some(from) = head(&state).filter(|place| Some(place) != last.as_ref()) else {
                continue;
            };
            let mut bot = Playthrough::new(&mirror.game.replay());
            bot.advance_to(mirror.game.tick());
            let mut bot = bot.with_autoplay();
            let mut to = Some(from.clone());
            while to.as_ref() == Some(&from) && bot.status() == Status::Playing {
                bot.advance_to(bot.tick() + 1);
                to = head(&bot.trace().parse().unwrap());
            }
            let step = [0, 1].map(|axis| Some(to.as_ref()?[axis].as_i64()? - from[axis].as_i64()?));
            let ways = [
                ([-1, 0], Button::Left),
                ([1, 0], Button::Right),
                ([0, -1], Button::Up),
                ([0, 1], Button::Down),
            ];
            if let Some((_, button)) = ways.into_iter().find(|(way, _)| way.map(Some) == step) {
                self.tap(mirror, button);
            }
            last = Some(from);
        }
        mirror.save.exists()
    }

    /// Presses `keys` over and over until the game is lost, and waits for its card.
    fn lose(&mut self, mirror: &Mirror, keys: &str) {
        for key in keys.chars().cycle().take_while(|_| mirror.save.exists()) {
            self.press(&key.to_string());
        }
        pause(1.2);
    }

    fn first_games(&mut self) {
        self.press("!!");
        let breakout = self.start("breakout", "!");
        self.lose(&breakout, "LL!");
        self.look("first-breakout");
        self.press("<R!!");
        let mut snake = self.start("snake", "!");
        self.steer_snake(&mut snake, &|state| state["score"].as_u64() >= Some(10));
        self.lose(&snake, "U");
        self.look("first-snake");
        self.press("<R!!");
        let mut puzzle = self.start("fifteen", "LRU");
        pause(1.5);
        let tiles = puzzle.state().unwrap()["tiles"].to_string();
        let solution = self.desk.tool(&format!("centicade solve '{tiles}'"));
        self.press(solution.split_whitespace().nth(1).unwrap());
        pause(4.0);
        self.look("first-fifteen");
        self.press("<");
    }

    /// Clears three levels from the map. The third is first lost on purpose.
    fn campaign(
        &mut self,
        mode: &str,
        keys_to_lose: &str,
        play: fn(&mut Self, &mut Mirror, &dyn Fn(&Value) -> bool) -> bool,
    ) {
        let mut mirror = self.start(mode, "!!");
        for level in 1..=3 {
            if level == 3 {
                self.lose(&mirror, keys_to_lose);
                self.look(&format!("{mode}-lost"));
                mirror = self.start(mode, "!!");
            }
            let is_cleared = |state: &Value| state["bricks_left"] == 0 || state["apples_left"] == 0;
            loop {
                if !play(self, &mut mirror, &is_cleared) {
                    pause(1.2);
                    mirror = self.start(mode, "!!");
                    continue;
                }
                // The mirror may be wrong about the last second.
                pause(0.9);
                self.look(&format!("{mode}-cleared-{level}"));
                pause(0.3);
                if mirror.state().is_some_and(|state| is_cleared(&state) || state["level"] != level)
                {
                    break;
                }
            }
            eventually("the next level", || {
                mirror.state().filter(|state| state["level"] == level + 1)
            });
        }
        self.lose(&mirror, keys_to_lose);
        self.press("R!");
        self.look(&format!("{mode}-map"));
        self.press("<");
    }

    /// Plays the day's Snake, from the home screen as it opens.
    fn daily_game(&mut self) {
        self.press("U!D!!");
        let save = eventually("a save", || {
            Some(fs::read_dir(self.desk.path("home/saves")).ok()?.next()?.ok()?.path())
        });
        let mut snake = Mirror::of(save);
        self.steer_snake(&mut snake, &|state| state["score"].as_u64() >= Some(8));
        while snake.save.exists() {
            for button in [Button::Up, Button::Left, Button::Down, Button::Right] {
                self.tap(&mut snake, button);
                pause(0.1);
            }
        }
        pause(1.2);
        self.look("daily-result");
        self.press("<!");
        self.look("calendar");
        self.press("<");
    }

    fn duels(&mut self) {
        self.press("DDD!!!");
        for number in 1..=3 {
            let mut duel = self.start("breakout-duel", "!");
            let state = duel.state().unwrap();
            assert_eq!(
                (&state["level"], &state["balls"][0]["seat"]),
                (&number.into(), &(2 - number % 2).into())
            );
            self.look(&format!("duel-{number}"));
            self.lose(&duel, "L");
            self.look("series");
            self.press(if number < 3 { "!" } else { "<" });
        }
    }

    fn end(self) {
        assert_eq!((self.window.close(), self.desk.errors().as_str()), (Some(0), ""));
    }
}

fn spend_an_evening(has_pad: bool) {
    let desk = crate::desk();
    let mut evening = Evening::begin(&desk, has_pad, "UTC");
    evening.first_games();
    evening.press("LLD!");
    evening.campaign("breakout", "LL!", Evening::follow_ball);
    evening.press("URD!");
    evening.campaign("snake-arena", "U", Evening::steer_snake);
    evening.end();
    // These zones are a day apart.
    for zone in ["AAA24", "UTC", "AAA-24"] {
        let mut evening = Evening::begin(&desk, has_pad, zone);
        evening.daily_game();
        if zone == "AAA-24" {
            evening.duels();
            evening.look("home");
        }
        evening.end();
    }

    let read = |name: &str| fs::read_to_string(desk.path(name)).unwrap().parse::<Value>().unwrap();
    let cleared = read("home/progress.json")["level_bests"].as_object().unwrap().clone();
    assert_eq!(
        Vec::from_iter(cleared.values().map(|levels| levels.as_object().unwrap().len())),
        [3, 3]
    );
    assert_eq!(read("home/records.json")["dailies_finished"]["snake"].as_array().unwrap().len(), 3);
}

#[test]
#[ignore = "it takes a quarter of an hour"]
fn by_keyboard() {
    spend_an_evening(false);
}

#[test]
#[ignore = "it takes a quarter of an hour"]
fn by_gamepad_alone() {
    spend_an_evening(true);
}
