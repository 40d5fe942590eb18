//! Turns keys, the mouse, fingers and a gamepad into actions, and hands them to the game a tick at a time.

use crate::app::prelude::*;
use crate::engine::controls::Controller;
use crate::engine::input::{Action, Button, Direction};
use crate::engine::look::Viewport;
use crate::engine::seats::Seat;
use crate::engine::{Avatar, Devices};

/// A paddle's speed with the stick barely pushed, in pixels a tick.
const MIN_STICK_SPEED: f32 = 0.6;
/// A paddle's speed with the stick fully pushed, in pixels a tick.
const MAX_STICK_SPEED: f32 = 11.0;
/// A paddle that chases the pointer stops once it is within this many of the game's pixels of it,
/// or within half a tick's travel if that is more.
const MIN_SLACK: f32 = 2.0;
/// A paddle goes this many times as far as the finger that drags it, so that a thumb reaches both walls.
const DRAG_GAIN: f32 = 1.25;

/// One human player's devices, and their input that has yet to reach the game.
#[derive(Default)]
pub(super) struct Steering {
    pub(super) seat: Seat,
    pub(super) input: InputQueue,
    /// The direction that the player last pressed during the countdown after a pause.
    pub(super) countdown_direction: Option<Direction>,
    /// The controller assigned to this player in a multiplayer mode; `None` in other modes.
    controller: Option<Controller>,
    /// Whether this is the only human player, who may then use every device.
    is_alone: bool,
    /// Steers a keys-only paddle towards the pointer, from a click until the next key press.
    chase: Option<PointerChase>,
    /// Where a finger has last dragged the paddle, in the game's pixels. It stands for the pointer
    /// until the mouse moves.
    drag_goal: Option<Point>,
    /// Whether that finger is still on the screen.
    is_dragging: bool,
}

impl Steering {
    pub(super) fn all(game: &Playthrough) -> Vec<Self> {
        let has_seats = game.setup().mode.seating.is_some();
        let is_alone = game.people().count() == 1;
        game.people()
            .map(|(seat, person)| Self {
                seat,
                controller: has_seats.then_some(person.controller),
                is_alone,
                ..Self::default()
            })
            .collect()
    }

    /// The game button that a key presses, if the key is on this person's own controller.
    pub(super) fn own_button(&self, key: Key, shell: &Shell) -> Option<Button> {
        let (controller, button) = shell.keymap.controller(key, shell.gamepad)?;
        (self.controller == Some(controller)).then_some(button)
    }

    /// The x of the middle of this player's paddle, in the game's pixels. `None` unless they have a
    /// horizontal paddle in a game that reads the pointer, which a stick can move at any speed.
    pub(super) fn analogue_paddle(&self, game: &Playthrough) -> Option<f32> {
        if !reads_pointer(game) {
            return None;
        }
        match game.avatar(self.seat) {
            Some(Avatar::Paddle { middle }) => Some(middle),
            _ => None,
        }
    }

    fn uses(&self, controller: Controller) -> bool {
        self.is_alone || self.controller == Some(controller)
    }

    /// Queues what an event does for this person. `viewport` is where the game lies in the window.
    pub(super) fn handle(
        &mut self,
        event: Event,
        viewport: Viewport,
        game: &Playthrough,
        shell: &Shell,
    ) {
        let pointer = viewport.to_mode(shell.pointer);
        let is_finger = !shell.fingers.is_empty();
        if !is_finger && matches!(event, Event::Pointer(_)) {
            self.drag_goal = None;
        }
        match event {
            Event::KeyDown { key, .. } | Event::KeyUp(key)
                if !self.is_alone && self.own_button(key, shell).is_none() => {}
            Event::KeyDown { key, .. } => self.press_key(key, game, shell),
            Event::KeyUp(key) => self.input.release(PhysicalButton::Key(key)),
            _ if !self.uses(Controller::Mouse) => {}
            _ if is_finger => self.handle_finger(event, pointer, viewport.scale, game),
            _ if reads_pointer(game) => self.pass_mouse_on(event, pointer),
            Event::Click { is_down: true } => self.steer_by_click(pointer, game),
            Event::Click { is_down: false } => self.input.release(PhysicalButton::Click),
            _ => {}
        }
    }

    /// Has a finger hold one of the buttons on a touch screen, or none.
    pub(super) fn hold_by_finger(&mut self, finger: i32, button: Option<Button>) {
        if self.uses(Controller::Mouse) {
            self.input.hold_only(PhysicalButton::Finger(finger), button);
        }
    }

