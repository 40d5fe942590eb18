//! The screen before a game: its options, its keys, and the ways to start it.

use super::Shell;
use super::legend::Legend;
use super::picker::Picker;
use super::play::Play;
use super::records::RecordsScreen;
use super::screen::{Activity, Go, Screen};
use super::ui::{CONTENT, CONTROL, ROW, Reach, Ui, share, stepped};
use crate::base::language::{Message, tr};
use crate::engine::look::{self, KeyHelp, SMALL, UNIT};
use crate::engine::playthrough::Playthrough;
use crate::engine::{Mode, OptionSpec, Setup};
use crate::games::breakout::levels;
use crate::raster::Rect;
use crate::store::{Bests, Category};

/// The option that the level picker sets.
pub(super) const LEVEL_OPTION: &str = "level";
const VALUE_WIDTH: f32 = 176.0;

pub(super) struct SetupScreen {
    /// The options as chosen, where the preview has them as they were worked out.
    chosen: Setup,
    preview: Playthrough,
    bests: Bests,
    save: Save,
}

#[derive(Default)]
enum Save {
    #[default]
    None,
    /// A puzzle's clock is stopped, so its saved board is not for studying.
    Hidden,
    Shown(Box<Playthrough>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Continue,
    Play,
    Option(usize),
    Levels,
    Bot,
    Records,
    Legend,
    Back,
}

/// What an option's value is called, if it is one that the menu offers.
pub(super) fn choice_label(spec: &OptionSpec, value: &str) -> Option<Message> {
    spec.choices.iter().find(|choice| choice.0 == value).map(|choice| choice.1)
}

/// The setup that was last chosen for a mode, if it still starts.
fn remembered(mode: &'static Mode, shell: &mut Shell) -> Option<(Setup, Playthrough)> {
    let mut setup = Setup::new(mode, 0);
    let progress = shell.store.progress();
    for (key, value) in progress.options.get(mode.name).into_iter().flatten() {
        setup.set(key, value).ok();
    }
    if let Some(path) = progress.level_file.as_ref().filter(|_| mode.extras.level_sets) {
        setup.levels = Some(levels::load(path).map_err(|error| shell.warn(error)).ok()?);
    }
    Some((setup.clone(), Playthrough::start(setup).ok()?))
}

impl SetupScreen {
    pub(super) fn new(mode: &'static Mode, shell: &mut Shell) -> Self {
        let save = match shell.store.load_save(mode) {
            None => Save::None,
            Some(_) if mode.extras.puzzle.is_some() => Save::Hidden,
            Some(save) => Save::Shown(Playthrough::at_end(&save).into()),
        };
        Self::with_save(mode, save, shell)
    }

    fn with_save(mode: &'static Mode, save: Save, shell: &mut Shell) -> Self {
        // A level file may have gone or shrunk since it was chosen.
        let started = remembered(mode, shell).or_else(|| {
            shell.store.change_progress(|progress| {
                progress.options.entry(mode.name.into()).or_default().remove(LEVEL_OPTION);
                progress.level_file.take_if(|_| mode.extras.level_sets);
            });
            remembered(mode, shell)
        });
        let (chosen, preview) = started.unwrap_or_else(|| {
            shell.store.change_progress(|progress| drop(progress.options.remove(mode.name)));
            let setup = Setup::new(mode, 0);
            (setup.clone(), Playthrough::start(setup).expect("every mode starts with its defaults"))
        });
        let bests = shell.store.records().bests(&Category::of(preview.setup()));
        Self { chosen, preview, bests, save }
    }

    fn new_game(&self, shell: &mut Shell) -> Playthrough {
        Playthrough::start(Setup { seed: shell.seed(), ..self.chosen.clone() })
            .expect("only the seed differs from the preview's")
    }

    fn draw_game(&self, ui: &mut Ui<Choice>, rect: Rect, shell: &Shell) {
        let mode = self.chosen.mode;
        let (inner, frame) = ui.preview_panel(rect);
        match &self.save {
            Save::Shown(saved) if ui.is_on_first(Choice::Continue) => {
                saved.draw(ui.scene, frame, &shell.context(Bests::default()))
            }
            _ => self.preview.draw(ui.scene, frame, &shell.context(self.bests)),
        }

        let words = inner.row(frame.height + UNIT, inner.height - frame.height - UNIT);
        ui.scene.text(mode.about, words.row(0.0, 44.0), CONTROL.wrapped());
        let rows = mode.keys.len().div_ceil(2).max(1);
        for (index, keys) in mode.keys.chunks(rows).enumerate() {
            let column = share(words.row(48.0, rows as f32 * KeyHelp::HEIGHT), index, 2, UNIT);
            look::key_list(ui.scene, column, keys, shell.bindings());
        }
    }

    fn draw_choices(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let mode = self.chosen.mode;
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
            let (value, choice) = (self.chosen.value(spec), Choice::Option(index));
            match choice_label(spec, value) {
                Some(label) => ui.stepper(next_row(), spec.label, label, choice, VALUE_WIDTH),
                None => ui.stepper(next_row(), spec.label, value, choice, VALUE_WIDTH),
            }
        }
        if let (Some(levels), Some(level)) =
            (&self.preview.setup().levels, self.preview.standing().level)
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

        let legend = (!mode.extras.legend.is_empty()).then_some((tr("legend"), Choice::Legend));
        let others = [(tr("watch-bot"), Choice::Bot), (tr("records"), Choice::Records)]
            .into_iter()
            .chain(legend);
        let mut row =
            inner.row(inner.height - others.clone().count() as f32 * (ROW + UNIT) + UNIT, ROW);
        if mode.extras.pointer {
            ui.scene.text(
                tr("mouse-too"),
                row.row(-6.0 * UNIT, 5.0 * UNIT),
                SMALL.centered().wrapped(),
            );
        }
        for (label, choice) in others {
            ui.button(row, label, choice);
            row = row.shifted(0.0, ROW + UNIT);
        }
    }
}

impl Activity for SetupScreen {
    fn reveal(&mut self, shell: &mut Shell) {
        *self = Self::new(self.chosen.mode, shell);
    }
}

impl Screen for SetupScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.page(shell.window, |ui| {
            self.draw_game(ui, CONTENT.column(0.0, 512.0), shell);
            self.draw_choices(ui, CONTENT.column(528.0, 368.0));
            ui.header(self.chosen.mode.title, Choice::Back);
            ui.footer();
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Go {
        let mode = self.chosen.mode;
        match choice {
            Choice::Play => return Go::open(Play::start(self.new_game(shell), shell)),
            Choice::Bot => {
                return Go::open(Play::start(self.new_game(shell).with_autoplay(), shell));
            }
            Choice::Levels => return Go::open(Picker::new(self.preview.setup().clone(), shell)),
            Choice::Records => return Go::open(RecordsScreen::of(self.preview.setup(), shell)),
            Choice::Legend => return Go::open(Legend::new(mode)),
            Choice::Back => return Go::Back,
            Choice::Continue => match Play::resume(mode, shell) {
                Some(play) => return Go::open(play),
                None => self.save = Save::None,
            },
            Choice::Option(index) => {
                let spec = mode.options[index];
                let current =
                    spec.choices.iter().position(|choice| choice.0 == self.chosen.value(spec));
                let value = spec.choices[stepped(current, step, spec.choices.len())].0;
                shell
                    .store
                    .change_progress(move |progress| progress.choose(mode.name, spec.key, value));
                *self = Self::with_save(mode, std::mem::take(&mut self.save), shell);
            }
        }
        Go::Stay
    }
}
