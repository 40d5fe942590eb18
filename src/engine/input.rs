//! What a player does, whether it comes from the keyboard, a replay or a bot.

use strum::Display;

use super::seats::{MAX_SEATS, Seat};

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

    /// The way that it points, if it is an arrow.
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| direction.button() == self)
    }
}

/// One of the four ways along a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Towards a lower x.
    Left,
    /// Towards a higher x.
    Right,
    /// Towards a lower y.
    Up,
    /// Towards a higher y.
    Down,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The change in x and y of one step.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// The arrow that points this way.
    pub const fn button(self) -> Button {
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

/// What the player does in one tick, whether by keys, a gamepad, a replay or a bot.
///
/// The default is a tick in which nothing is held or pressed.
#[derive(Clone, Debug, Default)]
pub struct Input([SeatInput; MAX_SEATS]);

impl Input {
    /// Whether a button is down. Use it for what goes on, such as moving.
    pub fn is_held(&self, button: Button) -> bool {
        self.first().held.contains(&button)
    }

    /// The buttons that went down in this tick, in order. Use it for what happens once, such as a jump.
    pub fn presses(&self) -> impl Iterator<Item = Button> {
        self.first().presses()
    }

    /// −1 while left is held, +1 while right is, and otherwise 0. Of the two, the later wins.
    pub fn horizontal(&self) -> i32 {
        self.first().horizontal()
    }

    /// −1 while up is held, +1 while down is, and otherwise 0. Of the two, the later wins.
    pub fn vertical(&self) -> i32 {
        self.first().along(|(_, dy)| dy)
    }

    /// Where the mouse last was, in the mode's own pixels; it may be far outside. Only a mode
    /// [with the pointer](crate::game::Mode::with_pointer) is told.
    pub fn pointer(&self) -> Option<(i32, i32)> {
        self.first().pointer
    }

    /// That of the only seat of a game for one.
    pub(crate) fn first(&self) -> &SeatInput {
        self.of(Seat::FIRST)
    }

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

/// One seat's actions in a tick, in order, and the buttons that it holds after them.
#[derive(Clone, Debug, Default)]
pub(crate) struct SeatInput {
    actions: Vec<Action>,
    /// In the order in which they were pressed.
    held: Vec<Button>,
    pointer: Option<(i32, i32)>,
}

impl SeatInput {
    fn add(&mut self, action: Action) {
        self.actions.push(action);
        if let Action::Press(button) | Action::Release(button) = action {
            self.held.retain(|&held| held != button);
        }
        match action {
            Action::Press(button) => self.held.push(button),
            Action::Point(x, y) => self.pointer = Some((x, y)),
            Action::Release(_) | Action::Hint(_) => {}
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

    /// As [`Input::horizontal`].
    pub(crate) fn horizontal(&self) -> i32 {
        self.along(|(dx, _)| dx)
    }

    fn along(&self, axis: fn((i32, i32)) -> i32) -> i32 {
        let steps = self.held.iter().rev().filter_map(|button| button.direction());
        steps.map(|way| axis(way.step())).find(|&step| step != 0).unwrap_or(0)
    }
}
