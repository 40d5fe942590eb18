//! The result of a game, and the card that tells it.

use jiff::civil::Date;

use super::Choice;
use super::sequel::Sequel;
use super::triumph::{Celebration, Triumph};
use super::view::Overlay;
use crate::app::dialog::Dialog;
use crate::app::medals::Attainment;
use crate::app::options::LEVEL_OPTION;
use crate::app::prelude::*;
use crate::app::ui::{COPY_KEYS, SHARE_KEYS};
use crate::engine::Status;
use crate::engine::look::{Clock, OrDash, seats};
use crate::engine::medals::Medal;
use crate::engine::seats::Placing;
use crate::engine::series::Series;
use crate::store::{Bests, KEPT};

const SCORE_CARD_WIDTH: f32 = 38.0 * UNIT;
const STANDINGS_WIDTH: f32 = 54.0 * UNIT;
const BANNER_HEIGHT: f32 = 5.0 * UNIT;
const FIGURE_HEIGHT: f32 = 7.0 * UNIT;
const MEDALS_HEIGHT: f32 = 5.0 * UNIT;
const AWARD_HEIGHT: f32 = 7.5 * UNIT;
const WINNER_HEIGHT: f32 = 5.0 * UNIT;

pub(super) struct Outcome {
    pub(super) tick: u64,
    /// The best results for the game's options, with this game among them.
    pub(super) bests: Bests,
    /// The place in the records of the best-placed person, where 0 is the best. `None` if nobody's
    /// score has entered them.
    pub(super) rank: Option<usize>,
    /// Whether the game has set the best score or the best time.
    pub(super) is_record: bool,
    /// Whether that record has replaced an earlier one.
    pub(super) has_broken_record: bool,
    /// Whether the player has dismissed the first of the end screens that a mode draws itself.
    pub(super) is_acknowledged: bool,
    pub(super) is_trial: bool,
    /// Whether the game was a puzzle whose board the player had seen before.
    pub(super) is_known_board: bool,
    /// The medals for the puzzle's board, or for the level on which the game ended.
    pub(super) medals: Option<Attainment>,
    /// The medal that the game has just won, if it is better than the one before.
    pub(super) new_medal: Option<Medal>,
    pub(super) celebration: Option<Celebration>,
    pub(super) sequel: Sequel,
    /// The day, if the game was a daily game.
    pub(super) day: Option<Date>,
    /// Whether the card leads to a campaign's map.
    pub(super) has_map: bool,
    /// In a puzzle, the bot's game on the same board, which may still be going on.
    pub(super) solver: Option<Playthrough>,
}

/// Whether a single-player game is won, or a multiplayer match was won by a person and not a bot.
pub(super) fn is_won(game: &Playthrough) -> bool {
    if game.status() == Status::Won {
        return true;
    }
    let winner = Placing::leader(game.placings());
    game.players().len() > 1 && game.people().any(|(seat, _)| Some(seat) == winner)
}

/// Whether a key copies or saves a result. On a result it does so whatever else it is bound to.
pub(super) fn is_for_sending(key: Key) -> bool {
    COPY_KEYS.contains(&key) || SHARE_KEYS.contains(&key)
}

impl Outcome {
    /// Draws the result card of a single-player game, with its score and the best score.
    pub(super) fn draw_score(&self, ui: &mut Ui<Choice>, overlay: Overlay, game: &Playthrough) {
        let (title, color) = match (self.triumph(), game.status()) {
            (Some(Triumph::Campaign), _) => (tr("campaign-won"), palette::YELLOW),
            (Some(Triumph::Rival), _) => (tr("rival-beaten"), palette::GREEN),
            (Some(Triumph::Record), _) => (tr("new-record"), palette::YELLOW),
            (_, Status::Won) => (tr("victory"), palette::GREEN),
            _ => (tr("game-over"), palette::TEXT),
        };
        let mut dialog = Dialog::new(ui, title);
        dialog.title_color = color;
        // The card keeps low, clear of what the game itself says at its end.
        // An upright phone has room for it below the field.
        let share = if dialog.ui.shell.is_phone() { 2.0 } else { 0.74 };
        dialog.center = Some(overlay.on_field(share));
        self.add_verdict(&mut dialog, game);
        dialog.body = (SCORE_CARD_WIDTH, self.awards_height(game) + FIGURE_HEIGHT);
        let [card, body] = self.show(dialog, overlay.game, game);
        self.celebrate(ui, card);

        let figures = [
            (tr("score"), Some(game.score()), palette::TEXT),
            (tr("best"), self.bests.score, palette::YELLOW),
        ];
        let places = self.draw_awards(ui.scene, body, game).columns([Fill, Fill], UNIT);
        for ((caption, value, color), place) in figures.into_iter().zip(places) {
            let [above, below] = place.rows([Fixed(2.5 * UNIT), Fill], 0.0);
            ui.scene.text(caption, above, SMALL.centered());
            ui.scene.text(OrDash(value), below, LARGE.centered().colored(color));
        }
    }

