//! Sprites in another crate's scenes: turned, mirrored, and at a frame of the game's choosing.

use std::sync::{Arc, LazyLock};

use centicade::Playthrough;
use centicade::game::*;

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const CENTER: Point = Point::new(50.0, 50.0);
const BAR: Rect = Rect::new(10.0, 40.0, 80.0, 20.0);

/// A bar that is red on the left and blue on the right: as shapes, and as an image.
static SHAPES: Art = Art::new("still", "shapes", (80, 20), "", |scene, rect| {
    let [left, right] = rect.columns([Length::Fill; 2], 0.0);
    scene.fill(left, Color::rgb(0xFF0000));
    scene.fill(right, Color::rgb(0x0000FF));
});
static IMAGE: LazyLock<Art> = LazyLock::new(|| {
    Art::from_png("still", "image", (80, 20), "", crate::common::png(&[RED, BLUE]).leak())
});

/// An animated PNG that is red, green and blue, each for ten ticks.
static LIGHTS: LazyLock<Art> = LazyLock::new(|| {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_animated(3, 0).unwrap();
    encoder.set_frame_delay(1, 10).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for color in [RED, GREEN, BLUE] {
        writer.write_image_data(&color).unwrap();
    }
    writer.finish().unwrap();
    Art::from_png("still", "lights", (80, 20), "", file.leak())
});

#[derive(Clone)]
struct Still(Arc<dyn Fn(&mut Scene) + Send + Sync>);

impl Rules for Still {
    type Event = ();

    fn tick(&mut self, _: &Input, _: &mut Vec<()>) {}

    fn standing(&self) -> Standing {
        Standing::new(Status::Playing, 0)
    }
}

#[derive(Clone)]
struct Easel;

impl View<Still> for Easel {
    fn draw(&self, still: &Still, _: &Context, scene: &mut Scene) {
        still.0(scene);
    }
}

static MODE: Mode =
    Mode::new("still", (100, 100), &[|_| Ok(Game::new(Still(Arc::new(|_| {})), Easel))])
        .sprites(|| vec![&SHAPES, &IMAGE, &LIGHTS]);
static PROGRAM: Program = Program::new("still", &[&MODE]);

/// The colour at a point of what `draw` describes at a tick.
fn color_at(at: Point, tick: u64, draw: impl Fn(&mut Scene) + Send + Sync + 'static) -> [u8; 3] {
    let mut game = Playthrough::new(&PROGRAM.replay("centicade-replay 1\nmode still").unwrap());
    game.rules_mut::<Still>().0 = Arc::new(draw);
    game.advance_to(tick);
    let pixel = PROGRAM.camera().frame(&game).pixels()[100 * at.y as usize + at.x as usize];
    let [_, color @ ..] = pixel.to_be_bytes();
    color
}

#[test]
fn an_image_turns_and_flips_as_shapes_do() {
    let flipped = BlitStyle::PLAIN.flipped_horizontally();
    for art in [&SHAPES, &*IMAGE] {
        for degrees in [0.0, 30.0, 90.0, 180.0, 215.0, -90.0] {
            let angle = Angle::degrees(degrees);
            let right_end = CENTER + angle.direction() * 30.0;
            let turned = move |scene: &mut Scene, style| {
                scene.rotated(CENTER, angle, |scene| scene.sprite_with(art, BAR, style));
            };
            assert_eq!(color_at(right_end, 0, move |it| turned(it, BlitStyle::PLAIN)), BLUE);
            assert_eq!(color_at(right_end, 0, move |it| turned(it, flipped)), RED, "{degrees}");

            let in_the_mirror = Point::new(100.0 - right_end.x, right_end.y);
            let mirrored =
                move |scene: &mut Scene| scene.mirrored(50.0, |it| turned(it, BlitStyle::PLAIN));
            assert_eq!(color_at(in_the_mirror, 0, mirrored), BLUE, "{degrees}");
        }
    }
}

#[test]
fn an_animated_png_runs_by_itself_or_shows_the_frame_that_is_asked_for() {
    let running = |tick| color_at(CENTER, tick, |scene| scene.sprite(&LIGHTS, BAR));
    assert_eq!([0, 9, 10, 25, 30].map(running), [RED, RED, GREEN, BLUE, RED]);
    for (frame, color) in [
        (Frame::Number(0), RED),
        (Frame::Number(5), BLUE),
        (Frame::Age(0), RED),
        (Frame::Age(22), BLUE),
        (Frame::Progress(-1.0), RED),
        (Frame::Progress(0.5), GREEN),
        (Frame::Progress(1.0), BLUE),
    ] {
        let draw =
            move |scene: &mut Scene| scene.sprite_frame(&LIGHTS, BAR, frame, BlitStyle::PLAIN);
        assert_eq!(color_at(CENTER, 15, draw), color, "{frame:?}");
    }
}
