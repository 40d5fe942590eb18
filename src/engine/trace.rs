//! A game's state as named fields.

use serde_json::{Map, Value};

use super::input::Direction;
use crate::raster::Point;

/// The fields that [`Rules::trace`](super::Rules::trace) gives, which are printed as JSON.
///
/// ```
/// # use centicade::game::Trace;
/// let ball = Trace::new().with("x", 40).with("y", 0.1_f32);
/// let trace = Trace::new().with("ball", ball).with("tiles", [[2, 0], [0, 4]]);
/// assert_eq!(trace.to_string(), r#"{"ball":{"x":40,"y":0.1},"tiles":[[2,0],[0,4]]}"#);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Trace(pub(crate) Value);

/// The value of one field of a [`Trace`]: a number, a text, a `bool`, a [`Point`], a
/// [`Direction`], another trace, or an `Option`, a pair, an array or a `Vec` of those. Clone a
/// `Vec`, or collect an iterator into a `Field`.
#[derive(Clone, Debug)]
pub struct Field(Value);

impl Trace {
    /// One with no fields.
    pub fn new() -> Self {
        Self(Map::new().into())
    }

    /// Adds a field.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Field>) -> Self {
        self.0[name] = value.into().0;
        self
    }
}

impl Default for Trace {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Display for Trace {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

macro_rules! fields_from {
    ($($plain:ty),*) => {$(
        impl From<$plain> for Field {
            fn from(value: $plain) -> Self {
                Self(value.into())
            }
        }
    )*};
}
fields_from!(bool, i8, i16, i32, i64, u8, u16, u32, u64, usize, f64, &str, String);

impl From<f32> for Field {
    /// As it is printed, and not with the stray digits that widening it would add.
    fn from(value: f32) -> Self {
        value.to_string().parse::<f64>().ok().into()
    }
}

impl From<Point> for Field {
    fn from(Point { x, y }: Point) -> Self {
        (x, y).into()
    }
}

impl From<Direction> for Field {
    fn from(direction: Direction) -> Self {
        direction.button().name().into()
    }
}

impl From<Trace> for Field {
    fn from(trace: Trace) -> Self {
        Self(trace.0)
    }
}

impl<T: Into<Self>> From<Option<T>> for Field {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self(Value::Null), T::into)
    }
}

impl<A: Into<Self>, B: Into<Self>> From<(A, B)> for Field {
    fn from((first, second): (A, B)) -> Self {
        [first.into(), second.into()].into()
    }
}

impl<T: Into<Self>, const N: usize> From<[T; N]> for Field {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Field {
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Into<Self>> FromIterator<T> for Field {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().map(|item| item.into().0).collect())
    }
}
