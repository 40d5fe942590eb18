//! A visit to every screen, in every state that has words of its own.

use super::challenges::{racing, recorded};
use super::opening::{WHITE_GROUND, long_result, plain};
use super::touch::UPRIGHT_PHONE;
use super::*;
use crate::engine::LevelText;
use crate::engine::controls::Bindings;
use crate::store::KEPT;

type Look<'a> = &'a mut dyn FnMut(&mut Arcade);

/// Calls `look` at each stop.
pub(super) fn tour(language: &Language, look: Look) {
    let parts = [
        modes, menus, pauses, saves, matches, races, endings, records, puzzles, editing, review,
        opening, touch, goals, own_game,
    ];
    for part in parts {
        part(language, look);
    }
}

fn touch(language: &Language, look: Look) {
    for mode in CATALOGUE.modes {
        look(playing(language, new_game(mode.name, &[])).on_phone(UPRIGHT_PHONE));
    }

    let mut arcade = Arcade::fresh(language, App::menu);
    look(arcade.click(tr("editor")).on_phone(UPRIGHT_PHONE));
    arcade.touch(tr("back"));
    look(arcade.on_phone((820, 1180)).touch(tr("fifteen-title")));
    look(arcade.touch(tr("back")).touch(tr("settings")));
    let zip = arcade.download_data();
    look(arcade.open_data(&zip));

    let mut arcade = Arcade::fresh(language, App::menu);
    arcade.enter(&new_game("snake", &[]), 12);
    look(arcade.on_phone(UPRIGHT_PHONE).touch(tr("records")).touch(12));
}

fn own_game(language: &Language, look: Look) {
    let mut arcade = super::own_game::playing(language);
    look(arcade.on_phone(UPRIGHT_PHONE));
    look(arcade.tap(Key::Enter).tap(Key::Char('X')));
}

fn goals(language: &Language, look: Look) {
    let mut arcade = Arcade::fresh(language, App::menu);
    look(arcade.click(language.name()));
    for title in [tr("breakout-title"), tr("snake-title")] {
        look(arcade.tap(Key::Escape).click(title).click(tr("campaign")));
        for key in [[Key::Right; 5], [Key::Left; 5]]
            .iter()
            .cycle()
            .take(5)
            .flat_map(|row| row[1..].iter().chain(&[Key::Down]))
        {
            look(arcade.tap(*key));
        }
        arcade.tap(Key::Escape);
    }
    arcade.tap(Key::Escape);
    let daily = |mode: usize| {
        Playthrough::start(Setup::daily(CATALOGUE.modes[mode], TODAY).unwrap()).unwrap()
    };
    arcade.enter(&daily(0), 123_400);
    arcade.enter(&daily(2), 1234);
    arcade.app.shell.store.finish_daily(CATALOGUE.modes[1], TODAY, None);
    look(arcade.tap(Key::Escape));
    look(arcade.click(tr("daily-games")));
    look(arcade.click(1));
    arcade.click(1).tap(Key::Tab).tap(Key::Tab).tap(Key::Tab);
    for _ in 0..12 {
        look(arcade.tap(Key::Left));
    }

    let mut arcade = Arcade::fresh(language, App::menu);
    look(arcade.click(tr("duel-title")).click(tr("play")).click(tr("keys")).tap(Key::Char('Z')));
    let series = new_game("breakout-duel", &[("wins", "12,10")]);
    look(playing(language, series).tap(Key::Space));
    let series = new_game(
        "snake-arena",
        &[("seats", "human,human,easy,easy,normal,hard"), ("wins", "1,0,2")],
    );
    look(playing(language, series).tap(Key::Space));
    look(&mut moments::won_campaign(language));
    look(moments::won_campaign(language).click(tr("map")));
    look(&mut moments::won_race(language));
    look(&mut moments::knocked_out(language));
    look(
        playing(language, new_game("snake-arena", &[("seats", "human")]))
            .tap(Key::Up)
            .wait_for_result(),
    );
    look(playing(language, daily(2)).tap_all(&[Key::Char('H'); 200]).wait_for_result());
    let mut arcade = Arcade::fresh(language, App::menu);
    arcade.enter(&new_game("fifteen", &[]), 150);
    look(arcade.click(tr("records")).click(tr("rank-by-time")));
    look(arcade.tap(Key::Escape).click(tr("fifteen-title")));
    look(racing("snake-arena", language).tap(Key::Up).wait_for_result());
}

