//! What the author of a game is told about each mistake.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Instant, SystemTime};

use centicade::game::*;
use centicade::{Camera, Playthrough, Replay};

/// A game in which `coins` is asked for once, on tick 40.
#[derive(Clone)]
struct Purse {
    ticks: u32,
    coins: u64,
    source: Arc<dyn Fn() -> u64 + Send + Sync>,
    is_traced: bool,
}

impl Rules for Purse {
    type Event = ();

    fn tick(&mut self, _: &Input, _: &mut Vec<()>) {
        self.ticks += 1;
        if self.ticks == 40 {
            self.coins = (self.source)();
        }
    }

    fn standing(&self) -> Standing {
        Standing::new(if self.ticks < 60 { Status::Playing } else { Status::Won }, 0)
    }

    fn trace(&self) -> Trace {
        Trace::new().with("purse", Trace::new().with("coins", self.is_traced.then_some(self.coins)))
    }
}

static COIN: Art =
    Art::new("purse", "coin", (8, 8), "", |scene, rect| scene.fill(rect, palette::YELLOW));

#[derive(Clone)]
struct Counter;

impl View<Purse> for Counter {
    fn draw(&self, purse: &Purse, _: &Context, scene: &mut Scene) {
        scene.sprite(&COIN, Rect::new(0.0, 0.0, 8.0, 8.0));
        scene.text(
            purse.coins,
            Rect::new(0.0, 20.0, 99.0, 20.0),
            TextStyle::new(16.0, palette::TEXT),
        );
    }
}

fn purse(
    is_traced: bool,
    source: impl Fn() -> u64 + Send + Sync + 'static,
) -> Result<Game, SetupError> {
    Ok(Game::new(Purse { ticks: 0, coins: 0, source: Arc::new(source), is_traced }, Counter))
}

const fn mode(name: &'static str, start: &'static [Start]) -> Mode {
    Mode::new(name, (100, 60), start)
}

const SOUND: Mode = mode("purse", &[|_| purse(true, || 1)]).sprites(|| vec![&COIN]);

fn panic_of<T>(action: impl FnOnce() -> T) -> String {
    *catch_unwind(AssertUnwindSafe(action)).err().expect("it panics").downcast().unwrap()
}

fn program(modes: impl IntoIterator<Item = Mode>) -> Program {
    Program::new(
        "test",
        Vec::from_iter(modes.into_iter().map(|mode| &*Box::leak(Box::new(mode)))).leak(),
    )
}

fn difference(start: Start) -> String {
    let program = program([mode("purse", vec![start].leak()).sprites(|| vec![&COIN])]);
    panic_of(move || program.assert_deterministic())
}

#[track_caller]
fn assert_has(message: &str, part: &str) {
    assert!(message.contains(part), "{message}");
}

const AT_TICK_40: &str = "At tick 40 it differs in purse.coins (";

#[test]
fn a_sound_game_passes_the_check() {
    program([SOUND]).assert_deterministic();
}

#[test]
fn the_check_finds_the_time_of_day() {
    assert_has(
        &difference(|_| purse(true, || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs())),
        AT_TICK_40,
    );
}

#[test]
fn the_check_finds_a_stopwatch_of_whole_seconds() {
    let message = difference(|_| {
        let start = Instant::now();
        purse(true, move || start.elapsed().as_secs())
    });
    assert_has(&message, AT_TICK_40);
}

#[test]
fn the_check_finds_a_global() {
    static TOTAL: AtomicU64 = AtomicU64::new(0);
    let message = difference(|_| purse(true, || TOTAL.fetch_add(1, Ordering::Relaxed)));
    assert_has(
        &message,
        "`purse --seed 0` is another game when it is played a second time.\nAt tick 40 it differs in purse.coins (0 → 6).",
    );
}

#[test]
fn the_check_finds_the_order_of_a_hash_map() {
    fn first_key() -> u64 {
        HashMap::<u64, ()>::from_iter((0..99).map(|key| (key, ()))).into_keys().next().unwrap()
    }
    assert_has(&difference(|_| purse(true, first_key)), AT_TICK_40);
}

#[test]
fn the_check_finds_state_that_clones_share() {
    let message = difference(|_| {
        let total = AtomicU64::new(0);
        purse(true, move || total.fetch_add(1, Ordering::Relaxed))
    });
    assert_has(&message, &format!("the two share some state.\n{AT_TICK_40}"));
}

#[test]
fn the_check_gives_the_replay_of_a_game_that_panics() {
    let message = difference(|_| purse(true, || panic!("no coins")));
    assert_has(&message, "at tick 40 of this replay:\ncenticade-replay 1\nmode purse\n");
}

#[test]
fn the_check_finds_what_only_the_picture_shows() {
    static TOTAL: AtomicU64 = AtomicU64::new(0);
    let message = difference(|_| purse(false, || TOTAL.fetch_add(1, Ordering::Relaxed)));
    assert_has(&message, "At tick 50 the picture differs, but the trace does not");
}

