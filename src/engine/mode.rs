//! `Mode` and its builder: all that the arcade knows about a game before the game starts.

use std::ops::RangeInclusive;

use super::controls::{ButtonSpec, ControlSet};
use super::input::Button;
use super::look::{KeyHelp, LegendPage, ThemeColor};
use super::medals::{Goals, Targets};
use super::seats::SEATS;
use super::series::WINS;
use super::{Game, LevelFormat, OptionSpec, Setup, SetupError};
use crate::base::chance::Chance;
use crate::base::language::Message;
use crate::graphics::scene::{Art, Scene};
use crate::raster::Rect;

/// A function that reads the seed and the options, and starts a game.
pub type Start = fn(&mut Setup) -> Result<Game, SetupError>;

/// A game that can be started by name. Declare it as a `static`, and give it to a
/// [`Program`](crate::game::Program).
///
/// Each text of a mode, an option or a key is shown as it is, unless it is the identifier of a
/// message: one of the shell's, such as `move` or `undo`, or one in a Fluent file such as
/// `assets/languages/de.ftl`. Identifiers are in lower case, so `"Move"` is never one.
#[derive(Debug)]
pub struct Mode {
    /// The mode's name in commands, replays and folders.
    pub(crate) name: &'static str,
    pub(crate) title: Message,
    pub(crate) window_title: Message,
    /// The sentence that describes the mode in the menu.
    pub(crate) about: Message,
    /// The width and height of the mode's frame, in its own pixels.
    pub(crate) size: (u32, u32),
    /// The window's initial size, as a multiple of the frame's size.
    pub(crate) window_scale: u32,
    /// The options that the mode lists. [`Self::all_options`] adds those of the shell.
    pub(super) options: &'static [&'static OptionSpec],
    pub(crate) buttons: &'static [ButtonSpec],
    pub(crate) keys: &'static [KeyHelp],
    /// Lists every sprite that the mode draws.
    pub(crate) art: fn() -> Vec<&'static Art>,
    /// The function that starts each revision of the rules, oldest first. A released revision must
    /// never change, because replays depend on it. The field is private so that every mode comes
    /// from the builder.
    revisions: &'static [Start],
    pub(crate) poster: Option<Poster>,
    /// The score of the mode's built-in music, if it has any.
    pub(crate) music: Option<&'static str>,
    pub(crate) family: Family,
    pub(crate) devices: Devices,
    pub(crate) opening: Opening,
    pub(crate) ending: Ending,
    pub(crate) pacing: Pacing,
    pub(crate) ranking: Ranking,
    pub(crate) scoreboard: Scoreboard,
    /// The format of the mode's sets of levels, if it plays any.
    pub(crate) levels: Option<&'static dyn LevelFormat>,
    pub(crate) legend: &'static [LegendPage],
    pub(crate) gallery: Option<Gallery>,
    /// How many can play a multiplayer mode. A single-player mode has `None`.
    pub(crate) seating: Option<RangeInclusive<usize>>,
    pub(crate) goals: Option<Goals>,
    /// The name of the mode whose campaign this mode's card leads to, which may be this one.
    pub(crate) campaign: Option<&'static str>,
    /// The worlds into which the built-in levels fall, if they do.
    pub(crate) worlds: &'static [World],
    /// Sets a setup's options for the daily game, given the days since 1 January 1970. A mode with
    /// no daily game has `None`.
    pub(crate) daily: Option<fn(&mut Setup, usize)>,
}

impl Mode {
    /// A mode that is `size` pixels wide and high. The `name` goes into commands, replays and
    /// folders, and is made of `a` to `z`, digits, `-` and `_`.
    ///
    /// Begin with one function in `revisions`. When a change of rules would break players' saves,
    /// add another that starts the new rules: a saved game keeps the revision that it began with,
    /// and a new game takes the last.
    pub const fn new(name: &'static str, size: (u32, u32), revisions: &'static [Start]) -> Self {
        Self {
            name,
            title: Message::Text(name),
            window_title: Message::Text(name),
            about: Message::Text(""),
            size,
            options: &[],
            buttons: &[],
            keys: &[KeyHelp::PAUSE, KeyHelp::RESTART],
            art: Vec::new,
            revisions,
            poster: None,
            music: None,
            window_scale: 1,
            family: Family::Classic,
            devices: Devices::Keys,
            opening: Opening::Invitation,
            ending: Ending::ResultCard,
            pacing: Pacing::RealTime,
            ranking: Ranking::HighestScore,
            scoreboard: Scoreboard::Own,
            levels: None,
            legend: &[],
            gallery: None,
            seating: None,
            goals: None,
            campaign: None,
            worlds: &[],
            daily: None,
        }
    }

