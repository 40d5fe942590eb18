//! Named sprites: what a game asks for, and what a player's file can replace.

use super::Scene;
use crate::graphics::palette::ThemeColor;
use crate::raster::Rect;

/// A named sprite: a picture that a player can replace by dropping `NAME.png` into `assets/`.
///
/// Declare it as a `static`, list it in [`Mode::sprites`](crate::game::Mode::sprites), and draw it
/// with [`Scene::sprite`].
///
/// ```
/// # use centicade::game::*;
/// static COIN: Art = Art::new("maze", "coin", (16, 16), "A coin", |scene, rect| {
///     scene.circle(rect.center(), rect.width / 2.0, palette::YELLOW)
/// });
/// ```
#[derive(Debug)]
pub struct Art {
    pub(crate) mode: &'static str,
    /// The sprite's name, which is its file's name without the extension.
    pub(crate) name: &'static str,
    /// A few words on what the sprite shows, for the list of sprites.
    pub(crate) about: &'static str,
    /// The sprite's width and height in the game's own pixels, under the mode's default options.
    pub(crate) size: (u16, u16),
    pub(crate) builtin: Builtin,
    /// A second name that the sprite's file may have.
    pub(crate) alias: Option<&'static str>,
    /// Another mode's sprite. If the player has no file for this sprite, the file for that one is
    /// used.
    pub(crate) lender: Option<&'static Art>,
    pub(crate) stand_in: Option<StandIn>,
    pub(crate) fit: Fit,
    /// Whether a photo, chosen in the gallery or with `--picture`, replaces the sprite.
    pub(crate) is_photo: bool,
    /// The colour of any text that the game writes over the sprite, so that `assets check` can warn
    /// of an image on which it is hard to read.
    pub(crate) ink: Option<ThemeColor>,
}

impl Art {
    /// The sprite `name` of the mode `mode`. Until a player gives a file, `draw` fills its
    /// rectangle with shapes.
    ///
    /// `size` and `about` are for artists: `assets export` draws the sprite in a box of that size,
    /// and `assets list` prints those words.
    pub const fn new(
        mode: &'static str,
        name: &'static str,
        size: (u16, u16),
        about: &'static str,
        draw: fn(&mut Scene, Rect),
    ) -> Self {
        Self {
            mode,
            name,
            about,
            size,
            builtin: Builtin::Shapes(draw),
            alias: None,
            lender: None,
            stand_in: None,
            fit: Fit::Stretch,
            is_photo: false,
            ink: None,
        }
    }

    /// A sprite whose built-in look is a PNG, such as `include_bytes!("ball.png")`, which may be
    /// animated. The other arguments are those of [`Self::new`].
    pub const fn from_png(
        mode: &'static str,
        name: &'static str,
        size: (u16, u16),
        about: &'static str,
        png: &'static [u8],
    ) -> Self {
        Self { builtin: Builtin::Png(png), ..Self::new(mode, name, size, about, |_, _| {}) }
    }

    /// A sprite whose image is in the game's [own skin](crate::game::Program::skin), as `NAME.png`.
    /// The arguments are those of [`Self::new`].
    pub const fn in_skin(
        mode: &'static str,
        name: &'static str,
        size: (u16, u16),
        about: &'static str,
    ) -> Self {
        Self { builtin: Builtin::InOwnSkin, ..Self::new(mode, name, size, about, |_, _| {}) }
    }

    /// A sprite whose built-in look is one of the `large_files`, which `png` gives. The other
    /// arguments are those of [`Self::new`].
    pub(crate) const fn from_large_png(
        mode: &'static str,
        name: &'static str,
        size: (u16, u16),
        about: &'static str,
        png: fn() -> Option<&'static [u8]>,
    ) -> Self {
        Self { builtin: Builtin::LargePng(png), ..Self::new(mode, name, size, about, |_, _| {}) }
    }

    /// A mode's backdrop: the sprite named `background`. A player's image for it is cropped to fit,
    /// and not stretched.
    pub const fn background(
        mode: &'static str,
        size: (u16, u16),
        draw: fn(&mut Scene, Rect),
    ) -> Self {
        Self::new(mode, "background", size, "Behind the field", draw).covering()
    }

    /// A copy of this sprite for another mode, at another size. If the player has no file for the
    /// copy, the file for this sprite is used.
    pub(crate) const fn lent_to(&'static self, mode: &'static str, size: (u16, u16)) -> Self {
        Self { mode, size, ..*self }.borrowing(self)
    }

    /// Makes this sprite use the player's file for `lender`, another mode's sprite, when it has no
    /// file of its own.
    pub(crate) const fn borrowing(self, lender: &'static Art) -> Self {
        Self { lender: Some(lender), ..self }
    }

    /// Lets a photo, chosen in the gallery or with `--picture`, replace this sprite.
    pub(crate) const fn photo(self) -> Self {
        Self { is_photo: true, ..self.covering() }
    }

