//! The screen on which a set of levels is chosen, and a level in it.
//! Only the set in view is ever read.

use std::path::PathBuf;

use super::list::{ListChoice, ListPage, Preview};
use super::medals::Attainment;
use super::options::LEVEL_OPTION;
use super::prelude::*;
use crate::engine::controls::Device;
use crate::engine::look::medals;
use crate::engine::medals::{Medal, Targets};
use crate::engine::{LevelFormat, LevelTitle};
use crate::store::{Bests, SetKey};

pub(super) struct Picker {
    format: &'static dyn LevelFormat,
    list: ListPage,
    /// The file of each level set in the list, or `None` for the built-in campaign.
    paths: Vec<Option<PathBuf>>,
    /// The setup that the preview starts from. It holds the selected level set or, if that could
    /// not be read, the one that it held before.
    setup: Setup,
    titles: Vec<LevelTitle<String>>,
    /// The best medal won on each level. It is empty if the level set gives no medals.
    medals: Vec<Option<Medal>>,
    /// The index of the level in view.
    level: usize,
    /// How many levels of the selected set are unlocked, from the first on. `usize::MAX` means all.
    reached: usize,
    /// A game at the start of the level in view, or the reason why the level cannot be played.
    preview: Result<Playthrough, String>,
}

impl Picker {
    /// Opens on the level set and level of `setup`, which must come from a game that has started.
    pub(super) fn new(format: &'static dyn LevelFormat, mut setup: Setup, shell: &Shell) -> Self {
        setup.seat_fewest();
        let found =
            shell.store.progress().level_sets(setup.mode, &*shell.files, &shell.sources.folders);
        let names = found.iter().map(|path| format.set_name(path));
        let names = [format.campaign().name].into_iter().chain(names).collect();
        let paths: Vec<_> = [None].into_iter().chain(found.into_iter().map(Some)).collect();
        let chosen = shell.store.progress().level_file(setup.mode);
        let selected = paths.iter().position(|path| path.as_ref() == chosen);
        let list = ListPage::new(names, selected.unwrap_or(0));
        let level = setup.options.get(LEVEL_OPTION).and_then(|level| level.parse::<usize>().ok());
        let mut picker = Self {
            format,
            list,
            paths,
            setup,
            titles: Vec::new(),
            medals: Vec::new(),
            level: 0,
            reached: 1,
            preview: Err(String::new()),
        };
        picker.load_selected_set(shell);
        picker.show(level.map_or(0, |level| level - 1));
        picker
    }

    fn load_selected_set(&mut self, shell: &Shell) {
        let path = self.paths[self.list.selected].clone();
        let set = match &path {
            None => Ok(self.format.campaign()),
            Some(path) => self.format.load(&*shell.files, path).map(|file| file.set),
        };
        self.titles.clear();
        self.medals.clear();
        match set {
            Ok(set) => {
                self.titles = self.format.titles(&set);
                self.setup.levels = Some(set);
                self.show(0);
            }
            Err(error) => self.preview = Err(error),
        }
        let progress = shell.store.progress();
        let is_own = path.as_ref().is_some_and(|path| progress.has_edited(&*shell.files, path));
        // Friends may play on any level, and so may whoever made the set.
        self.reached = if is_own || self.setup.mode.seating.is_some() {
            usize::MAX
        } else {
            self.preview.as_ref().map_or(1, |game| progress.reached_in(game.setup()))
        };
        if let Ok(game) = &self.preview {
            let numbers = 1..=self.titles.len();
            let attained =
                numbers.map_while(|number| Attainment::of(game.setup(), number, &shell.store));
            self.medals = attained.map(Attainment::medal).collect();
        }
    }

    /// Previews the level with this index, if the set has it.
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

