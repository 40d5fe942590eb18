//! How a bot holds the keys of a paddle.

use std::cmp::Ordering;

use crate::engine::input::{Action, Button};

/// The sideways key that a bot is holding.
#[derive(Debug, Default)]
pub(crate) struct Steering(Option<Button>);

impl Steering {
    /// Holds the key that leads `distance` pixels to the right, or none within `slack` of it.
    pub(crate) fn towards(&mut self, distance: i32, slack: i32, actions: &mut Vec<Action>) {
        let wanted = match (distance / (slack + 1)).cmp(&0) {
            Ordering::Less => Some(Button::Left),
            Ordering::Equal => None,
            Ordering::Greater => Some(Button::Right),
        };
        if wanted != self.0 {
            actions.extend(self.0.map(Action::Release));
            actions.extend(wanted.map(Action::Press));
            self.0 = wanted;
        }
    }
}
