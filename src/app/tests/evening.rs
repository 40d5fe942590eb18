//! A newcomer's evening, from an empty data folder: a first game of each kind, three levels of each
//! campaign with a loss and a retry, three days of daily games, and a series of three duels.

use super::challenges::recorded;
use super::looks::check;
use super::touch::{PHONE_DENSITY, UPRIGHT_PHONE};
use super::*;
use crate::engine::Avatar;
use crate::engine::input::{Action, Direction};

#[derive(Clone, Copy, PartialEq)]
enum Hands {
    Keyboard,
    Gamepad,
    Fingers,
}

struct Evening {
    arcade: Arcade,
    hands: Hands,
    /// The direction whose key is down.
    held: Option<Direction>,
    failures: String,
}

/// A way to play a game until a condition holds.
type PlayUntil = fn(&mut Evening, &dyn Fn(&mut Evening) -> bool);

impl Evening {
    fn key(&self, way: Direction) -> Key {
        if self.hands == Hands::Gamepad { Key::Pad(Pad::Cross(way)) } else { Key::arrow(way) }
    }

    fn go(&mut self, way: Direction) {
        let (x, y) = way.step();
        match self.hands {
            Hands::Fingers => self.arcade.swipe(30.0 * x as f32, 30.0 * y as f32),
            _ => self.arcade.tap(self.key(way)),
        };
    }

    /// Touches `label`, or moves the focus along `route` (such as `RD`) and confirms.
    fn choose(&mut self, label: impl Label, route: &str) {
        // A result ignores a key that was only just used in play.
        self.arcade.wait(70);
        if self.hands == Hands::Fingers {
            self.arcade.touch(label);
            return;
        }
        self.arcade.find(label);
        for letter in route.chars() {
            self.go(Direction::ALL["LRUD".find(letter).unwrap()]);
        }
        self.arcade.tap(if self.hands == Hands::Gamepad { Key::Pad(Pad::A) } else { Key::Enter });
    }

    fn back(&mut self, label: impl Label) {
        match self.hands {
            Hands::Keyboard => self.arcade.tap(Key::Escape),
            Hands::Gamepad => self.arcade.tap(Key::Pad(Pad::B)),
            Hands::Fingers => self.arcade.wait(70).touch(label),
        };
    }

    fn serve(&mut self) {
        match self.hands {
            Hands::Keyboard => self.arcade.tap(Key::Space),
            Hands::Gamepad => self.arcade.tap(Key::Pad(Pad::A)),
            Hands::Fingers => self.arcade.tap_at(self.arcade.app.shell.window.center()),
        };
    }

    /// Compares the screen with its baseline. A gamepad's evening looks like the keyboard's.
    fn look(&mut self, moment: &str) {
        let name = match self.hands {
            Hands::Keyboard => format!("evening-{moment}"),
            Hands::Fingers => format!("evening-phone-{moment}"),
            Hands::Gamepad => return,
        };
        let size = self.arcade.app.size();
        self.failures.extend(check(&mut self.arcade, &name, size));
    }

    fn is_playing(&self) -> bool {
        assert!(self.arcade.game().tick() < 100_000, "the game never ends");
        self.arcade.game().status() == Status::Playing
    }

    fn level(&self) -> usize {
        self.arcade.game().standing().level.unwrap()
    }

    /// Holds the key of one direction, or of none.
    fn hold(&mut self, way: Option<Direction>) {
        if way != self.held {
            if let Some(old) = self.held {
                self.arcade.app.handle(Event::KeyUp(self.key(old)));
            }
            if let Some(new) = way {
                self.arcade.hold(self.key(new));
            }
            self.held = way;
        }
    }

    /// Moves the paddle towards an x in the game's pixels, for a tick or so.
    fn move_paddle(&mut self, goal: f32) {
        let distance = goal - self.arcade.paddle();
        let way = if distance < 0.0 { Direction::Left } else { Direction::Right };
        if self.hands != Hands::Fingers {
            self.hold((distance.abs() > 8.0).then_some(way));
        } else if distance.abs() > 24.0 {
            self.arcade
                .swipe((0.8 * distance / PHONE_DENSITY).abs().max(9.0).copysign(distance), 0.0);
        }
        self.arcade.wait(1);
    }

