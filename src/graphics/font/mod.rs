//! Measures text, breaks it into lines that fit its box, and draws it.

mod fonts;
mod glyphs;

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

pub(crate) use fonts::{FontFile, undrawable_scripts};
use glyphs::{GlyphCache, SUBPIXELS};
use unicode_linebreak::linebreaks;

use crate::graphics::scene::{Align, Face, Flow, TextStyle};
use crate::raster::{Canvas, Color, DrawList, Mask, Point, Rect};

/// The height of a capital letter, in ems.
const CAP_HEIGHT: f32 = 0.727;
/// The distance from one baseline to the next, in ems.
const LINE_HEIGHT: f32 = 1.35;
/// The factors by which a text's size is scaled, in turn, until the text fits its box. If none is
/// enough, the text is cut short.
const SHRINKING: [f32; 5] = [1.0, 0.95, 0.9, 0.85, 0.8];
/// Smaller scale factors to try after `SHRINKING` with a skin's font, which may be far wider than
/// the built-in one.
const FURTHER_SHRINKING: [f32; 4] = [0.74, 0.68, 0.62, 0.56];
/// How much wider than its box a line may be, in ems, so that rounding errors cannot cut short a
/// text whose box was measured to fit it exactly.
const SLACK: f32 = 0.01;
const ELLIPSIS: char = '…';
/// The size of the largest text that [`Canvas::draw_text`] draws, in pixels.
const MAX_SIZE: f32 = 2048.0;
/// A distance in pixels beyond any canvas. It bounds where text is drawn, and serves as the width
/// of a line that must never be shortened.
const FAR: f32 = 1e7;

thread_local! {
    static SHARED: RefCell<Typesetter> = RefCell::default();
}

/// Runs `work` with this thread's shared typesetter, set to a skin's `font`, or to the built-in
/// fonts alone for `None`.
pub(crate) fn with_typesetter<T>(
    font: Option<&Arc<FontFile>>,
    work: impl FnOnce(&mut Typesetter) -> T,
) -> T {
    SHARED.with_borrow_mut(|typesetter| {
        typesetter.set_font(font);
        work(typesetter)
    })
}

/// The result of fitting a text into its box: its final size, and whether it was cut short.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fitted {
    /// The text's size after shrinking, in pixels to the em.
    size: f32,
    /// Whether the text is too long even at the smallest size, and so ends in an ellipsis.
    pub(crate) is_cut: bool,
}

/// Measures, wraps and draws text. It uses the skin's font if there is one, and the built-in fonts
/// for any character that the skin's font lacks.
#[derive(Default)]
pub(crate) struct Typesetter {
    glyphs: GlyphCache,
    /// The lines of the text that was last broken into lines, as ranges of its bytes.
    lines: Vec<Range<usize>>,
}

impl Typesetter {
    pub(crate) fn set_font(&mut self, font: Option<&Arc<FontFile>>) {
        self.glyphs.set_font(font);
    }

    /// The area that a text in `rect` can touch, accents and descenders included.
    pub(crate) fn reach(rect: Rect, style: TextStyle) -> Rect {
        let above = match style.flow {
            Flow::Line | Flow::Floating | Flow::Paragraph => {
                (style.size * 0.8 - rect.height / 2.0).max(style.size * 0.2)
            }
            Flow::Baseline => (style.size * 1.2 - rect.height).max(style.size * 0.35),
        };
        rect.inset(-style.size * 0.2, -above)
    }

    pub(crate) fn draw(
        &mut self,
        list: &mut DrawList,
        text: &str,
        rect: Rect,
        style: TextStyle,
        color: Color,
    ) {
        self.place(text, rect, style, &mut |mask, x, y| list.fill_mask(mask, x, y, color));
    }

    /// Calls `put` with each glyph of a text, and the place of the glyph's top left pixel.
    fn place(
        &mut self,
        text: &str,
        rect: Rect,
        style: TextStyle,
        put: &mut dyn FnMut(&Mask, i32, i32),
    ) {
        let Fitted { size, is_cut } = self.fit(text, rect, style);
        let last_baseline = self.last_baseline(rect, style, size);
        let line_count = self.lines.len();
        for index in 0..line_count {
            let lines_below = line_count - 1 - index;
            let ellipsis = (is_cut && lines_below == 0).then_some(ELLIPSIS);
            let characters = text[self.lines[index].clone()].trim_end().chars().chain(ellipsis);
            let baseline = (last_baseline - size * LINE_HEIGHT * lines_below as f32).round() as i32;
            let mut pen = rect.x;
            if style.align != Align::Left {
                let width = size * self.width(style.face, characters.clone());
                pen = left_edge(rect, style.align, width);
            }
            for character in characters {
                let glyph = self.glyphs.glyph(style.face, character);
                let x = (pen * SUBPIXELS as f32).round() as i32;
                let image = self.glyphs.image(glyph, size, x.rem_euclid(SUBPIXELS));
                put(&image.mask, x.div_euclid(SUBPIXELS) + image.left, baseline + image.top);
                pen += size * glyph.advance;
            }
        }
    }

