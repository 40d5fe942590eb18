//! The screen before a game, with its options, its keys and the ways to start it.

use super::campaign::MapScreen;
use super::gallery::{GalleryScreen, choose_photo, chosen_photo, draw_thumbnail, make_thumbnails};
use super::joining::JoiningScreen;
use super::legend::Legend;
use super::loading::{Loaded, Work, saved_game};
use super::medals::Attainment;
use super::options::{Chosen, draw_option, step_option};
use super::picker::Picker;
use super::play::{Play, touch_help};
use super::prelude::*;
use super::records::RecordsScreen;
use super::saves::{continue_playing, play_new};
use super::ui::Button;
use crate::engine::look::KeyHelp;
use crate::engine::seats::Seat;
use crate::engine::{Avatar, Devices, OptionSpec};
use crate::graphics::scene::Fit;
use crate::store::{Bests, Category, Record};

const CHOICES_WIDTH: f32 = 46.0 * UNIT;
const MIN_WORDS_WIDTH: f32 = 33.0 * UNIT;
/// How many photo thumbnails the setup screen shows. The other photos are in the gallery.
const STRIP_LENGTH: usize = 4;
const STRIP_HEIGHT: f32 = 10.5 * UNIT;

/// The save that the preview shows while Continue has the focus: the mode's ordinary save, or else
/// the one played last.
#[derive(Default)]
enum Save {
    #[default]
    None,
    Loading(Work<Loaded>),
    Loaded(Box<Loaded>),
}

impl Save {
    fn of(mode: &'static Mode, shell: &Shell) -> Self {
        let Some(&first) = shell.store.saves(mode).first() else { return Self::None };
        let mut save = Self::Loading(saved_game(mode, first, shell));
        save.poll();
        save
    }

    /// Stores the result of the loading job if it has just finished, and tells whether it has.
    fn poll(&mut self) -> bool {
        let Self::Loading(work) = self else { return false };
        *self = match work.take() {
            None => return false,
            Some(Ok(None)) => Self::None,
            Some(loaded) => Self::Loaded(loaded.into()),
        };
        true
    }
}

pub(super) struct SetupScreen {
    mode: &'static Mode,
    chosen: Chosen,
    save: Save,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Continue,
    Play,
    /// The option with this index among the mode's.
    Option(usize),
    Levels,
    /// The photo at this position in the row of thumbnails.
    Photo(usize),
    Gallery,
    Campaign,
    Race,
    Bot,
    Records,
    Legend,
    Back,
}

enum Row {
    Buttons(Vec<Button<Choice>>),
    Option(usize),
    /// The name of the chosen level set, with the level's number.
    Levels(String),
    Photos,
    Medals(Attainment),
}

impl Row {
    fn height(&self) -> f32 {
        if let Self::Photos = self { STRIP_HEIGHT } else { ROW }
    }
}

impl SetupScreen {
    pub(super) fn new(mode: &'static Mode, shell: &mut Shell) -> Self {
        shell.keymap.use_controls(mode.control_set());
        Self { mode, chosen: Chosen::open(mode, shell), save: Save::of(mode, shell) }
    }

    /// Goes on as a press of Play on a mode's screen would, with the options that were last chosen.
    pub(super) fn play_at_once(mode: &'static Mode, shell: &mut Shell) -> Transition {
        let chosen = Chosen::open(mode, shell);
        Self { mode, chosen, save: Save::None }.choose(Choice::Play, 1, shell)
    }

