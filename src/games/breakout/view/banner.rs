//! The words between the bricks and the paddle, before a serve and after a level.

use super::{FIELD, named};
use crate::base::language::tr;
use crate::engine::Context;
use crate::engine::controls::{Control, Key};
use crate::engine::look::{BODY, LARGE, SMALL, palette};
use crate::games::breakout::rules::{Breakout, Phase};
use crate::graphics::scene::Scene;
use crate::raster::Rect;

const SERVING: Rect = FIELD.inset(24.0, 0.0).row(476.0, 88.0);
const CLEARED: Rect = FIELD.inset(24.0, 0.0).row(280.0, 88.0);

pub(super) fn draw(scene: &mut Scene, game: &Breakout, context: &Context) {
    match game.phase {
        Phase::Serving => serving(scene, game, context),
        Phase::Cleared(_) => {
            scene.text(
                tr("breakout-cleared"),
                CLEARED.row(0.0, 56.0),
                LARGE.sized(44.0).centered(),
            );
            let style = BODY.bold().centered().colored(palette::YELLOW);
            let points = game.clearing_points();
            scene.text(
                tr("breakout-lives-bonus").with("points", &points),
                CLEARED.row(60.0, 28.0),
                style,
            );
        }
        Phase::Rally | Phase::Over(_) => {}
    }
}

fn serving(scene: &mut Scene, game: &Breakout, context: &Context) {
    let (level, title) = (&game.levels[game.level], SERVING.row(0.0, 40.0));
    match super::title(level) {
        Some(name) => scene.text(name, title, LARGE.centered()),
        None => scene.text(
            tr("breakout-level-number").with("number", &(game.level + 1)),
            title,
            LARGE.centered(),
        ),
    }
    if let Some(author) = named(&level.author) {
        scene.text(
            tr("breakout-by").with("author", &author),
            SERVING.row(40.0, 20.0),
            SMALL.centered(),
        );
    }
    let (hint, style) = (SERVING.row(64.0, 24.0), SMALL.centered().colored(palette::TEXT));
    match context.keymap.and_then(|keymap| keymap.caps(Control::Action).next()) {
        Some(Key::Space) => scene.text(tr("breakout-how-to-serve-by-space"), hint, style),
        Some(key) => scene.text(tr("breakout-how-to-serve").with("key", &key), hint, style),
        None => {}
    }
}
