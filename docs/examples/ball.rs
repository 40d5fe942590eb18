//! The first step towards Pong: a ball that bounces.

use centicade::game::*;

const COURT: Rect = Rect::new(0.0, 0.0, 640.0, 400.0);

#[derive(Clone)]
struct Pong {
    ball: Point,
    /// In pixels a tick.
    velocity: Point,
}

impl Rules for Pong {
    type Event = ();

    fn tick(&mut self, _: &Input, _: &mut Vec<()>) {
        self.ball += self.velocity;
        if !(7.0..COURT.height - 7.0).contains(&self.ball.y) {
            self.velocity.y = -self.velocity.y;
        }
        if !(7.0..COURT.width - 7.0).contains(&self.ball.x) {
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
        scene.circle(pong.ball, 7.0, palette::YELLOW);
    }
}

fn start(_: &mut Setup) -> Result<Game, SetupError> {
    let pong = Pong {
        ball: COURT.center(),
        velocity: Point::new(3.0, 1.0),
    };
    Ok(Game::new(pong, Court))
}

static MODE: Mode = Mode::new("pong", (640, 400), &[start]);
static PROGRAM: Program = Program::new("pong", &[&MODE]);

fn main() -> std::process::ExitCode {
    PROGRAM.run()
}