    /// Sets the title that the window and the menu show in place of the mode's name.
    #[must_use]
    pub const fn title(self, title: &'static str) -> Self {
        Self { title: Message::Text(title), window_title: Message::Text(title), ..self }
    }

    /// Gives the window another title than the menu shows. Call it after [`title`](Self::title).
    #[must_use]
    pub const fn window_title(self, title: &'static str) -> Self {
        Self { window_title: Message::Text(title), ..self }
    }

    /// Opens the window at `scale` times the mode's size, for a game with a small frame.
    #[must_use]
    pub const fn window_scale(self, scale: u32) -> Self {
        assert!(scale > 0, "a window's scale is at least 1");
        Self { window_scale: scale, ..self }
    }

    /// Sets the sentence that describes the mode on the screen before a game.
    #[must_use]
    pub const fn about(self, sentence: &'static str) -> Self {
        Self { about: Message::Text(sentence), ..self }
    }

    /// Lists all the buttons that the rules read, up to eight, for a game that has a
    /// [`Button::Own`] or no use for some usual ones. The screen of keys then offers these beside
    /// the shell's own keys, and a touch screen shows a button for each.
    #[must_use]
    pub const fn buttons(self, buttons: &'static [ButtonSpec]) -> Self {
        Self { buttons, ..self }
    }

    /// Lists the keys that the shell explains before a game.
    #[must_use]
    pub const fn keys(self, keys: &'static [KeyHelp]) -> Self {
        Self { keys, ..self }
    }

    /// Lists every sprite that the mode's view draws: `.sprites(|| vec![&BALL, &PADDLE])`.
    #[must_use]
    pub const fn sprites(self, sprites: fn() -> Vec<&'static Art>) -> Self {
        Self { art: sprites, ..self }
    }

