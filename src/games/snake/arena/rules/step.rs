//! One step, which all snakes take at once: every fate is decided before anything moves.

use super::{Arena, Contestant, Event};
use crate::engine::seats::{MAX_SEATS, Seat};
use crate::games::snake::arena::map::Link;
use crate::games::snake::chain::Segment;
use crate::games::snake::grid::Cell;

/// For the snake that another runs into.
pub(in crate::games::snake::arena) const TRAP_POINTS: u64 = 15;
/// A snake that has crashed stays away for at least so many steps.
const AWAY_STEPS: u32 = 14;
/// The free cells ahead of its start, and the distance to the nearest head, that it then waits for.
const CLEARANCE: usize = 5;
/// After so many steps less will do, so that nobody can keep another off the board.
const PATIENCE: u32 = 40;
const LEAST_CLEARANCE: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Stays,
    Enters(Cell),
    /// Into a wall or a head, or into the body of this seat.
    Crashes(Option<Seat>),
}

impl Contestant {
    /// Whether it moves on the step that is so many ticks away.
    pub(in crate::games::snake::arena) fn moves_in(&self, ticks: u32) -> bool {
        self.ticks_moving + ticks >= self.move_ticks
    }
}

impl Arena {
    pub(super) fn step(&mut self, events: &mut Vec<Event>) {
        self.steps_left -= 1;
        let mut aims = [Move::Stays; MAX_SEATS];
        self.seats().for_each(|seat| aims[seat.index()] = self.aim(seat));
        let moves: [_; MAX_SEATS] = std::array::from_fn(|index| self.outcome(aims[index], &aims));
        let is_crash = |seat: &Seat| matches!(moves[seat.index()], Move::Crashes(_));

        // Cells are left before any is entered, or a head would be taken for the tail it follows.
        for (seat, step) in self.seats().zip(moves) {
            match step {
                Move::Stays => {}
                Move::Enters(cell) => self.advance(seat, cell),
                Move::Crashes(into) => self.remove(seat, into.filter(|it| !is_crash(it)), events),
            }
        }
        let entered = self.seats().zip(moves).filter_map(|(seat, step)| match step {
            Move::Enters(cell) => Some((seat, cell)),
            _ => None,
        });
        self.wane();
        for (seat, cell) in entered {
            self.owners[cell] = Some(seat);
            self.eat(seat, cell, events);
        }
        self.bring_back(events);
        self.serve_apples();
        self.offer_bonus(events);
    }

    /// Where a snake would go if it were alone on the level.
    fn aim(&mut self, seat: Seat) -> Move {
        let snake = &self.snakes[seat.index()];
        let Some(body) = snake.body.as_ref().filter(|_| snake.moves_in(0)) else {
            return Move::Stays;
        };
        let way = body.course();
        let target = match self.map.link(body.head().cell, way) {
            Link::Anywhere => self
                .pick(|game, cell| {
                    game.is_clear(Segment { cell, heading: way }, CLEARANCE)
                        && game.map.ahead(cell, way).nth(CLEARANCE).is_some()
                })
                .or_else(|| self.pick(|_, _| true)),
            link => link.cell(),
        };
        target.map_or(Move::Crashes(None), Move::Enters)
    }

    /// What comes of one aim among all of them.
    fn outcome(&self, aim: Move, aims: &[Move]) -> Move {
        let Move::Enters(cell) = aim else { return aim };
        let is_left = |owner: &Seat| {
            let snake = &self.snakes[owner.index()];
            let tail = snake.body.as_ref().and_then(|body| body.cells().next_back());
            tail == Some(cell) && snake.growth == 0 && aims[owner.index()] != Move::Stays
        };
        match self.owners[cell].filter(|owner| !is_left(owner)) {
            Some(owner) => Move::Crashes(Some(owner)),
            None if aims.iter().filter(|&&other| other == aim).count() > 1 => Move::Crashes(None),
            None => aim,
        }
    }

    fn advance(&mut self, seat: Seat, cell: Cell) {
        let snake = &mut self.snakes[seat.index()];
        let Some(body) = &mut snake.body else { return };
        body.extend(cell);
        body.cut(usize::from(snake.growth == 0), |left| self.owners[left] = None);
        snake.growth = snake.growth.saturating_sub(1);
        snake.ticks_moving = 0;
        snake.move_ticks = if snake.slowed > 0 { 2 * self.step_ticks } else { self.step_ticks };
    }

    /// Takes a snake off the board, for one of its lives.
    pub(super) fn remove(&mut self, seat: Seat, trapper: Option<Seat>, events: &mut Vec<Event>) {
        let snake = &mut self.snakes[seat.index()];
        let Some(body) = snake.body.take() else { return };
        body.cells().for_each(|cell| self.owners[cell] = None);
        (snake.lives, snake.away, snake.doubled, snake.slowed) = (snake.lives - 1, 0, 0, 0);
        trapper.into_iter().for_each(|it| self.snakes[it.index()].score += TRAP_POINTS);
        events.push(Event::Crashed { seat, body, trapper });
    }

    /// Whether no snake is on this cell or just ahead of it, and no head is near.
    fn is_clear(&self, Segment { cell, heading }: Segment, clearance: usize) -> bool {
        let mut lane = [cell].into_iter().chain(self.map.ahead(cell, heading).take(clearance));
        lane.all(|cell| self.owners[cell].is_none())
            && self
                .bodies()
                .all(|(.., body)| self.bounds().distance(cell, body.head().cell) > clearance as i32)
    }

    /// Puts each snake that has waited long enough back on its own start, once that is safe.
    fn bring_back(&mut self, events: &mut Vec<Event>) {
        let is_due: [_; MAX_SEATS] = std::array::from_fn(|index| {
            self.snakes.get(index).is_some_and(|snake| {
                let clearance = if snake.away < PATIENCE { CLEARANCE } else { LEAST_CLEARANCE };
                let has_waited =
                    snake.body.is_none() && snake.lives > 0 && snake.away >= AWAY_STEPS;
                has_waited && self.is_clear(self.current().starts[index], clearance)
            })
        });
        for seat in self.seats().filter(|seat| is_due[seat.index()]) {
            self.put_on_start(seat);
            events.push(Event::Returned(seat));
        }
    }
}
