//! Pong: up and down move your paddle, and the first to five goals wins.

use centicade::game::*;

const COURT: Rect = Rect::new(0.0, 0.0, 640.0, 400.0);
const YOU: usize = 0;
const OPPONENT: usize = 1;
const GOALS_TO_WIN: u32 = 5;
/// In ticks, of which a second has 100.
const SERVE_DELAY: u32 = 80;

#[derive(Clone)]
struct Pong {
    ball: Point,
    /// In pixels a tick.
    velocity: Point,
    paddles: [Rect; 2],
    goals: [u32; 2],
    score: u64,
    wait: u32,
    chance: Chance,
}

enum Event {
    Wall,
    Return,
    Goal(usize),
}

impl Pong {
    fn move_paddle(&mut self, side: usize, step: f32) {
        let paddle = &mut self.paddles[side];
        paddle.y = (paddle.y + step).clamp(0.0, COURT.height - paddle.height);
    }

    fn move_ball(&mut self, events: &mut Vec<Event>) {
        self.ball += self.velocity;
        if !(7.0..COURT.height - 7.0).contains(&self.ball.y) {
            self.velocity.y = self.velocity.y.copysign(COURT.center().y - self.ball.y);
            events.push(Event::Wall);
        }
        let side = if self.velocity.x < 0.0 { YOU } else { OPPONENT };
        if self.paddles[side].inset(-7.0, -7.0).contains(self.ball) {
            // Each return is faster, and one off the paddle's end is steeper.
            let offset = self.ball.y - self.paddles[side].center().y;
            self.velocity.x = (self.velocity.x * -1.07).clamp(-9.0, 9.0);
            self.velocity.y = offset / 11.0 + self.chance.between(-0.3, 0.3);
            self.score += u64::from(side == YOU);
            events.push(Event::Return);
        } else if !COURT.inset(-7.0, -7.0).contains(self.ball) {
            self.concede(side);
            events.push(Event::Goal(1 - side));
        }
    }

    fn concede(&mut self, side: usize) {
        self.goals[1 - side] += 1;
        self.score += if side == OPPONENT { 10 } else { 0 };
        let slope = self.chance.between(-1.5, 1.5);
        self.velocity = Point::new(3.0_f32.copysign(self.velocity.x), slope);
        (self.ball, self.wait) = (COURT.center(), SERVE_DELAY);
    }
}

impl Rules for Pong {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.move_paddle(YOU, 4.0 * input.vertical() as f32);
        // The opponent is slow enough to be beaten by a steep shot.
        let gap = self.ball.y - self.paddles[OPPONENT].center().y;
        self.move_paddle(OPPONENT, gap.clamp(-1.7, 1.7));
        match self.wait {
            0 => self.move_ball(events),
            _ => self.wait -= 1,
        }
    }

    fn standing(&self) -> Standing {
        let status = match self.goals {
            [GOALS_TO_WIN, _] => Status::Won,
            [_, GOALS_TO_WIN] => Status::Lost,
            _ => Status::Playing,
        };
        Standing::new(status, self.score)
    }

    fn trace(&self) -> Trace {
        Trace::new()
            .with("ball", self.ball)
            .with("paddles", self.paddles.map(|paddle| paddle.y))
            .with("goals", self.goals)
    }
}

static BALL: Art = Art::new("pong", "ball", (14, 14), "The ball", |scene, rect| {
    scene.circle(rect.center(), rect.width / 2.0, palette::YELLOW)
});
static PADDLE: Art = Art::new("pong", "paddle", (12, 72), "Both paddles", |scene, rect| {
    scene.rounded(rect, 6.0, palette::ACCENT)
});

#[derive(Clone)]
struct Court;

impl View<Pong> for Court {
    fn draw(&self, pong: &Pong, _: &Context, scene: &mut Scene) {
        scene.fill(COURT, palette::FIELD);
        for dash in 0..16 {
            let top = 6.0 + 25.0 * dash as f32;
            scene.fill(Rect::new(318.0, top, 4.0, 13.0), palette::EDGE);
        }
        let digits = TextStyle::new(64.0, palette::MUTED).bold().centered();
        for (side, x) in [(YOU, 200.0), (OPPONENT, 340.0)] {
            scene.text(pong.goals[side], Rect::new(x, 20.0, 100.0, 70.0), digits);
            scene.sprite(&PADDLE, pong.paddles[side]);
        }
        scene.sprite(&BALL, Rect::around(pong.ball, 14.0, 14.0));
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match event {
            Event::Wall => Sound::Wall,
            Event::Return => Sound::Paddle,
            Event::Goal(YOU) => Sound::Bonus,
            Event::Goal(_) => Sound::Miss,
        })
    }

    fn avatar(&self, pong: &Pong) -> Option<Avatar> {
        let middle = pong.paddles[YOU].center().y;
        Some(Avatar::UprightPaddle { middle })
    }
}

/// Plays for you, with `--autoplay`.
struct Follower;

impl Bot<Pong> for Follower {
    fn play(&mut self, pong: &Pong, actions: &mut Actions) {
        let gap = pong.ball.y - pong.paddles[YOU].center().y;
        let button = if gap < 0.0 { Button::Up } else { Button::Down };
        actions.hold((gap.abs() > 28.0).then_some(button));
    }
}

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let pong = Pong {
        ball: COURT.center(),
        velocity: Point::new(-3.0, 0.0),
        paddles: [24.0, 604.0].map(|x| Rect::new(x, 164.0, 12.0, 72.0)),
        goals: [0, 0],
        score: 0,
        wait: SERVE_DELAY,
        chance: Chance::new(setup.seed()),
    };
    Ok(Game::with_bot(pong, Court, |_| Follower))
}

const MOVE: KeyHelp = KeyHelp::new(&[Button::Up, Button::Down], "Move");

static MODE: Mode = Mode::new("pong", (640, 400), &[start])
    .about("The first to five goals wins. A goal scores 10, and a return 1.")
    .keys(&[MOVE, KeyHelp::PAUSE, KeyHelp::RESTART])
    .sprites(|| vec![&BALL, &PADDLE])
    .title("Pong")
    .with_score_overlay();

/// What `main` runs, and tests check.
pub static PROGRAM: Program = Program::new("pong", &[&MODE]);

fn main() -> std::process::ExitCode {
    PROGRAM.run()
}

#[test]
fn frames_stay_as_they_are() {
    let check = PROGRAM.snapshots().assets("assets");
    check.run(["tests/pong"]).unwrap();
}

#[test]
fn games_repeat_themselves() {
    PROGRAM.assert_deterministic();
}

#[test]
fn the_paddle_stops_at_the_top() {
    let replay = PROGRAM.replay("centicade-replay 1\nmode pong").unwrap();
    let mut game = centicade::Playthrough::new(&replay);
    game.press(Button::Up);
    game.advance_to(100);
    assert_eq!(game.rules::<Pong>().paddles[YOU].y, 0.0);
}
