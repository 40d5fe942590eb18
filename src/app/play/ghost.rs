//! The ghost in a race: a rival's replay that plays beside the player's game, and never affects it.

use std::cmp::{Ordering, Reverse};
use std::task::Poll;

use super::AFTERMATH_TICKS;
use crate::app::loading::TICKS_PER_STEP;
use crate::app::prelude::*;
use crate::base::progress::Progress;
use crate::engine::look::Clock;
use crate::engine::replay::Replay;
use crate::engine::seats::Seat;
use crate::engine::{Context, Standing, Status};
use crate::store::{Rival, Slot};

/// The width and height, in layout units, that the ghost's panel needs beside the game. The panel
/// is scaled down to fit a smaller area.
const MIN_COLUMN: (f32, f32) = (250.0, 480.0);
/// The width and height, in layout units, that the ghost's panel needs above the game.
const MIN_STRIP: (f32, f32) = (440.0, 224.0);
const NAME_HEIGHT: f32 = 6.0 * UNIT;
const LEAD_HEIGHT: f32 = 14.0 * UNIT;
/// The width for the rival's name and the player's lead, when the ghost's panel is above the game.
const WORDS_WIDTH: f32 = 28.0 * UNIT;

/// A ghost that is being prepared: its game is played through once, to learn how it ends.
pub(in crate::app) struct GhostLoader {
    /// The rival. With `SeatChoice::ByScore`, the seat is unknown until the replay has ended.
    rival: Rival,
    seat_choice: SeatChoice,
    game: Playthrough,
    best_run: u64,
}

/// How to tell which of a replay's human players is the rival.
enum SeatChoice {
    Known,
    /// The person whose final score is this one, or else the person with the highest score.
    ByScore(Option<u64>),
}

impl GhostLoader {
    /// Starts loading a ghost (a rival's game, replayed in a race). The rival is the replay's human
    /// player who ended with `score`, or else the one who scored most. `name` is used if the replay
    /// gives the rival no name.
    pub(in crate::app) fn of_replay(replay: Replay, name: String, score: Option<u64>) -> Self {
        let rival = Rival { replay, name, seat: Seat::FIRST };
        Self { seat_choice: SeatChoice::ByScore(score), ..Self::of_rival(rival) }
    }

    /// Starts loading the ghost of a rival whose seat is already known, as in a saved race.
    pub(in crate::app) fn of_rival(rival: Rival) -> Self {
        let game = Playthrough::new(&rival.replay);
        Self { rival, seat_choice: SeatChoice::Known, game, best_run: 0 }
    }

    /// Plays a short stretch of the replay. At the replay's end, returns the ghost, set to tick 0.
    pub(in crate::app) fn step(&mut self, progress: &Progress) -> Poll<Ghost> {
        for _ in 0..TICKS_PER_STEP {
            if has_ended(&self.game, &self.rival) {
                return Poll::Ready(self.finish());
            }
            self.game.advance_to(self.game.tick() + 1);
            self.best_run = self.best_run.max(self.game.standing().ended_run.unwrap_or(0));
        }
        progress.begin(self.rival.replay.end());
        progress.set(self.game.tick());
        Poll::Pending
    }

    fn finish(&self) -> Ghost {
        let mut rival = self.rival.clone();
        if let SeatChoice::ByScore(wanted) = self.seat_choice {
            let best = self.game.people().max_by_key(|&(seat, _)| {
                let score = standing_of(&self.game, seat).score;
                (Some(score) == wanted, score, Reverse(seat))
            });
            if let Some((seat, person)) = best {
                rival.seat = seat;
                if !person.name.is_empty() {
                    rival.name.clone_from(&person.name);
                }
            }
        }
        let last = standing_of(&self.game, rival.seat);
        let result = last
            .with_score(last.score.max(self.best_run))
            .with_progress(last.progress().max(self.best_run));
        Ghost {
            slot: Slot::Race(rival.id()),
            game: Playthrough::new(&rival.replay),
            final_game: self.game.duplicate(),
            result,
            rival,
        }
    }
}

/// A rival's replay, played in step with the player's game during a race.
pub(crate) struct Ghost {
    pub(super) rival: Rival,
    pub(super) slot: Slot,
    game: Playthrough,
    final_game: Playthrough,
    /// The rival's final standing. In a game that restarts by itself after each crash, its score is
    /// that of the best run.
    result: Standing,
}

impl Ghost {
    /// Loads a replay's ghost, and blocks until that is done. The arguments are those of
    /// [`GhostLoader::of_replay`].
    pub(crate) fn new(replay: Replay, name: String, score: Option<u64>) -> Self {
        let mut loader = GhostLoader::of_replay(replay, name, score);
        loop {
            if let Poll::Ready(ghost) = loader.step(&Progress::default()) {
                return ghost;
            }
        }
    }

