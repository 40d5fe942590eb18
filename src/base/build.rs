//! The build script. It lists the built-in translations and SDL's gamepad mappings, for the program
//! to include.

use std::path::PathBuf;
use std::{env, fs, io};

const LANGUAGES: &str = "assets/builtin/languages";

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("languages.rs"), languages()?)?;
    #[cfg(feature = "window")]
    fs::write(out.join("gamepads.txt"), gamepad_mappings()?)?;
    Ok(())
}

/// The built-in translations as a Rust slice, so that a new one needs no code.
fn languages() -> io::Result<String> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut entries = Vec::new();
    for file in fs::read_dir(LANGUAGES)? {
        let path = std::path::absolute(file?.path())?;
        if path.extension() == Some("ftl".as_ref())
            && let Some(code) = path.file_stem()
        {
            entries.push(format!("({code:?}, include_str!({path:?}))"));
        }
    }
    Ok(format!("&[{}]", entries.join(", ")))
}

/// SDL's mappings for gamepads on Linux, one to a line, taken from the C strings in SDL's source.
#[cfg(feature = "window")]
fn gamepad_mappings() -> io::Result<String> {
    let path = PathBuf::from(sdl3_src::SOURCE_DIR).join("src/joystick/SDL_gamepad_db.h");
    let header = fs::read_to_string(path)?;
    let linux = header.lines().skip_while(|line| !line.contains("SDL_JOYSTICK_LINUX"));
    let linux = linux.take_while(|line| !line.starts_with("#endif"));
    let mappings: Vec<_> = linux.filter_map(|line| line.split('"').nth(1)).collect();
    Ok(mappings.join("\n"))
}
