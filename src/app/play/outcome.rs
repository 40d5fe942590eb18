//! The result of a game, and the card that tells it.

use super::Choice;
use super::view::Overlay;
use crate::app::Shell;
use crate::app::dialog::Dialog;
use crate::app::medals::Attainment;
use crate::app::page::GAP;
use crate::app::ui::{Reach, SHARE_KEYS, Ui};
use crate::base::language::{Label, Message, tr};
use crate::engine::Status;
use crate::engine::controls::{Control, Key};
use crate::engine::look::{BODY, Clock, LARGE, OrDash, SMALL, ThemeColor, UNIT, palette, seats};
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::{Placing, Seat};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::{Point, Rect};
use crate::store::{Bests, KEPT};

/// The width that the body of a card for one player asks for.
const BODY_WIDTH: f32 = 38.0 * UNIT;
/// The width that a card asks for if it has standings, or lies under a puzzle.
const WIDE_BODY_WIDTH: f32 = 54.0 * UNIT;
const MEDALS_HEIGHT: f32 = 5.0 * UNIT;
const FIGURE_HEIGHT: f32 = 7.0 * UNIT;
const BANNER_HEIGHT: f32 = 4.0 * UNIT;
const WINNER_HEIGHT: f32 = 5.0 * UNIT;

/// A person's place in a table of records.
#[derive(Clone, Copy)]
pub(super) struct Rank {
    /// The seat that the person played.
    pub(super) seat: Seat,
    /// The place in the table, where 0 is the best.
    pub(super) place: usize,
}

/// How a game ended.
pub(super) struct Outcome {
    /// The tick on which the game ended.
    pub(super) tick: u64,
    /// The best results for the game's options, with this game among them.
    pub(super) bests: Bests,
    /// The rank of the best person for whom the game counts, if it counts for anyone.
    pub(super) rank: Option<Rank>,
    /// Whether the game has set the best score or the best time.
    pub(super) is_record: bool,
    /// Whether the player has dismissed the first of the end screens that a mode draws itself.
    pub(super) is_acknowledged: bool,
    /// Whether the game was the editor's trial of a level.
    pub(super) is_trial: bool,
    /// Whether the game was a puzzle whose board the player had seen before.
    pub(super) is_known_board: bool,
    /// The medals of the game's board, or of the level on which it ended.
    pub(super) medals: Option<Attainment>,
}

/// Whether a game for one is won, or a person has won a match.
pub(super) fn is_won(game: &Playthrough) -> bool {
    if game.status() == Status::Won {
        return true;
    }
    let winner = Placing::leader(game.placings());
    game.players().len() > 1 && game.people().any(|(seat, _)| Some(seat) == winner)
}

impl Outcome {
    /// Draws the result over the game.
    pub(super) fn draw_card(
        &self,
        ui: &mut Ui<Choice>,
        overlay: Overlay,
        game: &Playthrough,
        shell: &Shell,
    ) {
        if game.players().len() > 1 {
            self.draw_standings(ui, overlay, game, shell);
        } else {
            self.draw_score(ui, overlay, game, shell);
        }
    }

    /// Draws the card of a game for one. It keeps low, clear of what the game says at its end.
    fn draw_score(&self, ui: &mut Ui<Choice>, overlay: Overlay, game: &Playthrough, shell: &Shell) {
        let notes = Notes::new(self, ui.scene, game, body_width(BODY_WIDTH, overlay.game));
        let (title, color) = match game.status() {
            Status::Won => (tr("victory"), palette::GREEN),
            _ => (tr("game-over"), palette::TEXT),
        };
        let card = Card {
            title: ui.scene.translate(title),
            color,
            size: (BODY_WIDTH, notes.height() + UNIT + FIGURE_HEIGHT + self.medals_height()),
            center: overlay.on_field(0.74),
        };
        let body = self.show(ui, card, overlay.game, game, shell);
        let [words, figures, medals] =
            body.rows([Fill, Fixed(FIGURE_HEIGHT), Fixed(self.medals_height())], 0.0);
        let [score, best] = figures.columns([Fill, Fill], UNIT);

        notes.draw(ui.scene, words);
        draw_figure(ui.scene, score, tr("score"), game.score(), palette::TEXT);
        draw_figure(ui.scene, best, tr("best"), OrDash(self.bests.score), palette::YELLOW);
        self.draw_medals(ui.scene, medals);
    }

