//! Chooses a set of levels, and a level in it. Only the set in view is ever read.

use std::path::PathBuf;

use super::chosen::LEVEL_OPTION;
use super::screen::{Activity, Go, Screen};
use super::ui::{CONTENT, CONTROL, FOOTER, ROW, Reach, SIDEWAYS, UPRIGHT, Ui, stepped};
use super::{Event, Shell};
use crate::base::language::tr;
use crate::engine::controls::{Device, Key, Pad};
use crate::engine::look::{self, BODY, SMALL, UNIT, palette};
use crate::engine::playthrough::Playthrough;
use crate::engine::{LevelFormat, Setup};
use crate::raster::Rect;
use crate::store::Bests;

const VISIBLE: usize = 16;
const LINE: f32 = 33.0;

struct Entry {
    name: String,
    /// `None` for the campaign.
    path: Option<PathBuf>,
}

pub(super) struct Picker {
    format: &'static LevelFormat,
    entries: Vec<Entry>,
    selected: usize,
    first_visible: usize,
    /// With the selected set, if it could be read.
    setup: Setup,
    titles: Vec<String>,
    /// From 0.
    level: usize,
    reached: usize,
    preview: Result<Playthrough, String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Set(usize),
    Scroll(usize),
    Level,
    Accept,
    Back,
}

impl Picker {
    /// Opens on the set and level of a setup that has started.
    pub(super) fn new(format: &'static LevelFormat, setup: Setup, shell: &Shell) -> Self {
        let entry = |path: PathBuf| Entry {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            // It is remembered, and the next launch may be in another folder.
            path: Some(std::path::absolute(&path).unwrap_or(path)),
        };
        let mut entries = vec![Entry { name: (format.campaign)().name, path: None }];
        entries.extend((format.find)(&shell.asset_folders).into_iter().map(entry));
        let selected =
            entries.iter().position(|entry| entry.path == shell.store.progress().level_file);
        let level = setup.options.get(LEVEL_OPTION).and_then(|level| level.parse::<usize>().ok());
        let preview = Err(String::new());
        let mut picker = Self {
            format,
            entries,
            selected: 0,
            first_visible: 0,
            setup,
            titles: Vec::new(),
            level: 0,
            reached: 1,
            preview,
        };
        picker.select(selected.unwrap_or(0), shell);
        picker.show(level.map_or(0, |level| level - 1));
        picker
    }

    fn select(&mut self, index: usize, shell: &Shell) {
        self.selected = index.min(self.entries.len() - 1);
        self.first_visible =
            self.first_visible.clamp((self.selected + 1).saturating_sub(VISIBLE), self.selected);
        match self.entries[self.selected].path.as_deref().map_or_else(
            || Ok((self.format.campaign)()),
            |path| (self.format.load)(path).map(|file| file.set),
        ) {
            Ok(set) => {
                self.titles = (self.format.titles)(&set);
                self.reached = shell.store.progress().reached_in(&set.name);
                self.setup.levels = Some(set);
                self.show(0);
            }
            Err(error) => (self.titles, self.preview) = (Vec::new(), Err(error)),
        }
    }

    fn show(&mut self, level: usize) {
        if level < self.titles.len() {
            self.level = level;
            self.setup.options.insert(LEVEL_OPTION, (level + 1).to_string());
            self.preview =
                Playthrough::start(self.setup.clone()).map_err(|error| error.to_string());
        }
    }

    fn is_playable(&self) -> bool {
        self.preview.is_ok() && self.level < self.reached
    }

    fn scroll_to(&mut self, first: usize) {
        self.first_visible = first.min(self.entries.len().saturating_sub(VISIBLE));
    }

    fn draw_list(&self, ui: &mut Ui<Choice>, rect: Rect) {
        look::panel(ui.scene, rect);
        let inner = rect.inset(2.0 * UNIT, 2.0 * UNIT);
        for (place, (index, entry)) in
            self.entries.iter().enumerate().skip(self.first_visible).take(VISIBLE).enumerate()
        {
            let row = inner.column(0.0, inner.width - 2.0 * UNIT).row(place as f32 * LINE, LINE);
            ui.target(row, Choice::Set(index), Reach::PointerOnly);
            let ink = if index == self.selected { ui.face(row, true) } else { palette::TEXT };
            let style = CONTROL.colored(ink);
            ui.scene.text(
                &entry.name,
                row.inset(1.5 * UNIT, 0.0),
                if index == self.selected { style.bold() } else { style },
            );
        }
        if self.entries.len() > VISIBLE {
            let (track, unit) =
                (inner.column(inner.width - 6.0, 6.0), inner.height / self.entries.len() as f32);
            ui.scene.rounded(track, 3.0, palette::FIELD);
            ui.scene.rounded(
                track.row(self.first_visible as f32 * unit, VISIBLE as f32 * unit),
                3.0,
                palette::MUTED,
            );
            for first in (0..self.entries.len()).step_by(VISIBLE / 2) {
                let stretch =
                    track.inset(-UNIT, 0.0).row(first as f32 * unit, (VISIBLE / 2) as f32 * unit);
                ui.target(stretch.intersection(rect), Choice::Scroll(first), Reach::PointerOnly);
            }
        }
    }

