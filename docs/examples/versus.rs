//! Pong for two: the first to five goals wins the match.

use centicade::game::*;

const COURT: Rect = Rect::new(0.0, 0.0, 640.0, 400.0);
const RADIUS: f32 = 7.0;
const GOALS_TO_WIN: u64 = 5;
const SERVE: Button = Button::Own("serve");

#[derive(Clone)]
struct Pong {
    ball: Point,
    /// In pixels a tick.
    velocity: Point,
    /// By seat.
    paddles: [Rect; 2],
    goals: [u64; 2],
    /// The seat that holds the ball.
    server: Option<usize>,
    chance: Chance,
}

#[derive(Debug, PartialEq)]
enum Event {
    Serve(usize),
    Wall,
    Return(usize),
    Goal(usize),
}

impl Pong {
    /// The sign of x in which a seat plays the ball.
    fn facing(&self, seat: usize) -> f32 {
        (COURT.center().x - self.paddles[seat].x).signum()
    }

    fn hold_ball(&mut self, seat: usize) {
        self.server = Some(seat);
        self.ball = self.paddles[seat].center() + Point::new(16.0 * self.facing(seat), 0.0);
    }

    fn move_ball(&mut self, events: &mut Vec<Event>) {
        self.ball += self.velocity;
        if !(RADIUS..COURT.height - RADIUS).contains(&self.ball.y) {
            self.ball.y = self.ball.y.clamp(RADIUS, COURT.height - RADIUS);
            self.velocity.y = -self.velocity.y;
            events.push(Event::Wall);
        }
        let seat = usize::from(self.velocity.x * self.facing(0) > 0.0);
        let paddle = self.paddles[seat];
        if paddle.inset(-RADIUS, -RADIUS).contains(self.ball) {
            self.velocity.x = (self.velocity.x * -1.1).clamp(-12.0, 12.0);
            self.velocity.y =
                (self.ball.y - paddle.center().y) / 10.0 + self.chance.between(-0.3, 0.3);
            events.push(Event::Return(seat));
        } else if !COURT.inset(-RADIUS, -RADIUS).contains(self.ball) {
            self.goals[1 - seat] += 1;
            self.hold_ball(seat);
            events.push(Event::Goal(1 - seat));
        }
    }
}

impl Rules for Pong {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        for (seat, paddle) in self.paddles.iter_mut().enumerate() {
            let top = paddle.y + 4.0 * input.seat(seat).vertical() as f32;
            paddle.y = top.clamp(0.0, COURT.height - paddle.height);
        }
        let Some(seat) = self.server else {
            return self.move_ball(events);
        };
        self.hold_ball(seat);
        if input.seat(seat).presses().any(|button| button == SERVE) {
            self.server = None;
            self.velocity = Point::new(4.0 * self.facing(seat), self.chance.between(-2.0, 2.0));
            events.push(Event::Serve(seat));
        }
    }

    /// The standing is that of seat 0.
    fn standing(&self) -> Standing {
        let status = match self.goals {
            [GOALS_TO_WIN, _] => Status::Won,
            [_, GOALS_TO_WIN] => Status::Lost,
            _ => Status::Playing,
        };
        Standing::new(status, self.goals[0])
    }

    fn seat_scores(&self) -> Vec<u64> {
        self.goals.to_vec()
    }

    fn trace(&self) -> Trace {
        Trace::new()
            .with("ball", self.ball)
            .with("paddles", self.paddles.map(|paddle| paddle.y))
            .with("goals", self.goals)
            .with("server", self.server)
    }
}

#[derive(Clone)]
struct Court;

impl View<Pong> for Court {
    fn draw(&self, pong: &Pong, context: &Context, scene: &mut Scene) {
        scene.fill(COURT, palette::FIELD);
        scene.fill(Rect::new(319.0, 0.0, 2.0, COURT.height), palette::EDGE);
        for seat in 0..2 {
            let color = palette::of_seat(seat);
            let style = TextStyle::new(18.0, color).centered();
            let x = COURT.center().x - 140.0 * pong.facing(seat);
            let row = |y| Rect::around(Point::new(x, y), 240.0, 60.0);
            scene.text(context.player_name(seat), row(24.0), style);
            scene.text(pong.goals[seat], row(68.0), style.sized(56.0).bold());
            if pong.server == Some(seat) && !pong.goals.contains(&GOALS_TO_WIN) {
                let name = scene.translate(context.player_name(seat));
                scene.text(format!("{name} serves"), row(370.0), style);
            }
            scene.rounded(pong.paddles[seat], 6.0, color);
        }
        scene.circle(pong.ball, RADIUS, palette::TEXT);
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match event {
            Event::Serve(_) => Sound::Shot,
            Event::Wall => Sound::Wall,
            Event::Return(_) => Sound::Paddle,
            Event::Goal(_) => Sound::Bonus,
        })
    }

    fn seat_avatar(&self, pong: &Pong, seat: usize) -> Option<Avatar> {
        let middle = pong.paddles[seat].center().y;
        Some(Avatar::UprightPaddle { middle })
    }
}