    /// Draws the result card of a multiplayer match, with the winner and the standings.
    pub(super) fn draw_standings(&self, ui: &mut Ui<Choice>, overlay: Overlay, game: &Playthrough) {
        let table_height = game.players().len() as f32 * seats::STANDING_HEIGHT;
        let series =
            if let Sequel::NextMatch(series) = self.sequel { series } else { Series::default() };
        let mut dialog = Dialog::new(ui, "");
        dialog.center = Some(overlay.on_field(0.5));
        // A phone on its side has no line to spare above a long table.
        let has_room = overlay.game.height > table_height + 22.0 * UNIT;
        if self.has_broken_record && has_room {
            dialog.text(tr("new-record"));
        }
        dialog.body = (STANDINGS_WIDTH, WINNER_HEIGHT + UNIT + table_height);
        let [card, body] = self.show(dialog, overlay.game, game);
        self.celebrate(ui, card);

        let [winner, table] = body.rows([Fixed(WINNER_HEIGHT), Fill], UNIT);
        seats::verdict(ui.scene, winner, game.players(), Placing::leader(game.placings()));
        seats::standings(ui.scene, table, game.players(), game.placings(), |scene, rect, seat| {
            let style = SMALL.bold().right().colored(palette::YELLOW);
            if series.decided() > 0 {
                scene.text(tr("wins-are").with("count", &series.wins(seat)), rect, style);
            }
        });
    }

    /// Draws the result card of a solved puzzle in the middle of `area`. The card leaves out the
    /// moves and the time, since the puzzle's own view shows them.
    pub(super) fn draw_solve(&self, ui: &mut Ui<Choice>, area: Rect, game: &Playthrough) {
        // Under the picture, a title would take room from it.
        let has_title = area.height > area.width;
        let mut dialog = Dialog::new(ui, if has_title { tr("solved") } else { Message::Text("") });
        dialog.title_color = palette::GREEN;
        self.add_verdict(&mut dialog, game);
        if let Some(solver) = &self.solver {
            let is_done = solver.status() == Status::Won;
            let moves = if is_done { solver.score().to_string() } else { "…".into() };
            dialog.text(tr("against-solver").with("own", &game.score()).with("solver", &moves));
        }
        if let Some(ticks @ 1..) = game.standing().clock {
            let pace = format!("{:.2}", game.score() as f32 * 100.0 / ticks as f32);
            dialog.text(tr("pace").with("pace", &pace));
        }
        if let [five @ OrDash(Some(_)), twelve] =
            self.bests.averages.map(|ticks| OrDash(ticks.map(Clock::Hundredths)))
        {
            dialog.text(tr("averages").with("five", &five).with("twelve", &twelve));
        }
        dialog.body = (SCORE_CARD_WIDTH, self.awards_height(game));
        let [card, body] = self.show(dialog, area, game);
        self.celebrate(ui, card);
        self.draw_awards(ui.scene, body, game);
    }

    /// Adds a daily game's date and the streak, and then the game's place among the records or the
    /// reason why it has none.
    fn add_verdict(&self, dialog: &mut Dialog<Choice>, game: &Playthrough) {
        if let Some(day) = self.day {
            let shell = dialog.ui.shell;
            let days = shell.store.records().streak(shell.today());
            let streak = tr("days").with("days", &days).to_text(&shell.language);
            dialog.text(tr("daily-result").with("date", &day).with("streak", &streak));
        }
        match self.rank {
            Some(_) if self.is_record => {}
            Some(_) if self.day.is_some() => dialog.text(tr("not-best-today")),
            Some(place) if place < KEPT => {
                dialog.text(tr("place").with("place", &(place + 1)));
            }
            Some(_) => dialog.text(tr("no-place").with("count", &KEPT)),
            None if self.is_trial => dialog.text(tr("trial-sets-no-record")),
            None if game.is_autoplayed() => dialog.text(tr("bot-sets-no-record")),
            None if game.standing().assisted || self.is_known_board => {
                dialog.text(tr("help-sets-no-record"));
            }
            None => dialog.text(tr("no-points")),
        }
    }

