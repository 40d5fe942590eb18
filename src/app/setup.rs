//! The screen before a game: its options, its keys, and the ways to start it.

use super::Shell;
use super::chosen::Chosen;
use super::gallery::{GalleryScreen, draw_thumbnail};
use super::joining::JoiningScreen;
use super::legend::Legend;
use super::loading::{Background, Saved, saved_game};
use super::medals::Attainment;
use super::picker::Picker;
use super::play::Play;
use super::records::RecordsScreen;
use super::saves::{continue_playing, play_daily, play_new};
use super::screen::{Screen, Transition};
use super::ui::{CONTENT, CONTROL, FOOTER, HEADER, ROW, Reach, Ui, share, stepped};
use crate::base::language::{Message, tr};
use crate::engine::look::{self, KeyHelp, LARGE, SMALL, UNIT};
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::Seat;
use crate::engine::{Avatar, Devices, Mode};
use crate::raster::Rect;
use crate::store::{Bests, Category, Record};

const VALUE_WIDTH: f32 = 176.0;
/// How many photos are offered without opening the gallery.
const STRIP: usize = 4;

pub(super) struct SetupScreen {
    chosen: Chosen,
    save: Save,
}

#[derive(Default)]
enum Save {
    #[default]
    None,
    Loading(Background<Option<Saved>>),
    Loaded(Box<Saved>),
}

impl Save {
    fn of(mode: &'static Mode, shell: &Shell) -> Self {
        let Some(&first) = shell.store.saves(mode).first() else { return Self::None };
        let loading = saved_game(mode, first, shell);
        loading.take_soon().map_or(Self::Loading(loading), Self::loaded)
    }

    fn loaded(game: Option<Saved>) -> Self {
        game.map_or(Self::None, |game| Self::Loaded(game.into()))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Continue,
    Play,
    Option(usize),
    Levels,
    /// By its place in the strip.
    Photo(usize),
    Gallery,
    Daily,
    Race,
    Bot,
    Records,
    Legend,
    Back,
}

impl SetupScreen {
    pub(super) fn new(mode: &'static Mode, shell: &mut Shell) -> Self {
        Self { chosen: Chosen::open(mode, shell), save: Save::of(mode, shell) }
    }

    fn new_game(&self, shell: &mut Shell) -> Playthrough {
        Playthrough::start(self.chosen.setup.clone().renewed(shell.seed()))
            .expect("only the seed differs from the preview's")
    }

    fn draw_game(&self, ui: &mut Ui<Choice>, rect: Rect, shell: &Shell) {
        let mode = self.chosen.setup.mode;
        let (inner, frame) = ui.preview_panel(rect);
        match &self.save {
            // A puzzle's clock is stopped, so its saved board is not for studying.
            Save::Loaded(saved) if ui.is_on_first(Choice::Continue) && !mode.is_puzzle() => {
                saved.game.draw(ui.scene, frame, &shell.context(Bests::default()))
            }
            _ => {
                let bests = shell.store.records().bests(&Category::of(self.chosen.preview.setup()));
                self.chosen.preview.draw(ui.scene, frame, &shell.context(bests))
            }
        }

        let words = inner.row(frame.height + UNIT, inner.height - frame.height - UNIT);
        ui.scene.text(mode.about, words.row(0.0, 44.0), CONTROL.wrapped());
        let rows = mode.keys.len().div_ceil(2).max(1);
        for (index, keys) in mode.keys.chunks(rows).enumerate() {
            let column = share(words.row(48.0, rows as f32 * KeyHelp::HEIGHT), index, 2, UNIT);
            look::key_list(ui.scene, column, keys, &shell.keymap);
        }
    }

    /// The places of the photos on offer here: the first few, and the chosen one among them.
    fn strip(&self, shell: &Shell) -> Option<[usize; STRIP]> {
        self.chosen.setup.mode.gallery.as_ref()?;
        let mut places = std::array::from_fn(|place| place);
        places[STRIP - 1] = shell.chosen_photo().max(STRIP - 1);
        Some(places)
    }

