//! The third step towards Pong: a score, an end, chance and sound.

use centicade::game::*;

const COURT: Rect = Rect::new(0.0, 0.0, 640.0, 400.0);

#[derive(Clone)]
struct Pong {
    ball: Point,
    /// In pixels a tick.
    velocity: Point,
    paddle: Rect,
    returns: u64,
    chance: Chance,
}

enum Event {
    Wall,
    Return,
}

impl Rules for Pong {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        let top = self.paddle.y + 4.0 * input.vertical() as f32;
        self.paddle.y = top.clamp(0.0, COURT.height - self.paddle.height);

        self.ball += self.velocity;
        if !(7.0..COURT.height - 7.0).contains(&self.ball.y) {
            self.velocity.y = self.velocity.y.copysign(COURT.center().y - self.ball.y);
            events.push(Event::Wall);
        }
        if self.ball.x > COURT.width - 7.0 {
            self.velocity.x = -self.velocity.x.abs();
            events.push(Event::Wall);
        }
        if self.velocity.x < 0.0 && self.paddle.inset(-7.0, -7.0).contains(self.ball) {
            let slope = self.chance.between(-3.0, 3.0);
            self.velocity = Point::new(0.25 - self.velocity.x, slope);
            self.returns += 1;
            events.push(Event::Return);
        }
    }

    fn standing(&self) -> Standing {
        let status = match self.ball.x < 0.0 {
            true => Status::Lost,
            false => Status::Playing,
        };
        Standing::new(status, self.returns)
    }
}

#[derive(Clone)]
struct Court;

impl View<Pong> for Court {
    fn draw(&self, pong: &Pong, _: &Context, scene: &mut Scene) {
        scene.fill(COURT, palette::FIELD);
        let digits = TextStyle::new(64.0, palette::MUTED).bold().centered();
        scene.text(pong.returns, Rect::new(220.0, 20.0, 200.0, 70.0), digits);
        scene.rounded(pong.paddle, 6.0, palette::ACCENT);
        scene.circle(pong.ball, 7.0, palette::YELLOW);
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match event {
            Event::Wall => Sound::Wall,
            Event::Return => Sound::Paddle,
        })
    }
}

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let pong = Pong {
        ball: COURT.center(),
        velocity: Point::new(-3.0, 0.0),
        paddle: Rect::new(24.0, 164.0, 12.0, 72.0),
        returns: 0,
        chance: Chance::new(setup.seed()),
    };
    Ok(Game::new(pong, Court))
}

const MOVE: KeyHelp = KeyHelp::new(&[Button::Up, Button::Down], "Move");

static MODE: Mode = Mode::new("pong", (640, 400), &[start])
    .title("Pong")
    .keys(&[MOVE, KeyHelp::PAUSE]);
static PROGRAM: Program = Program::new("pong", &[&MODE]);

fn main() -> std::process::ExitCode {
    PROGRAM.run()
}