    /// Adds the buttons for playing again and leaving, draws the card in `area`, and returns the
    /// whole card and the area of its body, for the caller to fill.
    fn show(&self, dialog: Dialog<Choice>, area: Rect, game: &Playthrough) -> [Rect; 2] {
        let shell = dialog.ui.shell;
        let again = match self.sequel {
            Sequel::Again if game.players().len() > 1 => tr("rematch").to_text(&shell.language),
            Sequel::Again | Sequel::FromStart => tr("play-again").to_text(&shell.language),
            Sequel::Retry(level) => {
                tr("retry-level").with("number", &level).to_text(&shell.language)
            }
            Sequel::NextMatch(_) => tr("next-match").to_text(&shell.language),
        };
        let is_puzzle = game.setup().mode.is_puzzle();
        let again_key = shell.cap(if is_puzzle { Control::Action } else { Control::Restart });
        let again_key = again_key.filter(|&key| !is_for_sending(key));
        let leave = if self.is_trial { tr("back") } else { tr("menu") };
        let share_key = [shell.device_key(SHARE_KEYS)];
        let copy_key = [shell.device_key(COPY_KEYS)];
        let hints = [(&copy_key[..], tr("copy-to-send")), (&share_key[..], tr("share"))];

        // Bound anew, so that it may borrow the hints.
        let mut dialog = dialog;
        dialog.button(again, again_key, Choice::Again);
        if self.has_map {
            dialog.button(tr("map"), None, Choice::Map);
        }
        dialog.button(leave, Some(Key::Escape), Choice::Leave);
        dialog.has_button_row = true;
        dialog.hints = &hints;
        dialog.hint_choices = &[Choice::Copy, Choice::Share];
        dialog.show_card(area)
    }

    fn celebrate(&self, ui: &mut Ui<Choice>, card: Rect) {
        if let Some(celebration) = &self.celebration {
            celebration.draw(ui.scene, card, ui.shell.store.settings().reduced_motion);
        }
    }

    fn triumph(&self) -> Option<Triumph> {
        self.celebration.as_ref().map(|celebration| celebration.triumph)
    }

    /// Whether a record gets a banner. It gets none if it is the card's title, or if it is only the
    /// first result of a day, or from a later level than the first.
    fn has_banner(&self, game: &Playthrough) -> bool {
        let is_title = self.triumph() == Some(Triumph::Record) && !game.setup().mode.is_puzzle();
        let is_late_start =
            game.setup().options.get(LEVEL_OPTION).is_some_and(|level| level != "1");
        let is_worth_telling = self.has_broken_record || (self.day.is_none() && !is_late_start);
        self.is_record && is_worth_telling && !is_title
    }

    fn banner_height(&self, game: &Playthrough) -> f32 {
        if self.has_banner(game) { BANNER_HEIGHT } else { 0.0 }
    }

    fn awards_height(&self, game: &Playthrough) -> f32 {
        let medals_height = match (self.medals, self.new_medal) {
            (None, _) => 0.0,
            (Some(_), None) => MEDALS_HEIGHT,
            (Some(_), Some(_)) => AWARD_HEIGHT,
        };
        self.banner_height(game) + medals_height
    }

    /// Draws any record's banner at the top of `body` and any medals at its bottom, and returns
    /// the room between them.
    fn draw_awards(&self, scene: &mut Scene, body: Rect, game: &Playthrough) -> Rect {
        let medals_height = self.awards_height(game) - self.banner_height(game);
        let [banner, rest, medals] =
            body.rows([Fixed(self.banner_height(game)), Fill, Fixed(medals_height)], 0.0);
        if self.has_banner(game) {
            draw_record_banner(scene, banner.inset(0.0, UNIT / 2.0));
        }
        match (self.medals, self.new_medal) {
            (None, _) => {}
            (Some(attainment), None) => attainment.draw(scene, medals),
            (Some(attainment), Some(medal)) => {
                attainment.draw_award(scene, medals.inset(0.0, 4.0).shifted(0.0, 4.0), medal)
            }
        }
        rest
    }
}

fn draw_record_banner(scene: &mut Scene, rect: Rect) {
    let radius = rect.height / 2.0;
    scene.rounded(rect, radius, scene.mix(palette::PANEL, palette::YELLOW, 0.18));
    scene.outline(rect, radius, 1.5, palette::YELLOW);
    let style = BODY.bold().centered().colored(palette::YELLOW);
    scene.text(tr("new-record"), rect.inset(radius, 0.0), style);
}
