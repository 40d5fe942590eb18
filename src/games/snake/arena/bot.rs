//! The arena's bots. They see the board as it is drawn: not the turns that others have queued, nor
//! where a warp or the next apple will be.

use super::contestant::{Contestant, Prize};
use super::levels::Link;
use super::rules::{Arena, Phase};
use crate::base::chance::Chance;
use crate::engine::input::Direction;
use crate::engine::seats::{BotSeat, Seat, Strength};
use crate::engine::{Actions, Bot};
use crate::games::snake::body::Body;
use crate::games::snake::grid::{Cell, Flood, Graph, Grid};

// The merit that each of these facts adds to a move.
const GOES_STRAIGHT: i32 = 3;
const ON_COURSE: i32 = 100;
const TRAPS_RIVAL: i32 = 200;
const MAY_BE_TRAPPED: i32 = -250;
const MAY_MEET_HEAD: i32 = -500;
const IS_TRAPPED: i32 = -5000;

/// The greatest distance from a rival's head, in steps, at which a `hard` bot tries to cut it off.
const AMBUSH_RANGE: usize = 5;
/// How much a `hard` bot wants to reach a cell in a rival's path, on the scale of [`worth`].
const AMBUSH_WORTH: u32 = 12;
/// How many times more a prize is worth to a `hard` bot if no rival is nearer to it.
const WINNABLE_FACTOR: u32 = 8;

/// A bot that steers one seat's snake in the arena.
pub(super) struct ArenaBot {
    seat: Seat,
    strength: Strength,
    chance: Chance,
}

impl Bot<Arena> for ArenaBot {
    fn play(&mut self, game: &Arena, actions: &mut Actions) {
        let snake = &game.snakes[self.seat.index()];
        let Some(body) = &snake.body else { return };
        // The board stands still between steps, so each seat can think in a tick of its own.
        let is_due = game.phase == Phase::Running
            && game.waited as usize == self.seat.index()
            && snake.moves_in(game.step_ticks - game.waited)
            && body.next_turn().is_none();
        if is_due
            && let Some(way) = self.choose(game, snake, body)
            && way != body.head().heading
        {
            actions.tap(way.button());
        }
    }
}

impl ArenaBot {
    pub(super) fn new(BotSeat { seat, strength, seed }: BotSeat) -> Self {
        Self { seat, strength, chance: Chance::new(seed) }
    }

    /// The direction of the next step, or `None` to leave the snake as it goes.
    fn choose(&mut self, game: &Arena, snake: &Contestant, body: &Body) -> Option<Direction> {
        let survey = Survey::new(game, self.seat);
        let head = body.head();
        let mut ways = Vec::new();
        let mut cells = Vec::new();
        let mut way_into_warp = None;
        for way in Direction::ALL.into_iter().filter(|&way| way != head.heading.opposite()) {
            match game.map.link(head.cell, way) {
                Link::To(cell) if survey.is_open(cell, 1) => {
                    ways.push(way);
                    cells.push(cell);
                }
                Link::Anywhere if way_into_warp.is_none() => way_into_warp = Some(way),
                _ => {}
            }
        }
        if self.daydreams(ways.contains(&head.heading)) {
            return None;
        }

        let mut flood = survey.flood_from(&cells);
        let goal = match self.strength {
            Strength::Easy | Strength::Normal => survey.nearest_prize(&flood),
            Strength::Hard => survey.best_goal(&flood),
        };
        let to_goal = goal.and_then(|goal| flood.visit(goal));

        // A warp to a random place is the last resort.
        let mut best_way = way_into_warp;
        let mut best_merit = i32::MIN;
        for (index, (way, cell)) in ways.into_iter().zip(cells).enumerate() {
            let mut merit = self.chance.below(4) as i32;
            if way == head.heading {
                merit += GOES_STRAIGHT;
            }
            if to_goal.is_some_and(|visit| visit.sources & (1 << index) != 0) {
                merit += ON_COURSE;
            }
            merit += self.foresee(&survey, &mut flood, cell, room_needed(snake, body));
            if merit >= best_merit {
                best_way = Some(way);
                best_merit = merit;
            }
        }
        best_way
    }

    /// Decides at random whether the bot forgets to steer on this step. That is rarer unless going
    /// straight on `is_harmless`, and a `hard` bot never forgets.
    fn daydreams(&mut self, is_harmless: bool) -> bool {
        let in_a_thousand = match (self.strength, is_harmless) {
            (Strength::Easy, true) => 220,
            (Strength::Easy, false) => 40,
            (Strength::Normal, true) => 60,
            (Strength::Normal, false) => 5,
            (Strength::Hard, _) => 0,
        };
        self.chance.below(1000) < in_a_thousand
    }

    /// Scores a move into `cell`: lower for a risk of being trapped or meeting a head, higher for a
    /// chance to trap a rival. A trap is a space of fewer than `needed` cells. An `easy` bot always
    /// scores 0, and only a `hard` one tries to trap rivals.
    fn foresee(&self, survey: &Survey, flood: &mut Flood, cell: Cell, needed: usize) -> i32 {
        if self.strength == Strength::Easy {
            return 0;
        }
        let Survey { game, threats, .. } = survey;
        let mut merit = if threats.contains(&cell) { MAY_MEET_HEAD } else { 0 };
        let room = survey.room(flood, &[cell], &[], needed);
        if room < needed {
            // Of two traps, the larger gives more time for a way out to open.
            return merit + IS_TRAPPED + 10 * room.min(400) as i32;
        }
        if self.strength == Strength::Normal {
            return merit;
        }
        if survey.room(flood, &[cell], threats, needed) < needed {
            merit += MAY_BE_TRAPPED;
        }
        for &(rival, body) in &survey.rivals {
            let head = body.head().cell;
            if game.bounds().distance(head, cell) > AMBUSH_RANGE as i32 {
                continue;
            }
            let is_left_open = |exit: &Cell| threats.contains(exit) && *exit != cell;
            let exits: Vec<Cell> = game.map.neighbours(head).filter(is_left_open).collect();
            let needed = room_needed(rival, body);
            if survey.room(flood, &exits, &[cell], needed) < needed {
                merit += TRAPS_RIVAL;
            }
        }
        merit
    }
}

