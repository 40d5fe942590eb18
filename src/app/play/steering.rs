//! Turns keys, the mouse and a gamepad into the actions that a mode's rules read.

use super::input_queue::InputQueue;
use super::stage::Stage;
use crate::app::{Event, Shell};
use crate::engine::controls::{Control, Controller, Key, Pad};
use crate::engine::input::{Action, Button, Direction};
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::Seat;
use crate::engine::{Avatar, Devices};
use crate::raster::Point;

/// In pixels a tick, with the stick barely and fully pushed.
const STICK_SPEEDS: (f32, f32) = (0.6, 11.0);
/// A paddle that follows the pointer stops this near to it.
const SLACK: f32 = 2.0;

/// That of one person.
#[derive(Default)]
pub(super) struct Steering {
    pub(super) seat: Seat,
    /// The person's own, in a mode for several.
    controller: Option<Controller>,
    /// Whether every other device is theirs too.
    is_alone: bool,
    pub(super) stage: Stage,
    /// The way that they have chosen during a countdown.
    pub(super) chosen: Option<Direction>,
    pub(super) input: InputQueue,
    /// Whether a paddle that only knows keys follows the pointer: from a click until a key.
    follows_pointer: bool,
    /// Where that paddle was a tick ago, and how far it last moved in one.
    last_middle: Option<f32>,
    step: f32,
}

/// The middle of a paddle that can go at any speed, because its rules follow a pointer.
pub(super) fn analogue_paddle(game: &Playthrough, seat: Seat) -> Option<f32> {
    match (game.setup().mode.devices, game.avatar(seat)) {
        (Devices::KeysAndPointer, Some(Avatar::Paddle { middle })) => Some(middle),
        _ => None,
    }
}

/// The turn that leads towards a point, unless that is about straight ahead.
fn turn_towards(offset: Point, heading: Direction) -> Option<Direction> {
    let along = |way: Direction| offset.x * way.step().0 as f32 + offset.y * way.step().1 as f32;
    let turns =
        Direction::ALL.into_iter().filter(|&way| way != heading && way != heading.opposite());
    turns
        .max_by(|&a, &b| along(a).total_cmp(&along(b)))
        .filter(|&way| 4.0 * along(way) > along(heading))
}

impl Steering {
    /// One for each person in a game.
    pub(super) fn all(game: &Playthrough) -> Vec<Self> {
        let (is_seated, is_alone) =
            (game.setup().mode.seating.is_some(), game.people().count() == 1);
        let of_people = game.people().map(|(seat, person)| Self {
            seat,
            controller: is_seated.then_some(person.controller),
            is_alone,
            ..Self::default()
        });
        of_people.collect()
    }

    /// What a key does, if it is on this person's own controller.
    pub(super) fn own_button(&self, key: Key, shell: &Shell) -> Option<Button> {
        let (controller, button) = Controller::of(key, shell.gamepad)?;
        (self.controller == Some(controller)).then_some(button)
    }

    /// The pointer in the game's own pixels.
    fn pointer(&self, game: &Playthrough, shell: &Shell) -> Point {
        game.viewport(self.stage.within(shell.window)).to_mode(shell.pointer)
    }

    fn holds(&self, controller: Controller) -> bool {
        self.is_alone || self.controller == Some(controller)
    }

    pub(super) fn handle(&mut self, event: Event, game: &Playthrough, shell: &Shell) {
        let reads_pointer = game.setup().mode.devices == Devices::KeysAndPointer;
        match event {
            Event::KeyDown { key, .. } | Event::KeyUp(key)
                if !self.is_alone && self.own_button(key, shell).is_none() => {}
            Event::Pointer(_) | Event::Click { .. } if !self.holds(Controller::Mouse) => {}
            Event::KeyDown {
                key: Key::Pad(Pad::Stick(Direction::Left | Direction::Right)),
                ..
            } if analogue_paddle(game, self.seat).is_some() => {}
            Event::KeyDown { key, .. } => {
                let bound = || shell.control(key).and_then(Control::button);
                if let Some(button) = self.own_button(key, shell).or_else(bound) {
                    if std::mem::take(&mut self.follows_pointer) {
                        self.input.release(None);
                    }
                    self.input.press(Some(key), button);
                }
            }
            Event::KeyUp(key) => self.input.release(Some(key)),
            Event::Pointer(_) if reads_pointer => self.point(self.pointer(game, shell)),
            Event::Click { is_down: true } if reads_pointer => {
                self.point(self.pointer(game, shell));
                self.input.press(None, Button::Click);
            }
            Event::Click { is_down: false } if reads_pointer => self.input.release(None),
            Event::Click { is_down: true } => match game.avatar(self.seat) {
                Some(Avatar::Head { center, heading }) if game.tick() > 0 => {
                    if let Some(way) = turn_towards(self.pointer(game, shell) - center, heading) {
                        self.input.press(None, way.button());
                        self.input.release(None);
                    }
                }
                avatar => {
                    self.follows_pointer =
                        matches!(avatar, Some(Avatar::Paddle { .. } | Avatar::UprightPaddle { .. }))
                }
            },
            _ => {}
        }
    }

    /// Gives the next tick its actions.
    pub(super) fn give(&mut self, game: &mut Playthrough, shell: &Shell) {
        let mut sticks = (0..).zip(shell.sticks);
        let stick = sticks
            .find(|&(gamepad, stick)| stick != 0.0 && self.holds(Controller::Gamepad(gamepad)));
        if let Some((middle, (_, stick))) = analogue_paddle(game, self.seat).zip(stick) {
            let (slowest, fastest) = STICK_SPEEDS;
            let speed = (slowest + (fastest - slowest) * stick.powi(2)).copysign(stick);
            self.input.add(Action::Point((middle + speed).round() as i32, 0));
        }
        if self.follows_pointer {
            let pointer = self.pointer(game, shell);
            let (middle, goal, buttons) = match game.avatar(self.seat) {
                Some(Avatar::Paddle { middle }) => {
                    (middle, pointer.x, [Button::Left, Button::Right])
                }
                Some(Avatar::UprightPaddle { middle }) => {
                    (middle, pointer.y, [Button::Up, Button::Down])
                }
                _ => (0.0, 0.0, [Button::Left; 2]),
            };
            // With less slack than half its step, a fast paddle would shake about the pointer.
            let step = self.last_middle.replace(middle).map_or(0.0, |last| (middle - last).abs());
            self.step = if step > 0.0 { step } else { self.step };
            let is_far = (goal - middle).abs() > SLACK.max(self.step / 2.0);
            self.input.hold_only(None, is_far.then_some(buttons[usize::from(goal > middle)]));
        } else {
            self.last_middle = None;
        }
        self.input.take(|action| game.give_as(self.seat, action));
    }

    fn point(&mut self, point: Point) {
        self.input.point(point.x.floor() as i32, point.y.floor() as i32);
    }
}
