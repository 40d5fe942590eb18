//! The screen on which people join a game for several, and bots fill the other seats.

use super::naming::NamingScreen;
use super::saves::play_new;
use super::screen::{Screen, Transition};
use super::ui::{CONTENT, CONTROL, ROW, Ui, share};
use super::{Event, Shell};
use crate::base::language::tr;
use crate::engine::Setup;
use crate::engine::controls::{Control, Controller, Device, Key, Pad};
use crate::engine::look::{self, BODY, RADIUS, SMALL, UNIT, palette, seats};
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::{Person, Player, Seat, Seating, Strength};
use crate::raster::Rect;

const SEATS: Rect = CONTENT.row(0.0, 400.0);
const INVITATION: Rect = CONTENT.row(416.0, 80.0);
const MAX_COLUMNS: usize = 3;
const CARD_HEIGHT: f32 = 192.0;

pub(super) struct JoiningScreen {
    seating: &'static Seating,
    setup: Setup,
    /// By seat: the people as they joined, and then the bots.
    players: Vec<Player>,
    /// The one on which a key is down. Its card lights up, so that people find theirs.
    pressed: Option<Controller>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Start,
    /// Names a person, changes a bot's strength, or puts a bot in an empty seat.
    Change(Seat),
    /// Empties a seat, or takes an empty one with the mouse.
    Swap(Seat),
    Back,
}

impl JoiningScreen {
    /// Opens with the person who came here, and the bots of the last game.
    pub(super) fn new(seating: &'static Seating, setup: Setup, shell: &Shell) -> Self {
        let mut players = setup.players();
        players.retain(|player| player.person().is_none());
        let mut screen = Self { seating, setup, players, pressed: None };
        let controller = match shell.keymap.device {
            Device::Gamepad => Controller::Gamepad(shell.gamepad),
            Device::Keyboard => Controller::Arrows,
        };
        screen.join(controller, shell);
        screen
    }

    fn room(&self) -> usize {
        *self.seating.counts.end()
    }

    fn people(&self) -> impl Iterator<Item = &Person> {
        self.players.iter().filter_map(Player::person)
    }

    fn is_free(&self, controller: Controller) -> bool {
        self.people().all(|person| person.controller != controller)
    }

    /// If every seat is taken, the last bot makes way.
    fn join(&mut self, controller: Controller, shell: &Shell) {
        let place = self.people().count();
        self.players.insert(place, Player::Human(Person { controller, name: String::new() }));
        self.players.truncate(self.room());
        self.look_up_names(shell);
    }

    fn look_up_names(&mut self, shell: &Shell) {
        for (seat, player) in Seat::all().zip(&mut self.players) {
            if let Player::Human(person) = player {
                person.name = shell.name_of(seat, person.controller);
            }
        }
    }

    fn start(&mut self, shell: &mut Shell) -> Transition {
        if self.players.len() < *self.seating.counts.start() {
            shell.notify(tr("too-few-players"));
            return Transition::Stay;
        }
        self.setup.seat(&self.players);
        match Playthrough::start(self.setup.clone().renewed(shell.seed())) {
            Ok(game) => {
                let (mode, key, list) =
                    (self.setup.mode, self.seating.option.key, Player::list(&self.players));
                shell.store.change_progress(move |progress| progress.choose(mode.name, key, &list));
                play_new(game, shell)
            }
            Err(error) => {
                match self.most_that_start() {
                    Some(most) => shell.notify(tr("too-many-players").with("limit", &most)),
                    None => shell.warn(error),
                }
                Transition::Stay
            }
        }
    }

    /// How many of the players the chosen levels have room for.
    fn most_that_start(&self) -> Option<usize> {
        (*self.seating.counts.start()..self.players.len()).rev().find(|&count| {
            let mut setup = self.setup.clone();
            setup.seat(&self.players[..count]);
            Playthrough::start(setup).is_ok()
        })
    }

    fn draw_seat(&self, ui: &mut Ui<Choice>, rect: Rect, seat: Seat, shell: &Shell) {
        let inner = rect.inset(2.0 * UNIT, 2.0 * UNIT);
        let button = |index| share(inner.row(inner.height - ROW, ROW), index, 2, UNIT);
        let Some(player) = self.players.get(seat.index()) else {
            ui.scene.outline(rect, RADIUS, 2.0, palette::EDGE);
            let is_next = seat.index() == self.players.len();
            let words = if is_next { inner.row(0.0, inner.height - ROW) } else { inner };
            ui.scene.text(tr("free-seat"), words, BODY.centered().colored(palette::MUTED));
            if is_next {
                ui.button(button(0), tr("add-bot"), Choice::Change(seat));
            }
            if is_next && self.is_free(Controller::Mouse) {
                ui.button(button(1), tr("mouse"), Choice::Swap(seat));
            }
            return;
        };
        let is_pressed = player.person().is_some_and(|it| Some(it.controller) == self.pressed);
        let ground =
            ui.scene.mix(palette::PANEL, seats::color(seat), if is_pressed { 0.4 } else { 0.1 });
        ui.scene.rounded(rect, RADIUS, ground);
        ui.scene.outline(rect, RADIUS, 2.0, seats::color(seat));
        let title = seats::badge(ui.scene, inner.row(0.0, 5.0 * UNIT), seat);
        ui.scene.text(player.name(seat), title, BODY.bold().sized(22.0));
        let middle = inner.row(6.0 * UNIT, 7.5 * UNIT);
        let (change, swap) = match player {
            Player::Human(person) => {
                seats::controller(ui.scene, middle, person.controller, &shell.keymap);
                (tr("name"), tr("leave"))
            }
            Player::Bot(strength) => {
                let about = match strength {
                    Strength::Easy => tr("easy-bot-about"),
                    Strength::Normal => tr("normal-bot-about"),
                    Strength::Hard => tr("hard-bot-about"),
                };
                ui.scene.text(about, middle, SMALL.wrapped());
                (tr("strength"), tr("remove"))
            }
        };
        ui.button(button(0), change, Choice::Change(seat));
        ui.button(button(1), swap, Choice::Swap(seat));
    }

