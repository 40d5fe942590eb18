//! The daily games. A day's game has its date as its seed, so a replay of it needs no other mark.

use jiff::civil::{Date, date};

use super::{Mode, Pacing, Setup};

/// Days are numbered from here.
const FIRST_DAY: Date = date(1970, 1, 1);

impl Setup {
    /// That of a day's game, if the mode has one and the day is not before 1970.
    pub(crate) fn daily(mode: &'static Mode, day: Date) -> Option<Self> {
        let number = usize::try_from((day - FIRST_DAY).get_days()).ok()?;
        let digits =
            i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
        let mut setup = Self::new(mode, digits.unsigned_abs());
        mode.daily?(&mut setup, number);
        Some(setup)
    }

    /// The day whose game it is, once it has started.
    pub(crate) fn day(&self) -> Option<Date> {
        let (year, month, day) = (self.seed / 10_000, self.seed / 100 % 100, self.seed % 100);
        let day = Date::new(year.try_into().ok()?, month as i8, day as i8).ok()?;
        let daily = Self::daily(self.mode, day)?;
        let is_same = (daily.revision, &daily.levels) == (self.revision, &self.levels);
        let has_same_options = daily.ranked_options().eq(self.ranked_options());
        (is_same && has_same_options && self.has_board_of(daily)).then_some(day)
    }

    /// Whether a puzzle has the board that another setup deals, and no typed one in its place.
    fn has_board_of(&self, mut other: Self) -> bool {
        let Pacing::Puzzle { retry, .. } = self.mode.pacing else { return true };
        let mut own = self.clone();
        retry(&mut own);
        retry(&mut other);
        other.options.iter().all(|(key, value)| own.options.get(key) == Some(value))
    }
}
