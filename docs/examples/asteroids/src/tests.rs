use centicade::Playthrough;
use centicade::game::Point;

use crate::rules::{Asteroids, Body, Event};
use crate::{FIRE, PROGRAM};

#[test]
fn frames_and_games_stay_as_they_are() {
    PROGRAM.snapshots().run(["tests"]).unwrap();
    PROGRAM.assert_deterministic();
}

#[test]
fn a_shot_breaks_a_rock_in_two() {
    let replay = PROGRAM.replay("centicade-replay 1\nmode asteroids");
    let mut game = Playthrough::new(&replay.unwrap());
    let rock = Body::new(Point::new(400.0, 150.0), Point::default(), 48.0);
    game.rules_mut::<Asteroids>().rocks = vec![rock];
    game.tap(FIRE);
    let events = game.events_until::<Asteroids>(20);
    assert!(matches!(events[..], [Event::Fired, Event::Broke(_)]));
    assert_eq!(game.rules::<Asteroids>().rocks.len(), 2);
}