    /// The width of `text` on one line, in pixels, at the style's size with no shrinking.
    pub(crate) fn text_width(&mut self, text: &str, style: TextStyle) -> f32 {
        style.size * self.width(style.face, text.chars())
    }

    /// The height of `text` in pixels when it is wrapped to `width` pixels, at the style's size
    /// with no shrinking.
    pub(crate) fn text_height(&mut self, text: &str, style: TextStyle, width: f32) -> f32 {
        self.break_lines(text, style.face, width / style.size + SLACK, text.len());
        style.size * LINE_HEIGHT * self.lines.len() as f32
    }

    /// The box that a text fills once it is fitted into `rect`, from the top of its capitals to its
    /// last baseline.
    pub(crate) fn ink(&mut self, text: &str, rect: Rect, style: TextStyle) -> Rect {
        let size = self.fit(text, rect, style).size;
        let width = (size * self.width(style.face, text.chars())).min(rect.width);
        let height = self.block_height(size);
        let top = self.last_baseline(rect, style, size) - height;
        Rect::new(left_edge(rect, style.align, width), top, width, height)
    }

    /// The height in pixels of `self.lines` at `size` pixels to the em, from the top of the first
    /// line's capitals to the last baseline.
    fn block_height(&self, size: f32) -> f32 {
        size * (CAP_HEIGHT + LINE_HEIGHT * (self.lines.len() as f32 - 1.0))
    }

    fn last_baseline(&self, rect: Rect, style: TextStyle, size: f32) -> f32 {
        match style.flow {
            Flow::Baseline => rect.bottom(),
            _ => rect.center().y + self.block_height(size) / 2.0,
        }
    }

    /// Breaks `text` into lines, at the largest size at which it fits `rect`.
    pub(crate) fn fit(&mut self, text: &str, rect: Rect, style: TextStyle) -> Fitted {
        let further: &[f32] = if self.glyphs.has_custom_font() { &FURTHER_SHRINKING } else { &[] };
        let mut size = style.size;
        for factor in SHRINKING.iter().chain(further) {
            size = style.size * factor;
            let max_lines = match style.flow {
                Flow::Paragraph => ((rect.height / size / LINE_HEIGHT + 0.2) as usize).max(1),
                Flow::Line | Flow::Floating | Flow::Baseline => 1,
            };
            if self.break_lines(text, style.face, rect.width / size + SLACK, max_lines) {
                return Fitted { size, is_cut: false };
            }
        }
        // Even the smallest size is too large, so the last line makes room for an ellipsis.
        let start = self.lines.pop().map_or(0, |line| line.start);
        let room = rect.width / size - self.width(style.face, [ELLIPSIS]);
        let length = self.fitting_length(&text[start..], style.face, room);
        self.lines.push(start..start + length);
        Fitted { size, is_cut: true }
    }

    /// Fills `self.lines` with lines of at most `room` ems, and tells whether they hold all the text.
    fn break_lines(&mut self, text: &str, face: Face, room: f32, max_lines: usize) -> bool {
        self.lines.clear();
        let mut start = 0;
        while start < text.len() && self.lines.len() < max_lines {
            let length = self.line_length(&text[start..], face, room);
            self.lines.push(start..start + length);
            start += length;
        }
        start == text.len()
    }

    /// How many bytes of `text` go on its first line, which is `room` ems wide. A word that is too
    /// long for a line is split.
    fn line_length(&mut self, text: &str, face: Face, room: f32) -> usize {
        let overflow = &text[self.fitting_length(text, face, room)..];
        // Spaces at the end of a line need no room.
        let longest = text.len() - overflow.trim_start().len();
        if longest == text.len() {
            return longest;
        }
        let breaks = linebreaks(text).map(|(offset, _)| offset);
        breaks.take_while(|&offset| offset <= longest).last().unwrap_or(longest)
    }

    /// How many bytes of `text` fit in `room` ems.
    fn fitting_length(&mut self, text: &str, face: Face, mut room: f32) -> usize {
        for (offset, character) in text.char_indices() {
            room -= self.glyphs.glyph(face, character).advance;
            if room < 0.0 {
                return offset;
            }
        }
        text.len()
    }

    /// The width of some characters, in ems.
    fn width(&mut self, face: Face, characters: impl IntoIterator<Item = char>) -> f32 {
        characters.into_iter().map(|character| self.glyphs.glyph(face, character).advance).sum()
    }

    /// A complaint about each text of a scene that is cut short or lacks a glyph.
    #[cfg(test)]
    pub(crate) fn unfit_texts(&mut self, scene: &crate::graphics::scene::Scene) -> Vec<String> {
        self.set_font(scene.skin().font.as_ref());
        let mut unfit_texts = Vec::new();
        for (shape, _) in scene.shapes() {
            if let crate::graphics::scene::Shape::Text { text, rect, style } = shape {
                let text = scene.text_at(text);
                if self.fit(text, *rect, *style).is_cut {
                    unfit_texts.push(format!("{text:?} does not fit its box"));
                }
                let mut glyphs =
                    text.chars().map(|character| self.glyphs.glyph(style.face, character));
                if glyphs.any(|glyph| glyph.is_missing()) {
                    unfit_texts.push(format!("{text:?} lacks a glyph"));
                }
            }
        }
        unfit_texts
    }
}

