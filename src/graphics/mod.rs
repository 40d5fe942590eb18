//! From a described frame to pixels: scenes, fonts, skins and the renderer. It knows no rules.

pub(crate) mod font;
pub(crate) mod layout;
pub(crate) mod palette;
pub(crate) mod render;
pub(crate) mod scene;
pub(crate) mod skin;
