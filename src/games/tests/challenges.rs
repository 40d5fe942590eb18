//! Daily games and medals.

use jiff::civil::{Date, date};

use super::*;
use crate::engine::medals::{Goals, Medal};
use crate::engine::{Mode, Status};

fn daily(mode: &str, day: Date) -> Playthrough {
    Playthrough::start(Setup::daily(CATALOGUE.find(mode).unwrap(), day).unwrap()).unwrap()
}

/// A game's heading and its first state.
fn beginning(game: &Playthrough) -> String {
    game.replay().to_string() + &game.trace()
}

#[test]
fn the_daily_games_never_change() {
    let days = [date(2026, 12, 27), date(2027, 1, 31), date(2028, 2, 29), date(2040, 7, 4)];
    let checksums = ["breakout", "snake", "fifteen"]
        .map(|mode| days.map(|day| crc32fast::hash(beginning(&daily(mode, day)).as_bytes())));
    assert_eq!(
        checksums,
        [
            [1012654486, 3407575456, 2303872693, 655963802],
            [3204193563, 3516833148, 1307073777, 1709907438],
            [2909275990, 248616472, 2201308049, 2480958485]
        ]
    );
}

#[test]
fn a_year_of_daily_games_can_be_played_and_no_two_days_running_are_alike() {
    for mode in ["breakout", "snake", "fifteen"] {
        let mut last = None;
        for day in date(2027, 1, 1).series(jiff::Span::new().days(1)).take(366) {
            let game = daily(mode, day);
            let reread = Playthrough::new(&game.replay().to_string().parse().unwrap());
            assert_eq!((game.status(), reread.setup().day()), (Status::Playing, Some(day)));
            // Another seed alone would not make another game of Breakout.
            let look = Some((game.setup().levels.clone(), game.trace()));
            assert_ne!(std::mem::replace(&mut last, look.clone()), look, "{mode} on {day}");
            // Every shuffle can be solved, and the solver is slow.
            if mode != "fifteen" {
                let mut game = game.with_autoplay();
                while game.score() == 0 && game.tick() < 3000 {
                    game.advance_to(game.tick() + 1);
                }
                assert!(game.score() > 0, "{mode} on {day}");
            }
        }
    }
}

/// Records the bot's game until it has won gold, and tells whether that replay wins gold too.
fn records_gold(mode: &'static Mode, key: &str, value: &str, seed: u64) -> bool {
    let mut setup = Setup::new(mode, seed);
    setup.set(key, value).unwrap();
    setup.seat_fewest();
    let mut game = Playthrough::start(setup).unwrap().with_autoplay();
    let targets = game.setup().targets(game.standing().level.unwrap_or(1)).expect("it has medals");
    let is_gold = |game: &Playthrough| {
        let result = match mode.goals {
            Some(Goals::Levels(_)) => game.clearances().first().map(|clearance| clearance.points),
            _ if mode.is_puzzle() && game.status() != Status::Won => None,
            _ => Some(game.score()),
        };
        targets.medal(result, mode.ranking) == Some(Medal::Gold)
    };
    while game.status() == Status::Playing && game.clearances().is_empty() && !is_gold(&game) {
        game.advance_to(game.tick() + 1);
    }
    is_gold(&game) && is_gold(&Playthrough::at_end(&game.replay().to_string().parse().unwrap()))
}

#[test]
fn every_gold_medal_is_reached_by_a_recorded_game() {
    let mut count = 0;
    for &mode in CATALOGUE.modes {
        let (key, values): (_, Vec<String>) = match (mode.goals, mode.levels) {
            (Some(Goals::Levels(_)), Some(format)) => {
                let levels = format.titles(&format.campaign()).len();
                ("level", (1..=levels).map(|number| number.to_string()).collect())
            }
            (Some(Goals::Boards(key, _)), _) => {
                let spec = mode.all_options().find(|spec| spec.key == key).unwrap();
                (key, spec.values().map(String::from).collect())
            }
            _ => continue,
        };
        for value in &values {
            let is_reached = (0..10).any(|seed| records_gold(mode, key, value, seed));
            assert!(is_reached, "{} with {key} {value}", mode.name);
            count += 1;
        }
    }
    assert_eq!(count, 25 + 3 + 12 + 20);
}

#[test]
fn every_built_in_level_has_a_title_in_every_language() {
    let formats = CATALOGUE.modes.iter().filter_map(|mode| mode.levels);
    for title in formats.flat_map(|format| format.titles(&format.campaign())) {
        assert_eq!(title.to_text(&Language::default()), title.text);
        assert!(!title.to_text(&Language::of("ja")).is_ascii(), "{}", title.text);
    }
    let own = crate::engine::LevelTitle::new("Volcano", "Me");
    assert_eq!(own.to_text(&Language::of("ja")), "Volcano");
}