#[test]
fn a_sprite_that_was_never_declared_is_named() {
    let replay =
        program([SOUND.sprites(Vec::new)]).replay("centicade-replay 1\nmode purse").unwrap();
    let draw = std::panic::AssertUnwindSafe(|| {
        Camera::default().frame(&Playthrough::new(&replay)).width()
    });
    assert_has(&panic_of(draw), r#"the sprite "coin" is drawn but was never declared"#);
}

#[test]
fn each_faulty_declaration_is_named() {
    static CAPITAL: OptionSpec = OptionSpec::new("pace", "Pace", &[("Fast", "Fast")]);
    static PACE: OptionSpec = OptionSpec::new("pace", "Pace", &[("1", "Slow")]);
    static EMPTY: OptionSpec = OptionSpec::new("pace", "Pace", &[]);
    static ASTRAY: OptionSpec = OptionSpec::new("pace", "Pace", &[("1", "Slow")]).by_default("2");
    let options = |options: &[&'static OptionSpec]| SOUND.options(options.to_vec().leak());
    for (modes, part) in [
        (vec![], "from 1 to 12 modes"),
        (vec![SOUND, SOUND], r#"two modes are named "purse""#),
        (vec![mode("My Game", &[])], r#"no mode can be named "My Game"; use a to z"#),
        (vec![mode("sounds", &[])], "another meaning in an assets folder"),
        (vec![mode("purse", &[])], "nothing starts the game"),
        (vec![Mode::new("purse", (0, 9), &[])], "the size cannot be 0×9"),
        (
            vec![mode("bag", &[|_| purse(true, || 1)]).sprites(|| vec![&COIN])],
            r#"it is of the mode "purse""#,
        ),
        (vec![SOUND.sprites(|| vec![&COIN, &COIN])], r#"two sprites are named "coin""#),
        (vec![options(&[&CAPITAL])], "write it in lower case"),
        (vec![options(&[&PACE, &PACE])], r#"two options have the key "pace""#),
        (
            vec![SOUND.keys(const { &[KeyHelp::new(&[Button::Click], "Pay")] })],
            "add `.with_pointer()`",
        ),
        (
            vec![
                mode("purse", &[|setup| setup.option(&PACE).and_then(|it| purse(it, || 1))])
                    .options(vec![&PACE].leak()),
            ],
            r#"offers "1", which does not parse as bool"#,
        ),
        (vec![options(&[&EMPTY])], "has no value"),
        (vec![options(&[&ASTRAY])], r#"pace cannot be "2"; use 1"#),
        (
            vec![mode(
                "purse",
                &[|setup| setup.option(&PACE).and_then(|pace| purse(true, move || pace))],
            )],
            r#"the option "pace" is read but was never declared"#,
        ),
        (vec![SOUND.poster("mode purse", Rect::default())], "the poster's replay cannot be read"),
    ] {
        let program = program(modes);
        assert_has(&panic_of(move || program.snapshots()), part);
    }
    assert_has(&panic_of(|| Program::new("centicade", &[]).snapshots()), "would share our files");
}

#[test]
fn each_faulty_button_seat_and_skin_is_named() {
    static LOST: Art = Art::in_skin("purse", "lost", (8, 8), "");
    const PAY: Button = Button::Own("pay");
    let own =
        |name, keys: &[Key]| ButtonSpec::new(Button::Own(name), "").keys(keys.to_vec().leak());
    let buttons = |specs: &[ButtonSpec]| SOUND.buttons(specs.to_vec().leak());
    let [x, y] = [[Key::Char('X')], [Key::Char('Y')]];
    for (mode, part) in [
        (buttons(&[own("pay", &[])]), "has no key; add `.keys("),
        (buttons(&[own("Pay up", &x)]), r#"no button can be named "Pay up""#),
        (buttons(&[own("pause", &x)]), "as one of the shell's is"),
        (buttons(&[own("pay", &x), own("pay", &y)]), "is listed twice"),
        (buttons(&[own("pay", &x), own("beg", &x)]), r#"would press both "pay" and "beg""#),
        (buttons(&[own("pay", &[Key::Escape])]), "cannot have Escape"),
        (buttons(&[ButtonSpec::new(Button::Up, "").keys(&[Key::Space])]), "has its keys already"),
        (SOUND.keys(const { &[KeyHelp::new(&[PAY], "")] }), "list it in `.buttons("),
        (
            SOUND.seats(2..=2).keys(const { &[KeyHelp::new(&[Button::Action], "")] }),
            "with an arrow",
        ),
        (SOUND.seats(3..=9), "the seats cannot be 3..=9"),
        (SOUND.seats(2..=2), "use `Game::with_seated_bots`"),
        (SOUND.sprites(|| vec![&COIN, &LOST]), "put lost.png into the folder"),
    ] {
        let program = program([mode]);
        assert_has(&panic_of(move || program.snapshots()), part);
    }
}

#[test]
fn the_check_finds_a_sound_that_has_no_file() {
    #[derive(Clone)]
    struct Jingling;

    impl View<Purse> for Jingling {
        fn draw(&self, _: &Purse, _: &Context, _: &mut Scene) {}

        fn looping(&self, _: &Purse) -> Vec<Sound> {
            vec![Sound::Own("jingle")]
        }
    }
    let message = difference(|_| {
        let rules = Purse { ticks: 0, coins: 0, source: Arc::new(|| 1), is_traced: true };
        Ok(Game::new(rules, Jingling))
    });
    assert_has(&message, "the game's own skin has no sounds/jingle.wav");
}

#[test]
fn a_test_that_asks_for_other_rules_is_told_so() {
    let game = Playthrough::new(&"centicade-replay 1\nmode snake".parse().unwrap());
    assert_has(&panic_of(|| game.rules::<Purse>().coins), "rules are no library::mistakes::Purse");
}

#[test]
fn a_replay_of_another_program_is_refused_in_both_directions() {
    let of_pong = "centicade-replay 1\nprogram pong\nmode pong";
    assert!(crate::pong::PROGRAM.replay(of_pong).is_ok());
    assert_has(
        &of_pong.parse::<Replay>().unwrap_err().to_string(),
        r#"a game of the program "pong", and not of centicade"#,
    );
    let error = crate::pong::PROGRAM.replay("centicade-replay 1\nmode snake").unwrap_err();
    assert_has(&error.to_string(), "the modes are pong. If another program recorded this game");
}
