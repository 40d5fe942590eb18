//! A board in play, with its count of moves, its clock and its history.

use serde_json::json;
use strum::{Display, EnumString};

use super::board::{Board, Slide};
use crate::base::stack::SharedStack;
use crate::engine::input::{Action, Button, Input};
use crate::engine::{Rules, Standing, Status, Trace};

/// The x and the y of the top left corner of the square that the tiles fill, in the game's pixels.
pub(super) const AREA_START: i32 = 58;
/// The side of the square that the tiles fill, in pixels.
pub(super) const AREA_SIDE: i32 = 400;

/// The gesture with which the pointer slides a tile.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Gesture {
    Click,
    Hover,
}

#[derive(Clone, Debug)]
pub(super) struct Fifteen {
    pub(super) board: Board,
    /// The cell under the pointer, if any.
    pub(super) pointed: Option<usize>,
    /// The move that a hint has shown, until a tile moves.
    pub(super) advice: Option<Slide>,
    gesture: Gesture,
    /// The slides that can be undone, with the latest on top.
    done: SharedStack<Slide>,
    /// The slides that can be redone, with the next on top.
    undone: SharedStack<Slide>,
    /// The number of tiles that the slides in `done` moved.
    moves: u64,
    /// The ticks since the first move, or `None` before it.
    clock: Option<u64>,
    /// Whether the game can set no record, as the player took a hint, undid a move or supplied the
    /// board.
    assisted: bool,
}

impl Fifteen {
    /// A game on `board`. `is_chosen` means that the player supplied the board, so that the game
    /// can set no record.
    pub(super) fn new(board: Board, is_chosen: bool, gesture: Gesture) -> Self {
        Self {
            board,
            pointed: None,
            advice: None,
            gesture,
            done: SharedStack::default(),
            undone: SharedStack::default(),
            moves: 0,
            clock: None,
            assisted: is_chosen,
        }
    }

    fn act(&mut self, action: Action, slides: &mut Vec<Slide>) {
        match action {
            Action::Press(Button::Undo) => self.undo(slides),
            Action::Press(Button::Redo) => {
                if let Some(slide) = self.undone.pop() {
                    self.advance(slide, slides);
                }
            }
            Action::Press(Button::Click) => self.push_pointed_tile(slides),
            Action::Press(button) => {
                if let Some(direction) = button.direction() {
                    self.play(Slide::single(direction), slides);
                }
            }
            Action::Release(_) => {}
            Action::Point(x, y) => {
                let cell = self.cell_at(x, y);
                // Only entering a cell counts, or a trembling hand would take back each key's move.
                let has_entered = cell != self.pointed;
                self.pointed = cell;
                if has_entered && self.gesture == Gesture::Hover {
                    self.push_pointed_tile(slides);
                }
            }
            Action::Hint(direction) => {
                self.assisted = true;
                self.play(Slide::single(direction), slides);
            }
            Action::Peek(direction) => {
                self.assisted = true;
                self.advice = Some(Slide::single(direction));
            }
        }
    }

    /// The cell at (`x`, `y`), in the game's pixels, or `None` outside the square that the tiles
    /// fill.
    fn cell_at(&self, x: i32, y: i32) -> Option<usize> {
        let area = AREA_START..AREA_START + AREA_SIDE;
        if !area.contains(&x) || !area.contains(&y) {
            return None;
        }
        let size = self.board.size();
        let column = (x - AREA_START) as usize * size.columns / AREA_SIDE as usize;
        let row = (y - AREA_START) as usize * size.rows / AREA_SIDE as usize;
        Some(size.cell(column, row))
    }

    /// Slides the tile under the pointer towards the gap, if the two share a row or a column.
    fn push_pointed_tile(&mut self, slides: &mut Vec<Slide>) {
        if let Some(cell) = self.pointed
            && let Some(slide) = self.board.slide_from(cell)
        {
            self.play(slide, slides);
        }
    }

    /// Makes a new move if it is possible, and then clears the redo history.
    fn play(&mut self, slide: Slide, slides: &mut Vec<Slide>) {
        if self.advance(slide, slides) {
            self.undone = SharedStack::default();
        }
    }

    /// Makes a move, counts it and keeps it for undo, starting the clock if it is the first.
    /// Returns `false` if the move is impossible.
    fn advance(&mut self, slide: Slide, slides: &mut Vec<Slide>) -> bool {
        if !self.move_tiles(slide, slides) {
            return false;
        }
        self.done.push(slide);
        self.moves += u64::from(slide.tiles);
        if self.clock.is_none() {
            self.clock = Some(0);
        }
        true
    }

    fn undo(&mut self, slides: &mut Vec<Slide>) {
        let Some(slide) = self.done.pop() else { return };
        self.undone.push(slide);
        self.moves -= u64::from(slide.tiles);
        self.assisted = true;
        self.move_tiles(slide.reversed(), slides);
    }

    /// Carries a slide out on the board and adds it to `slides`, and tells whether it was possible.
    fn move_tiles(&mut self, slide: Slide, slides: &mut Vec<Slide>) -> bool {
        for _ in 0..slide.tiles {
            if !self.board.slide(slide.direction) {
                return false;
            }
        }
        slides.push(slide);
        self.advice = None;
        true
    }
}

impl Rules for Fifteen {
    type Event = Slide;

    fn tick(&mut self, input: &Input, slides: &mut Vec<Slide>) {
        if let Some(ticks) = &mut self.clock {
            *ticks += 1;
        }
        for &action in input.first().actions() {
            if !self.board.is_solved() {
                self.act(action, slides);
            }
        }
    }

    fn standing(&self) -> Standing {
        let status = if self.board.is_solved() { Status::Won } else { Status::Playing };
        let tiles_home = (0..self.board.size().cells())
            .filter(|&cell| self.board.is_home(cell) && cell != self.board.gap())
            .count();
        Standing::new(status, self.moves)
            .assisted(self.assisted)
            .with_clock(self.clock.unwrap_or(0))
            .with_progress(tiles_home as u64)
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