fn playing(language: &Language, game: Playthrough) -> Arcade {
    Arcade::fresh(language, play(game))
}

/// Some rows, filled up with empty cells.
fn grid(rows: &[&str], width: usize, height: usize) -> String {
    (0..height).map(|y| format!("{:.<width$}\n", rows.get(y).unwrap_or(&""))).collect()
}

pub(super) fn breakout_level(rows: &[&str]) -> String {
    format!("Level:\n-\n-\nBricks:\n{}Bonus:\n{}", grid(rows, 14, 18), grid(&[], 14, 18))
}

pub(super) fn snake_level(rows: &[&str]) -> String {
    grid(rows, 12, 12)
}

impl Arcade {
    pub(super) fn wait_until_shown(&mut self, label: impl Label + Copy) -> &mut Self {
        assert!((0..1000).any(|_| self.wait(50).shows(label)), "it never shows");
        self
    }

    /// Enters a record for the options of a game.
    fn enter(&mut self, game: &Playthrough, score: u64) {
        let record = Record::new(score, game.standing().clock.and(Some(6000)), score, 0);
        self.app.shell.store.enter(record, game.replay(), None);
    }
}

fn modes(language: &Language, look: Look) {
    let mut arcade = Arcade::fresh(language, App::menu);
    for mode in CATALOGUE.modes {
        look(arcade.click(mode.title));
        for spec in mode.all_options() {
            for _ in spec.choices {
                look(arcade.click(spec.label));
            }
        }
        if let Some(format) = mode.levels {
            arcade.click(tr("levels"));
            for _ in format.titles(&format.campaign()) {
                look(arcade.tap(Key::Right));
            }
            arcade.tap(Key::Escape);
        }
        if !mode.legend.is_empty() {
            arcade.click(tr("legend"));
            for _ in mode.legend {
                look(arcade.tap(Key::Right));
            }
            arcade.tap(Key::Escape);
        }
        look(arcade.click(tr("records")));
        look(arcade.tap(Key::Escape).click(tr("play")));
        if mode.seating.is_some() {
            for _ in 0..3 {
                look(arcade.click(tr("strength")));
            }
            look(arcade.tap(Key::Char('W')).click(tr("name")));
            look(arcade.tap(Key::Escape).tap(Key::Pad(Pad::X)));
            look(arcade.click(tr("start")));
        }
        look(arcade.tap(Key::Down).tap(Key::Escape));
        look(arcade.click(tr("menu")));
        look(arcade.click(mode.title));
        arcade.tap(Key::Escape);
    }
}

fn menus(language: &Language, look: Look) {
    let mut arcade = Arcade::fresh(language, App::menu);
    look(
        arcade.click(tr("arena-title")).click(tr("play")).tap(Key::Pad(Pad::A)).tap(Key::Char('W')),
    );
    let mut arcade = Arcade::fresh(language, App::menu);
    look(arcade.tap(Key::Pad(Pad::X)));
    look(arcade.click(tr("skins")).load_skin());
    arcade.app.shell.skin.author = Some("Centicade".into());
    look(arcade.tap(Key::Right));
    look(arcade.tap(Key::Escape).click(tr("fifteen-title")).click(tr("gallery-open")));
    arcade.tap(Key::Escape).tap(Key::Escape);
    look(arcade.click(tr("settings")).tap(Key::Function(3)).tap(Key::Char('M')));
    look(arcade.click(tr("your-name")).type_name("West"));
    look(arcade.click(tr("keys")).tap(Key::Enter));
    let mut bindings = Bindings::default();
    bindings.choose(Control::Hint, Vec::new()).unwrap();
    arcade.app.shell.set_bindings(bindings);
    look(arcade.tap(Key::Escape));

    let work = loading::Work::start_once(&arcade.app.shell.jobs, |_| ());
    let transition = work.then(CATALOGUE.modes[0], &mut arcade.app.shell, |_, _| Transition::Stay);
    arcade.app.apply(transition);
    for _ in 0..50 {
        arcade.app.tick();
    }
    arcade.app.is_stale = true;
    look(&mut arcade);
}

