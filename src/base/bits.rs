//! Sets of small numbers, one bit each.

/// The indices of the set bits in `bits`, in rising order. The least significant bit is 0.
#[inline]
pub(crate) fn members(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}
