//! Triumphs, the worlds, the daily page, a puzzle's help, and where notices go.

use super::challenges::recorded;
use super::looks::check;
use super::touch::{SIDEWAYS_PHONE, UPRIGHT_PHONE};
use super::*;
use crate::base::language::Message;

/// A person takes over the bot's game a tick before its end.
fn at_last_tick(game: Playthrough) -> Playthrough {
    let replay = recorded(game, 100_000);
    let mut game = Playthrough::new(&replay);
    game.advance_to(replay.end() - 1);
    game.take_over();
    game
}

/// The result of Breakout's campaign, just after its card has appeared.
pub(super) fn won_campaign(language: &Language) -> Arcade {
    let game = at_last_tick(new_game("breakout", &[("level", "25"), ("difficulty", "easy")]));
    let mut arcade = Arcade::fresh(language, play(game));
    arcade.tap(Key::Space).wait(90);
    arcade
}

/// The result of a race against a rival who has no points.
pub(super) fn won_race(language: &Language) -> Arcade {
    let idle = Ghost::new(recorded(new_game("breakout-classic", &[]), 1), "A friend".into(), None);
    let mut arcade = Arcade::fresh(language, race(idle));
    arcade.tap(Key::Enter).wait_for_result();
    arcade
}

/// A match in which the only person has just lost their last life.
pub(super) fn knocked_out(language: &Language) -> Arcade {
    let game = new_game("snake-arena", &[("seats", "human,hard,hard"), ("rounds", "1")]);
    let mut arcade = Arcade::fresh(language, play(game));
    arcade.tap(Key::Space).wait_until_shown(tr("skip-round"));
    arcade
}

/// The home screen, on a copy of a released data folder.
fn released(version: &str) -> Arcade {
    let home = Home::in_memory();
    let folder = format!("{}/tests/released/{version}/home", env!("CARGO_MANIFEST_DIR"));
    for entry in
        walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|entry| entry.path().is_file())
    {
        let name = entry.path().strip_prefix(&folder).unwrap().to_str().unwrap();
        home.write(name, std::fs::read(entry.path()).unwrap());
    }
    let mut arcade = Arcade::open(home, 0, &Language::default(), App::menu);
    arcade.app.shell.language = Language::default();
    arcade.wait(2);
    arcade
}

