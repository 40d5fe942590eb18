//! What the view shows.

use strum::VariantArray;

use super::*;
use crate::base::language::Language;
use crate::engine::look::Hud;
use crate::engine::{Context, View};
use crate::games::breakout::MODE;
use crate::games::breakout::view::BreakoutView;
use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Scene, Shape};
use crate::raster::Rect;

/// A table with a view on it.
struct Screen {
    table: Table,
    view: BreakoutView,
}

impl Screen {
    fn new(bricks: &str, bonuses: &[Bonus]) -> Self {
        let mut table = Table::new(bricks);
        for &bonus in bonuses {
            table.catch(bonus);
        }
        Self { table, view: BreakoutView::new(Vec::new()) }
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.table.wait(1);
            self.view.animate(&self.table.game, &std::mem::take(&mut self.table.events));
        }
    }

    /// The field and the panels, in a window of the mode's own size.
    fn scene(&self, language: &Language, context: &Context) -> Scene {
        let game = &self.table.game;
        Scene::of(MODE.extent(), language, &[], |scene, area| {
            let mut hud = Hud::new(language, MODE.keys, context.keymap);
            self.view.hud(game, context, &mut hud);
            hud.draw(scene, area, self.view.playfield(game).unwrap());
            self.view.draw(game, context, scene);
        })
    }

    fn count(&self, name: &str, context: &Context) -> usize {
        let shown = sprites(&self.scene(&Language::default(), context));
        shown.into_iter().filter(|&sprite| sprite == name).count()
    }
}

fn sprites(scene: &Scene) -> Vec<&'static str> {
    let name = |(shape, _): (&Shape, Rect)| match shape {
        Shape::Sprite { art, .. } => Some(art.name),
        _ => None,
    };
    scene.shapes().filter_map(name).collect()
}

fn legend(language: &Language) -> Scene {
    Scene::of((864.0, 528.0), language, &[], |scene, area| {
        for page in MODE.legend {
            page.draw(scene, area, 0..usize::MAX);
        }
    })
}

#[test]
fn every_text_fits_its_box_in_every_language() {
    let mut typesetter = Typesetter::default();
    let context = Context { best: Some(99_999_999), ..Context::CANONICAL };
    for language in &Language::all_builtin() {
        assert_eq!(typesetter.unfit_texts(&legend(language)), [""; 0]);
        for &bonus in Bonus::VARIANTS {
            let mut screen = Screen::new("", &[bonus]);
            screen.table.game.side.score = 99_999_999;
            screen.wait(1);
            assert_eq!(typesetter.unfit_texts(&screen.scene(language, &context)), [""; 0]);
        }
    }
}

#[test]
fn the_legend_shows_every_bonus_and_the_panel_every_effect_at_once() {
    let shown = sprites(&legend(&Language::default()));
    assert_eq!(shown.iter().filter(|name| name.starts_with("bonus-")).count(), 30);

    let lasting: Vec<Bonus> =
        Bonus::VARIANTS.iter().copied().filter(|bonus| bonus.duration().is_some()).collect();
    let scene = Screen::new("", &lasting).scene(&Language::of("vi"), &Context::CANONICAL);
    assert_eq!(sprites(&scene).iter().filter(|name| name.starts_with("bonus-")).count(), 13);
    assert_eq!(Typesetter::default().unfit_texts(&scene), [""; 0]);
}

#[test]
fn darkness_hides_the_bricks_that_no_ball_is_near() {
    let mut screen = Screen::new("d.........d", &[Bonus::Darkness]);
    assert_eq!(screen.count("brick-red", &Context::CANONICAL), 2);
    screen.wait(30);
    assert_eq!(screen.count("brick-red", &Context::CANONICAL), 0);
    screen.table.launch(cell(0, 3).center(), 0, true);
    assert_eq!(screen.count("brick-red", &Context::CANONICAL), 1);
}

#[test]
fn a_ghostly_paddle_shows_only_while_it_moves() {
    let mut screen = Screen::new("", &[Bonus::Ghost]);
    screen.wait(50);
    assert_eq!(screen.count("paddle", &Context::CANONICAL), 0);
    screen.table.act(&[Action::Point(100, 0)]);
    screen.wait(1);
    assert_ne!(screen.count("paddle", &Context::CANONICAL), 0);
}

#[test]
fn shards_fly_unless_motion_is_reduced_and_then_the_scene_comes_to_rest() {
    let mut screen = Screen::new("d", &[]);
    screen.table.strike(cell(0, 0));
    screen.wait(2);
    assert_eq!(screen.count("brick-red", &Context::CANONICAL), 8);
    assert_eq!(
        screen.count("brick-red", &Context { reduced_motion: true, ..Context::CANONICAL }),
        0
    );
    let [first, second] = [300, 1].map(|ticks| {
        screen.wait(ticks);
        format!("{:?}", screen.scene(&Language::default(), &Context::CANONICAL))
    });
    assert!(first == second);
}