fn pauses(language: &Language, look: Look) {
    for mode in ["breakout", "fifteen"] {
        let mut arcade = playing(language, new_game(mode, &[]));
        look(arcade.tap(Key::Left).tap(Key::Right).wait(600).tap(Key::Pad(Pad::X)));
        look(arcade.tap(Key::Pad(Pad::Select)));
    }
    let mut arcade = playing(language, new_game("breakout-classic", &[]));
    arcade.home.write("replays", "in the way of the record");
    look(arcade.tap(Key::Enter).wait_for_result().tap(Key::Char('Q')));
    look(arcade.tap(Key::Escape));
}

fn saves(language: &Language, look: Look) {
    let mut arcade = saves::with_every_kind_of_save();
    arcade.app.shell.language = language.clone();
    look(arcade.click(tr("continue")));
    look(arcade.tap(Key::Escape).click(tr("breakout-title")).click(tr("new-game")));
    arcade.app.shell.store.finish_daily(CATALOGUE.modes[0], TODAY, None);
    look(arcade.tap(Key::Escape).tap(Key::Escape));
}

fn matches(language: &Language, look: Look) {
    for (mode, seats) in
        [("snake-arena", "human,human,easy,easy,normal,hard"), ("breakout-duel", "human,normal")]
    {
        let mut arcade = playing(language, new_game(mode, &[("seats", seats)]));
        arcade.enter(&new_game(mode, &[("seats", seats)]), 1);
        arcade.tap(Key::Char('R')).tap(Key::Space);
        for _ in 0..15 {
            look(arcade.wait(300));
        }
        look(arcade.wait_for_result());
        look(arcade.click(tr("menu")).click(tr("records")));
    }
    // Two snakes that face each other draw.
    let mut setup = new_game("snake-arena", &[("seats", "human,human")]).setup().clone();
    setup.levels = Some(LevelText { name: "Draw".into(), text: snake_level(&["..▶◀"]).into() });
    look(playing(language, Playthrough::start(setup).unwrap()).tap(Key::Space).wait_for_result());
    let mut arcade =
        playing(language, new_game("snake-arena", &[("seats", "human")]).with_autoplay());
    look(arcade.wait_until_shown(tr("arena-cleared").with("number", &1)));
}

fn races(language: &Language, look: Look) {
    for mode in ["breakout", "fifteen", "snake-arena", "breakout-duel"] {
        let mut arcade = racing(mode, language);
        look(arcade.tap(Key::Left).tap(Key::Right));
        look(arcade.wait(1000));
    }
    let idle = Ghost::new(recorded(new_game("breakout", &[]), 1), String::new(), None);
    let mut arcade = Arcade::fresh(language, race(idle));
    look(arcade.tap(Key::Space).tap(Key::Space).wait_until_shown(tr("ahead")));
    // Without a key, Classic Breakout always ends with the same score.
    let classic = || new_game("breakout-classic", &[]);
    let mut same = classic();
    same.advance_to(9000);
    for rival in [recorded(classic(), 1), same.replay(), recorded(classic(), 9000)] {
        let ghost = Ghost::new(rival, String::new(), None);
        look(Arcade::fresh(language, race(ghost)).tap(Key::Enter).wait_for_result());
    }
}