    fn draw_strip(&self, ui: &mut Ui<Choice>, row: Rect, shell: &Shell) {
        let Some((places, gallery)) =
            self.strip(shell).zip(self.chosen.setup.mode.gallery.as_ref())
        else {
            return;
        };
        let is_shown = self
            .chosen
            .setup
            .options
            .get(gallery.option.0)
            .is_some_and(|it| it == gallery.option.1);
        let side = share(row, 0, STRIP, 1.5 * UNIT).width;
        for (slot, place) in places.into_iter().enumerate() {
            let square = share(row, slot, STRIP, 1.5 * UNIT).row(UNIT / 2.0, side);
            draw_thumbnail(
                ui,
                square,
                (place, is_shown && place == shell.chosen_photo()),
                Choice::Photo(slot),
                shell,
            );
        }
        ui.button(row.shifted(0.0, side + 2.0 * UNIT), tr("gallery-open"), Choice::Gallery);
    }

    fn draw_choices(&self, ui: &mut Ui<Choice>, rect: Rect, shell: &Shell) {
        let mode = self.chosen.setup.mode;
        look::panel(ui.scene, rect);
        let inner = rect.inset(2.0 * UNIT, 2.0 * UNIT);
        let mut rows = (0..).map(|index| inner.row(index as f32 * (ROW + UNIT), ROW));
        let mut next_row = || rows.next().unwrap_or_default();

        let first = next_row();
        if let Save::None = self.save {
            ui.button(first, tr("play"), Choice::Play);
        } else {
            ui.button(share(first, 0, 2, UNIT), tr("continue"), Choice::Continue);
            ui.button(share(first, 1, 2, UNIT), tr("new-game"), Choice::Play);
        }
        for (index, spec) in
            mode.options.iter().enumerate().filter(|(_, spec)| !spec.choices.is_empty())
        {
            let (value, choice) = (self.chosen.setup.value(spec), Choice::Option(index));
            match spec.label_of(value) {
                Some(label) => ui.stepper(next_row(), spec.label, label, choice, VALUE_WIDTH),
                None => ui.stepper(next_row(), spec.label, value, choice, VALUE_WIDTH),
            }
        }
        if let (Some(levels), Some(level)) =
            (&self.chosen.preview.setup().levels, self.chosen.preview.standing().level)
        {
            let room = ui.field(
                next_row(),
                tr("levels"),
                Choice::Levels,
                Reach::Button,
                VALUE_WIDTH + 3.0 * UNIT,
            );
            let style = CONTROL.bold().right();
            ui.scene.text(
                format_args!("{} · {level}", levels.name),
                room.column(0.0, room.width - 4.0 * UNIT),
                style,
            );
            ui.chevron(room.column(room.width - 4.0 * UNIT, 4.0 * UNIT), Choice::Levels, 1);
        }

        self.draw_strip(ui, next_row(), shell);

        self.draw_challenges(ui, inner.row(inner.height - ROW, ROW), shell);
    }

    /// The best game with these options, which can be raced.
    fn best<'a>(&self, shell: &'a Shell) -> Option<&'a Record> {
        shell.store.records().table(&Category::of(self.chosen.preview.setup()))?.best.first()
    }

    /// The daily game and the race in `row`, under the medals.
    fn draw_challenges(&self, ui: &mut Ui<Choice>, row: Rect, shell: &Shell) {
        let daily = self.chosen.setup.mode.daily.map(|_| (tr("daily"), Choice::Daily));
        let buttons =
            daily.into_iter().chain(self.best(shell).map(|_| (tr("race-best"), Choice::Race)));
        let count = buttons.clone().count();
        for (index, (label, choice)) in buttons.enumerate() {
            ui.button(share(row, index, count, UNIT), label, choice);
        }
        if let Some(medals) = Attainment::in_game(&self.chosen.preview, &shell.store) {
            medals.draw(ui.scene, row.shifted(0.0, if count > 0 { -ROW - UNIT } else { 0.0 }));
        }
    }

    /// The title, with the screens that lead off from this one.
    fn draw_header(&self, ui: &mut Ui<Choice>) {
        let mode = self.chosen.setup.mode;
        let legend = (!mode.legend.is_empty()).then_some((tr("legend"), Choice::Legend, 120.0));
        let bot = self.chosen.preview.has_bot().then_some((tr("watch-bot"), Choice::Bot, 168.0));
        let buttons = bot
            .into_iter()
            .chain([(tr("records"), Choice::Records, 120.0)])
            .chain(legend)
            .chain([(tr("back"), Choice::Back, 112.0)]);
        let mut x =
            HEADER.width + UNIT - buttons.clone().map(|button| button.2 + UNIT).sum::<f32>();
        ui.scene.text(mode.title, HEADER.column(0.0, x - UNIT), LARGE);
        for (label, choice, width) in buttons {
            ui.button(HEADER.column(x, width).inset(0.0, UNIT), label, choice);
            x += width + UNIT;
        }
    }

    fn mouse_help(&self) -> Option<Message> {
        Some(match (self.chosen.setup.mode.devices, self.chosen.preview.avatar(Seat::FIRST)) {
            (Devices::Keys, Some(Avatar::Paddle { .. } | Avatar::UprightPaddle { .. })) => {
                tr("mouse-paddle")
            }
            (Devices::Keys, Some(Avatar::Head { .. })) => tr("mouse-turns"),
            (Devices::Keys, None) => return None,
            (Devices::KeysAndPointer, _) => tr("mouse-too"),
        })
    }
}

