//! The layers of `docs/architecture.md`: no import points up, or across.

use std::fs;
use std::path::Path;

/// Each folder of `src`, with the others that it may name.
const LAYERS: [(&str, &[&str]); 9] = [
    ("base", &[]),
    ("raster", &["base"]),
    ("graphics", &["base", "raster"]),
    ("engine", &["base", "raster", "graphics"]),
    ("store", &["base", "engine"]),
    ("capture", &["base", "raster", "graphics", "engine"]),
    ("games", &["base", "raster", "graphics", "engine"]),
    ("app", &["base", "raster", "graphics", "engine", "store", "capture"]),
    ("host", &["base", "raster", "graphics", "engine", "store", "capture", "games", "app"]),
];
/// What `games` shares between its games.
const SHARED_BY_GAMES: [&str; 2] = ["shared", "CATALOGUE"];

/// The start of each path in a file that begins with `crate` or `super`, from the crate's root.
fn paths(module: &[&str], source: &str) -> Vec<Vec<String>> {
    let code = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let code = String::from_iter(code.map(|line| format!("{line} ")));
    let words = code.split(|c: char| !(c.is_alphanumeric() || "_:{".contains(c)));
    let resolve = |word: &str| {
        let parts = Vec::from_iter(word.trim_start_matches('{').split("::"));
        let ups = parts.iter().take_while(|&&part| part == "super").count();
        let path = match parts[..] {
            ["crate", _, ..] => parts[1..].to_vec(),
            ["super", _, ..] => {
                [&module[..module.len().saturating_sub(ups)], &parts[ups..]].concat()
            }
            _ => return None,
        };
        Some(path.into_iter().map(String::from).collect())
    };
    words.filter_map(resolve).collect()
}

/// The paths that a file must not name. Tests may use what `lib.rs` exports, and our own modes.
fn violations(file: &str, source: &str) -> Vec<String> {
    let module = Vec::from_iter(file.trim_end_matches(".rs").trim_end_matches("/mod").split('/'));
    let (_, below) = LAYERS.iter().find(|layer| layer.0 == module[0]).expect("it is in a layer");
    let (product, tests) = match module.contains(&"tests") {
        true => ("", source),
        false => source.split_once("#[cfg(test)]\nmod tests {").unwrap_or((source, "")),
    };
    let is_allowed = |path: &Vec<String>| match (&module[..], &path[..]) {
        // It shows that the public interface is enough for a game.
        (["games", "bounce", ..], [top, ..]) if top != "games" && !module.contains(&"tests") => {
            top == "game"
        }
        (["games", game, ..], [top, other, ..]) if top == "games" => {
            other == game || SHARED_BY_GAMES.contains(&&**other)
        }
        _ => path[0] == module[0] || below.contains(&&*path[0]),
    };
    let inner = [&module[..], if product.is_empty() { &[] } else { &["tests"] }].concat();
    let mut of_tests = paths(&inner, tests);
    of_tests.retain(|path| !["CATALOGUE", "Disk", "snapshot", "folders"].contains(&&*path[0]));
    let all = paths(&module, product).into_iter().chain(of_tests);
    all.filter(|path| !is_allowed(path))
        .map(|path| format!("{file} names {}", path.join("::")))
        .collect()
}

#[test]
fn no_import_points_up_a_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert!(root.read_dir().unwrap().count() <= 12);
    let mut found = Vec::new();
    let files = walkdir::WalkDir::new(&root).min_depth(2).into_iter().map(Result::unwrap);
    for file in files.filter(|file| file.path().extension() == Some("rs".as_ref())) {
        let name = file.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        found.extend(violations(&name, &fs::read_to_string(file.path()).unwrap()));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn each_kind_of_wrong_import_is_found() {
    for (file, source) in [
        ("engine/mode.rs", "use crate::games::CATALOGUE;"),
        ("engine/mode.rs", "fn f() { crate::CATALOGUE; }"),
        ("engine/mod.rs", "use super::store::Store;"),
        ("engine/replay/parse.rs", "use super::super::super::app::App;"),
        ("raster/mod.rs", "use crate::{base, engine};"),
        ("store/mod.rs", "use crate::capture::camera::Camera;"),
        ("app/menu.rs", "use crate::games::snake;"),
        ("games/snake/rules.rs", "use crate::games::fifteen::Board;"),
        ("games/bounce/mod.rs", "use crate::engine::Mode;"),
        ("games/snake/mod.rs", "use super::bounce;"),
    ] {
        assert_eq!(violations(file, source).len(), 1, "{source}");
    }
}
