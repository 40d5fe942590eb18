//! A game that stands still, in which the player points at a sprite.

use crate::app::overlays::draw_named_outline;
use crate::app::prelude::*;
use crate::engine::Context;
use crate::graphics::scene::Art;
use crate::graphics::skin::Skin;

/// The side, in window pixels, of the square round a small sprite in which the pointer finds it.
const MIN_REACH: f32 = 24.0;

/// Each sprite that `draw` describes, with its rectangle in the coordinates of `area`.
fn sprites_in(
    area: Rect,
    shell: &Shell,
    draw: impl FnOnce(&mut Scene),
) -> Vec<(&'static Art, Rect)> {
    let mut scene = Scene::default();
    // With every sprite custom, those that a game draws in shapes are in the scene too.
    scene.set_skin(Skin::blank(&shell.catalogue.art()));
    scene.begin(area, &shell.language);
    draw(&mut scene);
    scene.shown_sprites().collect()
}

/// The sprite that `pointer` is on: the smallest one, of equals the nearest, and of those in one
/// place the rarest, such as a snake's tail. A sprite counts as at least `reach` wide and high.
fn sprite_at(
    sprites: &[(&'static Art, Rect)],
    pointer: Point,
    reach: f32,
) -> Option<(&'static Art, Rect)> {
    let is_pointed_at = |(_, rect): &&(&Art, Rect)| {
        Rect::around(rect.center(), rect.width.max(reach), rect.height.max(reach)).contains(pointer)
    };
    let rank = |(art, rect): &&(&'static Art, Rect)| {
        let offset = rect.center() - pointer;
        let distance = (offset.x.abs() + offset.y.abs()) as u64;
        let count = sprites.iter().filter(|(other, _)| other.id() == art.id()).count();
        ((rect.width * rect.height).round() as u64, distance, count)
    };
    sprites.iter().filter(is_pointed_at).min_by_key(rank).copied()
}

/// The sprite under the pointer, and its place, when `game` fills the window.
pub(in crate::app) fn pointed_sprite(
    game: &Playthrough,
    shell: &Shell,
) -> Option<(&'static Art, Rect)> {
    let draw =
        |scene: &mut Scene| game.draw(scene, shell.window, &shell.context(Default::default()));
    sprite_at(&sprites_in(shell.window, shell, draw), shell.pointer, MIN_REACH)
}

/// A game to point at, and the sprite that is selected in it.
pub(super) struct Stage {
    game: Playthrough,
    /// The sprites of the game's mode, whether or not they are on screen.
    sprites: Vec<&'static Art>,
    /// The index in `sprites` of the selected one.
    selected: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum StageChoice {
    /// Selects the mode's sprite with this index.
    Point(usize),
    StepSprite,
    /// Selects the general sprite that stands in for the selected one, such as `brick`.
    Generalize,
    StepGame,
}

impl Stage {
    pub(super) fn new(game: Playthrough, shell: &Shell) -> Self {
        let own = (game.setup().mode.art)();
        // A mode that borrows some sprites draws the lender's others as they are.
        let mut sprites = own.clone();
        let is_drawn_too = |art: &&Art| {
            own.iter().any(|own| own.lender.is_some_and(|lender| lender.mode == art.mode))
                && own.iter().all(|own| own.name != art.name)
        };
        sprites.extend(shell.catalogue.art().into_iter().filter(is_drawn_too));
        Self { sprites, game, selected: 0 }
    }

    /// The selected sprite, or `None` in a game that has no sprites.
    pub(super) fn sprite(&self) -> Option<&'static Art> {
        self.sprites.get(self.selected).copied()
    }

    fn index_of(&self, art: &'static Art) -> Option<usize> {
        self.sprites.iter().position(|own| own.id() == art.id())
    }

    /// The index of the general sprite that stands in for the selected one, if there is one.
    fn general(&self) -> Option<usize> {
        self.index_of(self.sprite()?.stand_in?.art)
    }

    pub(super) fn choose(&mut self, choice: StageChoice, step: i32, shell: &Shell) {
        match choice {
            StageChoice::Point(index) => self.selected = index,
            StageChoice::StepSprite => {
                self.selected = stepped(Some(self.selected), step, self.sprites.len())
            }
            StageChoice::Generalize => self.selected = self.general().unwrap_or(self.selected),
            StageChoice::StepGame => {
                let modes = shell.catalogue.modes;
                let current =
                    modes.iter().position(|mode| mode.name == self.game.setup().mode.name);
                *self = Self::new(
                    shell.catalogue.example(modes[stepped(current, step, modes.len())]),
                    shell,
                );
            }
        }
    }

    /// Draws the game in `rect`, with the selected sprite marked, and under it a row that names that
    /// sprite. `wrap` makes the screen's choice of one of the stage's.
    pub(super) fn draw<C: Copy + PartialEq>(
        &self,
        ui: &mut Ui<C>,
        rect: Rect,
        page: Page,
        wrap: fn(StageChoice) -> C,
    ) {
        let [picture, row] = rect.rows([Fill, Fixed(ROW)], UNIT);
        let draw = |scene: &mut Scene| {
            self.game.draw_field(scene, picture, &Context::CANONICAL);
        };
        ui.scene.rounded(picture, 4.0, palette::FIELD);
        draw(ui.scene);
        let Some(selected) = self.sprite() else { return };

        let sprites = sprites_in(picture, ui.shell, draw);
        for &(art, place) in &sprites {
            let general = art.stand_in.map(|stand_in| stand_in.art.id());
            let shows_general = general == Some(selected.id()) && !ui.scene.is_custom(art);
            if art.id() == selected.id() || shows_general {
                ui.scene.outline(place.inset(-2.0, -2.0), 3.0, 1.5, palette::YELLOW);
            }
        }
        let pointer = ui.shell.pointer * (1.0 / page.scale);
        if let Some((art, place)) = sprite_at(&sprites, pointer, MIN_REACH / page.scale)
            && let Some(index) = self.index_of(art)
        {
            draw_named_outline(ui.scene, art, place, picture, 1.0);
            ui.target(picture, wrap(StageChoice::Point(index)), Reach::PointerOnly);
        }

        let kind_width =
            if self.general().is_some() { ui.label_width(tr("all-of-its-kind")) } else { 0.0 };
        let [sample, name, kind] = row.columns([Fixed(ROW), Fill, Fixed(kind_width)], UNIT);
        ui.scene.rounded(sample, 4.0, palette::FIELD);
        ui.scene.sample(selected, sample.inset(3.0, 3.0));
        ui.stepper(name, "", selected.name, wrap(StageChoice::StepSprite), name.width - 1.5 * UNIT);
        if self.general().is_some() {
            ui.button(kind, tr("all-of-its-kind"), wrap(StageChoice::Generalize));
        }
    }

    /// Draws the stepper that changes to another game.
    pub(super) fn draw_game_stepper<C: Copy + PartialEq>(
        &self,
        ui: &mut Ui<C>,
        rect: Rect,
        choice: C,
    ) {
        ui.stepper(rect, "", self.game.setup().mode.title, choice, rect.width - 1.5 * UNIT);
    }
}