    /// Lists every option that the mode reads.
    #[must_use]
    pub const fn options(self, options: &'static [&'static OptionSpec]) -> Self {
        Self { options, ..self }
    }

    /// Sets the mode's picture in the menu: the last frame of a replay, given as its text.
    ///
    /// `view` is the part of the frame to show. The menu's card shows its full width, and crops its
    /// bottom if it is too tall. Without a poster, the menu shows how a game begins.
    #[must_use]
    pub const fn poster(self, replay: &'static str, view: Rect) -> Self {
        Self { poster: Some(Poster { replay, view }), ..self }
    }

    /// Gives the rules the mouse: [`Input::pointer`](crate::game::Input::pointer), and
    /// [`Button::Click`](crate::game::Button::Click).
    #[must_use]
    pub const fn with_pointer(self) -> Self {
        Self { devices: Devices::KeysAndPointer, ..self }
    }

    /// Has the window show the score of the [`Standing`](crate::game::Standing) in a corner. A
    /// `snapshot` line with `score=on` has it in its frame too.
    #[must_use]
    pub const fn with_score_overlay(self) -> Self {
        Self { scoreboard: Scoreboard::Shell, ..self }
    }

    /// Leaves out the card that asks for a key before a game, for a view that shows how to begin.
    #[must_use]
    pub const fn with_own_opening(self) -> Self {
        Self { opening: Opening::Own, ..self }
    }

    /// Says that the rules wait for the player's moves. The game then opens with no card that asks
    /// for a key, and resumes from a pause with no countdown.
    ///
    /// Ticks go on between moves, so the view can animate them. An undo is for the rules to make,
    /// on [`Button::Undo`](crate::game::Button::Undo).
    #[must_use]
    pub const fn turn_based(self) -> Self {
        Self { pacing: Pacing::Turns, ..self.with_own_opening() }
    }

    /// Makes the mode a puzzle: it is turn-based, has a clock and hints, and the fewest moves win.
    /// [`Pacing::Puzzle`] describes `retry` and `shuffle`.
    pub(crate) const fn puzzle(self, retry: fn(&mut Setup), shuffle: fn(&mut Setup)) -> Self {
        let pacing = Pacing::Puzzle { retry, shuffle };
        Self { pacing, ranking: Ranking::FewestMoves, ..self.with_own_opening() }
    }

    /// Leaves out the result card, for a view that draws its own end screen.
    pub(crate) const fn with_own_ending(self) -> Self {
        Self { ending: Ending::Own, ..self }
    }

    /// Marks the mode as a full game, with the arcade's shared background and panels, rather than a
    /// classic with a look of its own.
    pub(crate) const fn with_shared_look(self) -> Self {
        Self { family: Family::Full, ..self }
    }

    /// Lets the mode play sets of levels in this format, and the editor open them.
    pub(crate) const fn levels(self, format: &'static dyn LevelFormat) -> Self {
        Self { levels: Some(format), ..self }
    }

    /// Lists the pages that explain the mode's objects.
    #[must_use]
    pub const fn legend(self, pages: &'static [LegendPage]) -> Self {
        Self { legend: pages, ..self }
    }

    /// Lets the player choose a photo, which the mode shows while the option `key` has `value`.
    pub(crate) const fn gallery(self, key: &'static str, value: &'static str) -> Self {
        Self { gallery: Some(Gallery { option: (key, value) }), ..self }
    }

    /// Makes the mode a game for several, such as `2..=4`. The fewest is 1 or 2, and the most is
    /// from 2 to 6. People then join before a game, bots take other seats, and matches form a series.
    ///
    /// Start it with [`Game::with_seated_bots`]. The rules ask [`Setup::seat_count`] how many play,
    /// read [`Input::seat`](crate::game::Input::seat), and give
    /// [`Rules::seat_scores`](crate::game::Rules::seat_scores). Their standing is that of seat 0.
    ///
    /// The mode gains the options `seats` and `wins`. A replay says `set seats human,easy`, and
    /// names a seat from 1 in each input, as in `12 p2 press up`.
    #[must_use]
    pub const fn seats(self, counts: RangeInclusive<usize>) -> Self {
        Self { seating: Some(counts), ..self }
    }

    /// Gives the mode music, from the text of a score.
    pub(crate) const fn music(self, score: &'static str) -> Self {
        Self { music: Some(score), ..self }
    }

    /// Gives medals for the score of a game that one plays alone: bronze, silver and gold for at
    /// least so many points.
    #[must_use]
    pub const fn medals(self, bronze: u64, silver: u64, gold: u64) -> Self {
        assert!(0 < bronze && bronze < silver && silver < gold, "each medal needs more points");
        self.goals(Goals::Score(Targets([bronze, silver, gold])))
    }

    /// Gives the mode medals of any kind.
    pub(crate) const fn goals(self, goals: Goals) -> Self {
        Self { goals: Some(goals), ..self }
    }

    /// Offers the map of a campaign: the built-in levels of the mode called `name`, played alone.
    pub(crate) const fn campaign(self, name: &'static str) -> Self {
        Self { campaign: Some(name), ..self }
    }

    /// Groups the built-in levels into worlds on the campaign's map.
    pub(crate) const fn worlds(self, worlds: &'static [World]) -> Self {
        Self { worlds, ..self }
    }

    /// Gives the mode a daily game, whose seed is the same for everyone, with a calendar and a streak.
    ///
    /// `set_up` gets the days since 1 January 1970, and may [set](Setup::set) that day's options.
    /// Pass `|_, _| {}` for the default ones. Friends compare their results, so a day's options must
    /// never change.
    #[must_use]
    pub const fn daily(self, set_up: fn(&mut Setup, usize)) -> Self {
        Self { daily: Some(set_up), ..self }
    }

    /// The options that the mode lists and, in a game for several, `seats` and `wins` round them.
    pub(crate) fn all_options(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        let has_seats = self.seating.is_some();
        let listed = self.options.iter().copied();
        has_seats.then_some(&SEATS).into_iter().chain(listed).chain(has_seats.then_some(&WINS))
    }

    /// The controls that keys are bound to while the mode is played.
    pub(crate) fn control_set(&self) -> ControlSet {
        ControlSet { buttons: self.buttons, has_legend: !self.legend.is_empty() }
    }

    /// Each [`Button::Own`] that the mode lists.
    pub(crate) fn own_buttons(&self) -> impl Iterator<Item = Button> + use<> {
        let buttons = self.buttons.iter().map(|spec| spec.button);
        buttons.filter(|button| matches!(button, Button::Own(_)))
    }

    /// The number of the newest revision of the rules. Revisions count from 1.
    pub(crate) fn latest_revision(&self) -> usize {
        self.revisions.len()
    }

    /// The function that starts the revision with this number, if there is one.
    pub(super) fn revision(&self, number: usize) -> Option<Start> {
        self.revisions.get(number.checked_sub(1)?).copied()
    }

    pub(crate) fn is_real_time(&self) -> bool {
        matches!(self.pacing, Pacing::RealTime)
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        matches!(self.pacing, Pacing::Puzzle { .. })
    }

    /// The mode's size as floats, for drawing its frame within an area.
    pub(crate) fn extent(&self) -> (f32, f32) {
        let (width, height) = self.size;
        (width as f32, height as f32)
    }
}