    /// Keeps the paddle under the ball that is nearest to its end, until `is_done`.
    fn follow_ball(&mut self, is_at_top: bool, is_done: impl Fn(&mut Self) -> bool) {
        self.serve();
        while self.is_playing() && !is_done(self) {
            let balls = self.arcade.field("/balls").as_array().unwrap().clone();
            let height = |ball: &&serde_json::Value| {
                ball["y"].as_f64().unwrap() as i32 * if is_at_top { -1 } else { 1 }
            };
            let ball = balls.iter().max_by_key(height);
            if ball.is_some_and(|ball| ball["held"] == true) {
                self.serve();
            }
            // Meeting the ball off centre sends it to other bricks.
            let offset = [-22.0, 9.0, 24.0, -12.0][self.arcade.game().tick() as usize / 700 % 4];
            self.move_paddle(
                ball.map_or(400.0, |ball| ball["x"].as_f64().unwrap() as f32 + offset),
            );
        }
        self.hold(None);
    }

    /// Makes the turns that the bot would make, until `is_done`.
    fn steer_snake(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        let head = |game: &Playthrough| match game.avatar(Seat::FIRST) {
            Some(Avatar::Head { center, heading }) => Some((center, heading)),
            _ => None,
        };
        self.serve();
        let mut last_place = None;
        while self.is_playing() && !is_done(self) {
            if let Some((place, heading)) = head(self.arcade.wait(1).game())
                && last_place != Some(place)
            {
                last_place = Some(place);
                let mut bot = self.arcade.game().duplicate().with_autoplay();
                while bot.status() == Status::Playing
                    && head(&bot).is_some_and(|(at, _)| at == place)
                {
                    bot.advance_to(bot.tick() + 1);
                }
                if let Some((_, way)) = head(&bot).filter(|&(_, way)| way != heading) {
                    self.go(way);
                }
            }
        }
    }

    /// Leaves the game to itself, but for serving, until its result shows.
    fn lose(&mut self) {
        let mut circle =
            [Direction::Up, Direction::Left, Direction::Down, Direction::Right].into_iter().cycle();
        self.serve();
        while self.is_playing() {
            if self.arcade.game().setup().mode.name == "breakout" {
                self.serve();
                self.move_paddle(0.0);
            } else if self.arcade.game().setup().day().is_some() {
                // Where the edges wrap, a snake has to run into itself.
                self.go(circle.next().unwrap());
                self.arcade.wait(8);
                continue;
            }
            self.arcade.wait(20);
        }
        self.hold(None);
        self.arcade.wait(90);
    }

    fn solve(&mut self) {
        let solved = recorded(self.arcade.game().duplicate(), 100_000);
        for (_, action) in solved.inputs.to_vec() {
            if let Action::Press(button) = action {
                self.go(button.direction().unwrap());
                self.arcade.wait(40);
            }
        }
        self.arcade.wait(130);
    }

    fn first_games(&mut self) {
        self.choose(tr("breakout-title"), "");
        self.choose(tr("play"), "");
        self.lose();
        self.back(tr("menu"));

        self.choose(tr("snake-title"), "R");
        self.choose(tr("play"), "");
        for (score, moment) in [(10, "first-medal"), (16, "record")] {
            self.steer_snake(|evening| evening.arcade.game().score() >= score);
            self.lose();
            self.look(moment);
            if moment == "first-medal" {
                assert!(self.arcade.shows(tr("medal-won").with("medal", &"Bronze")));
                self.choose(tr("play-again"), "");
            }
        }
        assert!(self.arcade.has_played(Sound::Record));
        self.back(tr("menu"));

        self.choose(tr("fifteen-title"), "R");
        self.choose(tr("play"), "");
        self.solve();
        assert!(
            self.arcade
                .texts()
                .iter()
                .any(|(text, _)| text.starts_with("Your moves") && !text.contains('…'))
        );
        self.look("solved");
        self.back(tr("menu"));
    }