/// The x at which a line that is `width` wide begins, when aligned in `rect`.
fn left_edge(rect: Rect, align: Align, width: f32) -> f32 {
    match align {
        Align::Left => rect.x,
        Align::Center => rect.x + (rect.width - width) / 2.0,
        Align::Right => rect.x + (rect.width - width),
    }
}

impl Canvas {
    /// Writes `text` in the built-in font, which has Latin, Greek, Cyrillic and Chinese letters.
    ///
    /// `origin` is the left end of the first line's baseline, and `\n` starts another line. `size`
    /// is in pixels, of which capitals take 0.727; nothing is drawn unless it is from 0 to 2,048.
    pub fn draw_text(&mut self, text: &str, origin: Point, size: f32, color: Color) {
        place_lines(text, origin, size, &mut |mask, x, y| self.fill_mask(mask, x, y, color));
    }
}

impl DrawList {
    /// Adds `text` in the built-in font, as [`Canvas::draw_text`] writes it.
    pub fn draw_text(&mut self, text: &str, origin: Point, size: f32, color: Color) {
        place_lines(text, origin, size, &mut |mask, x, y| self.fill_mask(mask, x, y, color));
    }
}

/// Lays out lines of text for [`Canvas::draw_text`]. Like [`Typesetter::place`], it calls `put`
/// with each glyph's mask and the position of the mask's top left pixel.
fn place_lines(text: &str, origin: Point, size: f32, put: &mut dyn FnMut(&Mask, i32, i32)) {
    let style = TextStyle::new(size, Color::WHITE.into()).on_baseline();
    for (index, line) in text.lines().enumerate() {
        let baseline = origin.y + index as f32 * LINE_HEIGHT * size;
        if size > 0.0 && size <= MAX_SIZE && origin.x.abs() < FAR && baseline.abs() < FAR {
            let rect = Rect::new(origin.x, baseline, FAR, 0.0);
            with_typesetter(None, |typesetter| typesetter.place(line, rect, style, put));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::language::BUILTIN;
    use crate::graphics::palette;

    const STYLE: TextStyle = TextStyle::new(10.0, palette::TEXT).mono();

    /// The lines of `text` in a box of so many characters by so many lines, and whether it is cut.
    fn lines(text: &str, columns: f32, rows: f32) -> (Vec<&str>, bool) {
        let mut typesetter = Typesetter::default();
        let fitted =
            typesetter.fit(text, Rect::new(0.0, 0.0, 6.03 * columns, 13.5 * rows), STYLE.wrapped());
        (typesetter.lines.iter().map(|line| text[line.clone()].trim_end()).collect(), fitted.is_cut)
    }

    #[test]
    fn every_message_has_all_its_glyphs_in_every_face() {
        let mut glyphs = GlyphCache::default();
        for character in BUILTIN.iter().flat_map(|(_, source)| source.chars()) {
            for face in [Face::Regular, Face::Bold, Face::Mono] {
                assert!(!glyphs.glyph(face, character).is_missing(), "{character:?} in {face:?}");
            }
        }
    }

    #[test]
    fn lines_break_at_spaces_between_ideographs_and_inside_a_word_that_is_too_long() {
        assert_eq!(lines("one two three", 7.0, 2.0), (vec!["one two", "three"], false));
        assert_eq!(lines("一面墙，一条命", 5.1, 3.0), (vec!["一面", "墙，一", "条命"], false));
        assert_eq!(lines("abcdefgh", 5.0, 2.0), (vec!["abcde", "fgh"], false));
    }

    #[test]
    fn a_text_too_long_for_its_box_shrinks_and_then_is_cut() {
        assert_eq!(lines("abcdefghij", 8.0, 1.0), (vec!["abcdefghij"], false));
        assert_eq!(lines("abcdefghijk", 8.0, 1.0), (vec!["abcdefghi"], true));
    }

    #[test]
    fn a_text_fits_at_full_size_in_the_box_that_was_measured_for_it() {
        let mut typesetter = Typesetter::default();
        let text = "one two three";
        let width = typesetter.text_width(text, STYLE);
        assert_eq!(width.round(), 78.0);
        assert_eq!(typesetter.fit(text, Rect::new(0.0, 0.0, width, 10.0), STYLE).size, 10.0);

        let height = typesetter.text_height(text, STYLE, 50.0);
        assert_eq!(height, 27.0);
        let narrow = Rect::new(0.0, 0.0, 50.0, height);
        assert_eq!(typesetter.fit(text, narrow, STYLE.wrapped()).size, 10.0);
    }
}
