//! Whole games: the bot's, and those of replays.

use std::fs;
use std::path::PathBuf;

use strum::VariantArray;

use super::*;
use crate::base::language::Language;
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::engine::{Context, Setup, Status, View};
use crate::games::breakout::MODE;
use crate::games::breakout::bot::Marksman;
use crate::games::breakout::view::BreakoutView;
use crate::graphics::scene::Scene;
use crate::raster::Rect;

fn campaign() -> Vec<Level> {
    levels::parse_strictly(levels::FORMAT.campaign_text()).unwrap()
}

/// Lets the bot play to the end or for `limit` ticks, and tells how many it played.
fn autoplay(table: &mut Table, limit: u32, mut watch: impl FnMut(&Table)) -> u32 {
    let (mut bot, mut actions, mut ticks) = (Marksman::default(), Vec::new(), 0);
    while ticks < limit && table.game.standing().status == Status::Playing {
        actions.clear();
        table.events.clear();
        assert!(
            crate::engine::Actions::default().ask(&mut bot, &table.game, &mut actions).is_ready()
        );
        table.act(&actions);
        watch(table);
        ticks += 1;
    }
    ticks
}

#[test]
fn the_bot_wins_the_campaign_on_every_difficulty() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        let mut table = Table::of(campaign(), difficulty, 0);
        autoplay(&mut table, 300_000, |_| {});
        assert_eq!(table.game.phase, Phase::Over(Status::Won), "{difficulty}");
    }
}

#[test]
fn the_campaign_brings_in_every_brick_and_bonus_a_few_at_a_time() {
    let (mut bricks, mut bonuses) = (Vec::new(), vec![Bonus::Lightning]);
    for (index, level) in campaign().iter().enumerate() {
        let known = bricks.len() + bonuses.len();
        for (brick, bonus) in level.bricks.into_iter().zip(level.bonuses) {
            assert!(
                bonus.is_none() || brick.is_some(),
                "{} hides a bonus in thin air",
                level.title
            );
            bricks.extend(brick.filter(|brick| !bricks.contains(brick)));
            bonuses.extend(bonus.filter(|bonus| !bonuses.contains(bonus)));
        }
        assert!(index == 0 || bricks.len() + bonuses.len() - known <= 5, "{}", level.title);
    }
    assert_eq!((bricks.len(), bonuses.len()), (Brick::VARIANTS.len(), Bonus::VARIANTS.len()));
}

#[test]
fn a_recording_of_an_imported_set_plays_after_its_file_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Mine");
    let text = levels::to_text(&[level("/.d*c!z/..bb", "/.+?b"), level("#a", "")]);
    fs::write(&file, text.replace("-\n", "\n").replace('.', " ").replace('\n', "\r\n")).unwrap();
    let setup = Setup {
        levels: Some(levels::FORMAT.load(&crate::Disk, &file).unwrap().set),
        ..Setup::new(&MODE, 5)
    };
    let mut live = Playthrough::start(setup).unwrap().with_autoplay();
    live.advance_to(20_000);
    folder.close().unwrap();

    let text = live.replay().to_string();
    let mut again = Playthrough::new(&text.parse().unwrap());
    again.advance_to(20_000);
    assert_eq!((again.status(), again.trace()), (Status::Won, live.trace()));
    assert_eq!(again.setup().levels, live.setup().levels);
}

#[test]
fn a_bad_level_or_level_number_in_a_replay_is_named() {
    let error = |rest: &str| {
        format!("centicade-replay 1\nmode breakout\n{rest}")
            .parse::<Replay>()
            .unwrap_err()
            .to_string()
    };
    let block = "levels Mine\n| Level:\n| Us\n| One\n| Bricks:\n| ..Q";
    assert!(error(block).starts_with("line 8: 'Q' in column 3 is not a brick"));
    for number in ["0", "26"] {
        assert!(error(&format!("set level {number}")).contains("the set has levels 1 to 25"));
    }
}

#[test]
#[ignore = "needs LBREAKOUT_LEVELS, a folder of sets such as that of Debian's lbreakouthd-data"]
fn the_bot_plays_every_level_in_a_folder_for_a_minute() {
    let folder = PathBuf::from(std::env::var_os("LBREAKOUT_LEVELS").expect("set LBREAKOUT_LEVELS"));
    let (mut sets, mut played, mut passed_over, mut scene) = (0, 0, 0, Scene::default());
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        println!("{}", path.display());
        sets += 1;
        let set = levels::FORMAT.load(&crate::Disk, &path).unwrap().set;
        for level in levels::parse_strictly(&set.text).unwrap() {
            if Table::of(vec![level.clone()], Difficulty::Hard, 0).game.balls.is_empty() {
                passed_over += 1;
                continue;
            }
            // A game that ends early starts again, until the minute is full.
            let mut left = 6000;
            while left > 0 {
                let mut table = Table::of(vec![level.clone()], Difficulty::Hard, left.into());
                let mut view = BreakoutView::new(Vec::new());
                left -=
                    autoplay(&mut table, left, |table| view.animate(&table.game, &table.events));
                scene.begin(Rect::new(0.0, 0.0, 960.0, 720.0), &Language::default());
                view.draw(&table.game, &Context::CANONICAL, &mut scene);
            }
            played += 1;
        }
    }
    println!("{sets} sets: {played} levels played, {passed_over} with nothing to break");
    assert!(played > 0);
}
