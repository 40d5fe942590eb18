//! The screen on which people join a multiplayer game, and bots fill the other seats.

use std::ops::RangeInclusive;

use super::bindings::KeySetScreen;
use super::naming::NamingScreen;
use super::prelude::*;
use super::saves::play_new;
use super::ui::Button;
use crate::engine::controls::Controller;
use crate::engine::look::seats;
use crate::engine::seats::{MAX_SEATS, Person, Player, SEATS, Seat, Strength};

const CARD_HEIGHT: f32 = 24.0 * UNIT;
const MAX_CARD_WIDTH: f32 = 56.0 * UNIT;
const INVITATION_HEIGHT: f32 = 10.0 * UNIT;

pub(super) struct JoiningScreen {
    /// The numbers of players that the game allows.
    counts: RangeInclusive<usize>,
    setup: Setup,
    /// The players, from player 1 on: the humans in the order that they joined, and then the bots.
    players: Vec<Player>,
    /// The controller on which a key is down. Its player's card lights up, to show who is who.
    pressed: Option<Controller>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Start,
    /// Asks for the name of the human in this player slot, or cycles its bot's strength, or adds a
    /// bot if the slot is empty.
    Change(Seat),
    /// Removes the player in this slot or, if it is empty, adds a human who plays with the mouse.
    Swap(Seat),
    /// Asks for other keys for this set of keys.
    Keys(Controller),
    Back,
}

impl JoiningScreen {
    /// Opens with one person, on the keyboard or gamepad last used, and the bots of the last game.
    pub(super) fn new(counts: RangeInclusive<usize>, setup: Setup, shell: &Shell) -> Self {
        let mut players = setup.players();
        players.retain(|player| player.person().is_none());
        let mut screen = Self { counts, setup, players, pressed: None };
        screen.join(shell.controller(), shell);
        screen
    }

    fn seat_count(&self) -> usize {
        *self.counts.end()
    }

    /// The number of seats that are shown: those that are taken, and one that is free.
    fn shown_seat_count(&self) -> usize {
        (self.players.len() + 1).min(self.seat_count())
    }

    fn people(&self) -> impl Iterator<Item = &Person> {
        self.players.iter().filter_map(Player::person)
    }

    fn is_free(&self, controller: Controller) -> bool {
        self.people().all(|person| person.controller != controller)
    }

