//! Bots: players that are programs.

use std::fmt;
use std::task::Poll;

use super::Rules;
use super::input::{Action, Button};
use crate::base::jobs::{Jobs, Task};

/// A program that plays a game with the buttons that a person has, for `--autoplay` and the menu.
///
/// A replay holds what the bot pressed, so you can improve a bot without changing any recorded game.
///
/// ```
/// # use centicade::game::*;
/// # #[derive(Clone)] struct Catch { basket: i32, apple: i32 }
/// # impl Rules for Catch {
/// #     type Event = ();
/// #     fn tick(&mut self, _: &Input, _: &mut Vec<()>) {}
/// #     fn standing(&self) -> Standing { Standing::new(Status::Playing, 0) }
/// # }
/// struct Follower;
///
/// impl Bot<Catch> for Follower {
///     fn play(&mut self, game: &Catch, actions: &mut Actions) {
///         actions.hold([if game.apple < game.basket { Button::Left } else { Button::Right }]);
///     }
/// }
/// ```
pub trait Bot<R: Rules>: Send + 'static {
    /// Looks at the game before each tick, and adds the bot's moves for that tick to `actions`.
    fn play(&mut self, rules: &R, actions: &mut Actions);

    /// Suggests the player's next move in a puzzle, by calling `suggestion.tap` with that move's
    /// arrow button. By default a bot has no hint to give.
    ///
    /// The player may keep moving while the bot thinks, so `rules` may differ between calls.
    fn hint(&mut self, _rules: &R, _suggestion: &mut Actions) {}
}

/// The presses, releases and pointer moves that a [`Bot`] makes in its turn.
#[derive(Default)]
pub struct Actions {
    next: Vec<Action>,
    held: Vec<Button>,
    /// The job runner for the bot's slow searches. With `None`, a search blocks the bot's turn.
    jobs: Option<Jobs>,
    is_thinking: bool,
}

impl Actions {
    /// Holds these buttons and no others, until the next call. Pass an array, or an `Option`.
    pub fn hold(&mut self, buttons: impl IntoIterator<Item = Button>) {
        let wanted: Vec<Button> = buttons.into_iter().collect();
        for &button in &self.held {
            if !wanted.contains(&button) {
                self.next.push(Action::Release(button));
            }
        }
        for &button in &wanted {
            if !self.held.contains(&button) {
                self.next.push(Action::Press(button));
            }
        }
        self.held = wanted;
    }

    /// Presses a button and lets it go.
    pub fn tap(&mut self, button: Button) {
        self.held.retain(|&held| held != button);
        self.next.extend(Action::tap(button));
    }

    /// Moves the pointer to a place in the mode's own pixels.
    pub fn point(&mut self, x: i32, y: i32) {
        self.next.push(Action::Point(x, y));
    }

    /// Polls the slow computation in `task` for its result, calling `start` first if
    /// `task` is empty.
    ///
    /// While the work goes on, this gives `None`, and the bot gets another turn before the tick.
    /// The game waits, so that it does not depend on the machine's speed.
    pub(crate) fn think<T: Send>(
        &mut self,
        task: &mut Option<Task<T>>,
        start: impl FnOnce(&Jobs) -> Task<T>,
    ) -> Option<T> {
        let Some(jobs) = &self.jobs else {
            return task.take().unwrap_or_else(|| start(&Jobs::immediate())).wait();
        };
        let result = task.get_or_insert_with(|| start(jobs)).take();
        if result.is_some() {
            *task = None;
        } else {
            self.is_thinking = true;
        }
        result
    }

    /// Runs one turn of a bot by calling `act`, and moves its actions to `out`. It is `Pending`
    /// while the bot is still thinking. Slow searches run on `jobs`, or block if that is `None`.
    pub(super) fn turn(
        &mut self,
        jobs: Option<&Jobs>,
        out: &mut Vec<Action>,
        act: impl FnOnce(&mut Self),
    ) -> Poll<()> {
        self.jobs = jobs.cloned();
        self.is_thinking = false;
        act(self);
        out.append(&mut self.next);
        if self.is_thinking { Poll::Pending } else { Poll::Ready(()) }
    }

    /// Gives a bot a whole turn, and adds what it does to `out`.
    #[cfg(test)]
    pub(crate) fn ask<R: Rules>(
        &mut self,
        bot: &mut impl Bot<R>,
        rules: &R,
        out: &mut Vec<Action>,
    ) -> Poll<()> {
        self.turn(None, out, |actions| bot.play(rules, actions))
    }
}

impl fmt::Debug for Actions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Actions")
            .field("next", &self.next)
            .field("held", &self.held)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use Action::{Press, Release};
    use Button::{Left, Right, Up};

    use super::*;

    #[test]
    fn holding_presses_and_releases_only_what_has_changed() {
        let mut actions = Actions::default();
        for held in [&[Left, Up][..], &[Up, Left], &[Up, Right], &[]] {
            actions.hold(held.iter().copied());
        }
        assert_eq!(
            actions.next,
            [Press(Left), Press(Up), Release(Left), Press(Right), Release(Up), Release(Right)]
        );
    }
}