fn endings(language: &Language, look: Look) {
    look(playing(language, new_game("snake", &[])).tap(Key::Up).wait_for_result());
    let mut arcade = playing(language, new_game("breakout-classic", &[]));
    look(arcade.tap(Key::Up).wait_for_result());
    look(arcade.click(tr("menu")).click(tr("records")));
    look(arcade.tap(Key::Char('G')));
    arcade.tap(Key::Escape).click(tr("menu")).click(tr("records"));
    look(arcade.tap(Key::Down).tap(Key::Down).tap(Key::Enter));
    look(arcade.tap(Key::Space));

    // Its edges wrap, so it has to be long enough to run into itself.
    let mut game = Playthrough::at_end(&recorded(new_game("snake-console", &[]), 6000));
    game.take_over();
    let mut arcade = playing(language, game);
    for key in [Key::Up, Key::Left, Key::Down, Key::Right].repeat(10) {
        arcade.tap(key).wait(10);
    }
    look(arcade.wait_for_result());
    arcade.app.expect_touch();
    look(&mut arcade);
    look(arcade.tap(Key::Pad(Pad::X)));
    look(arcade.tap(Key::Space));
    look(arcade.tap(Key::Char('R')));
}

fn records(language: &Language, look: Look) {
    let classic = || new_game("breakout-classic", &[]);
    for better in [1, KEPT as u64] {
        let mut arcade = playing(language, classic());
        for index in 0..better {
            arcade.enter(&classic(), 1000 + index);
        }
        look(arcade.tap(Key::Up).wait_for_result());
    }
    for day in TODAY.series(jiff::Span::new().days(1)).take(5) {
        let setup = Setup::daily(CATALOGUE.find("snake").unwrap(), day).unwrap();
        look(&mut playing(language, Playthrough::start(setup).unwrap()));
    }
    let daily = || Playthrough::start(Setup::daily(CATALOGUE.modes[0], TODAY).unwrap()).unwrap();
    let mut arcade = playing(language, daily());
    arcade.enter(&daily(), 999_999);
    while arcade.game().status() == Status::Playing {
        arcade.tap(Key::Space).hold(Key::Left).wait(50);
    }
    look(arcade.wait_for_result());
    look(arcade.click(tr("menu")).click(tr("records")));
    arcade.enter(&new_game("fifteen", &[]), 150);
    // Each wins another medal.
    for score in [0, 60, 150, 300, 999] {
        arcade.enter(&new_game("snake", &[]), score);
        look(arcade.tap(Key::Escape));
        look(arcade.click(tr("snake-title")));
    }
}

fn puzzles(language: &Language, look: Look) {
    // Going round and round solves any 2×2 board.
    fn solve(arcade: &mut Arcade) -> &mut Arcade {
        arcade.tap_all(&[Key::Left, Key::Up, Key::Right, Key::Down].repeat(5)).wait_for_result()
    }
    let small = || new_game("fifteen", &[("size", "2")]);
    let mut arcade = playing(language, small());
    for _ in 0..5 {
        look(solve(&mut arcade));
        look(arcade.tap(Key::Space));
    }
    look(arcade.tap(Key::Escape).click(tr("menu")).click(tr("records")));
    look(playing(language, small().with_autoplay()).wait_for_result());
    let mut arcade = playing(language, new_game("fifteen", &[("board", "0 1/3 2")]));
    look(&mut arcade);
    look(solve(&mut arcade));
}