    /// Queues what a finger does. It drags a paddle from anywhere, so that it need not hide it. In
    /// any other game a swipe holds an arrow. `scale` is the size of the game's pixels in the window.
    fn handle_finger(&mut self, event: Event, pointer: Point, scale: f32, game: &Playthrough) {
        let center = game.field_bounds().center();
        let paddle = match game.avatar(self.seat) {
            Some(Avatar::Paddle { middle }) => Some(Point::new(middle, center.y)),
            Some(Avatar::UprightPaddle { middle }) => Some(Point::new(center.x, middle)),
            _ => None,
        };
        match (event, paddle) {
            (Event::Slide(step), Some(paddle)) => {
                self.drag_paddle(paddle, step * (DRAG_GAIN / scale), game)
            }
            // In a puzzle each move counts, so a finger that curves must not make a second.
            (Event::Swipe { is_first: false, .. }, None) if game.setup().mode.is_puzzle() => {}
            (Event::Swipe { direction, .. }, None) => {
                self.input.hold_only(PhysicalButton::Mouse, Some(direction.button()));
            }
            (Event::Lift, Some(_)) => self.is_dragging = false,
            (Event::Lift, None) => self.input.release(PhysicalButton::Mouse),
            (_, None) if reads_pointer(game) => self.pass_mouse_on(event, pointer),
            (Event::Click { is_down: true }, _) => {
                for action in Action::tap(Button::Action) {
                    self.input.add(action);
                }
            }
            _ => {}
        }
    }

    /// Moves the goal of a paddle by `step`, in the game's pixels. A new drag starts at `paddle`.
    fn drag_paddle(&mut self, paddle: Point, step: Point, game: &Playthrough) {
        let start = if self.is_dragging { self.drag_goal.unwrap_or(paddle) } else { paddle };
        let field = game.field_bounds();
        let x = (start.x + step.x).clamp(field.x, field.right());
        let y = (start.y + step.y).clamp(field.y, field.bottom());
        self.drag_goal = Some(Point::new(x, y));
        self.is_dragging = true;
        if self.analogue_paddle(game).is_some() {
            self.input.point(x.round() as i32, paddle.y as i32);
        } else {
            self.chase.get_or_insert_default();
        }
    }

    fn press_key(&mut self, key: Key, game: &Playthrough, shell: &Shell) {
        let is_sideways_stick =
            matches!(key, Key::Pad(Pad::Stick(Direction::Left | Direction::Right)));
        if is_sideways_stick && self.analogue_paddle(game).is_some() {
            // The paddle goes by how far the stick is pushed, in `follow_stick`.
            return;
        }
        let bound_button = shell.control(key).and_then(Control::button);
        let Some(button) = self.own_button(key, shell).or(bound_button) else { return };
        if self.chase.take().is_some() {
            self.input.release(PhysicalButton::Mouse);
        }
        self.input.press(PhysicalButton::Key(key), button);
    }

    /// Queues the mouse's moves and clicks as they are, for a game that reads the pointer.
    fn pass_mouse_on(&mut self, event: Event, pointer: Point) {
        let (x, y) = (pointer.x.floor() as i32, pointer.y.floor() as i32);
        match event {
            Event::Pointer(_) => self.input.point(x, y),
            Event::Click { is_down: true } => {
                self.input.point(x, y);
                self.input.press(PhysicalButton::Mouse, Button::Click);
            }
            Event::Click { is_down: false } => self.input.release(PhysicalButton::Mouse),
            _ => {}
        }
    }

    /// Steers a keys-only game by a click: a snake turns towards the pointer, and a paddle starts
    /// to follow the pointer. Whoever steers so also holds the first of the game's own buttons.
    fn steer_by_click(&mut self, pointer: Point, game: &Playthrough) {
        let avatar = game.avatar(self.seat);
        if let Some(button) = game.setup().mode.own_buttons().next()
            && avatar.is_some()
            && game.tick() > 0
        {
            self.input.press(PhysicalButton::Click, button);
        }
        match avatar {
            // The click that begins a game is no turn.
            Some(Avatar::Head { center, heading }) if game.tick() > 0 => {
                if let Some(way) = turn_towards(pointer - center, heading) {
                    self.input.press(PhysicalButton::Mouse, way.button());
                    self.input.release(PhysicalButton::Mouse);
                }
            }
            Some(Avatar::Paddle { .. } | Avatar::UprightPaddle { .. }) => {
                self.chase.get_or_insert_default();
            }
            _ => self.chase = None,
        }
    }

