//! A series of matches between the same players.
//!
//! The tally is an option of each match, so a save or a replay keeps it, and the rules can tell
//! from it who plays at which end.

use super::seats::{MAX_SEATS, Seat};
use super::{OptionSpec, Ranked, Setup, SetupError};

/// The option that holds how many of the earlier matches each seat has won.
pub(crate) static WINS: OptionSpec = OptionSpec::new("wins", "series-wins", &[])
    .by_default("0")
    .allowing("the matches that each seat has won so far, as in 2,1")
    .ranked(Ranked::Never);

/// How many matches each seat has won.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Series {
    wins: [u16; MAX_SEATS],
}

impl Series {
    /// The tally before a match. The setup's mode must have seats.
    pub(crate) fn of(setup: &Setup) -> Result<Self, SetupError> {
        let numbers: Vec<&str> = setup.value(&WINS).split(',').collect();
        if numbers.len() > setup.players().len() {
            return Err(setup.refuse(&WINS, "there are fewer seats"));
        }
        let mut series = Self::default();
        for (wins, number) in series.wins.iter_mut().zip(numbers) {
            *wins = number.trim().parse().map_err(|_| setup.refuse(&WINS, ""))?;
        }
        Ok(series)
    }

    pub(crate) fn wins(self, seat: Seat) -> u16 {
        self.wins[seat.index()]
    }

    /// How many matches have had a winner. The players change ends after each of them.
    pub(crate) fn decided(self) -> usize {
        self.wins.into_iter().map(usize::from).sum()
    }

    /// The tally after one more match. A draw has no `winner`, and changes nothing.
    pub(crate) fn after(mut self, winner: Option<Seat>) -> Self {
        if let Some(seat) = winner {
            self.wins[seat.index()] = self.wins(seat).saturating_add(1);
        }
        self
    }

    /// Makes this the tally before the match of `setup`.
    pub(crate) fn write_to(self, setup: &mut Setup) {
        let seated = self.wins.iter().take(setup.players().len());
        let numbers: Vec<String> = seated.map(u16::to_string).collect();
        setup.options.insert(WINS.key, numbers.join(","));
    }
}
