//! Draws a list band by band, so that all the layers of a band meet in the cache.

use std::ops::Range;

use super::{Canvas, DrawList, PixelRect};

/// Half a megabyte. A smaller band would cut more shapes in two, and a larger leave the cache.
const BAND_PIXELS: u32 = 1 << 17;
const FEWEST_ROWS: u32 = 32;

/// The items of a list, sorted by the bands that they touch.
#[derive(Clone, Default)]
pub(super) struct Bands {
    /// A band has 2 to this power of rows, because dividing would be felt with many items.
    scale: u32,
    /// Where each band's items end.
    ends: Vec<u32>,
    /// Band after band, and in the list's order within each.
    items: Vec<u32>,
}

impl Bands {
    /// `clip` is inside a canvas, and not empty.
    fn sort(&mut self, list: &DrawList, clip: PixelRect, rows: u32) {
        let scale = rows.ilog2();
        let (top, bottom) = (clip.y as u32, clip.y as u32 + clip.height);
        let touched = |area: &PixelRect| -> Range<usize> {
            let (start, end) =
                ((area.y as u32).max(top), (area.y as u32 + area.height).min(bottom));
            if start < end {
                (start >> scale) as usize..((end - 1) >> scale) as usize + 1
            } else {
                0..0
            }
        };
        self.scale = scale;
        self.ends.clear();
        self.ends.resize(bottom.div_ceil(1 << scale) as usize, 0);
        list.areas.iter().flat_map(touched).for_each(|band| self.ends[band] += 1);
        // Each count becomes a start, which placing the items moves on to the end.
        let total =
            self.ends.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        self.items.resize(total as usize, 0);
        for (index, area) in (0..).zip(&list.areas) {
            for end in &mut self.ends[touched(area)] {
                self.items[*end as usize] = index;
                *end += 1;
            }
        }
    }

    fn items(&self, band: usize) -> impl Iterator<Item = usize> {
        let start = band.checked_sub(1).map_or(0, |above| self.ends[above]);
        self.items[start as usize..self.ends[band] as usize].iter().map(|&index| index as usize)
    }

    fn rect(&self, band: usize, width: u32) -> PixelRect {
        PixelRect::new(0, (band << self.scale) as i32, width, 1 << self.scale)
    }
}

impl Canvas {
    /// Carries out the calls of a list, inside the clip, on this thread.
    pub fn draw_list(&mut self, list: &DrawList) {
        let clip = self.clip;
        let pixels = |area: &PixelRect| u64::from(area.width) * u64::from(area.height);
        // So little stays in the cache as it is.
        if clip.is_empty()
            || list.areas.iter().map(pixels).fold(0, u64::saturating_add)
                < 4 * u64::from(BAND_PIXELS)
        {
            let mut surface = self.surface();
            return (0..list.areas.len()).for_each(|index| list.draw(index, clip, &mut surface));
        }
        self.draw_in_bands(list, self.band_rows());
    }

    fn band_rows(&self) -> u32 {
        (BAND_PIXELS / self.clip.width).max(FEWEST_ROWS)
    }

    pub(super) fn draw_in_bands(&mut self, list: &DrawList, rows: u32) {
        let (mut bands, clip, width) = (std::mem::take(&mut self.bands), self.clip, self.width());
        bands.sort(list, clip, rows);
        let mut surface = self.surface();
        for band in 0..bands.ends.len() {
            let clip = bands.rect(band, width).intersection(clip);
            bands.items(band).for_each(|index| list.draw(index, clip, &mut surface));
        }
        self.bands = bands;
    }
}