/// Follows the ball once it is near. A stronger one sees further.
struct Follower {
    seat: usize,
    sight: f32,
    /// The ticks for which it has held the ball.
    waited: u32,
}

impl Follower {
    fn new(seat: BotSeat) -> Self {
        let sight = match seat.strength() {
            Strength::Easy => 120.0,
            Strength::Normal => 240.0,
            Strength::Hard => 480.0,
        };
        Self {
            seat: seat.index(),
            sight,
            waited: 0,
        }
    }
}

impl Bot<Pong> for Follower {
    fn play(&mut self, pong: &Pong, actions: &mut Actions) {
        let gap = pong.ball - pong.paddles[self.seat].center();
        let button = if gap.y < 0.0 {
            Button::Up
        } else {
            Button::Down
        };
        actions.hold((gap.x.abs() < self.sight && gap.y.abs() > 20.0).then_some(button));
        self.waited += u32::from(pong.server == Some(self.seat));
        if self.waited == 80 {
            self.waited = 0;
            actions.tap(SERVE);
        }
    }
}

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    // The players change ends after each match, and the left one serves first.
    let left = usize::from(setup.wins().iter().sum::<u16>() % 2);
    let mut paddles = [24.0, 604.0].map(|x| Rect::new(x, 164.0, 12.0, 72.0));
    paddles.rotate_left(left);
    let mut pong = Pong {
        ball: Point::default(),
        velocity: Point::default(),
        paddles,
        goals: [0, 0],
        server: None,
        chance: Chance::new(setup.seed()),
    };
    pong.hold_ball(left);
    Ok(Game::with_seated_bots(pong, Court, Follower::new))
}

const BUTTONS: &[ButtonSpec] = &[
    ButtonSpec::new(Button::Up, "up"),
    ButtonSpec::new(Button::Down, "down"),
    ButtonSpec::new(SERVE, "Serve").keys(&[Key::Space, Key::Left, Key::Right, Key::Pad(Pad::A)]),
];

const KEYS: &[KeyHelp] = &[
    KeyHelp::new(&[Button::Up, Button::Down], "Move"),
    KeyHelp::new(&[SERVE], "Serve"),
    KeyHelp::PAUSE,
];

static MODE: Mode = Mode::new("versus", (640, 400), &[start])
    .title("Pong for Two")
    .about("The first to five goals wins. Whoever concedes a goal serves.")
    .seats(2..=2)
    .buttons(BUTTONS)
    .keys(KEYS);

static PROGRAM: Program = Program::new("versus", &[&MODE]);

fn main() -> std::process::ExitCode {
    PROGRAM.run()
}

#[cfg(test)]
mod tests {
    use centicade::Playthrough;

    use super::*;

    fn game(seats: &str) -> Playthrough {
        let text = format!("centicade-replay 1\nmode versus\nset seats {seats}");
        Playthrough::new(&PROGRAM.replay(&text).unwrap())
    }

    #[test]
    fn only_the_server_serves() {
        let mut game = game("human,human");
        game.take_seat(1);
        game.tap(SERVE);
        assert_eq!(game.events_until::<Pong>(10), []);
        game.take_seat(0);
        game.tap(SERVE);
        assert_eq!(game.events_until::<Pong>(20), [Event::Serve(0)]);
    }

    #[test]
    fn the_stronger_bot_wins() {
        for (seats, status) in [("hard,normal", Status::Won), ("easy,normal", Status::Lost)] {
            let mut game = game(seats).with_autoplay();
            game.advance_to(100_000);
            assert_eq!(game.status(), status, "{seats}");
        }
    }

    #[test]
    fn games_repeat_themselves() {
        PROGRAM.assert_deterministic();
    }
}
