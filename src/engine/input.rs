//! Buttons and actions, whether they come from the keyboard, a replay or a bot.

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
    /// The key that takes a move back.
    Undo,
    /// The key that makes an undone move again.
    Redo,
    /// A button of the game's own, by the name that replays and the settings have for it, such as
    /// `Button::Own("fire")`. List it in [`Mode::buttons`](crate::game::Mode::buttons).
    Own(&'static str),
}

impl Button {
    /// The buttons that every game has.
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

    /// The button's word in a replay.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
            Self::Action => "action",
            Self::Click => "click",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Own(name) => name,
        }
    }

    /// The direction in which the button points, if it is an arrow.
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| direction.button() == self)
    }
}

/// One of the four directions on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// The direction towards a lower x.
    Left,
    /// The direction towards a higher x.
    Right,
    /// The direction towards a lower y.
    Up,
    /// The direction towards a higher y.
    Down,
}

impl Direction {
    /// All four directions: left, right, up and down.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The change in x and y of one step in this direction.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }

    /// The opposite direction.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// The arrow button that points in this direction.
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
    /// The pointer's new x and y, in the game's own pixels. They may be far outside the frame.
    Point(i32, i32),
    /// A move that a hint made for the player.
    Hint(Direction),
    /// A move that a hint showed the player, without making it.
    Peek(Direction),
}

impl Action {
    pub(crate) const fn tap(button: Button) -> [Self; 2] {
        [Self::Press(button), Self::Release(button)]
    }
}

/// The player's input in one tick, whether it comes from keys, a gamepad, a replay or a bot.
///
/// The default is a tick in which nothing is held or pressed. In a game for several, ask
/// [`Self::seat`] for each player's input.
#[derive(Clone, Debug, Default)]
pub struct Input {
    seats: [SeatInput; MAX_SEATS],
}

impl Input {
    /// Whether a button is down. Use it for continuous actions, such as moving.
    pub fn is_held(&self, button: Button) -> bool {
        self.first().is_held(button)
    }

    /// The buttons that went down in this tick, in order. Use this for one-off actions,
    /// such as a jump.
    pub fn presses(&self) -> impl Iterator<Item = Button> {
        self.first().presses()
    }

    /// The horizontal steering: −1 while left is held, +1 while right is, and otherwise 0. If both
    /// are held, the later press wins.
    pub fn horizontal(&self) -> i32 {
        self.first().horizontal()
    }

    /// The vertical steering: −1 while up is held, +1 while down is, and otherwise 0. If both are
    /// held, the later press wins.
    pub fn vertical(&self) -> i32 {
        self.first().vertical()
    }

    /// The mouse's last position, in the mode's own pixels; it may be far outside the frame. It is
    /// `None` until the first move, and only a mode
    /// [with the pointer](crate::game::Mode::with_pointer) gets the mouse's moves.
    pub fn pointer(&self) -> Option<(i32, i32)> {
        self.first().pointer
    }

    /// The input of the player in `seat`, in a game for several. Seats count from 0, and the other
    /// methods give the input of seat 0.
    #[track_caller]
    pub fn seat(&self, seat: usize) -> &SeatInput {
        &self.seats[seat]
    }

    /// The input of the first seat, which is the only one in a game for one.
    pub(crate) fn first(&self) -> &SeatInput {
        self.of(Seat::FIRST)
    }

    pub(crate) fn of(&self, seat: Seat) -> &SeatInput {
        &self.seats[seat.index()]
    }

    /// Moves every seat on to the next tick, in which `actions` happen.
    pub(crate) fn advance_all(&mut self, actions: impl IntoIterator<Item = (Seat, Action)>) {
        for input in &mut self.seats {
            input.actions.clear();
        }
        for (seat, action) in actions {
            self.seats[seat.index()].add(action);
        }
    }

    /// Moves on to the next tick, in which the first seat does `actions`.
    #[cfg(test)]
    pub(crate) fn advance(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.advance_all(actions.into_iter().map(|action| (Seat::FIRST, action)));
    }
}

/// The input of one player in one tick, in a game for several.
#[derive(Clone, Debug, Default)]
pub struct SeatInput {
    /// The seat's actions in this tick, in order.
    actions: Vec<Action>,
    /// The buttons that are down, in the order in which they were pressed.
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
            Action::Release(_) | Action::Hint(_) | Action::Peek(_) => {}
        }
    }

    pub(crate) fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Whether the player holds a button down.
    pub fn is_held(&self, button: Button) -> bool {
        self.held.contains(&button)
    }

    /// The buttons that the player pressed in this tick, in order.
    pub fn presses(&self) -> impl Iterator<Item = Button> {
        self.actions.iter().filter_map(|action| match action {
            Action::Press(button) => Some(*button),
            _ => None,
        })
    }

    pub(crate) fn held(&self) -> &[Button] {
        &self.held
    }

    /// The seat's horizontal steering, as [`Input::horizontal`] gives it.
    pub fn horizontal(&self) -> i32 {
        self.steering(Button::Left, Button::Right)
    }

    /// The seat's vertical steering, as [`Input::vertical`] gives it.
    pub fn vertical(&self) -> i32 {
        self.steering(Button::Up, Button::Down)
    }

    /// The last position of the seat's pointer, as [`Input::pointer`] gives it.
    pub fn pointer(&self) -> Option<(i32, i32)> {
        self.pointer
    }

    /// −1 if `back` is held, +1 if `forth` is, and otherwise 0. If both are, the later press wins.
    fn steering(&self, back: Button, forth: Button) -> i32 {
        match self.held.iter().rfind(|&&button| button == back || button == forth) {
            Some(&button) if button == back => -1,
            Some(_) => 1,
            None => 0,
        }
    }
}
