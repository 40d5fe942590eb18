//! What happens in each tick. Speeds are in pixels a tick, and times in ticks.

use centicade::game::*;

use crate::{FIRE, JUMP, THRUST};

pub const SPACE: Rect = Rect::new(0.0, 0.0, 800.0, 600.0);
/// The way that the ship points before it turns, as in its image.
const UP: Point = Point::new(0.0, -1.0);
/// The time for which a new ship cannot be hit.
pub const SHIELD_TIME: u32 = 250;

/// A ship, a rock or a shot.
#[derive(Clone, Copy, Default)]
pub struct Body {
    pub at: Point,
    pub velocity: Point,
    pub radius: f32,
    pub age: u32,
}

impl Body {
    pub fn new(at: Point, velocity: Point, radius: f32) -> Self {
        Self {
            at,
            velocity,
            radius,
            age: 0,
        }
    }

    /// Moves on. What leaves by one edge comes back by the opposite one.
    pub fn drift(&mut self) {
        let margin = self.radius;
        let wrap = |at: f32, side: f32| (at + margin).rem_euclid(side + 2.0 * margin) - margin;
        let next = self.at + self.velocity;
        self.at = Point::new(wrap(next.x, SPACE.width), wrap(next.y, SPACE.height));
        self.age += 1;
    }

    fn touches(&self, other: &Body) -> bool {
        self.at.distance(other.at) < self.radius + other.radius
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    Fired,
    Jumped,
    Broke(Body),
    Crashed(Body),
    NewWave,
}

#[derive(Clone)]
pub struct Asteroids {
    pub ship: Body,
    pub heading: Angle,
    pub is_thrusting: bool,
    pub rocks: Vec<Body>,
    pub shots: Vec<Body>,
    pub lives: u32,
    pub score: u64,
    pub wave: u32,
    chance: Chance,
}

impl Asteroids {
    pub fn new(seed: u64) -> Self {
        Self {
            ship: Body::new(SPACE.center(), Point::default(), 11.0),
            heading: Angle::ZERO,
            is_thrusting: false,
            rocks: Vec::new(),
            shots: Vec::new(),
            lives: 3,
            score: 0,
            wave: 0,
            chance: Chance::new(seed),
        }
    }

    fn fly(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.heading += Angle::degrees(2.6) * input.horizontal() as f32;
        let ahead = UP.rotated(self.heading);
        let ship = &mut self.ship;
        self.is_thrusting = input.is_held(THRUST);
        if self.is_thrusting {
            ship.velocity += ahead * 0.045;
        }
        ship.velocity *= 0.992;
        ship.drift();

        // A held button fires steadily, and a quick finger is faster.
        let is_pressed = |wanted| input.presses().any(|button| button == wanted);
        let is_reloaded = self.shots.last().is_none_or(|shot| shot.age >= 22);
        if self.shots.len() < 6 && (is_pressed(FIRE) || input.is_held(FIRE) && is_reloaded) {
            let (nose, velocity) = (ship.at + ahead * 18.0, ship.velocity + ahead * 6.0);
            self.shots.push(Body::new(nose, velocity, 3.0));
            events.push(Event::Fired);
        }
        if is_pressed(JUMP) {
            ship.at.x = self.chance.between(40.0, SPACE.width - 40.0);
            ship.at.y = self.chance.between(40.0, SPACE.height - 40.0);
            ship.velocity = Point::default();
            events.push(Event::Jumped);
        }
    }

    /// Adds a rock that flies off in any direction. Small rocks and late waves are faster.
    fn add_rock(&mut self, at: Point, radius: f32) {
        let way = Angle::degrees(self.chance.between(0.0, 360.0)).direction();
        let speed = (self.chance.between(2.5, 4.5) + 0.2 * self.wave as f32) / radius.sqrt();
        self.rocks.push(Body::new(at, way * speed, radius));
    }

    /// Breaks the first rock that `body` touches into halves, and tells whether there was one.
    fn hit_rock(&mut self, body: &Body, events: &mut Vec<Event>) -> bool {
        let Some(index) = self.rocks.iter().position(|rock| rock.touches(body)) else {
            return false;
        };
        let rock = self.rocks.remove(index);
        self.score += (1200.0 / rock.radius) as u64;
        if rock.radius > 12.0 {
            self.add_rock(rock.at, rock.radius / 2.0);
            self.add_rock(rock.at, rock.radius / 2.0);
        }
        events.push(Event::Broke(rock));
        true
    }
}

impl Rules for Asteroids {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        if self.rocks.is_empty() {
            self.wave += 1;
            self.lives += u32::from(self.wave.is_multiple_of(3));
            self.ship.age = 0;
            for _ in 0..3 + self.wave {
                let away = UP.rotated(Angle::degrees(self.chance.between(0.0, 360.0)));
                self.add_rock(self.ship.at + away * 300.0, 48.0);
            }
            events.push(Event::NewWave);
        }
        self.fly(input, events);
        self.rocks.iter_mut().for_each(Body::drift);
        for mut shot in std::mem::take(&mut self.shots) {
            shot.drift();
            if !self.hit_rock(&shot, events) && shot.age < 75 {
                self.shots.push(shot);
            }
        }
        let ship = self.ship;
        if ship.age > SHIELD_TIME && self.hit_rock(&ship, events) {
            self.lives -= 1;
            self.ship = Body::new(SPACE.center(), Point::default(), ship.radius);
            events.push(Event::Crashed(ship));
        }
    }

    fn standing(&self) -> Standing {
        match self.lives {
            0 => Standing::new(Status::Lost, self.score),
            _ => Standing::new(Status::Playing, self.score),
        }
    }

    fn trace(&self) -> Trace {
        let rocks: Vec<Point> = self.rocks.iter().map(|rock| rock.at).collect();
        let ship = (self.ship.at, self.heading);
        Trace::new().with("ship", ship).with("rocks", rocks)
    }
}
