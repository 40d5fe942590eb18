//! How the game looks and sounds. The images and the sounds are in `skin/`.

use centicade::game::*;

use crate::rules::{Asteroids, Body, Event, SHIELD_TIME, SPACE};

static STARS: Art = Art::in_skin("asteroids", "background", (800, 600), "Stars");
static SHIP: Art = Art::in_skin("asteroids", "ship", (40, 40), "The ship, nose up");
static FLAME: Art = Art::in_skin("asteroids", "flame", (16, 32), "Its exhaust");
static ROCK: Art = Art::in_skin("asteroids", "rock", (96, 96), "A frame for each size");
static BLAST: Art = Art::in_skin("asteroids", "blast", (96, 96), "An explosion");

pub fn sprites() -> Vec<&'static Art> {
    vec![&STARS, &SHIP, &FLAME, &ROCK, &BLAST]
}

/// The part of the frame that the menu shows.
pub const POSTER: Rect = Rect::new(0.0, 220.0, 800.0, 380.0);
const BLAST_TIME: u32 = 50;

#[derive(Clone, Default)]
pub struct Sky {
    blasts: Vec<Body>,
}

impl View<Asteroids> for Sky {
    fn animate(&mut self, _: &Asteroids, events: &[Event]) {
        self.blasts.iter_mut().for_each(Body::drift);
        self.blasts.retain(|blast| blast.age < BLAST_TIME);
        for event in events {
            if let Event::Broke(body) | Event::Crashed(body) = *event {
                self.blasts.push(Body { age: 0, ..body });
            }
        }
    }

    fn draw(&self, game: &Asteroids, _: &Context, scene: &mut Scene) {
        let around = |body: &Body, side| Rect::around(body.at, side, side);
        scene.sprite(&STARS, SPACE);
        for rock in &game.rocks {
            let spin = Angle::degrees(rock.velocity.x * rock.age as f32);
            let frame = Frame::Number(rock.radius as usize / 24);
            scene.rotated(rock.at, spin, |scene| {
                let rect = around(rock, 2.2 * rock.radius);
                scene.sprite_frame(&ROCK, rect, frame, BlitStyle::PLAIN);
            });
        }
        for shot in &game.shots {
            scene.line(shot.at - shot.velocity * 1.5, shot.at, 3.5, palette::ACCENT);
        }
        let ship = &game.ship;
        if game.lives > 0 {
            scene.rotated(ship.at, game.heading, |scene| {
                if game.is_thrusting {
                    let behind = ship.at + Point::new(0.0, 27.0);
                    scene.sprite(&FLAME, Rect::around(behind, 16.0, 32.0));
                }
                scene.sprite(&SHIP, around(ship, 40.0));
            });
            let shield = 1.0 - ship.age as f32 / SHIELD_TIME as f32;
            scene.ring(ship.at, 30.0, 3.0, palette::ACCENT.faded(2.0 * shield));
        }
        for blast in &self.blasts {
            let frame = Frame::Progress(blast.age as f32 / BLAST_TIME as f32);
            let rect = around(blast, 60.0 + 2.0 * blast.radius);
            scene.sprite_frame(&BLAST, rect, frame, BlitStyle::PLAIN);
        }

        let top = Rect::new(20.0, 12.0, 760.0, 36.0);
        let style = TextStyle::new(26.0, palette::TEXT).bold();
        let number = game.wave.max(1);
        let wave = Translated::new("wave-number").with("number", &number);
        scene.text(game.score, top, style);
        scene.text(wave, top, style.sized(18.0).centered());
        for life in 1..=game.lives {
            let x = top.right() - 28.0 * life as f32;
            scene.sprite(&SHIP, Rect::new(x, 17.0, 26.0, 26.0));
        }
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match event {
            Event::Fired => Sound::Own("laser"),
            Event::Jumped => Sound::Own("jump"),
            Event::Broke(rock) if rock.radius > 24.0 => Sound::Own("boom"),
            Event::Broke(_) => Sound::Own("crack"),
            Event::Crashed(_) => Sound::Miss,
            Event::NewWave => Sound::LevelCleared,
        })
    }

    fn looping(&self, game: &Asteroids) -> Vec<Sound> {
        Vec::from_iter(game.is_thrusting.then_some(Sound::Own("engine")))
    }
}
