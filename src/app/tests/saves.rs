//! The saves of the ordinary game, the daily game and a race, and what the player sees of a disk
//! that fails.

use super::challenges::recorded;
use super::*;
use crate::store::Slot;

fn rival(name: &str, ticks: u64) -> Ghost {
    Ghost::new(recorded(new_game("breakout", &[]), ticks), name.into(), None)
}

impl Arcade {
    /// Plays Breakout for a while, and gives the state in which it is left.
    fn play_and_pause(&mut self, ticks: u64) -> String {
        self.tap(Key::Left).tap(Key::Space).wait(ticks).tap(Key::Escape).game().trace()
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
    arcade.click(tr("menu")).click(tr("daily-games")).click(tr("breakout-title"));
    let daily = arcade.play_and_pause(120);
    let mut arcade = arcade.relaunch(race(rival("A friend", 900)));
    let raced = arcade.play_and_pause(170);
    (arcade.relaunch(App::menu), [campaign, daily, raced])
}

pub(super) fn with_three_saves() -> Arcade {
    let (arcade, _) = three_saves();
    arcade
}

pub(super) fn with_every_kind_of_save() -> Arcade {
    let mut arcade = with_three_saves().relaunch(race(rival("", 800)));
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
    assert_eq!(
        arcade.click(tr("daily-games")).click(tr("breakout-title")).game().trace(),
        traces[1]
    );
}

#[test]
fn a_new_game_asks_before_it_replaces_a_save_and_a_double_click_is_no_answer() {
    let (mut arcade, [campaign, ..]) = three_saves();
    arcade.click(tr("breakout-title"));
    let button = arcade.find(tr("new-game"));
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
    let count = |is_kind: fn(&Slot) -> bool| slots.iter().filter(|slot| is_kind(slot)).count();
    assert_eq!(count(|slot| matches!(slot, Slot::Earlier(_))), 1);
    assert_eq!((count(|slot| matches!(slot, Slot::Race(_))), slots.len()), (2, 5));
}

/// A game of Classic Breakout whose record cannot be written.
fn blocked() -> Arcade {
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    arcade.home.write("replays", "in the way");
    arcade.tap(Key::Enter).wait_for_result();
    arcade
}

fn with_save(mode: &'static str, rest: &str) -> Arcade {
    let home = Home::in_memory();
    home.write(
        &format!("saves/{mode}.replay"),
        format!("centicade-replay 1\nmode {mode}\n{rest}\n"),
    );
    Arcade::open(home, 0, &Language::default(), App::menu)
}

#[test]
fn quitting_with_something_pending_says_so_and_ends_once_it_is_saved() {
    let mut arcade = blocked();
    assert!(arcade.shows(tr("new-record")) && arcade.records().is_empty());
    assert!(arcade.tap(Key::Char('Q')).shows(tr("unsaved")));
    assert!(arcade.tap(Key::Escape).tap(Key::Enter).tap(Key::Enter).wait(2000).shows(tr("trying")));
    arcade.home.remove("replays");
    assert_eq!(arcade.records().len(), 1);
    assert!(!arcade.wait(1).app.is_running());
}

#[test]
fn quitting_with_something_pending_ends_by_itself_or_when_asked_again() {
    assert!(!blocked().tap(Key::Char('Q')).wait(400).app.is_running());
    assert!(!blocked().tap(Key::Char('Q')).tap(Key::Char('Q')).app.is_running());
}

#[test]
fn a_save_keeps_its_rules_and_a_restart_takes_the_latest() {
    let mut arcade = with_save("breakout", "rules 1\n90 mark");
    arcade.click(tr("continue")).tap(Key::Enter).wait(COUNTDOWN);
    let mut arcade = arcade.relaunch(App::menu);
    assert_eq!(arcade.click(tr("continue")).game().setup().revision, 1);
    assert_eq!(arcade.tap(Key::Char('R')).game().setup().revision, 2);
}

#[test]
fn a_long_save_is_resumed_behind_a_screen_of_progress_which_short_work_does_not_show() {
    let mut arcade = with_save("bounce", "set stage walls\n9000000 mark");
    let chip = arcade.find(tr("continue"));
    arcade.app.handle(Event::Pointer(chip.center()));
    arcade.app.handle(Event::Click { is_down: true });
    for tick in 1..=30 {
        arcade.jobs.step_all();
        arcade.app.tick();
        assert_eq!(arcade.shows(tr("loading")), tick >= 20, "in tick {tick}");
    }
    assert_eq!(arcade.wait(1).game().tick(), 9_000_000);
}
