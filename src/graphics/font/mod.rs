//! Sets text in its box, and draws it.

mod canvas;
mod custom;
mod fonts;
mod glyphs;
mod scripts;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use custom::FontFile;
use glyphs::{GlyphCache, SUBPIXELS};
pub(crate) use scripts::undrawable_scripts;
use unicode_linebreak::linebreaks;

use crate::graphics::scene::{Align, Face, Flow, TextStyle};
use crate::raster::{Color, DrawList, Mask, Rect};

/// In ems.
const CAP_HEIGHT: f32 = 0.727;
const LINE_HEIGHT: f32 = 1.35;
/// The sizes that a long text tries before it is cut.
const SHRINKING: [f32; 5] = [1.0, 0.95, 0.9, 0.85, 0.8];
/// Those that it goes on to with a skin's font, which may be far wider than ours.
const FURTHER_SHRINKING: [f32; 4] = [0.74, 0.68, 0.62, 0.56];
const ELLIPSIS: char = '…';

/// How a text went into its box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    size: f32,
    /// Whether its end had to go.
    pub(crate) is_cut: bool,
}

/// Draws text with a skin's font, and with the built-in ones behind it.
#[derive(Default)]
pub(crate) struct Typesetter {
    glyphs: GlyphCache,
    /// The lines of the text last set.
    lines: Vec<Range<usize>>,
}

thread_local! {
    static RULER: std::cell::RefCell<Typesetter> = std::cell::RefCell::default();
}

/// Lends a typesetter with this skin's font, to measure text before it is placed.
pub(crate) fn measure<T>(
    font: Option<&Arc<FontFile>>,
    work: impl FnOnce(&mut Typesetter) -> T,
) -> T {
    RULER.with_borrow_mut(|typesetter| {
        typesetter.set_font(font);
        work(typesetter)
    })
}

/// Where a line of this width begins.
fn left(rect: Rect, style: TextStyle, width: impl FnOnce() -> f32) -> f32 {
    match style.align {
        Align::Left => rect.x,
        Align::Center => rect.x + (rect.width - width()) / 2.0,
        Align::Right => rect.x + (rect.width - width()),
    }
}

impl Typesetter {
    pub(crate) fn set_font(&mut self, font: Option<&Arc<FontFile>>) {
        self.glyphs.set_font(font);
    }