    /// The keys that are still to be had.
    fn draw_invitation(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        look::panel(ui.scene, INVITATION);
        let inner = INVITATION.inset(2.0 * UNIT, UNIT);
        if self.people().count() == self.room() {
            return ui.scene.text(tr("seats-full"), inner, CONTROL.centered());
        }
        ui.scene.text(tr("how-to-join"), inner.row(0.0, 3.5 * UNIT), CONTROL.centered());
        let free = Controller::KEY_SETS.into_iter().filter(|&set| self.is_free(set));
        let (gap, count) = (4.0 * UNIT, free.clone().count());
        let width = count as f32 * (seats::CONTROLLER_WIDTH + gap) - gap;
        let row = inner.row(4.0 * UNIT, 3.5 * UNIT).column((inner.width - width) / 2.0, width);
        for (index, set) in free.enumerate() {
            seats::controller(ui.scene, share(row, index, count, gap), set, &shell.keymap);
        }
    }
}

impl Screen for JoiningScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.fixed_page(shell.window, |ui| {
            let last_row = CONTENT.row(CONTENT.height - ROW - 4.0, ROW);
            ui.button(share(last_row, 1, 3, 2.0 * UNIT), tr("start"), Choice::Start);
            let (columns, pitch) = (self.room().min(MAX_COLUMNS), CARD_HEIGHT + 2.0 * UNIT);
            let top =
                (SEATS.height + 2.0 * UNIT - self.room().div_ceil(columns) as f32 * pitch) / 2.0;
            for seat in Seat::all().take(self.room()) {
                let row = SEATS.row(top + (seat.index() / columns) as f32 * pitch, CARD_HEIGHT);
                self.draw_seat(
                    ui,
                    share(row, seat.index() % columns, columns, 2.0 * UNIT),
                    seat,
                    shell,
                );
            }
            self.draw_invitation(ui, shell);
            ui.fixed_header(tr("who-plays"), Choice::Back);
            ui.fixed_footer();
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Start => return self.start(shell),
            Choice::Change(seat) => match self.players.get_mut(seat.index()) {
                Some(Player::Human(person)) => {
                    let controller = person.controller;
                    return Transition::open(NamingScreen::new(
                        person.name.clone(),
                        move |name, shell| {
                            shell.store.change_progress(move |it| {
                                drop(it.names.insert(controller.to_string(), name.clone()))
                            })
                        },
                    ));
                }
                Some(Player::Bot(strength)) => {
                    *strength = match strength {
                        Strength::Easy => Strength::Normal,
                        Strength::Normal => Strength::Hard,
                        Strength::Hard => Strength::Easy,
                    }
                }
                None => self.players.push(Player::Bot(Strength::Normal)),
            },
            Choice::Swap(seat) if seat.index() < self.players.len() => {
                self.players.remove(seat.index());
                self.look_up_names(shell);
            }
            Choice::Swap(_) => self.join(Controller::Mouse, shell),
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let Event::KeyDown { key, is_repeat } = event else {
            self.pressed.take_if(|_| matches!(event, Event::KeyUp(_)));
            return None;
        };
        let controller = match key {
            Key::Pad(Pad::B) => return None,
            Key::Pad(_) => Controller::Gamepad(shell.gamepad),
            // The quit key is too near to the keys that people join with.
            _ if shell.control(key) == Some(Control::Quit) => return Some(Transition::Stay),
            _ => Controller::of(key, shell.gamepad)?.0,
        };
        self.pressed = Some(controller);
        if self.is_free(controller) && self.people().count() < self.room() && !is_repeat {
            self.join(controller, shell);
        } else if key == Key::Pad(Pad::Start) {
            return Some(self.start(shell));
        } else if !matches!(key, Key::Char(_)) {
            return None;
        }
        Some(Transition::Stay)
    }

    fn reads_gamepad(&self) -> bool {
        true
    }

    fn reveal(&mut self, shell: &mut Shell) {
        self.pressed = None;
        self.look_up_names(shell);
    }
}