fn editing(language: &Language, look: Look) {
    for name in ["set", "a.gnl"] {
        let mut arcade = editor::editing(name, language);
        for _ in 0..49 {
            look(arcade.tap(Key::Char(']')));
        }
        look(arcade.tap(Key::Char('F')).tap(Key::Space));
        look(arcade.tap(Key::Escape));
        arcade.home.write(name, "Level:");
        look(arcade.tap(Key::Enter));
    }
    // Each of these levels has another warning.
    for (name, text, keys) in [
        ("set", breakout_level(&[]), &[][..]),
        ("set", breakout_level(&["dE", "EE"]), &[]),
        ("set", breakout_level(&["d"]).replace("Bonus:\n..", "Bonus:\n.+"), &[]),
        ("a.gnl", snake_level(&["########", "#▶.....#", "########"]), &[]),
        ("a.gnl", snake_level(&["", "", "", "", "", "", "......▶"]), &[Key::Backspace]),
        ("a.gnl", snake_level(&["▶"]), &[Key::Char('['), Key::Space]),
    ] {
        let home = Home::in_memory();
        home.write(name, text);
        look(Arcade::open(home, 0, language, edit(name)).tap_all(keys));
    }

    look(editor::editing("a.gnl", language).tap(Key::Char('T')).tap(Key::Space));
    let mut arcade = editor::editing("set", language);
    look(arcade.tap(Key::Char('S')).tap(Key::Char('G')).wait_until_shown(tr("breakout-cleared")));
    look(arcade.wait_for_result());
    arcade.home.write("set", breakout_level(&["d"]));
    look(arcade.tap(Key::Escape).tap(Key::Space).tap(Key::Char('S')));

    let mut arcade = Arcade::fresh(language, App::menu);
    arcade.app.shell.sources.folders = vec![arcade.home.path("assets")];
    // Text in UTF-16 is saved as a copy.
    let wide = format!("\u{FEFF}{}", breakout_level(&["d"]));
    let bytes: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    arcade.home.write("assets/levels/wide", bytes);
    look(arcade.click(tr("editor")));
    look(arcade.click("wide"));
    look(arcade.tap(Key::Enter).tap(Key::Space).wait(60));
    arcade.app.apply(Transition::Back);
    look(arcade.tap(Key::Right).click("• wide"));
}

fn opening(language: &Language, look: Look) {
    let mut arcade = Arcade::fresh(language, App::menu);
    arcade.app.handle(Event::Drag(Some(Point::default())));
    look(&mut arcade);
    look(arcade.paste(WHITE_GROUND));
    look(arcade.accept().click_sprite("breakout/brick-red"));
    look(arcade.accept());
    look(arcade.tap(Key::Escape).download("one/ball.png", WHITE_GROUND).drop_paths(&["one"]));
    look(arcade.download("one/skin.toml", "author = 'West'").drop_paths(&["one"]));
    look(arcade.accept().tap(Key::Escape).click(tr("skins")).load_skin());
    look(arcade.download("two/a.png", plain(1, 1, 0)).drop_paths(&["two"]));
    look(arcade.drop_file("set", breakout_level(&["d"])));
    look(arcade.click(tr("install-and-edit")).click("set"));
    look(arcade.drop_file("a.replay", "centicade-replay 1\nmode snake"));
    look(long_result(language).tap(Key::Char('C')));

    let mut arcade = playing(language, new_game("breakout", &[]));
    look(arcade.drag_over("breakout/paddle").drop_file("cat.png", plain(1, 1, 0)));
    look(arcade.tap(Key::Escape).tap(Key::Escape).click(tr("change-sprites")));
    let mut arcade = sprite_picker::on_a_pack(language);
    look(arcade.click_sprite("breakout/brick-red").click_picture(1));
    look(arcade.click(tr("clear-ground")).load_skin().click(tr("cut-into-cells")));
    look(arcade.click(tr("columns")).click(tr("columns")).click(tr("rows")).click(tr("rows")));
    arcade.home.write("assets/brick.png", plain(1, 1, 0));
    look(arcade.click(tr("done")));
}

fn review(language: &Language, look: Look) {
    let folder = tempfile::tempdir().unwrap();
    let check = |lines: &str, updates: bool| {
        let replay = format!("centicade-replay 1\nmode fifteen\n{lines}");
        std::fs::write(folder.path().join("a.replay"), replay).unwrap();
        let check = crate::snapshot::Check::new().update(updates);
        check.replays(CATALOGUE, &[folder.path().into()], &|_, _| {})
    };
    check("1 snapshot moved crop=0,0,9,9", true);
    let findings = check("0 snapshot missing\n2 snapshot moved crop=0,0,9,9", false);
    let accepted = Accepted::default();
    let mut arcade = Arcade::fresh(language, |launch| App::review(launch, &findings, 0, accepted));
    look(&mut arcade);
    look(arcade.tap(Key::PageDown));
}
