//! A stack that is cheap to clone however tall it is, for a game's checkpoints to share.

use std::sync::Arc;

/// The number of items in a full chunk.
const CHUNK: usize = 4096;

/// A stack whose clones share their items. A change copies only the chunk that it touches.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedStack<T> {
    /// The items in chunks. No chunk is empty, and all but the last are full.
    chunks: Arc<Vec<Arc<Vec<T>>>>,
}

impl<T> Default for SharedStack<T> {
    fn default() -> Self {
        Self { chunks: Arc::default() }
    }
}

impl<T: Copy> SharedStack<T> {
    /// The item at `index`, counted from 0 at the bottom of the stack.
    pub(crate) fn get(&self, index: usize) -> Option<T> {
        self.chunks.get(index / CHUNK)?.get(index % CHUNK).copied()
    }

    pub(crate) fn len(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * CHUNK + last.len())
    }

    pub(crate) fn push(&mut self, item: T) {
        let chunks = Arc::make_mut(&mut self.chunks);
        match chunks.last_mut().filter(|last| last.len() < CHUNK) {
            Some(last) => Arc::make_mut(last).push(item),
            None => chunks.push(vec![item].into()),
        }
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        let chunks = Arc::make_mut(&mut self.chunks);
        let item = Arc::make_mut(chunks.last_mut()?).pop();
        chunks.pop_if(|last| last.is_empty());
        item
    }

    /// Takes off all but the lowest `len` items.
    pub(crate) fn truncate(&mut self, len: usize) {
        while self.len() > len {
            self.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_keeps_its_items_across_the_edge_of_a_chunk() {
        let mut stack = SharedStack::default();
        for item in 0..=CHUNK {
            stack.push(item);
        }
        let clone = stack.clone();
        assert_eq!([stack.pop(), stack.pop()], [Some(CHUNK), Some(CHUNK - 1)]);
        stack.push(7);
        let top =
            |stack: &SharedStack<usize>| (stack.len(), stack.get(CHUNK - 1), stack.get(CHUNK));
        assert_eq!(top(&stack), (CHUNK, Some(7), None));
        assert_eq!(top(&clone), (CHUNK + 1, Some(CHUNK - 1), Some(CHUNK)));
    }
}
