//! The second step towards Pong: a paddle.

use centicade::game::*;

const COURT: Rect = Rect::new(0.0, 0.0, 640.0, 400.0);

#[derive(Clone)]
struct Pong {
    ball: Point,
    /// In pixels a tick.
    velocity: Point,
    paddle: Rect,
}

impl Rules for Pong {
    type Event = ();

    fn tick(&mut self, input: &Input, _: &mut Vec<()>) {
        let top = self.paddle.y + 4.0 * input.vertical() as f32;
        self.paddle.y = top.clamp(0.0, COURT.height - self.paddle.height);

        self.ball += self.velocity;
        if !(7.0..COURT.height - 7.0).contains(&self.ball.y) {
            self.velocity.y = -self.velocity.y;
        }
        let is_hit = self.velocity.x < 0.0 && self.paddle.inset(-7.0, -7.0).contains(self.ball);
        if is_hit || !(7.0..COURT.width - 7.0).contains(&self.ball.x) {
            self.velocity.x = -self.velocity.x;
        }
    }

    fn standing(&self) -> Standing {
        Standing::new(Status::Playing, 0)
    }
}

#[derive(Clone)]
struct Court;

impl View<Pong> for Court {
    fn draw(&self, pong: &Pong, _: &Context, scene: &mut Scene) {
        scene.fill(COURT, palette::FIELD);
        scene.rounded(pong.paddle, 6.0, palette::ACCENT);
        scene.circle(pong.ball, 7.0, palette::YELLOW);
    }
}

fn start(_: &mut Setup) -> Result<Game, SetupError> {
    let pong = Pong {
        ball: COURT.center(),
        velocity: Point::new(3.0, 1.0),
        paddle: Rect::new(24.0, 164.0, 12.0, 72.0),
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
