//! A board in play, with its count of moves, its clock and its history.

use serde_json::json;

use super::board::{Board, Slide};
use super::options::{Deal, Gesture};
use crate::base::stack::SharedStack;
use crate::engine::input::{Action, Button, Input};
use crate::engine::{Rules, Standing, Status, Trace};

/// The tiles fill a square of `AREA_SIDE` pixels, `AREA_START` from the left and from the top.
pub(super) const AREA_START: i32 = 58;
pub(super) const AREA_SIDE: i32 = 400;

#[derive(Clone, Debug)]
pub(super) struct Fifteen {
    pub(super) board: Board,
    /// The cell under the pointer.
    pub(super) pointed: Option<usize>,
    gesture: Gesture,
    done: SharedStack<Slide>,
    undone: SharedStack<Slide>,
    /// The number of tiles that `done` moved.
    moves: u64,
    /// The ticks since the first move.
    clock: Option<u64>,
    assisted: bool,
}

impl Fifteen {
    pub(super) fn new(Deal { board, is_chosen }: Deal, gesture: Gesture) -> Self {
        Self {
            board,
            pointed: None,
            gesture,
            done: SharedStack::default(),
            undone: SharedStack::default(),
            moves: 0,
            clock: None,
            assisted: is_chosen,
        }
    }

    /// Carries out one action, and returns the slide that it caused.
    fn act(&mut self, action: Action) -> Option<Slide> {
        match action {
            Action::Press(Button::Undo) => self.undo(),
            Action::Press(Button::Redo) => self.undone.pop().and_then(|slide| self.advance(slide)),
            Action::Press(Button::Click) => self.play(self.board.slide_from(self.pointed?)?),
            Action::Press(button) => self.play(Slide::single(button.direction()?)),
            Action::Release(_) => None,
            Action::Point(x, y) => self.point_at(self.cell_at(x, y)),
            Action::Hint(direction) => {
                self.assisted = true;
                self.play(Slide::single(direction))
            }
        }
    }

    fn cell_at(&self, x: i32, y: i32) -> Option<usize> {
        let part = |position: i32, parts: usize| {
            let is_inside = (AREA_START..AREA_START + AREA_SIDE).contains(&position);
            is_inside.then(|| (position - AREA_START) as usize * parts / AREA_SIDE as usize)
        };
        let size = self.board.size();
        Some(size.cell(part(x, size.columns)?, part(y, size.rows)?))
    }

    fn point_at(&mut self, cell: Option<usize>) -> Option<Slide> {
        // Only entering a cell counts, or a trembling hand would take back each key's move.
        let has_entered = std::mem::replace(&mut self.pointed, cell) != cell;
        let cell = cell.filter(|_| has_entered && self.gesture == Gesture::Hover)?;
        self.play(self.board.slide_from(cell)?)
    }

    /// Makes a new move, after which there is nothing to redo.
    fn play(&mut self, slide: Slide) -> Option<Slide> {
        self.advance(slide).inspect(|_| self.undone.truncate(0))
    }

    fn advance(&mut self, slide: Slide) -> Option<Slide> {
        self.shift(slide)?;
        self.done.push(slide);
        self.moves += u64::from(slide.tiles);
        self.clock.get_or_insert(0);
        Some(slide)
    }

    fn undo(&mut self) -> Option<Slide> {
        let slide = self.done.pop()?;
        self.undone.push(slide);
        self.moves -= u64::from(slide.tiles);
        self.assisted = true;
        self.shift(slide.reversed())
    }

    fn shift(&mut self, slide: Slide) -> Option<Slide> {
        (0..slide.tiles).all(|_| self.board.slide(slide.direction)).then_some(slide)
    }
}

impl Rules for Fifteen {
    type Event = Slide;

    fn tick(&mut self, input: &Input, slides: &mut Vec<Slide>) {
        self.clock = self.clock.map(|ticks| ticks + 1);
        for &action in input.first().actions() {
            if !self.board.is_solved() {
                slides.extend(self.act(action));
            }
        }
    }

    fn standing(&self) -> Standing {
        let status = if self.board.is_solved() { Status::Won } else { Status::Playing };
        let progress = (0..self.board.size().cells())
            .filter(|&cell| self.board.is_home(cell) && cell != self.board.gap())
            .count() as u64;
        Standing::new(status, self.moves)
            .assisted(self.assisted)
            .with_clock(self.clock.unwrap_or(0))
            .with_progress(progress)
    }

    fn trace(&self) -> Trace {
        Trace(json!({
            "tiles": self.board.tiles(),
            "moves": self.moves,
            "columns": self.board.size().columns,
            "rows": self.board.size().rows,
            "clock": self.clock.unwrap_or(0),
            "assisted": self.assisted,
        }))
    }
}