    fn draw_level(&self, ui: &mut Ui<Choice>, rect: Rect, shell: &Shell) {
        let (inner, frame) = ui.preview_panel(rect);
        match &self.preview {
            Ok(game) => game.draw(ui.scene, frame, &shell.context(Bests::default())),
            Err(error) => ui.scene.text(
                error,
                frame.inset(4.0 * UNIT, UNIT),
                BODY.colored(palette::ORANGE).centered().wrapped(),
            ),
        }
        let Some(title) = self.titles.get(self.level) else { return };
        let (number, count) = (self.level + 1, self.titles.len());
        let last_row = inner.row(inner.height - ROW, ROW);
        ui.stepper(
            last_row.shifted(0.0, -ROW - UNIT),
            title,
            tr("n-of").with("number", &number).with("count", &count),
            Choice::Level,
            192.0,
        );
        if self.is_playable() {
            ui.target(last_row, Choice::Accept, Reach::PointerOnly);
            let ink = ui.face(last_row, true);
            ui.scene.text(tr("choose-level"), last_row, CONTROL.bold().centered().colored(ink));
        } else if self.level >= self.reached {
            ui.scene.text(tr("not-reached"), last_row, CONTROL.centered().colored(palette::MUTED));
        }
    }
}

impl Activity for Picker {
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Go> {
        let key = match event {
            Event::KeyDown { key, .. } => key,
            Event::Scroll(notches) => {
                self.scroll_to(self.first_visible.saturating_add_signed(3 * notches as isize));
                return Some(Go::Stay);
            }
            _ => return None,
        };
        let index = match shell.keymap.label(key) {
            Key::Left => return Some(self.choose(Choice::Level, -1, shell)),
            Key::Right => return Some(self.choose(Choice::Level, 1, shell)),
            Key::Enter | Key::Space if event == (Event::KeyDown { key, is_repeat: true }) => {
                return Some(Go::Stay);
            }
            Key::Enter | Key::Space => return Some(self.choose(Choice::Accept, 1, shell)),
            Key::Up => self.selected.saturating_sub(1),
            Key::Down => self.selected + 1,
            Key::PageUp | Key::Pad(Pad::LeftShoulder) => self.selected.saturating_sub(VISIBLE),
            Key::PageDown | Key::Pad(Pad::RightShoulder) => self.selected + VISIBLE,
            Key::Home => 0,
            Key::End => usize::MAX,
            Key::Char(letter) => {
                let mut onwards = (self.selected + 1..self.entries.len()).chain(0..self.selected);
                let starts_so =
                    |&index: &usize| self.entries[index].name.to_uppercase().starts_with(letter);
                onwards.find(starts_so).unwrap_or(self.selected)
            }
            _ => return None,
        };
        self.select(index, shell);
        Some(Go::Stay)
    }
}

impl Screen for Picker {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.page(shell.window, |ui| {
            self.draw_list(ui, CONTENT.column(0.0, 288.0));
            self.draw_level(ui, CONTENT.column(304.0, 592.0), shell);
            ui.header(tr("levels"), Choice::Back);
            let hints = [
                (UPRIGHT, tr("level-set")),
                (SIDEWAYS, tr("level")),
                (&[Key::Enter], tr("confirm")),
                (&[Key::Escape], tr("back")),
            ];
            ui.hints(FOOTER, &hints);
            if shell.keymap.device == Device::Keyboard {
                ui.scene.text(tr("jump-by-letter"), FOOTER.column(600.0, 296.0), SMALL.right());
            }
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Go {
        match choice {
            Choice::Set(index) => self.select(index, shell),
            Choice::Scroll(first) => self.scroll_to(first),
            Choice::Level => self.show(stepped(Some(self.level), step, self.titles.len())),
            Choice::Accept if self.is_playable() => {
                let (mode, level, path) =
                    (self.setup.mode, self.level + 1, self.entries[self.selected].path.clone());
                shell.store.change_progress(move |progress| {
                    progress.choose(mode.name, LEVEL_OPTION, &level.to_string());
                    progress.level_file = path.clone();
                });
                return Go::Back;
            }
            Choice::Accept => {}
            Choice::Back => return Go::Back,
        }
        Go::Stay
    }
}