/// The fewest reachable cells with which a snake does not count as trapped: its length once it has
/// finished growing, and 4 to spare.
fn room_needed(snake: &Contestant, body: &Body) -> usize {
    body.length() + snake.growth as usize + 4
}

/// How much a bot wants a prize, on a scale on which an apple is 10.
fn worth(prize: Prize) -> u32 {
    match prize {
        Prize::Apple => 10,
        Prize::Double | Prize::Shrink | Prize::Slow => 15,
        Prize::Life => 20,
        Prize::Melon => 40,
    }
}

/// The board as one seat's bot sees it before a step.
struct Survey<'a> {
    game: &'a Arena,
    /// For each cell, the number of steps from now at which a tail will have left it, so that it
    /// can be entered. It is 0 for a cell with no snake.
    open_on_step: Grid<u16>,
    /// The other snakes on the board.
    rivals: Vec<(&'a Contestant, &'a Body)>,
    /// The cells that the other heads can enter next.
    threats: Vec<Cell>,
}

impl<'a> Survey<'a> {
    fn new(game: &'a Arena, own_seat: Seat) -> Self {
        let mut open_on_step = Grid::new(game.bounds(), 0);
        let mut rivals = Vec::new();
        for (seat, snake, body) in game.bodies() {
            let is_slow_rival = seat != own_seat && snake.move_ticks > game.step_ticks;
            let steps_per_move = if is_slow_rival { 2 } else { 1 };
            for (cell, moves) in body.cells().rev().zip(1 + snake.growth..) {
                open_on_step[cell] = (steps_per_move * moves) as u16;
            }
            if seat != own_seat {
                rivals.push((snake, body));
            }
        }
        let exits = rivals.iter().flat_map(|(_, body)| game.map.neighbours(body.head().cell));
        let threats = exits.filter(|&cell| open_on_step[cell] <= 1).collect();
        Self { game, open_on_step, rivals, threats }
    }

    fn is_open(&self, cell: Cell, step: u16) -> bool {
        self.open_on_step[cell] <= step
    }

    /// Finds the steps to every cell, for a snake whose first step is into one of `sources`.
    fn flood_from(&self, sources: &[Cell]) -> Flood {
        let mut flood = Flood::new(self.game.bounds());
        flood.fill(&*self.game.map, sources, |cell, step| self.is_open(cell, step));
        flood
    }

    /// Counts, up to `limit`, the cells that can be reached from `sources` without entering `closed`.
    fn room(&self, flood: &mut Flood, sources: &[Cell], closed: &[Cell], limit: usize) -> usize {
        let is_open = |cell, step| self.is_open(cell, step) && !closed.contains(&cell);
        flood.count(&*self.game.map, sources, limit, is_open)
    }

    /// The prizes that the bot can reach before they expire. `own` holds its distance to each cell.
    fn goals(&self, own: &Flood) -> Vec<Goal> {
        let mut goals = Vec::new();
        for &cell in &self.game.apples {
            if let Some(steps) = own.steps_to(cell) {
                goals.push(Goal { cell, steps, worth: worth(Prize::Apple) });
            }
        }
        if let Some(offer) = self.game.offer
            && let Some(steps) = own.steps_to(offer.cell)
            && u32::from(steps) < offer.steps_left
        {
            goals.push(Goal { cell: offer.cell, steps, worth: worth(offer.kind) });
        }
        goals
    }

    fn nearest_prize(&self, own: &Flood) -> Option<Cell> {
        self.goals(own).iter().min_by_key(|goal| goal.steps).map(|goal| goal.cell)
    }

    /// The cell that a `hard` bot heads for, weighing worth against distance. It favours prizes
    /// that no rival is nearer to, and may instead pick a cell that cuts a rival off.
    fn best_goal(&self, own: &Flood) -> Option<Cell> {
        let others = self.flood_from(&self.threats);
        let mut goals = self.goals(own);
        for goal in &mut goals {
            if others.steps_to(goal.cell).is_none_or(|steps| steps >= goal.steps) {
                goal.worth *= WINNABLE_FACTOR;
            }
        }
        for (_, body) in &self.rivals {
            let path = self.game.map.ahead(body.head().cell, body.head().heading);
            for (cell, rival_steps) in path.take(AMBUSH_RANGE).zip(1..) {
                if let Some(steps) = own.steps_to(cell)
                    && steps < rival_steps
                {
                    goals.push(Goal { cell, steps, worth: AMBUSH_WORTH });
                }
            }
        }
        let appeal = |goal: &&Goal| 1000 * goal.worth / (u32::from(goal.steps) + 4);
        goals.iter().max_by_key(appeal).map(|goal| goal.cell)
    }
}

/// A cell that a bot could head for, with its distance and how much the bot wants it.
struct Goal {
    cell: Cell,
    steps: u16,
    worth: u32,
}
