//! Another crate's game: its buttons, its loops, its medals and seats, and its panics.

use super::touch::{SIDEWAYS_PHONE, UPRIGHT_PHONE};
use super::*;
use crate::engine::controls::ButtonSpec;
use crate::engine::input::{Button, Input};
use crate::engine::look::KeyHelp;
use crate::engine::{Actions, Avatar, Bot, Game, Rules, SetupError, Standing, View};
use crate::graphics::skin::OwnSkin;

const FIRE: Button = Button::Own("fire");
const THRUST: Button = Button::Own("thrust");
/// The button at which the rules panic.
const BREAK: Button = Button::Own("break");
const SHOTS_TO_WIN: u64 = 5;

/// A race to fire five shots. The view panics while Left is held.
#[derive(Clone)]
struct Ships {
    shots: Vec<u64>,
    is_thrusting: bool,
    is_view_broken: bool,
}

impl Rules for Ships {
    type Event = ();

    fn tick(&mut self, input: &Input, _: &mut Vec<()>) {
        assert!(!input.is_held(BREAK), "the hull\n  has broken");
        self.is_thrusting = input.is_held(THRUST);
        self.is_view_broken = input.is_held(Button::Left);
        for (seat, shots) in self.shots.iter_mut().enumerate() {
            *shots += input.seat(seat).presses().filter(|&button| button == FIRE).count() as u64;
        }
    }

    fn standing(&self) -> Standing {
        let status = match self.shots.iter().position(|&shots| shots >= SHOTS_TO_WIN) {
            None => Status::Playing,
            Some(0) => Status::Won,
            Some(_) => Status::Lost,
        };
        Standing::new(status, self.shots[0])
    }

    fn seat_scores(&self) -> Vec<u64> {
        self.shots.clone()
    }
}

#[derive(Clone)]
struct Dark;

impl View<Ships> for Dark {
    fn draw(&self, ships: &Ships, _: &Context, _: &mut Scene) {
        assert!(!ships.is_view_broken, "the glass has cracked");
    }

    fn seat_avatar(&self, ships: &Ships, _: usize) -> Option<Avatar> {
        (ships.shots.len() > 1).then_some(Avatar::Paddle { middle: 400.0 })
    }

    fn looping(&self, ships: &Ships) -> Vec<Sound> {
        Vec::from_iter(ships.is_thrusting.then_some(Sound::Own("engine")))
    }
}

struct Idle;

impl Bot<Ships> for Idle {
    fn play(&mut self, _: &Ships, _: &mut Actions) {}
}

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let shots = vec![0; setup.seat_count()];
    let ships = Ships { shots, is_thrusting: false, is_view_broken: false };
    Ok(Game::with_seated_bots(ships, Dark, |_| Idle))
}

const FIRE_SPEC: ButtonSpec =
    ButtonSpec::new(FIRE, "Fire").keys(&[Key::Space, Key::Down, Key::Pad(Pad::A)]);

static SHIP: Mode = Mode::new("ship", (800, 600), &[start])
    .title("Ship")
    .buttons(&[
        ButtonSpec::new(Button::Left, "left"),
        ButtonSpec::new(THRUST, "Thrust").keys(&[Key::Up]),
        FIRE_SPEC,
        ButtonSpec::new(BREAK, "Break").keys(&[Key::Char('X')]),
    ])
    .medals(2, 4, 9)
    .daily(|_, _| {});
static FLEET: Mode = Mode::new("fleet", (800, 600), &[start])
    .title("Fleet")
    .buttons(&[FIRE_SPEC])
    .keys(&[KeyHelp::new(&[FIRE], "Shoot")])
    .seats(2..=3);

fn open(
    modes: &'static [&'static Mode],
    app: impl FnOnce(Launch) -> App,
    language: &Language,
) -> Arcade {
    static SKIN: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/docs/examples/asteroids/skin");
    let own_skin = Some(OwnSkin(&SKIN));
    let catalogue = Catalogue { own_skin, ..Catalogue::new("ships", modes) };
    catalogue.validate().unwrap();
    Arcade::open(Home { catalogue, ..Home::in_memory() }, 0, language, app)
}

static ALONE: [&Mode; 1] = [&SHIP];
static SEVERAL: [&Mode; 1] = [&FLEET];

/// A new game for one, with its opening card still shown.
pub(super) fn playing(language: &Language) -> Arcade {
    open(&ALONE, play(Playthrough::start(Setup::new(&SHIP, 1)).unwrap()), language)
}

fn started() -> Arcade {
    let mut arcade = playing(&Language::default());
    arcade.tap(Key::Enter);
    arcade
}

fn menu() -> Arcade {
    open(&ALONE, App::menu, &Language::default())
}

impl Arcade {
    fn ships(&self) -> &Ships {
        self.game().rules()
    }

    /// The text of the only replay in `crashes/`.
    fn kept_crash(&mut self) -> String {
        self.app.shell.store.flush();
        let [name] = &self.home.list("crashes")[..] else { panic!("one replay is kept") };
        self.home.text(name)
    }
}

#[test]
fn its_keys_and_pad_buttons_press_its_own_buttons_which_a_save_holds_by_name() {
    let mut arcade = started();
    arcade.tap_all(&[Key::Space, Key::Down, Key::Pad(Pad::A), Key::Right, Key::Char('U')]);
    let replay = arcade.game().replay().to_string();
    assert_eq!((arcade.game().score(), replay.matches(" press fire\n").count()), (3, 3));
    assert!(!replay.contains("right") && !replay.contains("undo"), "{replay}");
    assert_eq!(arcade.relaunch(App::menu).click(tr("continue")).game().score(), 3);
}

