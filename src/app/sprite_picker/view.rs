//! Draws the sprite picker: the game on one side, the gallery on the other, and a row of commands.

use super::stage::StageChoice;
use super::{Adjustment, Choice, PICTURES_PER_PAGE, SpritePicker};
use crate::app::gallery::draw_thumbnail;
use crate::app::prelude::*;
use crate::app::ui::{Button, SHARE_KEYS};
use crate::base::text::printable;
use crate::graphics::scene::Fit;

const GALLERY_COLUMNS: usize = 5;
const GAME_STEPPER_WIDTH: f32 = 30.0 * UNIT;

impl SpritePicker {
    pub(super) fn draw_page(&self, ui: &mut Ui<Choice>, page: Page) {
        let commands_height = if page.is_tall() { 2.0 * ROW + UNIT } else { ROW };
        let [panels, commands] = page.content.rows([Fill, Fixed(commands_height)], UNIT);
        let [game, gallery] = if page.is_tall() {
            panels.rows([Weight(1.15), Fill], UNIT)
        } else {
            panels.columns([Weight(1.3), Fill], UNIT)
        };
        look::panel(ui.scene, gallery);
        self.draw_gallery(ui, gallery.inset(UNIT, UNIT));
        look::panel(ui.scene, game);
        let [stage, adjustments] = game.inset(UNIT, UNIT).rows([Fill, Fixed(ROW)], UNIT);
        self.stage.draw(ui, stage, page, Choice::Stage);
        self.draw_adjustments(ui, adjustments);
        self.draw_commands(ui, commands, page.is_tall());

        let [heading, done] = ui.split_header(page);
        let name = self.draft.folder.file_name().unwrap_or_default().display();
        ui.scene.text(printable(name), heading, LARGE);
        ui.button(done, tr("done"), Choice::Done);
        ui.footer(page, &USUAL_HINTS, Some(ui.scene.translate(tr("picker-advice"))));
    }

    fn draw_gallery(&self, ui: &mut Ui<Choice>, rect: Rect) {
        if self.pictures.is_empty() {
            let style = BODY.centered().wrapped().colored(palette::MUTED);
            ui.scene.text(tr("no-pictures-yet"), rect.inset(GAP, GAP), style);
            return;
        }
        let grid_height = if self.sheet.is_some() { ROW } else { 0.0 };
        let [pictures, caption, grid, row] =
            rect.rows([Fill, Fixed(2.5 * UNIT), Fixed(grid_height), Fixed(ROW)], UNIT);
        let rows = PICTURES_PER_PAGE / GALLERY_COLUMNS;
        let places = pictures.inset(4.0, 4.0).grid(GALLERY_COLUMNS, rows, UNIT);
        for (slot, (photo, place)) in self.in_view().iter().zip(places).enumerate() {
            draw_thumbnail(ui, place, photo, Fit::Contain, false, Choice::Picture(slot));
            if *ui.focus == Some(Choice::Picture(slot)) {
                ui.scene.text(printable(&photo.caption), caption, SMALL.centered());
            }
        }
        if let Some(sheet) = &self.sheet {
            for (axis, place) in grid.columns([Fill, Fill], UNIT).into_iter().enumerate() {
                let caption = [tr("columns"), tr("rows")][axis];
                ui.stepper(
                    place,
                    caption,
                    sheet.grid[axis],
                    Choice::Grid(axis),
                    ui.value_width(88),
                );
            }
        }
        let count = self.page_count();
        let pager_width = if count > 1 { ui.counter_width(count) + 1.5 * UNIT } else { 0.0 };
        let [cut, pager] = row.columns([Fill, Fixed(pager_width)], UNIT);
        let label = if self.sheet.is_some() { tr("all-pictures") } else { tr("cut-into-cells") };
        ui.button(cut, label, Choice::ToggleSheet);
        if count > 1 {
            ui.pager(pager, tr("gallery-page"), self.page, count, Choice::Page);
        }
    }

    /// Draws the buttons that change the selected sprite's picture, once it has one from this skin.
    fn draw_adjustments(&self, ui: &mut Ui<Choice>, row: Rect) {
        let Some(sprite) = self.shown(ui.shell) else {
            let about = self.stage.sprite().map_or("", |art| art.about);
            ui.scene.text(about, row, SMALL.centered());
            return;
        };
        let mut buttons = vec![
            ui.new_button(tr("turn"), Choice::Adjust(Adjustment::Turn)),
            ui.new_button(tr("flip"), Choice::Adjust(Adjustment::Flip)),
            ui.new_button(tr("trim"), Choice::Adjust(Adjustment::Trim)),
        ];
        let ground = Choice::Adjust(Adjustment::Ground);
        if sprite.settings.cut.transparent.is_some() {
            buttons.push(ui.new_button(tr("keep-ground"), ground));
        } else if sprite.picture.ground.is_some() {
            buttons.push(ui.new_button(tr("clear-ground"), ground));
        }
        ui.buttons(row, &buttons);
    }

    fn draw_commands(&self, ui: &mut Ui<Choice>, rect: Rect, is_tall: bool) {
        let [game, row] = if is_tall {
            rect.rows([Fill, Fill], UNIT)
        } else {
            rect.columns([Fixed(GAME_STEPPER_WIDTH), Fill], UNIT)
        };
        self.stage.draw_game_stepper(ui, game, Choice::Stage(StageChoice::StepGame));
        let zip_key = Some(ui.shell.device_key(SHARE_KEYS));
        let buttons = [
            ui.new_button(tr("add-pictures"), Choice::AddPictures),
            Button { key: Some(Key::Char('Z')), ..ui.new_button(tr("undo"), Choice::Undo) },
            Button { key: zip_key, ..ui.new_button(tr("save-zip"), Choice::SaveZip) },
        ];
        ui.buttons(row, &buttons);
    }
}