    /// Adds a human player on `controller`, after the other humans and before the bots. If the game
    /// was full, the last bot is dropped.
    fn join(&mut self, controller: Controller, shell: &Shell) {
        let place = self.people().count();
        self.players.insert(place, Player::Human(Person { controller, name: String::new() }));
        self.players.truncate(self.seat_count());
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
        if self.players.len() < *self.counts.start() {
            shell.notify(tr("too-few-players"));
            return Transition::Stay;
        }
        self.setup.seat(&self.players);
        match Playthrough::start(self.setup.clone().renewed(shell.seed())) {
            Ok(game) => {
                let mode = self.setup.mode;
                let list = Player::list(&self.players);
                shell
                    .store
                    .change_progress(move |progress| progress.choose(mode.name, SEATS.key, &list));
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

    /// The largest number of players, below the present number, with which a game on the chosen
    /// levels can start. Returns `None` if it cannot start with fewer either.
    fn most_that_start(&self) -> Option<usize> {
        (*self.counts.start()..self.players.len()).rev().find(|&count| {
            let mut setup = self.setup.clone();
            setup.seat(&self.players[..count]);
            Playthrough::start(setup).is_ok()
        })
    }

    fn change(&mut self, seat: Seat) -> Transition {
        match self.players.get_mut(seat.index()) {
            Some(Player::Human(person)) => {
                let controller = person.controller;
                let keep = move |name: String, shell: &mut Shell| {
                    shell.store.change_progress(move |progress| {
                        progress.names.insert(controller.to_string(), name.clone());
                    });
                };
                return Transition::open(NamingScreen::new(person.name.clone(), keep));
            }
            Some(Player::Bot(strength)) => {
                *strength = match strength {
                    Strength::Easy => Strength::Normal,
                    Strength::Normal => Strength::Hard,
                    Strength::Hard => Strength::Easy,
                };
            }
            None => self.players.push(Player::Bot(Strength::Normal)),
        }
        Transition::Stay
    }

    fn draw_free_seat(&self, ui: &mut Ui<Choice>, rect: Rect, seat: Seat) {
        ui.scene.outline(rect, RADIUS, 2.0, palette::EDGE);
        let [words, row] = rect.inset(GAP, GAP).rows([Fill, Fixed(ROW)], 0.0);
        ui.scene.text(tr("free-seat"), words, BODY.centered().colored(palette::MUTED));
        let mut buttons = vec![ui.new_button(tr("add-bot"), Choice::Change(seat))];
        if self.is_free(Controller::Mouse) {
            buttons.push(ui.new_button(tr("mouse"), Choice::Swap(seat)));
        }
        ui.buttons(row, &buttons);
    }

    fn draw_player(&self, ui: &mut Ui<Choice>, rect: Rect, seat: Seat, player: &Player) {
        let is_pressed =
            player.person().is_some_and(|person| Some(person.controller) == self.pressed);
        let tint = if is_pressed { 0.4 } else { 0.1 };
        ui.scene.rounded(rect, RADIUS, ui.scene.mix(palette::PANEL, seats::color(seat), tint));
        ui.scene.outline(rect, RADIUS, 2.0, seats::color(seat));
        let [top, middle, row] =
            rect.inset(GAP, GAP).rows([Fixed(5.0 * UNIT), Fill, Fixed(ROW)], UNIT);
        let title = seats::badge(ui.scene, top, seat);
        ui.scene.text(player.name(seat), title, BODY.bold().sized(22.0));
        match player {
            &Player::Human(Person { controller, .. }) => {
                let mut room = middle;
                if Controller::KEY_SETS.contains(&controller) {
                    let field = middle.centered(middle.width, ROW);
                    let caps_width = field.width - ui.caption_width(tr("keys"));
                    room = ui.field(
                        field,
                        tr("keys"),
                        Choice::Keys(controller),
                        Reach::Button,
                        caps_width,
                    );
                }
                seats::controller(ui.scene, room, controller, &ui.shell.keymap);
            }
            Player::Bot(strength) => {
                let about = match strength {
                    Strength::Easy => tr("easy-bot-about"),
                    Strength::Normal => tr("normal-bot-about"),
                    Strength::Hard => tr("hard-bot-about"),
                };
                ui.scene.text(about, middle, SMALL.wrapped());
            }
        }
        ui.buttons(row, &player_buttons(ui, seat, player));
    }

    /// Draws a line for each player, in two columns if the phone lies on its side.
    fn draw_for_phone(&self, ui: &mut Ui<Choice>, page: Page) {
        let [list, start] = page.content.rows([Fill, Fixed(ROW)], UNIT);
        ui.button(start, tr("start"), Choice::Start);
        let columns = if page.is_tall() { 1 } else { 2 };
        let places = list.grid(columns, MAX_SEATS / columns, PHONE_GAP);
        for (seat, place) in Seat::all().zip(places).take(self.shown_seat_count()) {
            let [top, row] = place.rows([Fixed(3.0 * UNIT), Fixed(ROW)], PHONE_GAP);
            let Some(player) = self.players.get(seat.index()) else {
                ui.button(row, tr("add-bot"), Choice::Change(seat));
                continue;
            };
            let title = seats::badge(ui.scene, top, seat);
            ui.scene.text(player.name(seat), title, CONTROL.bold());
            // On a phone nobody could join again by touch.
            let is_fixed =
                player.person().is_some_and(|person| person.controller == Controller::Mouse);
            ui.buttons(row, &player_buttons(ui, seat, player)[..if is_fixed { 1 } else { 2 }]);
        }
        ui.header(page, tr("who-plays"), Choice::Back);
    }

    /// Draws how to join, with the sets of keys that are still free.
    fn draw_invitation(&self, ui: &mut Ui<Choice>, rect: Rect) {
        look::panel(ui.scene, rect);
        let inner = rect.inset(GAP, UNIT);
        let style = CONTROL.centered().wrapped();
        if self.people().count() == self.seat_count() {
            ui.scene.text(tr("seats-full"), inner, style);
            return;
        }
        let [words, row] = inner.rows([Fill, Fixed(3.5 * UNIT)], 0.0);
        ui.scene.text(tr("how-to-join"), words, style);
        let free: Vec<_> =
            Controller::KEY_SETS.into_iter().filter(|&set| self.is_free(set)).collect();
        let gap = 4.0 * UNIT;
        let width = free.len() as f32 * (seats::CONTROLLER_WIDTH + gap) - gap;
        let places = row.centered(width, row.height).grid(free.len(), 1, gap);
        for (set, place) in free.into_iter().zip(places) {
            seats::controller(ui.scene, place, set, &ui.shell.keymap);
        }
    }
}

/// The buttons that change a player, and that take them out of the game.
fn player_buttons(ui: &Ui<Choice>, seat: Seat, player: &Player) -> [Button<Choice>; 2] {
    let (change, swap) = match player {
        Player::Human(_) => (tr("name"), tr("leave")),
        Player::Bot(_) => (tr("strength"), tr("remove")),
    };
    [ui.new_button(change, Choice::Change(seat)), ui.new_button(swap, Choice::Swap(seat))]
}

impl Screen for JoiningScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        ui.page(|ui, page| {
            if page.is_phone {
                return self.draw_for_phone(ui, page);
            }
            let columns = self.seat_count().min(if page.is_tall() { 2 } else { 3 });
            let rows = self.shown_seat_count().div_ceil(columns);
            let cards_height = rows as f32 * (CARD_HEIGHT + GAP) - GAP;
            let invitation_height = INVITATION_HEIGHT + if page.is_tall() { GAP } else { 0.0 };
            let height = cards_height + GAP + invitation_height + GAP + ROW;
            let block = page.content.centered(columns as f32 * MAX_CARD_WIDTH, height);
            let [cards, invitation, start] =
                block.rows([Fill, Fixed(invitation_height), Fixed(ROW)], GAP);

            // Start is drawn first, so that it starts with the focus.
            ui.button(start.centered(36.0 * UNIT, ROW), tr("start"), Choice::Start);
            let all_seats = Seat::all().take(self.shown_seat_count());
            for (seat, card) in all_seats.zip(cards.grid(columns, rows, GAP)) {
                match self.players.get(seat.index()) {
                    Some(player) => self.draw_player(ui, card, seat, player),
                    None => self.draw_free_seat(ui, card, seat),
                }
            }
            self.draw_invitation(ui, invitation);
            ui.header(page, tr("who-plays"), Choice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Start => return self.start(shell),
            Choice::Change(seat) => return self.change(seat),
            Choice::Swap(seat) if seat.index() < self.players.len() => {
                self.players.remove(seat.index());
                self.look_up_names(shell);
            }
            Choice::Swap(_) => self.join(Controller::Mouse, shell),
            Choice::Keys(set) => return Transition::open(KeySetScreen::new(set)),
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        if let Event::KeyUp(_) = event {
            self.pressed = None;
        }
        let Event::KeyDown { key, is_repeat } = event else { return None };
        let controller = match key {
            Key::Pad(Pad::B) => return None,
            Key::Pad(_) => Controller::Gamepad(shell.gamepad),
            _ => match shell.keymap.controller(key, shell.gamepad) {
                Some((controller, _)) => controller,
                // The quit key is too near to the keys that people join with.
                None => {
                    return (shell.control(key) == Some(Control::Quit)).then_some(Transition::Stay);
                }
            },
        };
        self.pressed = Some(controller);
        if self.is_free(controller) && self.people().count() < self.seat_count() && !is_repeat {
            self.join(controller, shell);
        } else if key == Key::Pad(Pad::Start) {
            return Some(self.start(shell));
        } else if !matches!(key, Key::Char(_)) {
            return None;
        }
        Some(Transition::Stay)
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState { reads_gamepad: true, ..ScreenState::default() }
    }

    fn reveal(&mut self, shell: &mut Shell) {
        self.pressed = None;
        self.look_up_names(shell);
    }
}
