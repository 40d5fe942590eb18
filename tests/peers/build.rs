//! Finds the Blend2D that `build-blend2d.sh` has built.

use std::path::Path;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/blend2d/build");
    let library = folder.join("libblend2d.a");
    if !library.exists() {
        println!("cargo::error=Blend2D is not built: run tests/peers/build-blend2d.sh");
    }
    println!("cargo::rerun-if-changed={}", library.display());
    println!("cargo::rustc-link-search=native={}", folder.display());
}
