//! Legends: the pages that explain a mode's objects. A game lists the entries, and they are laid
//! out here, in a rectangle of any shape.

use std::ops::Range;

use super::{BODY, SMALL, ThemeColor, UNIT, palette, zoomed};
use crate::base::language::{Label, Language, Message};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::{Art, Scene, SpriteStyle};
use crate::raster::Rect;

/// The least width and height of an entry before the page is scaled: room for a name and two
/// lines about it.
const MIN_ENTRY: (f32, f32) = (416.0, 72.0);
const MAX_ENTRY_HEIGHT: f32 = 112.0;
const FOOTNOTE_HEIGHT: f32 = 5.0 * UNIT;
const MAX_COLUMNS: usize = 3;
/// The largest scale at which a page is drawn, however few entries it has.
const MAX_ZOOM: f32 = 1.25;
const PICTURES_HEIGHT: f32 = 54.0;
/// The width for each entry's sprite, on a page where no entry has more than one.
const PICTURE_WIDTH: f32 = 70.0;
/// The width for each entry's pictures, on a page where some entry has several.
const GROUP_WIDTH: f32 = 100.0;

/// One page that explains a mode's objects.
#[derive(Debug)]
pub struct LegendPage {
    pub(crate) title: Message,
    describe: fn(&mut Legend),
}

impl LegendPage {
    /// A page with this title, whose entries `describe` lists.
    pub const fn new(title: &'static str, describe: fn(&mut Legend)) -> Self {
        Self { title: Message::Text(title), describe }
    }

    fn legend(&self, language: &Language) -> Legend {
        let mut legend = Legend { language: language.clone(), entries: Vec::new(), footnote: None };
        (self.describe)(&mut legend);
        legend
    }

    pub(crate) fn entry_count(&self, language: &Language) -> usize {
        self.legend(language).entries.len()
    }

    /// Draws the entries with these indices on a panel, in as many columns as lets them be largest.
    pub(crate) fn draw(&self, scene: &mut Scene, area: Rect, shown: Range<usize>) {
        let mut legend = self.legend(scene.language());
        if shown.end < legend.entries.len() {
            legend.footnote = None;
        }
        legend.entries = legend.entries.into_iter().take(shown.end).skip(shown.start).collect();

        let mut columns = 1;
        for more in 2..=MAX_COLUMNS {
            if legend.zoom(area, more) > legend.zoom(area, columns) {
                columns = more;
            }
        }
        zoomed(scene, area, legend.zoom(area, columns), |scene, page| {
            legend.draw(scene, page, columns);
        });
    }
}

/// The entries of a [`LegendPage`], as a game lists them.
#[derive(Debug)]
pub struct Legend {
    language: Language,
    entries: Vec<Entry>,
    footnote: Option<String>,
}

impl Legend {
    /// Adds an object: its sprites, its name, and a sentence about it.
    pub fn entry(&mut self, sprites: &[&'static Art], name: impl Label, about: impl Label) {
        self.entries.push(Entry {
            sprites: sprites.to_vec(),
            name: name.to_text(&self.language),
            about: about.to_text(&self.language),
            tag: None,
        });
    }

    /// Puts a coloured word, such as a duration, at the right of the name of the entry added last.
    pub(crate) fn tag(&mut self, tag: impl Label, color: ThemeColor) {
        if let Some(entry) = self.entries.last_mut() {
            entry.tag = Some((tag.to_text(&self.language), color));
        }
    }

    /// Puts a sentence under all the entries.
    pub(crate) fn footnote(&mut self, sentence: impl Label) {
        self.footnote = Some(sentence.to_text(&self.language));
    }

    fn footnote_height(&self) -> f32 {
        if self.footnote.is_some() { FOOTNOTE_HEIGHT } else { 0.0 }
    }

    /// The scale at which the entries fit `area` in this many columns, up to `MAX_ZOOM`.
    fn zoom(&self, area: Rect, columns: usize) -> f32 {
        let (entry_width, entry_height) = MIN_ENTRY;
        let rows = self.entries.len().div_ceil(columns);
        let width = columns as f32 * entry_width;
        let height = rows as f32 * entry_height + self.footnote_height();
        (area.width / width).min(area.height / height).min(MAX_ZOOM)
    }

    fn draw(&self, scene: &mut Scene, page: Rect, columns: usize) {
        let [table, footnote] = page.rows([Fill, Fixed(self.footnote_height())], 0.0);
        let row_count = self.entries.len().div_ceil(columns);
        let table = table.centered(table.width, row_count as f32 * MAX_ENTRY_HEIGHT);

        let has_groups = self.entries.iter().any(|entry| entry.sprites.len() > 1);
        let pictures_width = if has_groups { GROUP_WIDTH } else { PICTURE_WIDTH };
        let rows = table.repeat(Axis::Vertical, Fill, row_count, 0.0);
        for (entries, row) in self.entries.chunks(columns).zip(rows) {
            let places = row.repeat(Axis::Horizontal, Fill, columns, UNIT);
            for (entry, place) in entries.iter().zip(places) {
                entry.draw(scene, place.inset(0.0, 3.0), pictures_width);
            }
        }
        if let Some(sentence) = &self.footnote {
            scene.text(sentence, footnote, SMALL.centered().wrapped());
        }
    }
}

#[derive(Debug)]
struct Entry {
    sprites: Vec<&'static Art>,
    name: String,
    about: String,
    tag: Option<(String, ThemeColor)>,
}

impl Entry {
    fn draw(&self, scene: &mut Scene, card: Rect, pictures_width: f32) {
        scene.rounded(card, UNIT, scene.mix(palette::PANEL, palette::FIELD, 0.35));

        let [pictures, words] = card.inset(UNIT, 2.0).columns([Fixed(pictures_width), Fill], UNIT);
        self.draw_sprites(scene, Rect::around(pictures.center(), pictures.width, PICTURES_HEIGHT));

        let name_height = 3.0 * UNIT;
        let style = SMALL.wrapped();
        let about_height = scene.text_height(&self.about, style, words.width) + 1.0;
        let block = words.centered(words.width, name_height + about_height);
        let [name, about] = block.rows([Fixed(name_height), Fill], 0.0);
        scene.text(&self.name, name, BODY.bold());
        if let Some((tag, color)) = &self.tag {
            scene.text(tag, name.inset(UNIT / 2.0, 0.0), SMALL.bold().right().colored(*color));
        }
        scene.text(&self.about, about, style);
    }

    /// Draws one sprite large, or several in two centred rows.
    fn draw_sprites(&self, scene: &mut Scene, room: Rect) {
        let per_row = self.sprites.len().div_ceil(2).max(1);
        let row_count = self.sprites.len().div_ceil(per_row);
        let width = room.width / per_row as f32;
        let rows = room.repeat(Axis::Vertical, Fill, row_count, 0.0);
        for (sprites, row) in self.sprites.chunks(per_row).zip(rows) {
            let row = Rect::around(row.center(), width * sprites.len() as f32, row.height);
            let places = row.repeat(Axis::Horizontal, Fill, sprites.len(), 0.0);
            for (&art, place) in sprites.iter().zip(places) {
                let (width, height) = art.size;
                let place = place.centered(PICTURE_WIDTH, place.height);
                let rect = place.fitting(width.into(), height.into());
                scene.styled_sprite(art, rect, SpriteStyle::PLAIN);
            }
        }
    }
}
