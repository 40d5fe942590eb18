//! The ordinary game, the daily game and a race each keep a save of their own.

use super::challenges::recorded;
use super::*;
use crate::base::language::tr;
use crate::store::Slot;

fn race(name: &str, ticks: u64) -> impl FnOnce(Launch) -> App {
    let ghost = Ghost::new(recorded(new_game("breakout", &[]), ticks), name.into(), None);
    |launch| App::race(launch, ghost, SavedGame::Resume, None)
}

impl Arcade {
    /// Plays Breakout for a while, and gives the state in which it is left.
    fn play_and_pause(&mut self, ticks: u64) -> String {
        let trace = self.tap(Key::Left).tap(Key::Space).wait(ticks).tap(Key::Escape).game().trace();
        self.app.shell.store.flush();
        // Saves are listed by the times of their files, which some systems keep coarsely.
        std::thread::sleep(std::time::Duration::from_millis(20));
        trace
    }

    fn saves(&mut self) -> Vec<Slot> {
        self.app.shell.store.flush();
        self.app.shell.store.saves(CATALOGUE.find("breakout").unwrap())
    }
}

/// The menu, after a campaign, the daily game and a race have been left in these states.
fn three_saves() -> (Arcade, [String; 3]) {
    let mut arcade = Arcade::playing("breakout", &[]);
    let campaign = arcade.play_and_pause(150);
    arcade.click(tr("menu")).click(tr("breakout-title")).click(tr("daily"));
    let daily = arcade.play_and_pause(120);
    let mut arcade = arcade.relaunch(race("A friend", 900));
    let race = arcade.play_and_pause(170);
    (arcade.relaunch(App::menu), [campaign, daily, race])
}

pub(super) fn with_three_saves() -> Arcade {
    three_saves().0
}

pub(super) fn with_every_kind_of_save() -> Arcade {
    let mut arcade = with_three_saves().relaunch(race("", 800));
    arcade.play_and_pause(10);
    let game = new_game("breakout", &[("difficulty", "hard")]);
    let mut arcade = arcade.relaunch(|launch| App::play(launch, game, SavedGame::Keep, None));
    arcade.play_and_pause(10);
    arcade.relaunch(App::menu)
}

#[test]
fn a_campaign_a_daily_game_and_a_race_all_resume() {
    let (mut arcade, traces) = three_saves();
    let daily = tr("daily-of").with("date", &TODAY).to_text(&Language::default());
    for (name, trace) in ["Your game", &daily, "The race against A friend"].into_iter().zip(&traces)
    {
        arcade = arcade.relaunch(App::menu);
        assert_eq!(arcade.click(tr("continue")).click(name).game().trace(), *trace);
    }
    assert!(arcade.tap(Key::Char('P')).wait(COUNTDOWN).shows("A friend"));

    let mut arcade = arcade.relaunch(App::menu);
    assert_eq!(arcade.click(tr("breakout-title")).click(tr("daily")).game().trace(), traces[1]);
}

#[test]
fn a_new_game_asks_before_it_replaces_a_save_and_a_double_click_is_no_answer() {
    let (mut arcade, [campaign, ..]) = three_saves();
    arcade.click(tr("breakout-title"));
    let (_, button) = arcade.texts().into_iter().find(|text| text.0 == "New game").unwrap();
    assert!(arcade.click_at(button.center()).click_at(button.center()).shows(tr("replace-save")));
    assert_eq!(arcade.tap(Key::Enter).game().trace(), campaign);

    let mut arcade = arcade.relaunch(App::menu);
    arcade.click(tr("breakout-title")).click(tr("new-game")).click(tr("replace-saved"));
    let replacement = arcade.play_and_pause(20);
    let mut arcade = arcade.relaunch(App::menu);
    assert_eq!(arcade.saves().len(), 3);
    assert_eq!(arcade.click(tr("continue")).click("Your game").game().trace(), replacement);
}

#[test]
fn a_save_that_is_displaced_without_a_question_is_kept() {
    let slots = with_every_kind_of_save().saves();
    let count = |is_it: fn(&Slot) -> bool| slots.iter().filter(|slot| is_it(slot)).count();
    assert_eq!(count(|slot| matches!(slot, Slot::Earlier(_))), 1);
    assert_eq!((count(|slot| matches!(slot, Slot::Race(_))), slots.len()), (2, 5));
}
