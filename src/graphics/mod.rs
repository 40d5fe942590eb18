//! Turns a description of a frame into pixels: scenes, fonts, skins and the renderer. Nothing here
//! knows any game's rules.

pub(crate) mod font;
pub(crate) mod layout;
pub(crate) mod palette;
pub(crate) mod render;
pub(crate) mod scene;
pub(crate) mod skin;