#[test]
fn the_screen_of_keys_shows_its_buttons_and_no_others_and_a_new_key_is_kept() {
    let mut arcade = menu();
    arcade.click(tr("settings")).click(tr("keys"));
    assert!(arcade.shows("Thrust") && arcade.shows(tr("left")) && arcade.shows(tr("pause")));
    for unused in ["right", "up", "down", "action", "undo", "redo", "hint"] {
        assert!(!arcade.shows(tr(unused)), "{unused}");
    }
    arcade.click("Fire").tap(Key::Char('Q'));
    let mut arcade = arcade.relaunch(play(Playthrough::start(Setup::new(&SHIP, 1)).unwrap()));
    assert!(arcade.home.text("settings.toml").contains("fire = [\"Q\""));
    assert_eq!(arcade.tap_all(&[Key::Enter, Key::Char('Q'), Key::Space]).game().score(), 1);
}

#[test]
fn one_finger_holds_a_button_while_another_taps_a_second() {
    for size in [UPRIGHT_PHONE, SIDEWAYS_PHONE] {
        let mut arcade = started();
        let thrust = arcade.on_phone(size).wait(200).find("Thrust").center();
        arcade.app.touch(7, Touch::Down, thrust);
        assert_eq!(arcade.touch("Fire").touch("Fire").game().score(), 2);
        assert!(arcade.ships().is_thrusting);
        arcade.app.touch(7, Touch::Up, thrust);
        assert!(!arcade.wait(2).ships().is_thrusting);
    }
}

#[test]
fn a_loop_is_heard_while_the_view_asks_for_it_and_not_in_a_pause() {
    let is_heard = |arcade: &mut Arcade| {
        let loops = arcade.app.loops();
        loops.iter().any(|(it, _)| matches!(it, Loop::Effect(Sound::Own("engine"), Some(_))))
    };
    let mut arcade = started();
    assert!(!is_heard(arcade.load_skin()));
    assert!(is_heard(arcade.hold(Key::Up).wait(2)));
    assert!(!is_heard(arcade.tap(Key::Char('M'))));
    assert!(is_heard(arcade.tap(Key::Char('M'))));
    assert!(!is_heard(arcade.tap(Key::Char('P'))));
}

#[test]
fn its_score_wins_a_medal() {
    let mut arcade = started();
    arcade.tap_all(&[Key::Space; 5]).wait_for_result();
    assert!(arcade.shows("A new medal: Silver"));
}

#[test]
fn its_daily_game_has_the_day_s_seed_and_starts_a_streak() {
    let mut arcade = menu();
    arcade.click(tr("daily-games")).tap(Key::Enter).tap(Key::Enter);
    arcade.tap_all(&[Key::Space; 5]).wait_for_result();
    assert!(arcade.game().replay().to_string().contains("seed 20270131\n"));
    assert!(arcade.shows("The daily game of 2027-01-31. Streak: 1 day."));
}

#[test]
fn two_people_join_its_series_and_each_fires_with_a_key_of_their_own() {
    let mut arcade = open(&SEVERAL, App::menu, &Language::default());
    arcade.click("Fleet").click(tr("play")).tap(Key::Char('W')).click(tr("start"));
    assert!(arcade.shows('↓') && arcade.shows('S') && !arcade.shows(tr("space-key")));
    arcade.tap(Key::Enter).tap(Key::Down).tap_all(&[Key::Char('S'); 5]);
    assert_eq!(arcade.ships().shots, [1, 5, 0]);
    assert!(arcade.game().replay().to_string().contains(" p2 press fire\n"));
    let next = arcade.wait_for_result().tap(Key::Enter).game().replay().to_string();
    assert!(next.contains("set wins 0,1"), "{next}");
}

#[test]
fn whoever_steers_with_the_mouse_presses_its_first_own_button_with_a_click() {
    let mut arcade = open(&SEVERAL, App::menu, &Language::default());
    arcade.click("Fleet").click(tr("play")).click(tr("start"));
    let middle = arcade.app.shell.window.center();
    assert_eq!(arcade.click_at(middle).click_at(middle).click_at(middle).ships().shots[0], 2);
}

#[test]
fn a_panic_of_the_rules_or_the_view_shows_its_message_and_keeps_the_replay() {
    for (key, message, line) in [
        (Key::Char('X'), "the hull has broken", " press break\n"),
        (Key::Left, "the glass has cracked", " press left\n"),
    ] {
        let mut arcade = started();
        arcade.tap(Key::Space).hold(key).wait(2);
        arcade.app.refresh();
        assert!(arcade.shows(tr("game-stopped")) && arcade.shows(message), "{message}");
        let kept = arcade.kept_crash();
        assert!(kept.starts_with(&format!("# {message}\n")) && kept.contains(line), "{kept}");
        arcade.app.handle(Event::KeyUp(key));
        assert_eq!(arcade.click(tr("new-game")).game().score(), 0);
    }
}

#[test]
fn a_save_that_panics_is_kept_for_the_author_and_gives_way_to_a_new_game() {
    for button in ["break", "left"] {
        let save =
            format!("centicade-replay 1\nprogram ships\nmode ship\n5 press {button}\n9 mark\n");
        let arcade = menu();
        arcade.home.write("saves/ship.replay", &save);
        let mut arcade = arcade.relaunch(App::menu);
        assert!(arcade.wait(5).click(tr("continue")).shows(tr("game-stopped")), "{button}");
        assert!(arcade.kept_crash().ends_with(&save));
        arcade.click(tr("new-game")).tap(Key::Enter).tap(Key::Space);
        assert_eq!(arcade.relaunch(App::menu).click(tr("continue")).game().score(), 1);
    }
}