    /// Declares that text of this colour is written over the sprite, so that `assets check` can
    /// warn of an image on which it is hard to read.
    pub(crate) const fn under_text(self, ink: ThemeColor) -> Self {
        Self { ink: Some(ink), ..self }
    }

    /// Makes a player's image fill the sprite's box by cropping, and not by stretching.
    pub const fn covering(self) -> Self {
        Self { fit: Fit::Cover, ..self }
    }

    /// Makes the two ends of the sprite's image keep their shape, so that only its middle is
    /// stretched, as suits a paddle. A player's image that is not long and thin is stretched whole.
    pub const fn with_caps(self) -> Self {
        Self { fit: Fit::Caps, ..self }
    }

    /// Lets a player's file for the sprite be named `alias` too. Within one folder, a file with the
    /// sprite's own name wins.
    pub(crate) const fn also_named(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    /// Makes this sprite use the player's file for `art` when it has no file of its own. That image
    /// is coloured with `tint`, and `mark` is written over it.
    pub(crate) const fn standing_in(
        self,
        art: &'static Art,
        tint: ThemeColor,
        mark: &'static str,
    ) -> Self {
        Self { stand_in: Some(StandIn { art, tint, mark }), ..self }
    }

    /// The sprite's full name, `MODE/NAME`.
    pub(crate) fn stem(&self) -> String {
        format!("{}/{}", self.mode, self.name)
    }

    /// The sprite's width and height in the game's own pixels, each at least 1.
    pub(crate) fn box_size(&self) -> [u32; 2] {
        [self.size.0, self.size.1].map(|side| side.max(1).into())
    }

    /// How a player's image of this size goes into the sprite's box, unless `skin.toml` says.
    pub(crate) fn fit_for(&self, [width, height]: [u32; 2]) -> Fit {
        let (box_width, box_height) = self.size;
        let is_long =
            if box_height > box_width { height >= 2 * width } else { width >= 2 * height };
        if self.fit == Fit::Caps && !is_long { Fit::Stretch } else { self.fit }
    }

    /// The sprite's built-in PNG, unless the game draws it in shapes or the page has yet to fetch it.
    pub(crate) fn png(&self) -> Option<&'static [u8]> {
        match self.builtin {
            Builtin::Png(png) => Some(png),
            Builtin::LargePng(png) => png(),
            Builtin::Shapes(_) | Builtin::InOwnSkin => None,
        }
    }

    /// Whether the sprite has no look but its image in the game's own skin.
    pub(crate) fn needs_own_skin(&self) -> bool {
        matches!(self.builtin, Builtin::InOwnSkin)
    }

    /// Whether the player's file for `other` can be drawn for this sprite: it is this sprite, or
    /// stands in for it.
    pub(crate) fn may_use(&'static self, other: &'static Art) -> bool {
        self.id() == other.id()
            || self.stand_in.is_some_and(|general| general.art.id() == other.id())
    }

    /// A number that tells this sprite from every other.
    pub(crate) fn id(&'static self) -> usize {
        std::ptr::from_ref(self).addr()
    }
}

/// How a sprite looks until the player gives a file.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Builtin {
    Png(&'static [u8]),
    /// The function gives a PNG that is one of the `large_files`.
    LargePng(fn() -> Option<&'static [u8]>),
    /// The sprite has no built-in image. This function draws it as shapes in a rectangle, which is
    /// also what `assets export` gives an artist to start from.
    Shapes(fn(&mut Scene, Rect)),
    /// The sprite's image is a file of the game's own skin.
    InOwnSkin,
}

/// A general sprite, such as `brick`, whose custom image is shown for a variant, such as one kind
/// of brick, that has no custom file of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StandIn {
    pub(crate) art: &'static Art,
    /// The colour that the general sprite's image is tinted with when it shows this variant.
    pub(crate) tint: ThemeColor,
    /// A character or two drawn over the image, so that variants differ by more than colour.
    pub(crate) mark: &'static str,
}

/// How an image of any shape goes into its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fit {
    /// The image is stretched to the box, whatever its own proportions. This is the default.
    Stretch,
    /// The image is cropped to the box, so that backgrounds and photos keep their aspect.
    Cover,
    /// The image keeps its aspect, and shows whole in the middle of the box.
    Contain,
    /// The two ends of the image keep their shape, and only its middle is stretched.
    Caps,
}

/// The [`Art`] whose built-in image is `assets/builtin/MODE/NAME.png`.
macro_rules! builtin_art {
    ($mode:literal, $name:literal, $size:expr, $about:expr) => {
        $crate::graphics::scene::Art::from_png(
            $mode,
            $name,
            $size,
            $about,
            include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/builtin/",
                $mode,
                "/",
                $name,
                ".png"
            )),
        )
    };
}
pub(crate) use builtin_art;
