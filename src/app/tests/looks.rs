use super::*;
use crate::base::language::tr;
use crate::graphics::font::Typesetter;
use crate::graphics::render::Renderer;

pub(super) fn check(arcade: &mut Arcade, name: &str, size: (u32, u32)) -> Option<String> {
    let mut renderer = Renderer::default();
    arcade.app.resize(size);
    arcade.app.redraw();
    renderer.render(arcade.app.scene(), size);
    crate::snapshot::Check::new()
        .baselines("tests/screens")
        .canvas(renderer.canvas(), name)
        .err()
        .map(|failure| format!("{failure}\n"))
}

#[test]
fn the_screens_match_their_baselines() {
    let menu = |language: &Language| Arcade::fresh(language, App::menu);
    let usual = (960, 720);
    let failures = [
        check(&mut menu(&Language::default()), "menu-en", usual),
        check(&mut menu(&Language::of("vi")), "menu-vi", usual),
        check(&mut menu(&Language::of("zh")), "menu-zh", usual),
        check(&mut menu(&Language::default()), "menu-640x480", (640, 480)),
        check(&mut menu(&Language::default()), "menu-2560x1440", (2560, 1440)),
        check(menu(&Language::default()).tap(Key::Right).tap(Key::Enter), "setup", usual),
        check(Arcade::playing("breakout", &[]).tap(Key::Char('L')), "legend", usual),
        check(Arcade::playing("snake", &[]).tap(Key::Up).tap(Key::Escape), "pause", usual),
        check(
            Arcade::playing("snake", &[])
                .tap(Key::Pad(Pad::A))
                .tap(Key::Pad(Pad::Start))
                .tap(Key::Pad(Pad::Start))
                .tap(Key::Pad(Pad::Cross(crate::engine::input::Direction::Up))),
            "countdown",
            usual,
        ),
        check(
            Arcade::playing("breakout", &[]).tap(Key::Left).wait(600).tap(Key::Char('R')),
            "restart",
            usual,
        ),
        check(
            Arcade::playing("breakout-classic", &[]).tap(Key::Enter).wait_for_result(),
            "result",
            (600, 800),
        ),
        check(
            Arcade::playing("fifteen", &[("board", "1 2/0 3"), ("look", "picture")])
                .tap(Key::Left)
                .wait_for_result(),
            "solved",
            usual,
        ),
        check(&mut together::four_join(), "joining", usual),
        check(&mut editor::editing("My levels", &Language::default()), "editor-breakout", usual),
        check(
            editor::editing("maze.gnl", &Language::default())
                .tap(Key::Char('X'))
                .tap(Key::Up)
                .tap(Key::Left)
                .tap(Key::Char(']'))
                .click_at(Point::new(890.0, 200.0)),
            "editor-snake",
            usual,
        ),
        check(
            challenges::racing("snake", &Language::default()).tap(Key::Right).wait(150),
            "race",
            usual,
        ),
        check(&mut menu(&Language::of("ja")), "menu-ja", usual),
        check(menu(&Language::of("ru")).tap(Key::Enter), "setup-ru", usual),
        check(together::four_join().click(tr("start")).wait(20), "arena-start", usual),
        check(together::four_join().click(tr("name")), "naming", usual),
        check(
            Arcade::playing("breakout-duel", &[("seats", "human,human")])
                .tap(Key::Char('A'))
                .wait_for_result(),
            "match-result",
            usual,
        ),
    ];
    let report = String::from_iter(failures.into_iter().flatten());
    assert!(report.is_empty(), "{report}");
}

