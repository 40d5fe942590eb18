//! A program's own skin, and a player's files over it. The skin is that of the Asteroids example.

use std::fs;

use centicade::game::*;
use centicade::{Camera, Playthrough};

use crate::common::{fixture, png};

static ROCK: Art = Art::in_skin("sky", "rock", (96, 96), "");
static BLAST: Art = Art::in_skin("sky", "blast", (96, 96), "");
static FLAME: Art = Art::in_skin("sky", "flame", (16, 32), "");
static SHIP: Art = Art::in_skin("sky", "ship", (40, 40), "");

#[derive(Clone)]
struct Sky;

impl Rules for Sky {
    type Event = ();

    fn tick(&mut self, _: &Input, _: &mut Vec<()>) {}

    fn standing(&self) -> Standing {
        Standing::new(Status::Playing, 0)
    }
}

impl View<Sky> for Sky {
    fn draw(&self, _: &Sky, _: &Context, scene: &mut Scene) {
        let square = |index: f32| Rect::new(40.0 * index, 0.0, 40.0, 40.0);
        scene.sprite(&SHIP, square(0.0));
        scene.sprite_frame(&ROCK, square(1.0), Frame::Number(2), BlitStyle::PLAIN);
        scene.fill(square(2.0), palette::ACCENT);
    }
}

static MODE: Mode = Mode::new("sky", (120, 40), &[|_| Ok(Game::new(Sky, Sky))])
    .sprites(|| vec![&SHIP, &ROCK, &BLAST, &FLAME]);
static PROGRAM: Program = Program::new("sky", &[&MODE])
    .skin(include_skin!("$CARGO_MANIFEST_DIR/docs/examples/asteroids/skin"));

/// The colours in the middle of the ship, of the rock and of the accent.
fn colors(mut camera: Camera) -> [u32; 3] {
    let game = Playthrough::new(&PROGRAM.replay("centicade-replay 1\nmode sky").unwrap());
    let frame = camera.frame(&game);
    [20, 60, 100].map(|x| frame.pixels()[20 * 120 + x] & 0xFF_FFFF)
}

#[test]
fn a_player_s_skin_replaces_only_what_it_names() {
    let [ship, rock, accent] = colors(PROGRAM.camera());
    assert_eq!(accent, 0x5BE7FF);
    assert_ne!(ship, rock);

    // The own skin cuts its rock into three frames, which is not meant for the player's image.
    let skin = tempfile::tempdir().unwrap();
    let stripes = png(&[[255, 0, 0], [0, 255, 0], [0, 0, 255]]);
    fs::write(skin.path().join("rock.png"), stripes).unwrap();
    assert_eq!(colors(PROGRAM.camera_with_skin(skin.path()).unwrap()), [ship, 0x00FF00, accent]);

    // An image of the very same size is a repainted sheet.
    let own = image::open(fixture("../docs/examples/asteroids/skin/rock.png")).unwrap();
    let repainted = tempfile::tempdir().unwrap();
    let sheet = image::RgbImage::from_fn(own.width(), own.height(), |x, _| {
        [0, 0, 100 * (3 * x / own.width()) as u8].into()
    });
    sheet.save(repainted.path().join("rock.png")).unwrap();
    assert_eq!(colors(PROGRAM.camera_with_skin(repainted.path()).unwrap()), [ship, 200, accent]);

    let manifest = "[colors]\naccent = \"#123456\"\n[sprites.rock]\nframes = 3\n";
    fs::write(skin.path().join("skin.toml"), manifest).unwrap();
    assert_eq!(colors(PROGRAM.camera_with_skin(skin.path()).unwrap()), [ship, 0x0000FF, 0x123456]);
}
