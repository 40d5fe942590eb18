//! The screen that asks which sprite an image is to be used for.

use super::stage::{Stage, StageChoice};
use crate::app::prelude::*;
use crate::graphics::scene::Art;

/// Does something with the sprite that is chosen, as the screen closes.
type UseSprite = Box<dyn FnOnce(&'static Art, &mut Shell) -> Transition + Send>;

pub(in crate::app) struct SpriteChooser {
    stage: Stage,
    use_sprite: Option<UseSprite>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Choice {
    Stage(StageChoice),
    Accept,
    Back,
}

impl SpriteChooser {
    pub(in crate::app) fn new(
        game: Playthrough,
        shell: &Shell,
        use_sprite: impl FnOnce(&'static Art, &mut Shell) -> Transition + Send + 'static,
    ) -> Self {
        Self { stage: Stage::new(game, shell), use_sprite: Some(Box::new(use_sprite)) }
    }
}

impl Screen for SpriteChooser {
    type Choice = Choice;

    fn state(&self) -> ScreenState<'_> {
        ScreenState { needs_room: true, ..ScreenState::default() }
    }

    fn draw(&self, ui: &mut Ui<Choice>) {
        ui.page(|ui, page| {
            let [stage, row] = panel(ui.scene, page.content).rows([Fill, Fixed(ROW)], UNIT);
            let [game, accept] = row.columns([Fill, Fill], UNIT);
            if let Some(art) = self.stage.sprite() {
                ui.button(accept, tr("use-for").with("name", &art.name), Choice::Accept);
            }
            self.stage.draw(ui, stage, page, Choice::Stage);
            self.stage.draw_game_stepper(ui, game, Choice::Stage(StageChoice::StepGame));
            ui.header(page, tr("click-a-sprite"), Choice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Stage(choice) => self.stage.choose(choice, step, shell),
            Choice::Accept => {
                if let (Some(art), Some(use_sprite)) = (self.stage.sprite(), self.use_sprite.take())
                {
                    return Transition::after_back(move |shell| use_sprite(art, shell));
                }
            }
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }
}