    pub(crate) fn mode(&self) -> &'static Mode {
        self.rival.replay.setup.mode
    }

    /// A new game with the rival's seed, options and seats, under the local players' names.
    pub(super) fn challenge(&self, shell: &Shell) -> Playthrough {
        let mut setup = Setup::clone(&self.rival.replay.setup);
        for (&seat, person) in &mut setup.people {
            person.name = shell.name_of(seat, person.controller);
        }
        Playthrough::start(setup).expect("its setup has started before")
    }

    pub(super) fn rewind(&mut self) {
        self.game = Playthrough::new(&self.rival.replay);
    }

    fn is_over(&self) -> bool {
        has_ended(&self.game, &self.rival)
    }

    /// Plays a short stretch towards the player's tick or, in a puzzle, towards the player's time
    /// since the first move. Returns `Ready` once the ghost is there.
    pub(in crate::app) fn catch_up(&mut self, player: &Playthrough) -> Poll<()> {
        let time = |game: &Playthrough| game.standing().clock.unwrap_or(game.tick());
        for _ in 0..TICKS_PER_STEP {
            if self.is_over() || time(&self.game) >= time(player) {
                return Poll::Ready(());
            }
            self.game.advance_to(self.game.tick() + 1);
        }
        Poll::Pending
    }

    /// Advances the ghost after a tick of the player's game. Once the player's game is over, the
    /// ghost skips to its own end.
    pub(super) fn follow(&mut self, player: &Playthrough) {
        // If the rival was long in starting a puzzle, the ticks to come do the rest.
        let _ = self.catch_up(player);
        // A race is decided by how both games end, whichever ends first.
        if player.status() != Status::Playing && !self.is_over() {
            self.game = self.final_game.duplicate();
        }
        let has_effects_left = self.game.tick() < self.rival.replay.end() + AFTERMATH_TICKS;
        if self.game.status() != Status::Playing && has_effects_left {
            self.game.advance_to(self.game.tick() + 1);
        }
    }

    /// Whether a player whose game has ended has won the race.
    pub(super) fn is_beaten_by(&self, player: &Playthrough) -> bool {
        let (order, _) = lead(standing_of(player, self.rival.seat), self.result);
        order == Ordering::Greater
    }

    /// Draws the rival's name and field, and the player's lead, in `area`, which is beside or above
    /// the player's game. The panel is enlarged by a factor of `max_scale` at most.
    pub(super) fn draw(
        &self,
        scene: &mut Scene,
        area: Rect,
        max_scale: f32,
        player: &Playthrough,
        context: &Context,
    ) {
        let is_strip = area.width > area.height;
        let (min_width, min_height) = if is_strip { MIN_STRIP } else { MIN_COLUMN };
        let scale =
            (area.width / min_width).min(area.height / min_height).clamp(0.01, max_scale.max(0.01));
        let room = Rect::new(0.0, 0.0, area.width / scale, area.height / scale);
        let context = Context { keymap: None, best: None, best_time: None, ..*context };

        scene.within(area, (room.width, room.height), |scene| {
            let [name, field, lead] = if is_strip {
                self.draw_strip(scene, room.inset(UNIT, UNIT))
            } else {
                self.draw_column(scene, room.inset(UNIT, UNIT))
            };
            self.draw_name(scene, name);
            let field = self.game.draw_field(scene, field, &context);
            scene.fill(field, palette::PANEL.faded(0.25));
            self.draw_lead(scene, lead, player);
        });
    }

    /// The size of the ghost's field, as large as it can be within a width and a height.
    fn fit_field(&self, width: f32, height: f32) -> Rect {
        let bounds = self.game.field_bounds();
        Rect::new(0.0, 0.0, width, height).fitting(bounds.width, bounds.height)
    }

    /// Draws the background of a ghost beside the game. Returns the areas for the rival's name, the
    /// ghost's field and the player's lead.
    fn draw_column(&self, scene: &mut Scene, room: Rect) -> [Rect; 3] {
        let other_height = NAME_HEIGHT + LEAD_HEIGHT + 2.0 * UNIT + 2.0 * GAP;
        let field = self.fit_field(room.width - 2.0 * GAP, room.height - other_height);
        let inner = panel(scene, room.centered(room.width, field.height + other_height));
        inner.rows([Fixed(NAME_HEIGHT), Fill, Fixed(LEAD_HEIGHT)], UNIT)
    }

    /// Draws the background of a ghost above the game. Returns the areas for the rival's name, the
    /// ghost's field and the player's lead.
    fn draw_strip(&self, scene: &mut Scene, room: Rect) -> [Rect; 3] {
        let other_width = WORDS_WIDTH + 3.0 * GAP;
        let field = self.fit_field(room.width - other_width, room.height - 2.0 * GAP);
        let inner = panel(scene, room.centered(field.width + other_width, room.height));
        let [field, words] = inner.columns([Fill, Fixed(WORDS_WIDTH)], GAP);
        let words = words.centered(WORDS_WIDTH, NAME_HEIGHT + UNIT + LEAD_HEIGHT);
        let [name, lead] = words.rows([Fixed(NAME_HEIGHT), Fill], UNIT);
        [name, field, lead]
    }

    fn draw_name(&self, scene: &mut Scene, rect: Rect) {
        let [caption, name] = rect.rows([Fixed(2.5 * UNIT), Fill], 0.0);
        scene.text(tr("ghost"), caption, SMALL.centered());
        match self.rival.name.as_str() {
            "" => scene.text(tr("your-best"), name, BODY.bold().centered()),
            given => scene.text(given, name, BODY.bold().centered()),
        }
    }

    /// Draws how far the player is ahead or behind: as a figure, in a word, and with a note.
    fn draw_lead(&self, scene: &mut Scene, rect: Rect, player: &Playthrough) {
        let seat = self.rival.seat;
        let own = standing_of(player, seat);
        let other = if self.is_over() { self.result } else { standing_of(&self.game, seat) };
        let is_decided = own.status != Status::Playing;
        let (order, lead) = lead(own, other);
        let (verdict, color) = match (order, is_decided) {
            (Ordering::Less, false) => (tr("behind"), palette::RED),
            (Ordering::Equal, false) => (tr("level-with"), palette::TEXT),
            (Ordering::Greater, false) => (tr("ahead"), palette::GREEN),
            (Ordering::Less, true) => (tr("race-lost"), palette::RED),
            (Ordering::Equal, true) => (tr("race-drawn"), palette::TEXT),
            (Ordering::Greater, true) => (tr("race-won"), palette::GREEN),
        };
        let [figure, word, note] = rect.rows([Fixed(5.5 * UNIT), Fixed(3.0 * UNIT), Fill], 0.0);
        if is_decided && order == Ordering::Greater {
            let badge = rect.inset(-UNIT / 2.0, -UNIT / 2.0);
            scene.rounded(badge, look::RADIUS, scene.mix(palette::PANEL, color, 0.16));
            scene.outline(badge, look::RADIUS, 1.5, color);
        }
        scene.text(lead, figure, LARGE.sized(38.0).centered().colored(color));
        scene.text(verdict, word, BODY.bold().centered().colored(color));

        let style = SMALL.centered().wrapped();
        match other.clock {
            Some(ticks) if self.is_over() && other.status == Status::Won => {
                let time = Clock::Hundredths(ticks);
                let solved = tr("ghost-solved").with("moves", &other.score).with("time", &time);
                scene.text(solved, note, style);
            }
            Some(_) => scene.text(tr("lead-in-tiles"), note, style),
            None if !self.is_over() => scene.text(tr("lead-in-points"), note, style),
            None if is_decided => {
                let scores = tr("race-score").with("own", &own.score).with("other", &other.score);
                scene.text(scores, note, BODY.centered());
            }
            None => scene.text(tr("ghost-finished").with("score", &other.score), note, style),
        }
    }
}

