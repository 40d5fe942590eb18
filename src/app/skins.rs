//! The screen on which a skin is chosen. The selected skin is applied at once, and previewed with a
//! game that a bot plays.

use super::list::{ListChoice, ListPage, Preview};
use super::prelude::*;
use crate::engine::{Context, Family, Status};
use crate::graphics::skin::Package;

/// How long the preview shows a finished game before the next starts, in ticks of 10 ms.
const AFTERMATH: u32 = 200;

pub(super) struct SkinChooser {
    list: ListPage,
    /// The skin for each name in the list. `None` is the default look.
    skins: Vec<Option<Package>>,
    /// The skin to apply when the screen closes: the one in use when it opened, until the player
    /// accepts another. `None` is the default look.
    kept: Option<Package>,
    /// Whether `kept` comes before the assets folders, as a skin from the command line does.
    is_kept_first: bool,
    game: Playthrough,
    /// The ticks since the game in the preview has ended.
    ticks_over: u32,
}

fn bot_game(mode: &'static Mode, shell: &mut Shell) -> Playthrough {
    let game = Playthrough::start(Setup::new(mode, shell.seed()));
    let mut game = game.expect("every mode starts by default").with_autoplay();
    game.set_jobs(shell.jobs.clone());
    game
}

fn name(skin: Option<&Package>, shell: &Shell) -> String {
    skin.map_or_else(|| tr("skin-default").to_text(&shell.language), |skin| skin.name.clone())
}

impl SkinChooser {
    pub(super) fn new(shell: &mut Shell) -> Self {
        let kept = shell.sources.skin.clone();
        let installed = shell.catalogue.skins(&*shell.files, &shell.sources.folders);
        let mut skins = vec![None];
        skins.extend(installed.into_iter().map(Some));
        // A skin that was given by its path need not be among the installed ones.
        if !skins.contains(&kept) {
            skins.push(kept.clone());
        }
        let selected = skins.iter().position(|skin| *skin == kept).unwrap_or(0);
        let names = skins.iter().map(|skin| name(skin.as_ref(), shell)).collect();
        let list = ListPage::new(names, selected);
        let is_kept_first = std::mem::take(&mut shell.sources.is_skin_first);
        Self {
            list,
            skins,
            kept,
            is_kept_first,
            game: bot_game(shell.catalogue.modes[0], shell),
            ticks_over: 0,
        }
    }

    /// Saves the previewed skin in the settings: by name if it is installed, and otherwise by path.
    fn accept(&mut self, shell: &mut Shell) {
        self.kept.clone_from(&shell.sources.skin);
        self.is_kept_first = false;
        let installed = Package::all(&*shell.files, &shell.sources.folders);
        let setting = self.kept.as_ref().map(|skin| match &skin.path {
            Some(path) if !installed.contains(skin) => {
                std::path::absolute(path).unwrap_or(path.clone()).display().to_string()
            }
            _ => skin.name.clone(),
        });
        shell.store.change_settings(move |settings| settings.skin.clone_from(&setting));
    }

    /// Switches the preview to the next or previous game. Classics (games with a look of their own)
    /// are skipped, unless the catalogue has nothing else.
    fn step_game(&mut self, step: i32, shell: &mut Shell) {
        let modes = shell.catalogue.modes;
        let full_games = modes.partition_point(|mode| mode.family == Family::Full);
        let count = if full_games == 0 { modes.len() } else { full_games };
        let current = modes.iter().position(|mode| mode.name == self.game.setup().mode.name);
        self.game = bot_game(modes[stepped(current, step, count)], shell);
    }

    fn draw_preview(&self, ui: &mut Ui<ListChoice>, preview: &Preview) {
        let reduced_motion = ui.shell.store.settings().reduced_motion;
        let context = Context { reduced_motion, keymap: None, ..Context::CANONICAL };
        self.game.draw_field(ui.scene, preview.picture.inset(UNIT, UNIT), &context);

        let [words, controls] = preview.details.rows([Fixed(ROW - UNIT), Fill], UNIT);
        let count = ui.shell.skin.loose_file_count;
        if count > 0 && ui.shell.skin.package.is_some() {
            let [_, band] = preview.picture.rows([Fill, Fixed(ROW)], 0.0);
            let style = SMALL.centered().wrapped().colored(palette::YELLOW);
            ui.scene.fill(band, palette::FIELD.with_alpha(230));
            ui.scene.text(tr("skin-covered").with("count", &count), band, style);
        }
        let [title_room, author_room] = words.columns([Fill, Fill], UNIT);
        let skin = &ui.shell.skin;
        let title = skin.title.clone().unwrap_or_else(|| name(skin.package.as_ref(), ui.shell));
        ui.scene.text(title, title_room, BODY.bold().sized(22.0));
        if let Some(author) = &skin.author {
            ui.scene.text(tr("skin-by").with("author", author), author_room, SMALL.right());
        }

        let [stepper, button] = if ui.shell.is_phone() {
            controls.rows([Fill, Fill], PHONE_GAP)
        } else {
            controls.columns([Fill, Fixed(ui.label_width(tr("skin-use")))], UNIT)
        };
        let value_width = stepper.width - ui.caption_width(tr("skin-game"));
        let game = self.game.setup().mode.title;
        ui.stepper(stepper, tr("skin-game"), game, ListChoice::Step, value_width);
        ui.default_button(button, tr("skin-use"), ListChoice::Accept);
    }
}

impl Screen for SkinChooser {
    type Choice = ListChoice;

    fn draw(&self, ui: &mut Ui<ListChoice>) {
        ui.page(|ui, page| {
            let details_height = if page.is_phone { 3.0 * ROW + PHONE_GAP } else { 2.0 * ROW };
            let preview = self.list.draw(ui, tr("skins"), details_height);
            self.draw_preview(ui, &preview);
            let hints = [(UPRIGHT, tr("skin")), (SIDEWAYS, tr("skin-game")), CONFIRM, BACK];
            ui.footer(page, &hints, Some(ui.scene.translate(tr("skin-advice"))));
        });
    }

    fn choose(&mut self, choice: ListChoice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            ListChoice::Select(_) | ListChoice::Scroll(_) => {
                self.list.apply(choice, shell);
                shell.sources.skin.clone_from(&self.skins[self.list.selected]);
            }
            ListChoice::Step => self.step_game(step, shell),
            ListChoice::Accept => {
                self.accept(shell);
                return Transition::Back;
            }
            ListChoice::Jump(_) => {}
            ListChoice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        self.ticks_over =
            if self.game.status() == Status::Playing { 0 } else { self.ticks_over + 1 };
        if self.ticks_over > AFTERMATH {
            self.game = bot_game(self.game.setup().mode, shell);
        }
        self.game.step().is_ready()
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        // The letters keep their usual meanings here, since a skin's music may want muting.
        if let Event::KeyDown { key, .. } = event
            && matches!(shell.keymap.label(key), Key::Char(_))
        {
            return None;
        }
        let (choice, step) = self.list.read(event, shell)?;
        Some(self.choose(choice, step, shell))
    }

    fn close(&mut self, shell: &mut Shell) {
        shell.sources.skin = self.kept.take();
        shell.sources.is_skin_first = self.is_kept_first;
    }

    /// Starts afresh if a skin that was dropped on the screen has been installed.
    fn reveal(&mut self, shell: &mut Shell) {
        if shell.sources.skin != self.skins[self.list.selected] {
            *self = Self::new(shell);
        }
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState { is_real_time: true, ..ScreenState::default() }
    }
}
