//! The imports that the screens have in common.

pub(super) use super::page::{
    ARROWS, BACK, CHOOSE, CONFIRM, GAP, Hint, PHONE_GAP, Page, SIDEWAYS, UPRIGHT, USUAL_HINTS,
    panel,
};
pub(super) use super::screen::{Screen, ScreenState, Transition};
pub(super) use super::ui::{CHEVRON_WIDTH, CONTROL, ROW, Reach, Ui, n_of, stepped};
pub(super) use super::{Event, Shell};
pub(super) use crate::base::language::{Label, Message, tr};
pub(super) use crate::engine::controls::{Control, Key, Pad};
pub(super) use crate::engine::look::{self, BODY, LARGE, RADIUS, SMALL, ThemeColor, UNIT, palette};
pub(super) use crate::engine::playthrough::Playthrough;
pub(super) use crate::engine::{Mode, Setup};
pub(super) use crate::graphics::layout::Length::{Fill, Fixed, Weight};
pub(super) use crate::graphics::layout::{Axis, Split};
pub(super) use crate::graphics::scene::{Scene, TextStyle};
pub(super) use crate::raster::{Point, Rect};