/// Whether a rival's game has reached its result, or the end of its replay.
fn has_ended(game: &Playthrough, rival: &Rival) -> bool {
    game.tick() >= rival.replay.end() || game.status() != Status::Playing
}

/// The game's standing, with this seat's own score if the game scores its seats separately.
fn standing_of(game: &Playthrough, seat: Seat) -> Standing {
    match game.placings().into_iter().find(|placing| placing.seat == seat) {
        Some(placing) => game.standing().with_score(placing.score),
        None => game.standing(),
    }
}

/// Compares the player's standing with the rival's: `Greater` if the player is ahead. The text is
/// the signed lead, such as "+12", or the gap in time if both have solved a puzzle.
fn lead(own: Standing, other: Standing) -> (Ordering, String) {
    // Once both have solved a puzzle, only their times tell them apart.
    if let (Status::Won, Status::Won) = (own.status, other.status)
        && let (Some(own_time), Some(other_time)) = (own.clock, other.clock)
    {
        let difference = Clock::Hundredths(own_time.abs_diff(other_time));
        return (other_time.cmp(&own_time), difference.to_string());
    }
    let order = own.progress().cmp(&other.progress());
    let difference = own.progress().abs_diff(other.progress());
    let sign = match order {
        Ordering::Less => "-",
        Ordering::Equal => "",
        Ordering::Greater => "+",
    };
    (order, format!("{sign}{difference}"))
}