    /// All that a text in `rect` can touch, accents and descenders included.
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
        self.place(text, rect, style, |mask, x, y| list.fill_mask(mask, x, y, color));
    }

    /// Calls `put` with each glyph of a text, and the place of its top left pixel.
    fn place(
        &mut self,
        text: &str,
        rect: Rect,
        style: TextStyle,
        mut put: impl FnMut(&Mask, i32, i32),
    ) {
        let Layout { size, is_cut } = self.set(text, rect, style);
        let (count, last_baseline) = (self.lines.len(), self.last_baseline(rect, style, size));
        for index in 0..count {
            let lines_below = count - 1 - index;
            let ellipsis = (is_cut && lines_below == 0).then_some(ELLIPSIS);
            let characters = text[self.lines[index].clone()].trim_end().chars().chain(ellipsis);
            let mut pen = left(rect, style, || size * self.width(style.face, characters.clone()));
            let baseline = (last_baseline - size * LINE_HEIGHT * lines_below as f32).round() as i32;
            for character in characters {
                let glyph = self.glyphs.glyph(style.face, character);
                let x = (pen * SUBPIXELS as f32).round() as i32;
                let image = self.glyphs.image(glyph, size, x.rem_euclid(SUBPIXELS));
                put(&image.mask, x.div_euclid(SUBPIXELS) + image.left, baseline + image.top);
                pen += size * glyph.advance;
            }
        }
    }

    /// The width of `text` on one line, at the style's full size.
    pub(crate) fn text_width(&mut self, text: &str, style: TextStyle) -> f32 {
        style.size * self.width(style.face, text.chars())
    }

    /// The height of `text` when it is wrapped to `width`, at the style's full size.
    pub(crate) fn text_height(&mut self, text: &str, style: TextStyle, width: f32) -> f32 {
        self.break_lines(text, style.face, width / style.size + 0.01, text.len());
        style.size * LINE_HEIGHT * self.lines.len() as f32
    }

    /// The part of `rect` that a text's capitals take up.
    pub(crate) fn ink(&mut self, text: &str, rect: Rect, style: TextStyle) -> Rect {
        let size = self.set(text, rect, style).size;
        let width = (size * self.width(style.face, text.chars())).min(rect.width);
        let height = size * (CAP_HEIGHT + LINE_HEIGHT * (self.lines.len() as f32 - 1.0));
        Rect::new(
            left(rect, style, || width),
            self.last_baseline(rect, style, size) - height,
            width,
            height,
        )
    }

    fn last_baseline(&self, rect: Rect, style: TextStyle, size: f32) -> f32 {
        let lines_above = self.lines.len() as f32 - 1.0;
        match style.flow {
            Flow::Baseline => rect.bottom(),
            _ => rect.center().y + size * (CAP_HEIGHT + LINE_HEIGHT * lines_above) / 2.0,
        }
    }

    /// Breaks `text` into lines, at the largest size at which it fits.
    pub(crate) fn set(&mut self, text: &str, rect: Rect, style: TextStyle) -> Layout {
        let mut size = style.size;
        let further = if self.glyphs.has_custom_font() { &FURTHER_SHRINKING[..] } else { &[] };
        for factor in SHRINKING.iter().chain(further) {
            size = style.size * factor;
            let max_lines = match style.flow {
                Flow::Paragraph => ((rect.height / size / LINE_HEIGHT + 0.2) as usize).max(1),
                Flow::Line | Flow::Floating | Flow::Baseline => 1,
            };
            if self.break_lines(text, style.face, rect.width / size + 0.01, max_lines) {
                return Layout { size, is_cut: false };
            }
        }
        let start = self.lines.pop().map_or(0, |line| line.start);
        let room = rect.width / size - self.width(style.face, [ELLIPSIS]);
        let length = self.fitting(&text[start..], style.face, room);
        self.lines.push(start..start + length);
        Layout { size, is_cut: true }
    }

    /// Fills `self.lines`, and tells whether they hold all of the text.
    fn break_lines(&mut self, text: &str, face: Face, room: f32, max_lines: usize) -> bool {
        self.lines.clear();
        let mut start = 0;
        while start < text.len() && self.lines.len() < max_lines {
            let rest = &text[start..];
            let fitting = self.fitting(rest, face, room);
            let longest = rest.len() - rest[fitting..].trim_start().len();
            let length = if longest == rest.len() {
                longest
            } else {
                let breaks = linebreaks(rest).map(|(at, _)| at).take_while(|&at| at <= longest);
                breaks.last().unwrap_or(longest)
            };
            self.lines.push(start..start + length);
            start += length;
        }
        start == text.len()
    }

    /// How many bytes of `text` fit in `room` ems.
    fn fitting(&mut self, text: &str, face: Face, mut room: f32) -> usize {
        let overflow = text.char_indices().find(|&(_, character)| {
            room -= self.glyphs.glyph(face, character).advance;
            room < 0.0
        });
        overflow.map_or(text.len(), |(at, _)| at)
    }

    fn width(&mut self, face: Face, characters: impl IntoIterator<Item = char>) -> f32 {
        characters.into_iter().map(|character| self.glyphs.glyph(face, character).advance).sum()
    }

    /// What is wrong with the texts of a scene: those that are cut, and those that lack a glyph.
    #[cfg(test)]
    pub(crate) fn unfit_texts(&mut self, scene: &crate::graphics::scene::Scene) -> Vec<String> {
        self.set_font(scene.skin().font.as_ref());
        let mut unfit_texts = Vec::new();
        for (shape, _) in scene.shapes() {
            if let crate::graphics::scene::Shape::Text { text, rect, style } = shape {
                let text = scene.text_at(text);
                if self.set(text, *rect, *style).is_cut {
                    unfit_texts.push(format!("{text:?} does not fit its box"));
                }
                if text.chars().any(|character| self.glyphs.glyph(style.face, character).id == 0) {
                    unfit_texts.push(format!("{text:?} lacks a glyph"));
                }
            }
        }
        unfit_texts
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
        let layout =
            typesetter.set(text, Rect::new(0.0, 0.0, 6.03 * columns, 13.5 * rows), STYLE.wrapped());
        (typesetter.lines.iter().map(|line| text[line.clone()].trim_end()).collect(), layout.is_cut)
    }

    #[test]
    fn every_message_has_all_its_glyphs_in_every_face() {
        let mut glyphs = GlyphCache::default();
        for character in BUILTIN.iter().flat_map(|(_, source)| source.chars()) {
            for face in [Face::Regular, Face::Bold, Face::Mono] {
                assert_ne!(glyphs.glyph(face, character).id, 0, "{character:?} in {face:?}");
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
}