#[test]
fn the_moments_match_their_baselines() {
    let english = Language::default();
    let mut failures = Vec::new();
    for (name, level) in [("harbour", "7"), ("city", "12"), ("forest", "16"), ("volcano", "23")] {
        let mut arcade = Arcade::playing("breakout", &[("level", level)]);
        failures.push(check(&mut arcade, &format!("world-{name}"), (640, 480)));
    }
    failures.push(check(&mut won_campaign(&english), "campaign-won", USUAL_SIZE));
    failures.push(check(&mut won_race(&english), "race-won", USUAL_SIZE));
    failures.push(check(knocked_out(&english).tap(Key::Char('M')), "knocked-out", USUAL_SIZE));
    let mut puzzle = Arcade::playing("fifteen", &[("look", "picture")]);
    puzzle.tap(Key::Char('L')).wait(5);
    for (name, size) in [("puzzle-hint", USUAL_SIZE), ("puzzle-small", (514, 538))] {
        failures.push(check(&mut puzzle, name, size));
    }
    for (name, size) in [("upright", UPRIGHT_PHONE), ("sideways", SIDEWAYS_PHONE)] {
        let size = puzzle.on_phone(size).app.size();
        failures.push(check(&mut puzzle, &format!("phone-puzzle-{name}"), size));
    }
    let mut arcade = Arcade::english(App::menu);
    failures.push(check(arcade.click("English"), "languages", USUAL_SIZE));
    arcade.tap(Key::Escape).click(tr("settings")).click(tr("keys"));
    failures.push(check(&mut arcade, "keys", USUAL_SIZE));
    let report: String = failures.into_iter().flatten().collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn released_data_folders_show_their_medals_and_their_days() {
    DATE.set(date(2026, 12, 30));
    let mut first = released("1");
    let mut fourth = released("0.4.0");
    assert!(fourth.shows("2 days"));
    let failures = [
        check(&mut first, "released-1-home", USUAL_SIZE),
        check(
            first.click(tr("breakout-title")).click(tr("campaign")),
            "released-1-map",
            USUAL_SIZE,
        ),
        check(fourth.click(tr("daily-games")).click(28), "released-0.4-days", USUAL_SIZE),
    ];
    assert!(first.shows(tr("play-level").with("number", &3)) && fourth.shows("Moves: 22"));
    let report: String = failures.into_iter().flatten().collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_won_campaign_and_a_won_race_each_have_their_sound() {
    let english = Language::default();
    let mut campaign = won_campaign(&english);
    assert!(campaign.has_played(Sound::CampaignWon));
    assert_eq!(campaign.click(tr("play-again")).game().standing().level, Some(1));
    assert!(won_race(&english).has_played(Sound::RivalBeaten));
}

#[test]
fn reduced_motion_leaves_a_result_still() {
    let shape_counts = |is_reduced| {
        let mut arcade = won_campaign(&Language::default());
        arcade
            .app
            .shell
            .store
            .change_settings(move |settings| settings.reduced_motion = is_reduced);
        [10, 300].map(|ticks| {
            arcade.wait(ticks).app.redraw();
            arcade.app.scene().shapes().len()
        })
    };
    assert!(matches!(shape_counts(false), [early, late] if early > late));
    assert!(matches!(shape_counts(true), [early, late] if early == late));
}

#[test]
fn the_map_starts_no_level_that_has_not_been_reached() {
    let mut arcade = Arcade::english(App::menu);
    arcade.click(tr("campaign")).tap(Key::Right).tap(Key::Enter);
    assert!(arcade.shows(tr("not-reached")) && arcade.app.top().game.is_none());
    let game = arcade.click(tr("difficulty")).click(1).game();
    assert_eq!((game.setup().mode.name, game.players().len()), ("snake-arena", 1));
    assert_eq!(game.setup().options["difficulty"], "hard");
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_adds_nothing_to_the_streak() {
    let mut arcade = Arcade::english(App::menu);
    arcade.click(tr("daily-games")).click("January 2027");
    assert!(arcade.shows("January 2027"), "no month that is to come is shown");
    arcade.tap(Key::Left).click(24).tap(Key::Down).tap(Key::Down).tap(Key::Enter);
    assert_eq!(arcade.game().setup().day(), Some(date(2026, 12, 24)));
    while arcade.game().status() == Status::Playing {
        arcade.tap(Key::Char('H'));
    }
    assert!(arcade.wait_for_result().shows("The daily game of 2026-12-24. Streak: 0 days."));
}

#[test]
fn the_daily_page_gives_away_no_day_s_board() {
    let fifteen = CATALOGUE.find("fifteen").unwrap();
    let days = TODAY.first_of_month().series(jiff::Span::new().days(1)).take(31);
    let games: Vec<_> =
        days.map(|day| Playthrough::start(Setup::daily(fifteen, day).unwrap()).unwrap()).collect();
    let shell = &Arcade::english(App::menu).app.shell;
    for game in &games {
        let shown = shell.frozen_copy(game).trace();
        assert!(games.iter().all(|other| other.trace() != shown));
    }
}

#[test]
fn a_hint_can_show_its_move_without_making_it_and_still_bars_a_record() {
    // The one move that is left is shown, and so not made.
    let mut arcade = Arcade::playing("fifteen", &[("board", "1 2/0 3")]);
    assert_eq!(arcade.click(tr("show-move")).wait(5).game().score(), 0);
    assert!(arcade.game().replay().to_string().contains(" peek left\n"));

    let mut arcade = Arcade::playing("fifteen", &[]);
    let scores = ["hint", "hint", "undo"]
        .map(|button| arcade.click(Message::Text(button)).wait(5).game().score());
    assert_eq!(scores, [1, 2, 1]);

    let mut arcade = Arcade::playing("fifteen", &[("size", "3")]);
    arcade.tap(Key::Pad(Pad::Y)).wait(5).tap(Key::Left).tap(Key::Right);
    let mut arcade = arcade.relaunch(App::menu);
    assert!(arcade.click(tr("continue")).game().standing().assisted);
}

#[test]
fn the_fastest_solves_are_kept_and_ranked_though_they_took_more_moves() {
    let mut arcade = Arcade::english(App::menu);
    let replay = new_game("fifteen", &[]).replay();
    for moves in 100..125 {
        let record = Record::new(moves, Some(100 * (200 - moves)), moves, 0);
        arcade.app.shell.store.enter(record, replay.clone(), None);
    }
    assert_eq!(arcade.records(), Vec::from_iter((100..110).chain(115..125)));
    assert_eq!(arcade.home.list("replays").len(), 20);
    assert!(arcade.click(tr("records")).shows(109) && !arcade.shows(115));
    arcade.click(tr("rank-by-time"));
    assert!(arcade.find(124).y < arcade.find(115).y && !arcade.shows(109));
}

#[test]
fn no_notice_covers_a_result_a_score_or_an_apple() {
    let mut arcades = vec![won_campaign(&Language::default())];
    for mode in ["snake", "snake-arena", "snake-canvas", "breakout", "breakout-duel", "fifteen"] {
        arcades.push(Arcade::english(play(new_game(mode, &[]).with_autoplay())));
    }
    for mut arcade in arcades {
        for size in [USUAL_SIZE, (1280, 720), (720, 1280), UPRIGHT_PHONE, SIDEWAYS_PHONE] {
            match size {
                UPRIGHT_PHONE | SIDEWAYS_PHONE => arcade.on_phone(size).app.redraw(),
                _ => assert!(arcade.app.resize(size) || size == USUAL_SIZE),
            }
            arcade.app.notify("A new medal: Silver");
            for _ in 0..20 {
                let notice = arcade.wait(10).find("A new medal: Silver");
                let score = arcade.game().score().to_string();
                let is_vital =
                    |text: &str| text == score || text == "Play again" || text.contains("campaign");
                let texts = arcade.texts().into_iter().filter(|(text, _)| is_vital(text));
                let scene = arcade.app.scene_in(Skin::blank(&CATALOGUE.art()));
                let apples = scene.shown_sprites().filter(|(art, _)| art.name == "food");
                for thing in texts.map(|(_, rect)| rect).chain(apples.map(|(_, rect)| rect)) {
                    assert!(
                        !thing.overlaps(notice),
                        "{} at {size:?}",
                        arcade.game().setup().mode.name
                    );
                }
            }
        }
    }
}