    /// Draws a row with the best medal won on each level, and under it the player's medals and best
    /// score on the level in view.
    fn draw_results(&self, ui: &mut Ui<ListChoice>, rect: Rect) {
        let [row, line] = rect.rows([Fixed(3.0 * UNIT), Fill], UNIT / 2.0);
        let places = row.grid(self.medals.len(), 1, 0.0);
        let radius = if ui.shell.is_phone() { 6.0 } else { 9.0 };
        for (level, (&medal, place)) in self.medals.iter().zip(places).enumerate() {
            if !ui.shell.is_phone() {
                ui.target(place, ListChoice::Jump(level), Reach::PointerOnly);
            }
            match medal {
                Some(medal) => medals::draw(ui.scene, place.center(), radius, medal, true),
                None => ui.scene.circle(place.center(), 3.0, palette::EDGE),
            }
            if level == self.level {
                ui.scene.ring(place.center(), radius + 3.0, 2.0, palette::ACCENT);
            }
        }
        let Ok(game) = &self.preview else { return };
        let [medals_room, best_room] = line.columns([Weight(2.0), Fill], UNIT);
        if let Some(medals) = Attainment::in_game(game, &ui.shell.store) {
            medals.draw(ui.scene, medals_room);
        }
        if let Some(set) = SetKey::of(game.setup())
            && let Some(best) = ui.shell.store.progress().level_best(&set, self.level + 1)
            && best > Targets::CLEARED
        {
            let style = SMALL.right().colored(palette::YELLOW);
            ui.scene.text(tr("best-is").with("score", &best), best_room, style);
        }
    }

    fn draw_level(&self, ui: &mut Ui<ListChoice>, preview: &Preview) {
        match &self.preview {
            Ok(game) => {
                let context = ui.shell.context(Bests::default());
                game.draw_field(ui.scene, preview.picture.inset(UNIT, UNIT), &context);
            }
            Err(error) => preview.draw_error(ui.scene, error),
        }
        let Some(title) = self.titles.get(self.level) else { return };
        let [results, stepper, button] = preview.details.rows([Fill, Fixed(ROW), Fixed(ROW)], UNIT);
        self.draw_results(ui, results);
        let count = self.titles.len();
        let place = n_of(ui.scene, self.level, count);
        ui.stepper(stepper, title.clone(), place, ListChoice::Step, ui.counter_width(count));
        if self.is_playable() {
            ui.default_button(button, tr("choose-level"), ListChoice::Accept);
        } else if self.level >= self.reached {
            ui.scene.text(tr("not-reached"), button, CONTROL.centered().colored(palette::MUTED));
        }
    }
}

impl Screen for Picker {
    type Choice = ListChoice;

    fn draw(&self, ui: &mut Ui<ListChoice>) {
        ui.page(|ui, page| {
            let results_height = if self.medals.is_empty() { 0.0 } else { 8.0 * UNIT };
            let details_height = results_height + 2.0 * (ROW + UNIT);
            let preview = self.list.draw(ui, tr("levels"), details_height);
            self.draw_level(ui, &preview);
            let hints = [(UPRIGHT, tr("level-set")), (SIDEWAYS, tr("level")), CONFIRM, BACK];
            let can_type = ui.shell.keymap.device == Device::Keyboard;
            ui.footer(page, &hints, can_type.then(|| ui.scene.translate(tr("jump-by-letter"))));
        });
    }

    fn choose(&mut self, choice: ListChoice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            ListChoice::Select(_) | ListChoice::Scroll(_) => {
                if self.list.apply(choice, shell) {
                    self.load_selected_set(shell);
                }
            }
            ListChoice::Step => self.show(stepped(Some(self.level), step, self.titles.len())),
            ListChoice::Jump(level) => self.show(level),
            ListChoice::Accept if self.is_playable() => {
                let mode = self.setup.mode;
                let level = self.level + 1;
                let path = self.paths[self.list.selected].clone();
                shell.store.change_progress(move |progress| {
                    progress.choose(mode.name, LEVEL_OPTION, &level.to_string());
                    progress.choose_level_file(mode, path.clone());
                });
                return Transition::Back;
            }
            ListChoice::Accept => {}
            ListChoice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let (choice, step) = self.list.read(event, shell)?;
        Some(self.choose(choice, step, shell))
    }
}
