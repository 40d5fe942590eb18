//! Catches a panic, so that one piece of work does not end all the others.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Does some work. If it panics, the error is the panic's message.
///
/// The caller must not go on using what the work was changing.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        formatted.or(panic.downcast_ref().copied()).unwrap_or_default().into()
    })
}
