//! A small game into which the variable `PLANTED` puts changes, for the tests of snapshots' verdicts.
//!
//! Four rocks drift to the right. Each that comes round scores, and makes a sound.

use std::process::ExitCode;

use centicade::game::*;

const WIDTH: u32 = 200;

fn has(change: &str) -> bool {
    std::env::var("PLANTED").is_ok_and(|changes| changes.split(' ').any(|word| word == change))
}

#[derive(Clone)]
struct Belt {
    ticks: u32,
    rocks: [u32; 4],
    score: u64,
    /// The width of a bar that is drawn, and not traced.
    fuel: u32,
}

impl Rules for Belt {
    type Event = ();

    fn tick(&mut self, input: &Input, laps: &mut Vec<()>) {
        self.ticks += 1;
        assert!(!(has("rules-panic") && input.is_held(Button::Down)), "lost\nin space");
        for x in &mut self.rocks {
            *x = (*x + 1) % WIDTH;
            if *x == 0 {
                self.score += if has("score") { 350 } else { 0 };
                laps.push(());
            }
        }
        match self.ticks {
            412 if has("late-rule") || has("detour") => self.rocks[3] += 2,
            520 if has("detour") => self.rocks[3] -= 2,
            _ => {}
        }
        if self.ticks.is_multiple_of(if has("untraced-rule") { 20 } else { 40 }) {
            self.fuel = self.fuel.saturating_sub(1);
        }
    }

    fn standing(&self) -> Standing {
        Standing::new(Status::Playing, self.score)
    }

    fn trace(&self) -> Trace {
        let rock = |x: u32| {
            let rock = Trace::new().with("x", x);
            if has("new-field") { rock.with("spin", self.ticks) } else { rock }
        };
        let bits = (1 << 60) + u64::from(has("low-bit") && self.ticks > 120);
        let trace = Trace::new().with("rocks", self.rocks.map(rock)).with("bits", bits);
        let has_comet = (140..210).contains(&self.ticks) || (has("comet") && self.ticks > 590);
        if has_comet { trace.with("comet", true) } else { trace }
    }
}

static ROCK: Art = Art::new("belt", "rock", (8, 8), "", |scene, rect| {
    scene.fill(rect, if has("colour") { palette::ACCENT } else { palette::YELLOW });
});
static GAUGE: Art = Art::new("belt", "gauge", (99, 8), "", |scene, rect| {
    scene.fill(rect, if has("panel") { palette::TEXT } else { palette::MUTED });
});
static COVERED: Art = Art::new("belt", "covered", (8, 8), "", |_, _| {});
static UNDRAWN: Art = Art::new("belt", "undrawn", (8, 8), "", |_, _| {});

#[derive(Clone)]
struct Sky;

impl View<Belt> for Sky {
    fn draw(&self, belt: &Belt, _: &Context, scene: &mut Scene) {
        assert!(!(has("view-panic") && belt.ticks == 100), "no sky");
        for (row, x) in (0..).zip(belt.rocks) {
            scene.sprite(&ROCK, Rect::new(x as f32, 40.0 + 10.0 * row as f32, 8.0, 8.0));
        }
        scene.sprite(&COVERED, Rect::new(0.0, 90.0, 8.0, 8.0));
        scene.fill(Rect::new(0.0, 90.0, 200.0, 10.0), palette::PANEL);
        scene.sprite(&GAUGE, Rect::new(0.0, 91.0, belt.fuel as f32, 8.0));
    }

    fn sound((): &()) -> Option<Sound> {
        if has("sound") {
            return Some(Sound::Clink);
        }
        Some(Sound::Brick(if has("pitch") { 5 } else { 0 }))
    }

    fn looping(&self, belt: &Belt) -> Vec<Sound> {
        if has("hum") && belt.ticks > 300 { vec![Sound::Slide] } else { Vec::new() }
    }
}

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    assert!(!(has("start-panic") && setup.seed() == 13), "unlucky");
    assert!(!has("no-start"), "stuck");
    Ok(Game::new(Belt { ticks: 0, rocks: [190, 150, 60, 12], score: 0, fuel: 99 }, Sky))
}

static BELT: Mode = Mode::new("belt", (WIDTH, 100), &[start])
    .sprites(|| vec![&ROCK, &GAUGE, &COVERED, &UNDRAWN])
    .with_score_overlay();

fn main() -> ExitCode {
    static PROGRAM: Program = Program::new("planted", &[&BELT]);
    PROGRAM.run()
}