    /// Clears two levels, loses on the third, clears that too, loses on the fourth, and opens the map.
    fn campaign(&mut self, name: &str, play_until: PlayUntil) {
        self.choose(tr("play-level").with("number", &1), "");
        let is_cleared = |evening: &mut Self| {
            evening.arcade.game().tick().is_multiple_of(10)
                && evening.arcade.texts().iter().any(|(text, _)| text.ends_with("cleared"))
        };
        for level in 1..=3 {
            if level == 3 {
                self.lose();
                self.look(&format!("{name}-lost"));
                self.choose(tr("retry-level").with("number", &3), "");
            }
            play_until(self, &is_cleared);
            while !self.is_playing() {
                self.choose(tr("retry-level").with("number", &level), "");
                play_until(self, &is_cleared);
            }
            assert_eq!(self.level(), level);
            self.arcade.wait(80);
            if level == 1 {
                self.look(&format!("{name}-cleared"));
            }
            while self.level() == level {
                self.arcade.wait(1);
            }
        }
        self.lose();
        self.choose(tr("map"), "R");
        assert!(self.arcade.shows(tr("play-level").with("number", &4)));
        self.look(&format!("{name}-map"));
        self.back(tr("back"));
    }

    fn campaigns(&mut self) {
        for (index, route) in ["LLD", "URD"].into_iter().enumerate() {
            if self.hands == Hands::Fingers {
                let texts = self.arcade.texts();
                let (_, button) =
                    texts.iter().filter(|(text, _)| text == "Campaign").nth(index).unwrap();
                self.arcade.tap_at(button.center());
            } else {
                self.choose(tr("campaign"), route);
            }
            match index {
                0 => self
                    .campaign("breakout", |evening, is_done| evening.follow_ball(false, is_done)),
                _ => self.campaign("snake", |evening, is_done| evening.steer_snake(is_done)),
            }
        }
    }

    fn daily_games(&mut self) {
        for (day, route) in [(1, "UULLL"), (2, ""), (3, "")] {
            DATE.set(date(2027, 2, day));
            self.choose(tr("daily-games"), route);
            self.choose(tr("snake-title"), "D");
            self.steer_snake(|evening| evening.arcade.game().score() >= 5);
            assert!(self.arcade.shows(tr("daily")) && self.arcade.shows(DATE.get()));
            self.lose();
            let streak = tr("days").with("days", &day).to_text(&Language::default());
            assert!(
                self.arcade
                    .shows(tr("daily-result").with("date", &DATE.get()).with("streak", &streak))
            );
            if day == 3 {
                self.look("daily-result");
            }
            self.back(tr("menu"));
        }
        self.choose(tr("daily-games"), "");
        self.look("calendar");
        self.back(tr("back"));
    }

    fn duels(&mut self) {
        self.choose(tr("duel-title"), "DDD");
        self.choose(tr("play"), "");
        self.choose(tr("start"), "");
        for number in 1..=3 {
            assert_eq!(self.level(), number);
            self.serve();
            let is_at_top = number == 2;
            let owner_at_bottom = self.arcade.field("/balls/0/seat");
            assert_eq!(owner_at_bottom, if is_at_top { 2 } else { 1 });
            if is_at_top {
                self.arcade.wait(50);
                self.look("second-duel");
            }
            self.follow_ball(is_at_top, |_| false);
            self.arcade.wait(90);
            if number < 3 {
                self.choose(tr("next-match"), "");
            }
        }
        let texts = self.arcade.texts();
        let wins =
            texts.iter().filter_map(|(text, _)| text.strip_prefix("Wins: ")?.parse::<u8>().ok());
        assert_eq!(wins.sum::<u8>(), 3);
        self.look("series");
        self.back(tr("menu"));
    }
}

fn spend_an_evening(hands: Hands) {
    let mut arcade = Arcade::english(App::menu);
    if hands == Hands::Fingers {
        arcade.on_phone(UPRIGHT_PHONE);
    }
    let mut evening = Evening { arcade, hands, held: None, failures: String::new() };
    evening.first_games();
    evening.campaigns();
    evening.daily_games();
    evening.duels();
    evening.arcade.wait(300);
    evening.look("home");
    assert!(evening.failures.is_empty(), "{}", evening.failures);
}

#[test]
fn by_keyboard() {
    spend_an_evening(Hands::Keyboard);
}

#[test]
fn by_gamepad_alone() {
    spend_an_evening(Hands::Gamepad);
}

#[test]
fn by_touch_on_a_phone() {
    spend_an_evening(Hands::Fingers);
}