    /// Draws the card of a match.
    fn draw_standings(
        &self,
        ui: &mut Ui<Choice>,
        overlay: Overlay,
        game: &Playthrough,
        shell: &Shell,
    ) {
        let table_height = game.players().len() as f32 * seats::STANDING_HEIGHT;
        let card = Card {
            title: String::new(),
            color: palette::TEXT,
            size: (WIDE_BODY_WIDTH, WINNER_HEIGHT + UNIT + table_height),
            center: overlay.on_field(0.5),
        };
        let body = self.show(ui, card, overlay.game, game, shell);
        let [winner, table] = body.rows([Fixed(WINNER_HEIGHT), Fill], UNIT);

        seats::verdict(ui.scene, winner, game.players(), Placing::leader(game.placings()));
        seats::standings(ui.scene, table, game.players(), game.placings(), |scene, rect, seat| {
            if self.is_record && self.rank.is_some_and(|rank| rank.seat == seat) {
                scene.text(tr("record"), rect, SMALL.bold().right().colored(palette::YELLOW));
            }
        });
    }

    /// Draws a puzzle's card at the far end of `area` along `axis`, and returns the room that it
    /// leaves. The puzzle shows its own moves and time there.
    pub(super) fn draw_puzzle_card(
        &self,
        ui: &mut Ui<Choice>,
        area: Rect,
        axis: Axis,
        game: &Playthrough,
        shell: &Shell,
    ) -> Rect {
        // In a wide window, the card stays near the picture.
        let area = area.centered(2.0 * area.height, area.height);
        let (title, width, center) = match axis {
            Axis::Horizontal => {
                let title = ui.scene.translate(tr("solved"));
                (title, BODY_WIDTH, Point::new(area.right(), area.center().y))
            }
            Axis::Vertical => {
                (String::new(), WIDE_BODY_WIDTH, Point::new(area.center().x, area.bottom()))
            }
        };
        let notes = Notes::new(self, ui.scene, game, body_width(width, area));
        let size = (width, notes.height() + self.medals_height());
        let card = Card { title, color: palette::GREEN, size, center };
        let body = self.show(ui, card, area.inset(UNIT, UNIT / 2.0), game, shell);
        let [words, medals] = body.rows([Fill, Fixed(self.medals_height())], 0.0);
        notes.draw(ui.scene, words);
        self.draw_medals(ui.scene, medals);

        let free_length = match axis {
            Axis::Horizontal => body.x - GAP - area.x,
            Axis::Vertical => body.y - GAP - area.y,
        };
        let [rest, _] = area.split(axis, [Fixed(free_length - UNIT), Fill], 0.0);
        rest
    }

    /// Draws a card with the buttons that every result has, and returns the room for its body.
    fn show(
        &self,
        ui: &mut Ui<Choice>,
        card: Card,
        area: Rect,
        game: &Playthrough,
        shell: &Shell,
    ) -> Rect {
        let again = if game.players().len() > 1 { tr("rematch") } else { tr("play-again") };
        let is_puzzle = game.setup().mode.is_puzzle();
        let again_key = shell.cap(if is_puzzle { Control::Action } else { Control::Restart });
        let leave = if self.is_trial { tr("back") } else { tr("menu") };
        let share_key = [shell.device_key(SHARE_KEYS)];
        let hints = [(&share_key[..], tr("share-replay"))];
        let (width, height) = card.size;

        let mut dialog = Dialog::new(ui, card.title);
        dialog.color_title(card.color);
        dialog.body(width, height);
        dialog.button(again, again_key, Choice::Again);
        dialog.button(leave, Some(Key::Escape), Choice::Leave);
        dialog.buttons_in_row();
        dialog.hints(&hints);
        dialog.center_on(card.center);
        let body = dialog.show(area);
        ui.target(
            body.row(body.height + 7.0 * UNIT, 3.0 * UNIT),
            Choice::Share,
            Reach::PointerOnly,
        );
        body
    }

    fn medals_height(&self) -> f32 {
        if self.medals.is_some() { MEDALS_HEIGHT } else { 0.0 }
    }

    fn draw_medals(&self, scene: &mut Scene, rect: Rect) {
        if let Some(medals) = self.medals {
            medals.draw(scene, rect);
        }
    }