    /// Gives the game this person's actions for the next tick. `pointer` is in the game's pixels.
    pub(super) fn give(&mut self, game: &mut Playthrough, pointer: Point, shell: &Shell) {
        self.follow_stick(game, shell);
        if let Some(chase) = &mut self.chase {
            let button = chase.button(game.avatar(self.seat), self.drag_goal.unwrap_or(pointer));
            self.input.hold_only(PhysicalButton::Mouse, button);
        }
        for action in self.input.take() {
            game.give_as(self.seat, action);
        }
    }

    /// If this player's paddle follows a pointer, moves it by the first of their gamepad sticks
    /// that is pushed. The further the push, the faster it goes.
    fn follow_stick(&mut self, game: &Playthrough, shell: &Shell) {
        let Some(middle) = self.analogue_paddle(game) else { return };
        for (gamepad, push) in (0..).zip(shell.sticks) {
            if push != 0.0 && self.uses(Controller::Gamepad(gamepad)) {
                let speed = MIN_STICK_SPEED + (MAX_STICK_SPEED - MIN_STICK_SPEED) * push.powi(2);
                let goal = middle + speed.copysign(push);
                self.input.add(Action::Point(goal.round() as i32, 0));
                return;
            }
        }
    }
}

fn reads_pointer(game: &Playthrough) -> bool {
    game.setup().mode.devices == Devices::KeysAndPointer
}

/// Whether a finger simply is the mouse: in a game in real time that reads the pointer, and has no
/// paddle or head to steer.
pub(super) fn follows_finger(game: &Playthrough) -> bool {
    reads_pointer(game) && game.setup().mode.is_real_time() && game.avatar(Seat::FIRST).is_none()
}

/// A sentence on how a game is played by touch.
pub(in crate::app) fn touch_help(game: &Playthrough) -> Message {
    match game.avatar(Seat::FIRST) {
        Some(Avatar::Paddle { .. } | Avatar::UprightPaddle { .. }) => tr("touch-paddle"),
        Some(Avatar::Head { .. }) => tr("touch-steer"),
        None if game.setup().mode.buttons.is_empty() => tr("touch-other"),
        None => tr("touch-buttons"),
    }
}

/// The turn that leads a snake towards a point at `offset` from its head. `None` if the point is
/// about straight ahead.
fn turn_towards(offset: Point, heading: Direction) -> Option<Direction> {
    let distance_along = |way: Direction| {
        let (x, y) = way.step();
        offset.x * x as f32 + offset.y * y as f32
    };
    let turn = Direction::ALL
        .into_iter()
        .filter(|&way| way != heading && way != heading.opposite())
        .max_by(|&a, &b| distance_along(a).total_cmp(&distance_along(b)))?;
    (4.0 * distance_along(turn) > distance_along(heading)).then_some(turn)
}

/// Moves a paddle to the pointer by holding down one of the paddle's two direction buttons.
#[derive(Default)]
struct PointerChase {
    /// The paddle's middle a tick ago, in the game's pixels along its line of travel.
    last_middle: Option<f32>,
    /// The distance that the paddle covers in a tick, as it was last seen to move.
    speed: f32,
}

impl PointerChase {
    /// The direction button to hold for the next tick. `None` if the paddle has reached the
    /// pointer, or there is no paddle.
    fn button(&mut self, avatar: Option<Avatar>, pointer: Point) -> Option<Button> {
        let (middle, goal, back, forward) = match avatar? {
            Avatar::Paddle { middle } => (middle, pointer.x, Button::Left, Button::Right),
            Avatar::UprightPaddle { middle } => (middle, pointer.y, Button::Up, Button::Down),
            Avatar::Head { .. } => return None,
        };
        if let Some(last_middle) = self.last_middle
            && last_middle != middle
        {
            self.speed = (middle - last_middle).abs();
        }
        self.last_middle = Some(middle);

        // With less slack than half its step, a fast paddle would shake about the pointer.
        let slack = MIN_SLACK.max(self.speed / 2.0);
        if goal > middle + slack {
            Some(forward)
        } else if goal < middle - slack {
            Some(back)
        } else {
            None
        }
    }
}

/// A key, a gamepad's button, the left mouse button or a finger, as opposed to the game's [`Button`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PhysicalButton {
    Key(Key),
    Mouse,
    /// The mouse's button, while `Mouse` holds the arrow that leads a paddle to the pointer.
    Click,
    /// The finger with this number, on one of a game's buttons.
    Finger(i32),
}

/// The actions that wait for the next tick, and the buttons that are held.
#[derive(Debug, Default)]
pub(super) struct InputQueue {
    held: Vec<(PhysicalButton, Button)>,
    pending: Vec<Action>,
    pointer: Option<(i32, i32)>,
}

