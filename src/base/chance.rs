//! Seeded random numbers that are the same in every release, as replays require.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Random numbers that follow from a seed, and are the same on every machine and in every release.
///
/// Keep one in your rules, made from [`Setup::seed`](crate::game::Setup::seed). A view that wants
/// chance needs one of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Xoshiro256PlusPlus);

// `rand` may change its ranges and shuffles, so these are our own.
impl Chance {
    /// Starts a sequence of random numbers. The same seed always gives the same sequence.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A random number in `0..limit`, such as an index. It panics if `limit` is 0.
    #[track_caller]
    pub fn below(&mut self, limit: usize) -> usize {
        assert!(limit > 0, "`below(0)` has no number to give; check first that there is a choice");
        let limit = limit as u64;
        let unbiased = u64::MAX - u64::MAX % limit;
        loop {
            let value = self.0.next_u64();
            if value < unbiased {
                return (value % limit) as usize;
            }
        }
    }

    /// A random number from `low` to `high`, both included. It panics if `low` is the greater.
    #[track_caller]
    pub fn roll(&mut self, low: i32, high: i32) -> i32 {
        assert!(low <= high, "`roll({low}, {high})` has no number to give; put the lower first");
        low.wrapping_add(self.below(high.abs_diff(low) as usize + 1) as i32)
    }

    /// A random fraction in `low..high`, in one of 65,536 equal steps.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        const STEPS: usize = 1 << 16;
        low + (high - low) * self.below(STEPS) as f32 / STEPS as f32
    }

    /// Puts items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_values_that_replays_rest_on_never_change() {
        // The first output of the reference xoshiro256++, seeded by SplitMix64 from 0.
        assert_eq!(Chance::new(0).0.next_u64(), 0x53175d61490b23df);
        let mut chance = Chance::new(7);
        assert_eq!([6, 1000, 3600].map(|limit| chance.below(limit)), [5, 916, 578]);
        let mut cards = [1, 2, 3, 4, 5, 6];
        chance.shuffle(&mut cards);
        assert_eq!(cards, [4, 5, 6, 2, 3, 1]);
    }
}
