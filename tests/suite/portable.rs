//! Only `host/` and `capture/` start a thread, read the clock or use the system's files, so that
//! the rest runs where there are none, as in a browser.

use std::fs;
use std::path::Path;

/// The files of `src` that may do so. The build script runs at compile time.
const EXEMPT: [&str; 3] = ["host/", "capture/", "base/build.rs"];

/// Words that name a thread, the clock or the system's files, wherever they stand in a path.
const FORBIDDEN_WORDS: [&str; 7] =
    ["fs", "walkdir", "tempfile", "thread", "Instant", "elapsed", "recv_timeout"];

/// Reading any clock, and the methods of `Path` that ask the system. The methods of `Files` differ
/// from those by taking the path as an argument.
const FORBIDDEN_CALLS: [&str; 11] = [
    "::now",
    ".canonicalize()",
    ".exists()",
    ".is_dir()",
    ".is_file()",
    ".is_symlink()",
    ".metadata()",
    ".read_dir()",
    ".read_link()",
    ".symlink_metadata()",
    ".try_exists()",
];

/// Whether a line of code has `word` as a part of a path, as an import or as a method.
fn names(line: &str, word: &str) -> bool {
    let is_name_letter = |c: char| c.is_alphanumeric() || c == '_';
    line.match_indices(word).any(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + word.len()..]);
        let is_whole = !before.ends_with(is_name_letter) && !after.starts_with(is_name_letter);
        let is_in_path = before.ends_with("::") || after.starts_with("::");
        let is_method = before.ends_with('.') && after.starts_with('(');
        is_whole && (is_in_path || is_method || line.trim_start().starts_with("use "))
    })
}

/// The lines of a source file, outside its tests, that reach past the host.
fn offending_lines(source: &str) -> Vec<&str> {
    let (product, _tests) = source.split_once("#[cfg(test)]\nmod tests {").unwrap_or((source, ""));
    let code = product.lines().map(|line| line.split("//").next().unwrap());
    code.filter(|line| {
        FORBIDDEN_WORDS.iter().any(|word| names(line, word))
            || FORBIDDEN_CALLS.iter().any(|call| line.contains(call))
    })
    .collect()
}

#[test]
fn only_the_host_and_capture_use_threads_the_clock_or_the_systems_files() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let is_test = name.ends_with("/tests.rs") || name.contains("/tests/");
        if !name.ends_with(".rs") || is_test || EXEMPT.iter().any(|start| name.starts_with(start)) {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap().replace('\r', "");
        found.extend(offending_lines(&source).iter().map(|line| format!("{name}: {line}")));
        checked += 1;
    }
    assert!(checked > 100, "only {checked} files were found");
    assert_eq!(found, [""; 0]);
}

#[test]
fn each_way_past_the_host_is_found() {
    for line in [
        "use std::fs;",
        "use std::{fs, io};",
        "use std::fs::File;",
        "let bytes = std::fs::read(path)?;",
        "if path.is_dir() {",
        "use walkdir::WalkDir;",
        "thread::spawn(work);",
        "std::thread::scope(|scope| work(scope));",
        "use std::time::{Duration, Instant};",
        "let date = jiff::Timestamp::now();",
        "let age = modified.elapsed();",
    ] {
        assert_eq!(offending_lines(line), [line]);
    }
    for line in
        ["files.is_file(path)", "let now = clock(); // Not Instant::now()", "thread_local! {"]
    {
        assert_eq!(offending_lines(line), [""; 0]);
    }
}
