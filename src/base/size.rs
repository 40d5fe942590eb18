//! The size of a window or a frame, as people write it.

use std::fmt;
use std::str::FromStr;

/// The shortest side of a window in pixels, unless `--scale` asks for less.
pub(crate) const LEAST_SIDE: u32 = 300;
/// The longest side of a frame or a window, in pixels.
pub(crate) const MAX_SIDE: u32 = 8192;

/// A width and a height in pixels, written `WxH`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FrameSize(pub(crate) u32, pub(crate) u32);

impl FromStr for FrameSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side =
            |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        if let Some((width, height)) = text.split_once(['x', 'X', '×'])
            && let (Some(width), Some(height)) = (side(width), side(height))
        {
            return Ok(Self(width, height));
        }
        Err(format!("write WxH, as in 1280x960, each from 1 to the limit of {MAX_SIDE}"))
    }
}

impl fmt::Display for FrameSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(width, height) = self;
        write!(f, "{width}x{height}")
    }
}
