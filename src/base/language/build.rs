//! The build script. It lists the built-in translations, so that a new one needs no code.

use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "assets/builtin/languages";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut entries = Vec::new();
    for file in fs::read_dir(FOLDER)? {
        let path = std::path::absolute(file?.path())?;
        if let (Some(code), true) = (path.file_stem(), path.extension() == Some("ftl".as_ref())) {
            entries.push(format!("({code:?}, include_str!({path:?}))"));
        }
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("languages.rs"), format!("&[{}]", entries.join(", ")))
}
