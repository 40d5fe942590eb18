//! The library, used from outside. These tests pass without any of its features too.

mod canvases;
#[path = "../common/mod.rs"]
mod common;
mod games;
mod guide;
mod mistakes;
mod original;
mod own_skin;
#[path = "../../docs/examples/pong.rs"]
#[allow(dead_code, reason = "its `main` is not called")]
mod pong;
mod promises;
mod skins;
mod sprites;
#[rustfmt::skip]
#[path = "../../docs/examples/versus.rs"]
#[allow(dead_code, reason = "its `main` is not called")]
mod versus;

use common::{files, fixture};

#[test]
fn every_frame_matches_its_baseline_and_every_sprite_shows_in_one() {
    let check = centicade::snapshot::Check::new().coverage(true);
    let report = check.run([fixture("frames")]).unwrap();
    assert_eq!(report.unshown_sprites(), Some(&[][..]));
    assert!(report.unused().is_empty(), "{report}");
}
