//! The result of a game, and its card.

use super::Choice;
use super::overlays::{BUTTON, LINE, PADDING, WIDTH, card, field_middle};
use crate::app::Shell;
use crate::app::medals::Attainment;
use crate::app::ui::{Reach, SHARE_KEYS, Ui, share};
use crate::base::language::tr;
use crate::engine::Status;
use crate::engine::controls::{Control, Key};
use crate::engine::look::{
    self, BODY, Clock, FIGURE_HEIGHT, LARGE, OrDash, SMALL, UNIT, palette, seats,
};
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::{Placing, Seat};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::{Point, Rect};
use crate::store::{Bests, KEPT};

/// The inner height of a puzzle's card.
const STRIP: f32 = 3.0 * LINE + MEDALS + FOOT;
/// The height of the line of medals.
const MEDALS: f32 = 5.0 * UNIT;
/// The height of the buttons, with the line under them.
const FOOT: f32 = BUTTON + LINE;
/// What that card takes from the bottom of the window.
pub(super) const STRIP_ROOM: f32 = STRIP + 2.0 * PADDING + UNIT;

/// How a game ended.
pub(super) struct Outcome {
    pub(super) tick: u64,
    /// With this game among them.
    pub(super) bests: Bests,
    pub(super) is_record: bool,
    pub(super) is_acknowledged: bool,
    pub(super) is_trial: bool,
    /// Whether it was a puzzle whose board the player had seen before.
    pub(super) is_known_board: bool,
    is_daily: bool,
    /// Those of its board, or of the level on which it ended.
    pub(super) medals: Option<Attainment>,
    /// Those in the records, from 0, of each person for whom the game counts. The best is first.
    places: Vec<(Seat, usize)>,
}

/// Whether the first seat has won, or any person.
pub(super) fn is_won(game: &Playthrough) -> bool {
    let winner = Placing::leader(game.placings()).filter(|_| game.players().len() > 1);
    game.status() == Status::Won || game.people().any(|(seat, _)| Some(seat) == winner)
}