impl InputQueue {
    /// Presses a game's button, unless `physical` holds it already, as it does in auto-repeat.
    pub(super) fn press(&mut self, physical: PhysicalButton, button: Button) {
        if !self.held.contains(&(physical, button)) {
            self.held.push((physical, button));
            self.add(Action::Press(button));
        }
    }

    /// Lets go of `physical`. A game's button stays down for as long as any of its keys is.
    pub(super) fn release(&mut self, physical: PhysicalButton) {
        let found = self.held.iter().position(|&(other, _)| other == physical);
        let Some(index) = found else { return };
        let (_, button) = self.held.remove(index);
        if self.held.iter().all(|&(_, other)| other != button) {
            self.add(Action::Release(button));
        }
    }

    pub(super) fn release_all(&mut self) {
        while let Some(&(physical, _)) = self.held.last() {
            self.release(physical);
        }
    }

    /// Makes `physical` hold this button and no other, or none at all.
    pub(super) fn hold_only(&mut self, physical: PhysicalButton, button: Option<Button>) {
        if button.is_some_and(|button| self.held.contains(&(physical, button))) {
            return;
        }
        self.release(physical);
        if let Some(button) = button {
            self.press(physical, button);
        }
    }

    /// Moves the pointer. Of several moves in a row, the next tick gets only the last.
    pub(super) fn point(&mut self, x: i32, y: i32) {
        if self.pointer != Some((x, y)) {
            self.pointer = Some((x, y));
            self.pending.pop_if(|action| matches!(action, Action::Point(..)));
            self.add(Action::Point(x, y));
        }
    }

    /// Queues an action for the next tick, without checking or changing which buttons are held.
    pub(super) fn add(&mut self, action: Action) {
        self.pending.push(action);
    }

    /// Drops all but the last of the directions that wait for the next tick, and returns that one.
    pub(super) fn keep_last_direction(&mut self) -> Option<Direction> {
        let pressed_direction = |action: &Action| match action {
            Action::Press(button) => button.direction(),
            _ => None,
        };
        let last = self.pending.iter().rev().find_map(pressed_direction)?;
        self.pending.retain(|action| pressed_direction(action).is_none_or(|way| way == last));
        self.held.retain(|(_, button)| button.direction().is_none_or(|way| way == last));
        Some(last)
    }

    /// Drops each queued press whose release is queued too. Presses of directions are kept.
    pub(super) fn drop_taps(&mut self) {
        for index in (0..self.pending.len()).rev() {
            if let Action::Press(button) = self.pending[index]
                && button.direction().is_none()
                && self.pending[index..].contains(&Action::Release(button))
            {
                self.pending.remove(index);
            }
        }
    }

    /// Takes the next tick's actions. A key that went down and up since the last tick is
    /// released a tick later, because a paddle reads what is held and would miss the tap.
    pub(super) fn take(&mut self) -> Vec<Action> {
        let waiting = std::mem::take(&mut self.pending);
        let mut due = Vec::new();
        for (index, &action) in waiting.iter().enumerate() {
            if let Action::Release(button) = action
                && waiting[..index].contains(&Action::Press(button))
                && !waiting[index..].contains(&Action::Press(button))
            {
                self.pending.push(action);
            } else {
                due.push(action);
            }
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use super::PhysicalButton::Mouse;
    use super::*;
    use crate::engine::input::Action::{Press, Release};
    use crate::engine::input::Button::{Click, Left};

    const ARROW: PhysicalButton = PhysicalButton::Key(Key::Left);
    const LETTER: PhysicalButton = PhysicalButton::Key(Key::Char('A'));

    #[test]
    fn taps_within_one_tick_all_count_and_the_last_is_held_for_it() {
        let mut input = InputQueue::default();
        for _ in 0..2 {
            input.press(ARROW, Left);
            input.release(ARROW);
        }
        assert_eq!(input.take(), [Press(Left), Release(Left), Press(Left)]);
        assert_eq!(input.take(), [Release(Left)]);
    }

    #[test]
    fn clicks_in_a_countdown_do_not_pile_up_but_a_held_one_counts() {
        let mut input = InputQueue::default();
        for _ in 0..3 {
            input.release(Mouse);
            input.press(Mouse, Click);
        }
        input.drop_taps();
        assert_eq!(input.take(), [Release(Click), Release(Click), Press(Click)]);
    }

    #[test]
    fn auto_repeat_adds_nothing_and_a_second_key_keeps_its_button_down() {
        let mut input = InputQueue::default();
        for physical in [ARROW, ARROW, LETTER] {
            input.press(physical, Left);
        }
        input.release(ARROW);
        assert_eq!(input.take(), [Press(Left), Press(Left)]);
        input.release_all();
        assert_eq!(input.take(), [Release(Left)]);
    }
}
