//! Named pictures: what a game asks for, and what a player's file can replace.

use crate::graphics::palette::ThemeColor;

/// One replaceable picture of one mode. It is known by its address, so declare it as a `static`.
#[derive(Debug)]
pub(crate) struct Art {
    pub(crate) mode: &'static str,
    /// The file's name, without its extension.
    pub(crate) name: &'static str,
    /// What it shows, for the list of sprites.
    pub(crate) about: &'static str,
    /// The built-in PNG. Without one, the game draws shapes until the player gives a file.
    pub(crate) builtin: Option<&'static [u8]>,
    /// A second name for the file.
    pub(crate) alias: Option<&'static str>,
    pub(crate) stand_in: Option<StandIn>,
    pub(crate) fit: Fit,
}

/// A more general picture whose custom file serves for a kind that has no file of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StandIn {
    pub(crate) art: &'static Art,
    pub(crate) tint: ThemeColor,
    /// A character or two drawn on top, so that kinds differ by more than colour.
    pub(crate) mark: &'static str,
}

/// How an image of any shape goes into its box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fit {
    /// Stretched to the box, as objects are.
    Stretch,
    /// Cropped to the box, so that backgrounds and photos keep their aspect.
    Cover,
}

impl Art {
    /// A picture with no built-in image. [`builtin_art!`] makes one that has.
    pub(crate) const fn optional(
        mode: &'static str,
        name: &'static str,
        about: &'static str,
    ) -> Self {
        Self { mode, name, about, builtin: None, alias: None, stand_in: None, fit: Fit::Stretch }
    }

    /// The optional picture behind a mode's field.
    pub(crate) const fn background(mode: &'static str) -> Self {
        Self::optional(mode, "background", "Behind the field").covering()
    }

    pub(crate) const fn covering(self) -> Self {
        Self { fit: Fit::Cover, ..self }
    }

    pub(crate) const fn also_named(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub(crate) const fn standing_in(
        self,
        art: &'static Art,
        tint: ThemeColor,
        mark: &'static str,
    ) -> Self {
        Self { stand_in: Some(StandIn { art, tint, mark }), ..self }
    }

    /// A number that tells this picture from every other.
    pub(crate) fn id(&'static self) -> usize {
        std::ptr::from_ref(self).addr()
    }
}

/// The [`Art`] whose built-in image is `assets/builtin/MODE/NAME.png`.
macro_rules! builtin_art {
    ($mode:literal, $name:literal, $about:expr) => {
        $crate::graphics::scene::Art {
            builtin: Some(include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/builtin/",
                $mode,
                "/",
                $name,
                ".png"
            ))),
            ..$crate::graphics::scene::Art::optional($mode, $name, $about)
        }
    };
}
pub(crate) use builtin_art;
