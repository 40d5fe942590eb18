//! A player that is a program.

use std::task::Poll;

use super::Rules;
use super::input::{Action, Button};

/// Plays a game with the buttons that a person has, for `--autoplay` and the menu.
///
/// A replay holds what it pressed, so you can improve it without changing any recorded game.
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
    /// Looks at the game before each tick, and says what it does in that tick.
    fn play(&mut self, rules: &R, actions: &mut Actions);
}

/// What a [`Bot`] does.
#[derive(Debug, Default)]
pub struct Actions {
    next: Vec<Action>,
    held: Vec<Button>,
    is_thinking: bool,
}

impl Actions {
    /// Holds these buttons and no others, until the next call. Pass an array, or an `Option`.
    pub fn hold(&mut self, buttons: impl IntoIterator<Item = Button>) {
        let count = self.held.len();
        self.held.extend(buttons);
        let (before, now) = self.held.split_at(count);
        let released = before.iter().filter(|button| !now.contains(button));
        let pressed = now.iter().filter(|button| !before.contains(button));
        self.next.extend(released.copied().map(Action::Release));
        self.next.extend(pressed.copied().map(Action::Press));
        self.held.drain(..count);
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

    /// Asks for another turn before the tick, while the bot thinks on another thread. The game
    /// waits, so that it does not depend on the machine's speed.
    pub(crate) fn wait(&mut self) {
        self.is_thinking = true;
    }

    /// Gives a bot its turn, and adds what it does to `out`.
    pub(crate) fn ask<R: Rules>(
        &mut self,
        bot: &mut impl Bot<R>,
        rules: &R,
        out: &mut Vec<Action>,
    ) -> Poll<()> {
        bot.play(rules, self);
        out.append(&mut self.next);
        if std::mem::take(&mut self.is_thinking) { Poll::Pending } else { Poll::Ready(()) }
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
