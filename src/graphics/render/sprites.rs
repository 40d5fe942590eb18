//! Pictures at the sizes at which they are drawn, in a bounded cache.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use crate::graphics::scene::Art;
use crate::graphics::skin::{Picture, Skin};
use crate::raster::Sprite;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Coloring {
    Own,
    /// In greys, ready for a tint.
    Bleached,
}

#[derive(Default)]
pub(super) struct SpriteCache {
    /// By art, size and colouring, each with the frame that last used it.
    sprites: HashMap<(usize, u32, u32, Coloring), (Sprite, u64)>,
    frame: u64,
    skin_revision: u64,
}

impl SpriteCache {
    /// Starts a frame, dropping the longest unused sprites until `most_pixels` remain. Those of
    /// the last frame stay in any case, or every frame would scale them again.
    pub(super) fn begin(&mut self, skin: &Skin, most_pixels: u64) {
        if std::mem::replace(&mut self.skin_revision, skin.revision()) != skin.revision() {
            self.sprites.clear();
        }
        let area = |&(_, width, height, _): &(usize, u32, u32, Coloring)| {
            u64::from(width) * u64::from(height)
        };
        while self.sprites.keys().map(area).sum::<u64>() > most_pixels {
            let last_uses = self.sprites.values().map(|&(_, used)| used);
            let Some(oldest) = last_uses.min().filter(|&used| used < self.frame) else { break };
            self.sprites.retain(|_, (_, used)| *used > oldest);
        }
        self.frame += 1;
    }

    /// `art` at this size, or `None` if it has neither a custom nor a built-in image.
    pub(super) fn get(
        &mut self,
        art: &'static Art,
        skin: &Skin,
        (width, height): (u32, u32),
        coloring: Coloring,
    ) -> Option<&Sprite> {
        let (sprite, used) = match self.sprites.entry((art.id(), width, height, coloring)) {
            Entry::Occupied(cached) => cached.into_mut(),
            Entry::Vacant(slot) => {
                let sprite = match skin.picture(art) {
                    Some(picture) => picture.scaled(art.fit, width, height),
                    None => Picture::builtin(art)?.scaled(art.fit, width, height),
                };
                slot.insert((
                    if coloring == Coloring::Bleached { sprite.bleached() } else { sprite },
                    0,
                ))
            }
        };
        *used = self.frame;
        Some(sprite)
    }
}
