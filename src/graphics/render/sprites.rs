//! Pictures at the sizes at which they are drawn, in a bounded cache.

use foldhash::HashMap;

use super::bend;
use crate::graphics::scene::{Art, Fit, Portion};
use crate::graphics::skin::Picture;
use crate::raster::Sprite;

/// Where a sprite's pixels come from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Builtin(&'static Art),
    Custom(&'a Picture),
}

/// What is done to a picture before it is drawn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Treatment {
    pub(super) size: (u32, u32),
    pub(super) fit: Fit,
    pub(super) smooth: Option<bool>,
    /// In greys, ready for a tint.
    pub(super) is_bleached: bool,
    pub(super) portion: Option<Portion>,
}

impl Treatment {
    fn pixels(self) -> u64 {
        u64::from(self.size.0) * u64::from(self.size.1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum SourceId {
    Builtin(usize),
    Custom(u64),
}

/// The frames of an animation are kept and dropped together, or each would be scaled anew.
struct Entry {
    frames: Vec<Option<Sprite>>,
    pixels: u64,
    last_use: u64,
}

#[derive(Default)]
pub(super) struct SpriteCache {
    entries: HashMap<(SourceId, Treatment), Entry>,
    clock: u64,
    /// By frame. A gliding snake needs new ones all the time, which must not push the others out.
    portions: HashMap<(SourceId, Treatment, usize), Sprite>,
    portion_pixels: u64,
}

impl SpriteCache {
    /// Starts a frame, dropping the longest unused sprites until `max_pixels` remain. Those of
    /// the last frame stay in any case, or every frame would scale them again. The portions have
    /// as much room again.
    pub(super) fn begin(&mut self, max_pixels: u64) {
        while self.entries.values().map(|entry| entry.pixels).sum::<u64>() > max_pixels {
            let last_uses = self.entries.values().map(|entry| entry.last_use);
            let Some(oldest) = last_uses.min().filter(|&used| used < self.clock) else { break };
            self.entries.retain(|_, entry| entry.last_use > oldest);
        }
        // Any will do, but only a few at a time, because freeing them all would be felt.
        let mut portions = self.portions.extract_if(|_, _| true);
        while self.portion_pixels > max_pixels
            && let Some(((_, treatment, _), _)) = portions.next()
        {
            self.portion_pixels -= treatment.pixels();
        }
        self.clock += 1;
    }

    /// `None` for art that the game draws in shapes.
    pub(super) fn get(
        &mut self,
        source: Source,
        frame: usize,
        treatment: Treatment,
    ) -> Option<&Sprite> {
        let (id, count) = match source {
            Source::Builtin(art) => (SourceId::Builtin(art.png().and(Some(art.id()))?), 1),
            Source::Custom(picture) => (SourceId::Custom(picture.id()), picture.frame_count()),
        };
        let empty = || Entry { frames: vec![None; count], pixels: 0, last_use: 0 };
        let entry = self
            .entries
            .entry((id, Treatment { portion: None, ..treatment }))
            .or_insert_with(empty);
        entry.last_use = self.clock;
        if entry.frames[frame].is_none() {
            entry.frames[frame] = Some(make(source, frame, treatment)?);
            entry.pixels += treatment.pixels();
        }
        let whole = entry.frames[frame].as_ref()?;
        let Some(portion) = treatment.portion else { return Some(whole) };
        Some(self.portions.entry((id, treatment, frame)).or_insert_with(|| {
            self.portion_pixels += treatment.pixels();
            bend::portion(whole, portion)
        }))
    }
}

fn make(source: Source, frame: usize, treatment: Treatment) -> Option<Sprite> {
    let Treatment { size, fit, smooth, is_bleached, .. } = treatment;
    let sprite = match source {
        Source::Custom(picture) => picture.scaled(frame, fit, smooth, size),
        Source::Builtin(art) => Picture::builtin(art)?.scaled(0, fit, smooth, size),
    };
    Some(if is_bleached { sprite.bleached() } else { sprite })
}
