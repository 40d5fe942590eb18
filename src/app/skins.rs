//! Chooses a skin. The selected one is put on at once, and a bot plays in it.

use super::list::{List, Move, Press};
use super::screen::{Activity, Screen, Transition};
use super::ui::{CONTENT, CONTROL, ROW, Reach, SIDEWAYS, UPRIGHT, Ui, share, stepped};
use super::{Event, Shell};
use crate::base::language::{Label, tr};
use crate::engine::controls::Key;
use crate::engine::look::{BODY, SMALL, UNIT};
use crate::engine::playthrough::Playthrough;
use crate::engine::{Context, Family, Mode, Setup, Status};
use crate::graphics::skin::Package;
use crate::raster::Rect;

/// The ticks for which a finished game stays.
const AFTERMATH: u32 = 200;

pub(super) struct SkinChooser {
    list: List,
    /// `None` is the default look.
    skins: Vec<Option<Package>>,
    /// The one to go back to, unless another is accepted.
    kept: Option<Package>,
    game: Playthrough,
    ticks_over: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    List(Move),
    Game,
    Accept,
    Back,
}

fn bot_game(mode: &'static Mode, shell: &mut Shell) -> Playthrough {
    let game = Playthrough::start(Setup::new(mode, shell.seed()));
    game.expect("every mode starts with its defaults").with_autoplay()
}

/// What a skin is called on screen.
pub(super) fn name(skin: Option<&Package>, shell: &Shell) -> String {
    skin.map_or_else(|| tr("skin-default").to_text(&shell.language), |skin| skin.name.clone())
}

impl SkinChooser {
    pub(super) fn new(shell: &mut Shell) -> Self {
        let (kept, installed) = (shell.sources.skin.clone(), Package::all(&shell.sources.folders));
        let mut skins = Vec::from_iter([None].into_iter().chain(installed.into_iter().map(Some)));
        // It may have been given by its path.
        let selected = skins.iter().position(|skin| *skin == kept).unwrap_or_else(|| {
            skins.push(kept.clone());
            skins.len() - 1
        });
        let list =
            List::new(skins.iter().map(|skin| name(skin.as_ref(), shell)).collect(), selected);
        Self { list, skins, kept, game: bot_game(shell.catalogue.modes[0], shell), ticks_over: 0 }
    }

    fn accept(&mut self, shell: &mut Shell) {
        self.kept.clone_from(&shell.sources.skin);
        let is_installed = |skin| Package::all(&shell.sources.folders).contains(skin);
        let setting = self.kept.as_ref().map(|skin| match &skin.path {
            Some(path) if !is_installed(skin) => {
                std::path::absolute(path).unwrap_or(path.clone()).display().to_string()
            }
            _ => skin.name.clone(),
        });
        shell.store.change_settings(move |settings| settings.skin.clone_from(&setting));
    }

    fn draw_preview(&self, ui: &mut Ui<Choice>, rect: Rect, shell: &Shell) {
        let (inner, frame) = ui.preview_panel(rect);
        let reduced_motion = shell.store.settings().reduced_motion;
        self.game.draw(
            ui.scene,
            frame,
            &Context { reduced_motion, keymap: None, ..Context::CANONICAL },
        );
        let (skin, words) = (&shell.skin, inner.row(frame.height + UNIT, ROW));
        let title = skin.title.clone().unwrap_or_else(|| name(skin.package.as_ref(), shell));
        ui.scene.text(title, share(words, 0, 2, UNIT), BODY.bold().sized(22.0));
        if let Some(author) = &skin.author {
            ui.scene.text(
                tr("skin-by").with("author", author),
                share(words, 1, 2, UNIT),
                SMALL.right(),
            );
        }
        let last_row = inner.row(inner.height - ROW, ROW);
        ui.stepper(
            last_row.column(0.0, 336.0),
            tr("skin-game"),
            self.game.setup().mode.title,
            Choice::Game,
            200.0,
        );
        let button = last_row.column(344.0, last_row.width - 344.0);
        ui.target(button, Choice::Accept, Reach::PointerOnly);
        let ink = ui.face(button, true);
        ui.scene.text(
            tr("skin-use"),
            button.inset(UNIT, 0.0),
            CONTROL.bold().centered().colored(ink),
        );
    }
}

impl Activity for SkinChooser {
    fn tick(&mut self, shell: &mut Shell) -> bool {
        self.ticks_over =
            if self.game.status() == Status::Playing { 0 } else { self.ticks_over + 1 };
        if self.ticks_over > AFTERMATH {
            self.game = bot_game(self.game.setup().mode, shell);
        }
        self.game.step().is_ready()
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        Some(match Press::of(event, &self.list, shell)? {
            // The letters keep their usual meanings here, since a skin's music may want muting.
            Press::List(_) if matches!(event, Event::KeyDown { key: Key::Char(_), .. }) => {
                return None;
            }
            Press::List(change) => self.choose(Choice::List(change), 1, shell),
            Press::Step(step) => self.choose(Choice::Game, step, shell),
            Press::Accept => self.choose(Choice::Accept, 1, shell),
            Press::Repeat => Transition::Stay,
        })
    }

    fn close(&mut self, shell: &mut Shell) {
        shell.sources.skin = self.kept.take();
    }

    fn is_real_time(&self) -> bool {
        true
    }
}

impl Screen for SkinChooser {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.page(shell.window, |ui| {
            self.list.draw(ui, CONTENT.column(0.0, 288.0), Choice::List);
            self.draw_preview(ui, CONTENT.column(304.0, 592.0), shell);
            ui.header(tr("skins"), Choice::Back);
            let hints = [
                (UPRIGHT, tr("skin")),
                (SIDEWAYS, tr("skin-game")),
                (&[Key::Enter], tr("confirm")),
                (&[Key::Escape], tr("back")),
            ];
            let folder = shell.sources.folders.last().map(|folder| folder.join("skins"));
            ui.hints_over_folder(&hints, tr("skin-folder"), folder.as_deref());
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::List(change) => {
                self.list.make(change);
                shell.sources.skin.clone_from(&self.skins[self.list.selected()]);
            }
            Choice::Game => {
                let modes = shell.catalogue.modes;
                let full_games = modes.partition_point(|mode| mode.family == Family::Full);
                let shown = if full_games == 0 { modes.len() } else { full_games };
                let current =
                    modes.iter().position(|mode| mode.name == self.game.setup().mode.name);
                self.game = bot_game(modes[stepped(current, step, shown)], shell);
            }
            Choice::Accept => {
                self.accept(shell);
                return Transition::Back;
            }
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }
}