/// The picture on a mode's card in the menu.
#[derive(Debug)]
pub(crate) struct Poster {
    /// The text of the replay whose last frame is shown. A replay is used because having a bot play
    /// up to that frame would delay the menu.
    pub(crate) replay: &'static str,
    /// The part of the frame that is shown. Its bottom is cropped if it is too tall for the card.
    pub(crate) view: Rect,
}

/// A run of a campaign's levels that share a look.
#[derive(Debug)]
pub(crate) struct World {
    pub(crate) name: Message,
    /// The colour of the sky over the horizon.
    pub(crate) color: ThemeColor,
    /// Draws what stands against the sky, from the bottom of a rectangle up.
    pub(crate) draw_landscape: fn(&mut Scene, Rect, &mut Chance),
}

impl World {
    /// The number of levels in a world.
    pub(crate) const LEVELS: usize = 5;
}

/// Whether a mode has the arcade's shared look or its own. The menu groups modes by this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Family {
    /// A game with the arcade's shared background and panels, which list its keys during play.
    Full,
    /// A game with a look of its own, such as that of the old game that it recreates.
    Classic,
}

/// The devices that a mode's rules read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Devices {
    /// The rules read only buttons. If the view has an `Avatar`, such as a paddle, the shell turns
    /// the mouse's input into the presses that steer it.
    Keys,
    KeysAndPointer,
}

/// How the player learns to begin a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Opening {
    /// The shell shows a card that asks the player to press a key.
    Invitation,
    /// The mode's view shows how to begin.
    Own,
}

/// The screen that follows the end of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    ResultCard,
    /// The mode's view draws its own end screen, which the player leaves with Space and then Enter.
    Own,
}

/// Whether a game moves by itself.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pacing {
    RealTime,
    /// The game waits for the player's moves.
    Turns,
    /// The game waits for the player's moves, and has a clock and hints.
    Puzzle {
        /// Changes the setup of a started game so that it deals the same board again. Such a retry
        /// sets no record.
        retry: fn(&mut Setup),
        /// Removes any fixed board from a setup, so that a new seed deals a new board.
        shuffle: fn(&mut Setup),
    },
}

/// The measure by which one result is better than another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ranking {
    HighestScore,
    /// The score counts moves, and the clock breaks a tie.
    FewestMoves,
}

impl Ranking {
    pub(crate) fn is_better(self, score: u64, other: u64) -> bool {
        match self {
            Self::HighestScore => score > other,
            Self::FewestMoves => score < other,
        }
    }
}

/// Who shows the score during play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scoreboard {
    /// The mode's view shows the score.
    Own,
    /// The window overlays the score, which is then no part of the game's own picture.
    Shell,
}

/// The option value under which a mode shows a photo that the player has chosen.
#[derive(Debug)]
pub(crate) struct Gallery {
    /// An option's key and value. The photo is shown while that option has that value.
    pub(crate) option: (&'static str, &'static str),
}