    fn options(&self) -> Vec<&'static OptionSpec> {
        self.mode.all_options().collect()
    }

    fn new_game(&self, shell: &mut Shell) -> Playthrough {
        Playthrough::start(self.chosen.setup.clone().renewed(shell.seed()))
            .expect("only the seed differs from the preview's")
    }

    /// The top record in the high-score table for the chosen options, if any. The player can race
    /// against its replay.
    fn best<'a>(&self, shell: &'a Shell) -> Option<&'a Record> {
        shell.store.records().table(&Category::of(self.chosen.preview.setup()))?.best.first()
    }

    fn resume(&mut self, shell: &mut Shell) -> Transition {
        if shell.store.saves(self.mode).len() > 1 {
            return continue_playing(self.mode, shell);
        }
        let open =
            |saved, shell: &mut Shell| Play::resume(saved, None, shell).unwrap_or(Transition::Stay);
        match std::mem::take(&mut self.save) {
            Save::Loading(work) => work.then(self.mode, shell, open),
            Save::Loaded(saved) => open(*saved, shell),
            Save::None => Transition::Stay,
        }
    }

    /// Draws the panel with a picture of the game, and its description and keys below or beside
    /// that.
    fn draw_game(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let inner = panel(ui.scene, rect);
        let is_flat = inner.width > 1.4 * inner.height;
        let words_width = if is_flat {
            (inner.width - inner.height - GAP).min(0.55 * inner.width).max(MIN_WORDS_WIDTH)
        } else {
            inner.width
        };
        let key_columns = if words_width >= 1.25 * MIN_WORDS_WIDTH { 2 } else { 1 };
        let key_rows = self.mode.keys.len().div_ceil(key_columns).max(1);
        let keys_height = key_rows as f32 * KeyHelp::HEIGHT;
        let about_height = ui.scene.text_height(self.mode.about, CONTROL, words_width).ceil();
        let words_height = about_height + UNIT + keys_height;
        let [picture, words] = if is_flat {
            inner.columns([Fill, Fixed(words_width)], GAP)
        } else {
            inner.rows([Fill, Fixed(words_height)], GAP)
        };
        self.draw_picture(ui, picture);

        let words = words.centered(words.width, words_height);
        let [about, keys] = words.rows([Fill, Fixed(keys_height)], UNIT / 2.0);
        ui.scene.text(self.mode.about, about, CONTROL.wrapped());
        if ui.shell.is_touch() {
            ui.scene.text(touch_help(&self.chosen.preview), keys, SMALL.wrapped());
            return;
        }
        for (keys, column) in self.mode.keys.chunks(key_rows).zip(keys.grid(key_columns, 1, UNIT)) {
            look::key_list(ui.scene, column, keys, &ui.shell.keymap);
        }
    }

    /// Draws the rows for a phone, in two columns if it lies on its side. Upright, the room that is
    /// left shows a picture of the game.
    fn draw_for_phone(&self, ui: &mut Ui<Choice>, rows: &[Row], content: Rect, is_tall: bool) {
        let height_of = |rows: &[Row]| rows.iter().map(|row| row.height() + PHONE_GAP).sum::<f32>();
        let mut columns = Vec::new();
        if is_tall {
            let [picture, rest] = content.rows([Fill, Fixed(height_of(rows) - PHONE_GAP)], UNIT);
            if picture.height >= STRIP_HEIGHT {
                self.draw_picture(ui, picture);
            }
            columns.push((rows, rest));
        } else {
            let [left, right] = content.columns([Fill, Fill], UNIT);
            let fitting = (0..=rows.len())
                .rfind(|&count| height_of(&rows[..count]) <= left.height + PHONE_GAP);
            let (first, second) = rows.split_at(fitting.unwrap_or(0));
            if second.is_empty() {
                self.draw_picture(ui, right);
            }
            columns.extend([(first, left), (second, right)]);
        }
        for (rows, column) in columns {
            self.draw_rows(ui, rows, column, PHONE_GAP);
        }
    }

    fn draw_rows(&self, ui: &mut Ui<Choice>, rows: &[Row], rect: Rect, gap: f32) {
        let heights = rows.iter().map(|row| Fixed(row.height()));
        for (row, place) in rows.iter().zip(rect.parts(Axis::Vertical, heights, gap)) {
            self.draw_row(ui, row, place);
        }
    }

    fn draw_picture(&self, ui: &mut Ui<Choice>, rect: Rect) {
        ui.scene.rounded(rect, 4.0, palette::FIELD);
        let is_on_continue = ui.focus.is_none_or(|focus| focus == Choice::Continue);
        // A puzzle's clock is stopped, so its saved board is not for studying.
        let shows_save = is_on_continue && !self.mode.is_puzzle();
        let game = match &self.save {
            Save::Loaded(loaded) if shows_save => match &**loaded {
                Ok(Some(saved)) => &saved.game,
                _ => &self.chosen.preview,
            },
            Save::Loading(_) if shows_save => return,
            _ => &self.chosen.preview,
        };
        game.draw_field(ui.scene, rect.inset(UNIT, UNIT), &ui.shell.context(Bests::default()));
    }

    fn rows(&self, ui: &Ui<Choice>) -> Vec<Row> {
        let preview = &self.chosen.preview;
        let start = match self.save {
            Save::None => vec![ui.new_button(tr("play"), Choice::Play)],
            _ => vec![
                ui.new_button(tr("continue"), Choice::Continue),
                ui.new_button(tr("new-game"), Choice::Play),
            ],
        };
        let mut rows = vec![Row::Buttons(start)];
        for (index, spec) in self.options().iter().enumerate() {
            if !spec.choices.is_empty() {
                rows.push(Row::Option(index));
            }
        }
        if let (Some(levels), Some(level)) = (&preview.setup().levels, preview.standing().level) {
            rows.push(Row::Levels(format!("{} · {level}", levels.name)));
        }
        if self.mode.gallery.is_some() {
            rows.push(Row::Photos);
            rows.push(Row::Buttons(vec![ui.new_button(tr("gallery-open"), Choice::Gallery)]));
        }
        rows.extend(Attainment::in_game(preview, &ui.shell.store).map(Row::Medals));

        let mut challenges = Vec::new();
        if self.mode.campaign.is_some() {
            challenges.push(ui.new_button(tr("campaign"), Choice::Campaign));
        }
        if self.best(ui.shell).is_some() {
            challenges.push(ui.new_button(tr("race-best"), Choice::Race));
        }
        if !challenges.is_empty() {
            rows.push(Row::Buttons(challenges));
        }
        rows
    }

    fn draw_row(&self, ui: &mut Ui<Choice>, row: &Row, rect: Rect) {
        match row {
            Row::Buttons(buttons) => ui.buttons(rect, buttons),
            &Row::Option(index) => {
                let spec = self.options()[index];
                draw_option(ui, rect, spec, self.chosen.setup.value(spec), Choice::Option(index));
            }
            Row::Levels(value) => ui.link(rect, tr("levels"), value, Choice::Levels),
            Row::Photos => self.draw_strip(ui, rect),
            Row::Medals(medals) => medals.draw(ui.scene, rect),
        }
    }

    fn draw_strip(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let Some(gallery) = &self.mode.gallery else { return };
        let (key, value) = gallery.option;
        let shows_photo = self.chosen.setup.options.get(key).is_some_and(|chosen| chosen == value);
        let cells = rect.grid(STRIP_LENGTH, 1, 1.5 * UNIT);
        for (slot, (index, cell)) in strip(ui.shell).into_iter().zip(cells).enumerate() {
            let square = cell.inset(0.0, UNIT / 2.0).fitting(1.0, 1.0);
            let is_used = shows_photo && index == chosen_photo(ui.shell);
            let Some(photo) = ui.shell.skin.photos.get(index) else { continue };
            draw_thumbnail(ui, square, photo, Fit::Cover, is_used, Choice::Photo(slot));
        }
    }

    /// Draws the title, and the buttons of the screens that lead off from this one.
    fn draw_header(&self, ui: &mut Ui<Choice>, page: Page, toolbar: Rect) {
        let mut buttons = Vec::new();
        if self.chosen.preview.has_bot() {
            buttons.push(ui.new_button(tr("watch-bot"), Choice::Bot));
        }
        buttons.push(ui.new_button(tr("records"), Choice::Records));
        if !self.mode.legend.is_empty() {
            buttons.push(ui.new_button(tr("legend"), Choice::Legend));
        }
        if page.is_tall() {
            ui.buttons(toolbar, &buttons);
            ui.header(page, self.mode.title, Choice::Back);
        } else {
            buttons.push(ui.new_button(tr("back"), Choice::Back));
            let width = ui.buttons_width(&buttons).min(toolbar.width);
            let [title, row] = toolbar.columns([Fill, Fixed(width)], UNIT);
            ui.buttons(row, &buttons);
            ui.scene.text(self.mode.title, title, page.title_style());
        }
    }

    fn mouse_help(&self) -> Option<Message> {
        if self.mode.devices == Devices::KeysAndPointer {
            return Some(tr("mouse-too"));
        }
        match self.chosen.preview.avatar(Seat::FIRST)? {
            Avatar::Paddle { .. } | Avatar::UprightPaddle { .. } => Some(tr("mouse-paddle")),
            Avatar::Head { .. } => Some(tr("mouse-turns")),
        }
    }
}