#[test]
fn every_text_on_every_screen_fits_its_box_in_every_language() {
    let (mut typesetter, mut unfit_texts) =
        (Typesetter::default(), std::collections::BTreeSet::new());
    let mut look = |arcade: &mut Arcade| {
        arcade.app.redraw();
        unfit_texts.extend(typesetter.unfit_texts(arcade.app.scene()));
    };
    for language in Languages::default().iter() {
        let mut arcade = Arcade::fresh(language, App::menu);
        for mode in CATALOGUE.modes {
            look(arcade.click(mode.title));
            for spec in mode.options {
                spec.choices.iter().for_each(|_| look(arcade.click(spec.label)));
            }
            if mode.extras.levels.is_some() {
                look(arcade.click(tr("levels")));
                look(arcade.tap(Key::Right));
                arcade.tap(Key::Escape);
            }
            if !mode.extras.legend.is_empty() {
                arcade.click(tr("legend"));
                mode.extras.legend.iter().for_each(|_| look(arcade.tap(Key::Right)));
                arcade.tap(Key::Escape);
            }
            look(arcade.click(tr("records")));
            look(arcade.tap(Key::Escape).click(tr("play")));
            if mode.extras.seating.is_some() {
                look(arcade.tap(Key::Char('W')).click(tr("name")));
                look(arcade.tap(Key::Escape).click(tr("start")));
            }
            look(arcade.tap(Key::Down).tap(Key::Escape));
            look(arcade.click(tr("menu")));
            look(arcade.click(mode.title));
            arcade.tap(Key::Escape);
        }
        look(arcade.tap(Key::Pad(Pad::X)));
        look(arcade.click(tr("skins")));
        look(
            arcade
                .tap(Key::Escape)
                .load_skin()
                .click(tr("fifteen-title"))
                .click(tr("gallery-open")),
        );
        arcade.tap(Key::Escape).tap(Key::Escape);
        look(arcade.click(tr("settings")).tap(Key::Function(3)).tap(Key::Char('M')));
        look(arcade.click(tr("keys")).tap(Key::Enter));

        for mode in ["breakout", "fifteen"] {
            let mut arcade = Arcade::fresh(language, |launch| {
                App::play(launch, new_game(mode, &[]), false, None)
            });
            look(arcade.tap(Key::Left).tap(Key::Right).wait(600).tap(Key::Pad(Pad::X)));
            look(arcade.tap(Key::Pad(Pad::Select)));
            arcade.app.go(Go::open(unsaved::Unsaved::default()));
            look(&mut arcade);
        }
        for (mode, seats) in [
            ("snake-arena", "human,human,easy,easy,normal,hard"),
            ("breakout-duel", "human,normal"),
        ] {
            let game = new_game(mode, &[("seats", seats)]);
            let mut arcade = Arcade::fresh(language, |launch| App::play(launch, game, false, None));
            arcade.tap(Key::Up);
            (0..15).for_each(|_| look(arcade.wait(300)));
            look(arcade.wait_for_result());
        }
        look(
            arcade
                .tap(Key::Escape)
                .tap(Key::Escape)
                .tap(Key::Escape)
                .tap(Key::Escape)
                .click(tr("editor")),
        );
        for name in ["set", "a.gnl"] {
            let mut arcade = editor::editing(name, language);
            (0..49).for_each(|_| look(arcade.tap(Key::Char(']'))));
            look(arcade.tap(Key::Char('F')).tap(Key::Space));
            look(arcade.tap(Key::Escape));
            std::fs::write(arcade.home.path().join(name), "Level:").unwrap();
            look(arcade.tap(Key::Enter));
        }
        for mode in ["breakout", "fifteen"] {
            let mut arcade = challenges::racing(mode, language);
            look(arcade.tap(Key::Left).tap(Key::Right));
            look(arcade.wait(1000));
        }
        let endings: [(_, &[_]); 3] =
            [("breakout-classic", &[]), ("snake", &[]), ("fifteen", &[("size", "2")])];
        for ((mode, options), is_bot) in
            endings.into_iter().zip([false; 3]).chain([(endings[2], true)])
        {
            let game = if is_bot {
                new_game(mode, options).with_autoplay()
            } else {
                new_game(mode, options)
            };
            let mut arcade = Arcade::fresh(language, |launch| App::play(launch, game, false, None));
            // Going round and round solves any 2×2 board.
            for key in [Key::Left, Key::Up, Key::Right, Key::Down].repeat(if mode == "fifteen" {
                5
            } else {
                0
            }) {
                arcade.tap(key);
            }
            look(arcade.tap(Key::Up).wait_for_result());
            look(arcade.click(tr("menu")).click(tr("records")));
            if !is_bot && mode != "snake" {
                look(arcade.tap(Key::Char('G')));
                look(
                    arcade
                        .tap(Key::Escape)
                        .click(tr("menu"))
                        .click(tr("records"))
                        .tap(Key::Down)
                        .tap(Key::Down)
                        .tap(Key::Enter),
                );
                look(arcade.tap(Key::Space));
            }
        }
    }
    assert_eq!(unfit_texts, [].into());
}

#[test]
fn a_warning_fits_in_every_language_down_to_the_smallest_game_s_window() {
    let path = "/home/a-long-user-name/.local/share/centicade/assets/breakout-classic/paddle.png";
    let cause = "line 12: unknown field `volum`, expected one of `version`, `language`, `volume`, `muted`, \
 `reduced_motion`, `window_size`, `always_on_top`, `keys`";
    let mut typesetter = Typesetter::default();
    for (language, size) in
        Languages::default().iter().flat_map(|it| [(it, (960, 720)), (it, (300, 400))])
    {
        for message in [
            tr("cannot-save"),
            tr("set-aside"),
            tr("newer-file"),
            tr("unreadable"),
            tr("not-an-image"),
            tr("damaged-image"),
            tr("image-too-large"),
            tr("misnamed"),
            tr("line-skipped"),
            tr("no-end-marker"),
            tr("unused-sound"),
            tr("skin-too-large"),
            tr("uneven-strip"),
        ] {
            let mut arcade = Arcade::fresh(language, |launch| {
                App::play(launch, new_game("bounce", &[]), false, None)
            });
            let warning = message
                .with("file", &path)
                .with("cause", &cause)
                .with("limit", &2000)
                .with("name", &"settings.toml.damaged-1");
            arcade.app.shell.notices.add(warning.to_text(language), true);
            arcade.app.resize(size);
            arcade.app.redraw();
            assert_eq!(typesetter.unfit_texts(arcade.app.scene()), [""; 0], "{size:?}");
        }
    }
}