    /// The game's place among the records, or the reason why it has none.
    fn verdict(&self, scene: &Scene, game: &Playthrough) -> String {
        let verdict = match self.rank {
            Some(_) if game.setup().day().is_some() => tr("not-best-today"),
            Some(Rank { place, .. }) if place < KEPT => {
                return scene.translate(tr("place").with("place", &(place + 1)));
            }
            Some(_) => return scene.translate(tr("no-place").with("count", &KEPT)),
            None if self.is_trial => tr("trial-sets-no-record"),
            None if game.is_autoplayed() => tr("bot-sets-no-record"),
            None if game.standing().assisted || self.is_known_board => tr("help-sets-no-record"),
            None => tr("no-points"),
        };
        scene.translate(verdict)
    }

    /// A solved puzzle's moves a second, and the player's average times.
    fn puzzle_figures(&self, scene: &Scene, moves: u64, ticks: u64) -> Vec<String> {
        let mut lines = Vec::new();
        if ticks > 0 {
            let pace = format!("{:.2}", moves as f32 * 100.0 / ticks as f32);
            lines.push(scene.translate(tr("pace").with("pace", &pace)));
        }
        lines.push(match self.bests.averages.map(|ticks| OrDash(ticks.map(Clock::Hundredths))) {
            [OrDash(None), _] => scene.translate(tr("no-average")),
            [five, twelve] => {
                scene.translate(tr("averages").with("five", &five).with("twelve", &twelve))
            }
        });
        lines
    }
}

/// The ways in which one result's card differs from another's.
struct Card {
    title: String,
    color: ThemeColor,
    /// The width and the height of the card's body.
    size: (f32, f32),
    center: Point,
}

/// The least width that a card's body has in `area`, if it asks for `wanted`.
fn body_width(wanted: f32, area: Rect) -> f32 {
    wanted.min(area.width - 4.0 * GAP)
}

/// The measured sentences on a result's card, under a banner if the game has set a record.
struct Notes {
    banner_height: f32,
    /// Each sentence, with its height.
    lines: Vec<(String, f32)>,
}

impl Notes {
    const STYLE: TextStyle = SMALL.centered().wrapped();

    fn new(outcome: &Outcome, scene: &Scene, game: &Playthrough, width: f32) -> Self {
        let mut texts = Vec::new();
        if !outcome.is_record {
            texts.push(outcome.verdict(scene, game));
        }
        if let Some(ticks) = game.standing().clock {
            texts.extend(outcome.puzzle_figures(scene, game.score(), ticks));
        }
        let measure = |text: String| {
            let height = scene.text_height(&text, Self::STYLE, width).ceil() + UNIT / 2.0;
            (text, height)
        };
        Self {
            banner_height: if outcome.is_record { BANNER_HEIGHT + UNIT / 2.0 } else { 0.0 },
            lines: texts.into_iter().map(measure).collect(),
        }
    }

    fn height(&self) -> f32 {
        self.banner_height + self.lines.iter().map(|(_, height)| height).sum::<f32>()
    }

    fn draw(&self, scene: &mut Scene, rect: Rect) {
        let [banner, rest] = rect.rows([Fixed(self.banner_height), Fill], 0.0);
        if self.banner_height > 0.0 {
            draw_record_banner(scene, banner.centered(banner.width, BANNER_HEIGHT));
        }
        let heights = self.lines.iter().map(|&(_, height)| Fixed(height));
        for ((text, _), line) in self.lines.iter().zip(rest.parts(Axis::Vertical, heights, 0.0)) {
            scene.text(text, line, Self::STYLE);
        }
    }
}

fn draw_record_banner(scene: &mut Scene, rect: Rect) {
    let radius = rect.height / 2.0;
    scene.rounded(rect, radius, scene.mix(palette::PANEL, palette::YELLOW, 0.18));
    scene.outline(rect, radius, 1.5, palette::YELLOW);
    let style = BODY.bold().centered().colored(palette::YELLOW);
    scene.text(tr("new-record"), rect.inset(radius, 0.0), style);
}

/// Draws a large value under a small caption, both centred.
fn draw_figure(
    scene: &mut Scene,
    rect: Rect,
    caption: Message,
    value: impl Label,
    color: ThemeColor,
) {
    let [above, below] = rect.rows([Fixed(2.5 * UNIT), Fill], 0.0);
    scene.text(caption, above, SMALL.centered());
    scene.text(value, below, LARGE.centered().colored(color));
}