impl Outcome {
    pub(super) fn new(
        game: &Playthrough,
        places: Vec<(Seat, usize)>,
        before: Bests,
        bests: Bests,
    ) -> Self {
        let is_record = places.first().is_some_and(|best| best.1 == 0 || bests.time != before.time);
        Self {
            tick: game.tick(),
            bests,
            is_record,
            is_acknowledged: false,
            is_trial: false,
            is_known_board: false,
            is_daily: game.setup().day().is_some(),
            medals: None,
            places,
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui<Choice>, area: Rect, game: &Playthrough, shell: &Shell) {
        let (buttons, again) = match game.standing().clock {
            Some(ticks) => (self.draw_strip(ui.scene, area, game, ticks), Control::Action),
            None if game.players().len() > 1 => {
                (self.draw_standings(ui.scene, area, game), Control::Restart)
            }
            None => (self.draw_card(ui.scene, area, game), Control::Restart),
        };
        if let Some(medals) = self.medals {
            medals.draw(ui.scene, buttons.row(-MEDALS - UNIT / 2.0, MEDALS));
        }
        let link = buttons.row(BUTTON + UNIT, LINE);
        ui.target(link, Choice::Share, Reach::PointerOnly);
        let words = look::key_cap(ui.scene, link, shell.device_key(SHARE_KEYS));
        ui.scene.text(tr("share-replay"), words.inset(UNIT / 2.0, 0.0), SMALL);
        let split = buttons.width / 2.0 + 2.0 * UNIT;
        ui.keyed_button(
            buttons.column(0.0, split),
            if game.players().len() > 1 { tr("rematch") } else { tr("play-again") },
            shell.cap(again),
            Choice::Again,
        );
        let rest = buttons.column(split + UNIT, buttons.width - split - UNIT);
        ui.keyed_button(
            rest,
            if self.is_trial { tr("back") } else { tr("menu") },
            Some(Key::Escape),
            Choice::Menu,
        );
    }

    /// It keeps low, clear of what the game itself says at its end. Returns the buttons' row.
    fn draw_card(&self, scene: &mut Scene, area: Rect, game: &Playthrough) -> Rect {
        let height = 7.5 * UNIT + FIGURE_HEIGHT + UNIT + self.medals.map_or(0.0, |_| MEDALS) + FOOT;
        let middle = (area.height * 0.7).min(area.height * 0.86 - height / 2.0 - PADDING);
        let inner =
            card(scene, Point::new(field_middle(area, game.setup().mode), middle), WIDTH, height);
        let (title, color) = match game.status() {
            Status::Won => (tr("victory"), palette::GREEN),
            _ => (tr("game-over"), palette::TEXT),
        };
        scene.text(title, inner.row(0.0, 4.0 * UNIT), LARGE.colored(color));
        self.draw_verdict(scene, inner.row(4.0 * UNIT, LINE), SMALL, game);

        let [left, right] =
            [0, 1].map(|index| share(inner.row(7.5 * UNIT, FIGURE_HEIGHT), index, 2, UNIT));
        look::figure(scene, left, tr("score"), game.score(), palette::TEXT);
        look::figure(scene, right, tr("best"), OrDash(self.bests.score), palette::YELLOW);
        inner.row(height - FOOT, BUTTON)
    }

    /// The card of a match. Returns the buttons' row.
    fn draw_standings(&self, scene: &mut Scene, area: Rect, game: &Playthrough) -> Rect {
        let (players, placings, top) = (game.players(), game.placings(), 6.0 * UNIT);
        let height = top + players.len() as f32 * seats::STANDING_HEIGHT + 1.5 * UNIT + FOOT;
        let inner = card(scene, area.center(), (area.width - 2.0 * UNIT).min(56.0 * UNIT), height);
        seats::verdict(
            scene,
            inner.row(0.0, top - UNIT),
            players,
            Placing::leader(placings.clone()),
        );
        seats::standings(scene, inner.row(top, height), players, placings, |scene, rect, seat| {
            if self.is_record && self.places[0].0 == seat {
                scene.text(tr("record"), rect, SMALL.bold().right().colored(palette::YELLOW));
            }
        });
        inner.row(height - FOOT, BUTTON)
    }

    /// A puzzle shows its own moves and time, so its card is a strip under it. Returns the
    /// buttons' row.
    fn draw_strip(&self, scene: &mut Scene, area: Rect, game: &Playthrough, ticks: u64) -> Rect {
        let center = Point::new(area.center().x, area.height - STRIP / 2.0 - PADDING - UNIT);
        let inner = card(scene, center, (area.width - 2.0 * UNIT).min(62.0 * UNIT), STRIP);
        let line = |index: u8| inner.row(f32::from(index) * LINE - UNIT / 2.0, LINE);
        let (top, split) = (line(0), 0.3 * inner.width);
        scene.text(tr("solved"), top.column(0.0, split), BODY.bold().colored(palette::GREEN));
        self.draw_verdict(scene, top.column(split, top.width - split), SMALL.right(), game);

        if ticks > 0 {
            let pace = game.score() as f32 * 100.0 / ticks as f32;
            scene.text(tr("pace").with("pace", &format_args!("{pace:.2}")), line(1), SMALL);
        }
        match self.bests.averages.map(|ticks| OrDash(ticks.map(Clock::Hundredths))) {
            [OrDash(None), _] => scene.text(tr("no-average"), line(2), SMALL),
            [five, twelve] => scene.text(
                tr("averages").with("five", &five).with("twelve", &twelve),
                line(2),
                SMALL,
            ),
        }
        inner.row(STRIP - FOOT, BUTTON)
    }

    fn draw_verdict(&self, scene: &mut Scene, rect: Rect, style: TextStyle, game: &Playthrough) {
        match self.places.first().map(|best| best.1) {
            _ if self.is_record => {
                scene.text(tr("new-record"), rect, style.bold().colored(palette::YELLOW))
            }
            Some(_) if self.is_daily => scene.text(tr("not-best-today"), rect, style),
            Some(place @ ..KEPT) => {
                scene.text(tr("place").with("place", &(place + 1)), rect, style)
            }
            Some(_) => scene.text(tr("no-place").with("count", &KEPT), rect, style),
            None if self.is_trial => scene.text(tr("trial-sets-no-record"), rect, style),
            None if game.is_autoplayed() => scene.text(tr("bot-sets-no-record"), rect, style),
            None if game.standing().assisted || self.is_known_board => {
                scene.text(tr("help-sets-no-record"), rect, style)
            }
            None => scene.text(tr("no-points"), rect, style),
        }
    }
}
