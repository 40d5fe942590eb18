//! How the app answers a drag, a drop, and the keys that open a file or take one back.

use super::images::take_back_sprites;
use super::{Arrival, Backdrop};
use crate::app::prelude::*;
use crate::app::sprite_picker::pointed_sprite;
use crate::app::{App, Request};

/// The state of the window while something is dragged over it.
pub(in crate::app) struct Drag {
    /// The game that was on screen, which is then shown with no card over it.
    pub(in crate::app) game: Option<Playthrough>,
}

impl App {
    /// Opens something that has been dropped, pasted, chosen in a dialog or named as an argument.
    pub(crate) fn open(&mut self, arrival: Arrival) {
        if !self.is_running() {
            return;
        }
        self.drag = None;
        self.interrupt();
        let shell = &self.shell;
        let played = self.screens.iter().rev().find_map(|screen| screen.state().game);
        let game = match played {
            Some(game) => shell.frozen_copy(game),
            None => shell.catalogue.example(shell.catalogue.modes[0]),
        };
        let pointed = self.top().game.and_then(|_| pointed_sprite(&game, shell));
        let sprite = pointed.map(|(art, _)| art);
        let backdrop = Backdrop { game, sprite, takes_pictures: self.top().takes_pictures };
        let transition = super::open(arrival, backdrop, &mut self.shell);
        self.apply(transition);
        self.is_stale = true;
    }

    /// Pauses any game in play, as a loss of the focus does.
    fn interrupt(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.intercept(Event::Focus(false), &mut self.shell);
        }
    }

    /// Handles a drag, and Ctrl with V, O or Z. Returns whether the event was one of those.
    pub(in crate::app) fn handle_opening(&mut self, event: Event) -> bool {
        match event {
            Event::Drag(None) => self.drag = None,
            Event::Drag(Some(_)) if self.drag.is_some() => {}
            Event::Drag(Some(_)) => {
                self.interrupt();
                self.drag =
                    Some(Drag { game: self.top().game.map(|game| self.shell.frozen_copy(game)) });
            }
            Event::KeyDown { key, is_repeat }
                if self.shell.is_ctrl_down && !self.top().takes_text =>
            {
                match self.shell.keymap.latin_label(key) {
                    Key::Char('Z') if self.top().has_undo => return false,
                    Key::Char('V' | 'O' | 'Z') if is_repeat => {}
                    Key::Char('V') => self.shell.requests.push(Request::Paste),
                    Key::Char('O') => self.shell.requests.push(Request::ChooseFiles),
                    Key::Char('Z') => take_back_sprites(&mut self.shell),
                    _ => return false,
                }
            }
            _ => return false,
        }
        true
    }
}
