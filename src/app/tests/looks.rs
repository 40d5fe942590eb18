use super::*;
use crate::base::language::tr;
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
        check(editor::editing("set", &Language::default()).tap(Key::Char('T')), "trial", usual),
        check(
            menu(&Language::default()).click(tr("snake-title")).click(tr("daily")),
            "daily",
            usual,
        ),
        check(saves::with_three_saves().click(tr("continue")), "saves", usual),
        check(
            saves::with_three_saves().tap(Key::Enter).click(tr("new-game")),
            "replace-save",
            usual,
        ),
        check(&mut results::lost_race(), "race-lost", usual),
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
