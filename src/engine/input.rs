//! What a player does, whether it comes from the keyboard, a replay or a bot.

use std::ops::Deref;

use strum::{Display, EnumString};

use super::seats::{MOST_SEATS, Seat};

/// A button that a game can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Space, which serves or shoots.
    Action,
    /// The mouse's button.
    Click,
    /// Takes a move back.
    Undo,
    /// Makes it again.
    Redo,
}

impl Button {
    pub(crate) const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Action,
        Self::Click,
        Self::Undo,
        Self::Redo,
    ];

    /// Its word in a replay.
    pub(crate) fn name(self) -> &'static str {
        ["left", "right", "up", "down", "action", "click", "undo", "redo"][self as usize]
    }

    pub(crate) fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| direction.button() == self)
    }
}

/// One of the four ways along a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The change in x and y of one step.
    pub(crate) const fn step(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }

    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    pub(crate) const fn button(self) -> Button {
        match self {
            Self::Left => Button::Left,
            Self::Right => Button::Right,
            Self::Up => Button::Up,
            Self::Down => Button::Down,
        }
    }
}

/// One thing that a player does: one line of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Press(Button),
    Release(Button),
    /// The pointer is now here, in the game's own pixels. It may be anywhere, far outside too.
    Point(i32, i32),
    /// A move that a hint made for the player.
    Hint(Direction),
}

impl Action {
    pub(crate) const fn tap(button: Button) -> [Self; 2] {
        [Self::Press(button), Self::Release(button)]
    }
}

/// What the rules see in one tick. A game for one uses it as the input of its one seat.
#[derive(Clone, Debug, Default)]
pub(crate) struct Input([SeatInput; MOST_SEATS]);

impl Input {
    pub(crate) fn of(&self, seat: Seat) -> &SeatInput {
        &self.0[seat.index()]
    }

    /// Moves every seat on to the next tick, in which `actions` happen.
    pub(crate) fn advance_all(&mut self, actions: impl IntoIterator<Item = (Seat, Action)>) {
        self.0.iter_mut().for_each(|input| input.actions.clear());
        actions.into_iter().for_each(|(seat, action)| self.0[seat.index()].add(action));
    }

    /// The same, with actions of the first seat.
    #[cfg(test)]
    pub(crate) fn advance(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.advance_all(actions.into_iter().map(|action| (Seat::FIRST, action)));
    }
}

impl Deref for Input {
    type Target = SeatInput;

    fn deref(&self) -> &SeatInput {
        self.of(Seat::FIRST)
    }
}

/// One seat's actions in a tick, in order, and the buttons that it holds after them.
#[derive(Clone, Debug, Default)]
pub(crate) struct SeatInput {
    actions: Vec<Action>,
    /// In the order in which they were pressed.
    held: Vec<Button>,
}

impl SeatInput {
    fn add(&mut self, action: Action) {
        self.actions.push(action);
        if let Action::Press(button) | Action::Release(button) = action {
            self.held.retain(|&held| held != button);
        }
        if let Action::Press(button) = action {
            self.held.push(button);
        }
    }

    pub(crate) fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub(crate) fn presses(&self) -> impl Iterator<Item = Button> {
        self.actions.iter().filter_map(|action| match action {
            Action::Press(button) => Some(*button),
            _ => None,
        })
    }

    pub(crate) fn held(&self) -> &[Button] {
        &self.held
    }

    /// −1 for left, +1 for right, 0 for neither. Of two held keys, the one pressed last wins.
    pub(crate) fn steering(&self) -> i32 {
        let sideways = |button: &Button| button.direction().map(|way| way.step().0);
        self.held.iter().rev().filter_map(sideways).find(|&dx| dx != 0).unwrap_or(0)
    }
}