/// The indices of the photos in the row of thumbnails: the first few, except that the chosen photo
/// takes the last place if it is not among them.
fn strip(shell: &Shell) -> [usize; STRIP_LENGTH] {
    let mut indices = std::array::from_fn(|index| index);
    indices[STRIP_LENGTH - 1] = chosen_photo(shell).max(STRIP_LENGTH - 1);
    indices
}

impl Screen for SetupScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        ui.page(|ui, page| {
            let [toolbar, content] = page.toolbar_and_content();
            let rows = self.rows(ui);
            if page.is_phone {
                self.draw_for_phone(ui, &rows, content, page.is_tall());
                self.draw_header(ui, page, toolbar);
                return;
            }
            let with_gaps: f32 = rows.iter().map(|row| row.height() + UNIT).sum();
            let height = with_gaps - UNIT + 2.0 * GAP;
            let [game, choices] = if page.is_tall() {
                content.rows([Fill, Fixed(height)], GAP)
            } else {
                let [game, column] = content.columns([Fill, Fixed(CHOICES_WIDTH)], GAP);
                [game, column.row(0.0, height)]
            };
            self.draw_game(ui, game);
            let inner = panel(ui.scene, choices);
            self.draw_rows(ui, &rows, inner, UNIT);
            self.draw_header(ui, page, toolbar);
            let help = self.mouse_help().map(|help| ui.scene.translate(help));
            ui.footer(page, &USUAL_HINTS, help);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        let mode = self.mode;
        let started = self.chosen.preview.setup();
        match choice {
            Choice::Continue => self.resume(shell),
            Choice::Play => match &mode.seating {
                Some(counts) => Transition::open(JoiningScreen::new(
                    counts.clone(),
                    self.chosen.setup.clone(),
                    shell,
                )),
                None => play_new(self.new_game(shell), shell),
            },
            Choice::Option(index) => {
                let spec = self.options()[index];
                step_option(mode, spec, self.chosen.setup.value(spec), step, shell);
                self.chosen = Chosen::open(mode, shell);
                Transition::Stay
            }
            Choice::Levels => match mode.levels {
                Some(format) => Transition::open(Picker::new(format, started.clone(), shell)),
                None => Transition::Stay,
            },
            Choice::Photo(slot) => {
                choose_photo(mode, strip(shell)[slot], shell);
                self.chosen = Chosen::open(mode, shell);
                Transition::Stay
            }
            Choice::Gallery => Transition::open(GalleryScreen::new(mode, shell)),
            Choice::Campaign => MapScreen::open(mode, shell),
            Choice::Race => match self.best(shell).cloned() {
                Some(best) => Play::race_record(mode, &best, shell),
                None => Transition::Stay,
            },
            Choice::Bot => {
                Transition::open(Play::start(self.new_game(shell).with_autoplay(), shell))
            }
            Choice::Records => Transition::open(RecordsScreen::of(started, shell)),
            Choice::Legend => Transition::open(Legend::new(mode)),
            Choice::Back => Transition::Back,
        }
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        let has_thumbnail = self.mode.gallery.is_some() && {
            let in_strip =
                strip(shell).into_iter().filter_map(|index| shell.skin.photos.get(index));
            make_thumbnails(&in_strip.cloned().collect::<Vec<_>>(), shell)
        };
        let has_save = self.save.poll();
        has_thumbnail || has_save
    }

    fn reveal(&mut self, shell: &mut Shell) {
        *self = Self::new(self.mode, shell);
    }
}