impl Screen for SetupScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.fixed_page(shell.window, |ui| {
            self.draw_game(ui, CONTENT.column(0.0, 512.0), shell);
            self.draw_choices(ui, CONTENT.column(528.0, 368.0), shell);
            self.draw_header(ui);
            ui.fixed_footer();
            if let Some(help) = self.mouse_help() {
                ui.scene.text(
                    help,
                    FOOTER.column(528.0, 368.0).inset(0.0, -6.0),
                    SMALL.right().wrapped(),
                );
            }
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        let mode = self.chosen.setup.mode;
        match choice {
            Choice::Play => {
                return match &mode.seating {
                    Some(seating) => Transition::open(JoiningScreen::new(
                        seating,
                        self.chosen.setup.clone(),
                        shell,
                    )),
                    None => play_new(self.new_game(shell), shell),
                };
            }
            Choice::Daily => return play_daily(mode, shell),
            Choice::Race => {
                return self
                    .best(shell)
                    .cloned()
                    .map_or(Transition::Stay, |best| Play::race_record(mode, &best, shell));
            }
            Choice::Bot => {
                return Transition::open(Play::start(self.new_game(shell).with_autoplay(), shell));
            }
            Choice::Levels => {
                if let Some(format) = mode.levels {
                    return Transition::open(Picker::new(
                        format,
                        self.chosen.preview.setup().clone(),
                        shell,
                    ));
                }
            }
            Choice::Records => {
                return Transition::open(RecordsScreen::of(self.chosen.preview.setup(), shell));
            }
            Choice::Gallery => return Transition::open(GalleryScreen::new(mode, shell)),
            Choice::Photo(slot) => {
                shell.choose_photo(mode, self.strip(shell).map_or(0, |places| places[slot]));
                self.chosen = Chosen::open(mode, shell);
            }
            Choice::Legend => return Transition::open(Legend::new(mode)),
            Choice::Back => return Transition::Back,
            Choice::Continue if shell.store.saves(mode).len() > 1 => {
                return continue_playing(mode, shell);
            }
            Choice::Continue => {
                return match std::mem::take(&mut self.save) {
                    Save::Loading(loading) => loading.then(mode, shell, Play::open_saved),
                    Save::Loaded(game) => Play::open_saved(Some(*game), shell),
                    Save::None => Transition::Stay,
                };
            }
            Choice::Option(index) => {
                let spec = mode.options[index];
                let current = spec
                    .choices
                    .iter()
                    .position(|choice| choice.0 == self.chosen.setup.value(spec));
                let value = spec.choices[stepped(current, step, spec.choices.len())].0;
                shell
                    .store
                    .change_progress(move |progress| progress.choose(mode.name, spec.key, value));
                self.chosen = Chosen::open(mode, shell);
            }
        }
        Transition::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        let has_news =
            self.strip(shell).is_some_and(|places| shell.make_thumbnails(places.into_iter()));
        let Save::Loading(loading) = &self.save else { return has_news };
        loading.take().map(|game| self.save = Save::loaded(game)).is_some() || has_news
    }

    fn reveal(&mut self, shell: &mut Shell) {
        *self = Self::new(self.chosen.setup.mode, shell);
    }
}
