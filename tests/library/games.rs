//! The parts of the game interface that Pong does not use.

use std::fs;

use centicade::game::*;
use centicade::snapshot::assert_canvas;
use centicade::{Camera, Playthrough};

static HEAD: Art = Art::from_png(
    "show",
    "head",
    (40, 40),
    "",
    include_bytes!("../../assets/builtin/snake/head.png"),
);
static TILE: Art =
    Art::new("show", "tile", (40, 40), "", |scene, rect| scene.fill(rect, palette::EDGE));

#[derive(Clone)]
struct Show;

impl Rules for Show {
    type Event = ();

    fn tick(&mut self, _: &Input, _: &mut Vec<()>) {}

    fn standing(&self) -> Standing {
        Standing::new(Status::Playing, 0)
    }

    fn trace(&self) -> Trace {
        Trace::new().with("at", Point::new(-3.4, f32::NAN)).with("way", Direction::Up)
    }
}

impl View<Show> for Show {
    fn draw(&self, _: &Show, _: &Context, scene: &mut Scene) {
        let cell = |index: u8| Rect::new(40.0 * f32::from(index), 0.0, 40.0, 40.0);
        let plain = BlitStyle::PLAIN;
        let styles =
            [plain, plain.turned(1), plain.with_opacity(90), plain.tinted(Color::rgb(0xFF4040))];
        (0..).zip(styles).for_each(|(index, style)| scene.sprite_with(&HEAD, cell(index), style));
        scene.sprite_or(&TILE, cell(4), |scene| scene.fill(cell(4), ThemeColor::rgb(0x0000FF)));
    }
}

static SHOW: Mode =
    Mode::new("show", (200, 40), &[|_| Ok(Game::new(Show, Show))]).sprites(|| vec![&HEAD, &TILE]);
static PROGRAM: Program = Program::new("show", &[&SHOW]);

fn game() -> Playthrough {
    Playthrough::new(&PROGRAM.replay("centicade-replay 1\nmode show").unwrap())
}

#[test]
fn an_image_can_be_turned_faded_and_tinted() {
    assert_canvas(Camera::default().frame(&game()), "sprite-styles");
}

#[test]
fn a_camera_of_a_program_takes_its_sprites_from_a_skin() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tile.png"), crate::common::png(&[[255, 0, 0]])).unwrap();
    let cameras = [Camera::default(), PROGRAM.camera_with_skin(folder.path()).unwrap()];
    assert_eq!(
        cameras.map(|mut camera| camera.frame(&game()).pixels()[180]),
        [0xFF0000FF, 0xFFFF0000]
    );
}

#[test]
fn points_and_directions_are_traced_as_they_are_written() {
    assert!(game().trace().ends_with(r#""at":[-3.4,null],"way":"up"}"#), "{}", game().trace());
}

#[test]
fn rectangles_that_only_touch_do_not_overlap() {
    let rect = Rect::new(0.0, 0.0, 10.0, 10.0);
    assert_eq!(
        [9.5, 10.0, -10.0].map(|dx| rect.overlaps(rect.shifted(dx, 0.0))),
        [true, false, false]
    );
}
