//! A broken part of a skin gets one message, quickly and in little memory, and costs only itself.

use crate::themes::{LIME, PINK, apng, gif};
use crate::{Sandbox, png, zip};

/// A silent WAV whose header says that it has so many frames, of which `present` are there.
fn wav(rate: u32, frames: u32, present: usize) -> Vec<u8> {
    let numbers = |numbers: &[u32]| {
        numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>()
    };
    let format = numbers(&[16, 0x0001_0001, rate, rate, 0x0008_0001]);
    [
        &b"RIFF"[..],
        &numbers(&[frames.saturating_add(36)]),
        b"WAVEfmt ",
        &format,
        b"data",
        &numbers(&[frames]),
        &vec![128; present],
    ]
    .concat()
}

/// Changes bytes of the last entry in a zip's directory.
fn patched(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[entry + offset..][..bytes.len()].copy_from_slice(bytes);
    zip
}

fn assert_one_message(sandbox: &Sandbox, skin: &str, message: &str, is_rest_used: bool) {
    let ran = sandbox.run_capped(&format!("assets check --skin {skin}"));
    assert!(
        ran.status == 1 && ran.err.lines().count() == 1 && ran.err.contains(message),
        "{message}: {}",
        ran.err
    );
    assert_eq!(ran.out.starts_with("sprites replaced: 4;"), is_rest_used, "{message}: {}", ran.out);
}

#[test]
fn each_kind_of_broken_file_is_named_in_a_folder_and_in_a_zip() {
    let (font, whole) = (dejavu::sans_mono::regular(), apng(2, 2, &[PINK, LIME]));
    let cases: [(&str, Vec<u8>, &str); 17] = [
        ("ball.png", apng(2, 2001, &[PINK]), "ball.png is too long an animation"),
        ("ball.png", apng(300, 800, &[PINK]), "ball.png is too long an animation"),
        ("ball.gif", gif(&[PINK; 2001]), "ball.gif is too long an animation"),
        ("ball.png", whole[..whole.len() - 30].into(), "ball.png is damaged"),
        ("sounds/wall.wav", wav(8000, 250_000, 250_000), "wall.wav is too long for an effect"),
        ("sounds/wall.wav", wav(8000, u32::MAX - 40, 100), "wall.wav is damaged"),
        ("sounds/wall.wav", wav(0, 100, 100), "wall.wav is damaged"),
        ("sounds/wall.ogg", b"ID3\x04".into(), "wall.ogg is not a sound"),
        ("sounds/wall.mp3", b"ID3\x04".into(), "wall.mp3 is not a sound"),
        (
            "music.opus",
            Vec::new(),
            "music.opus has an encoding that Centicade does not read (OPUS)",
        ),
        ("sounds/wal.wav", wav(8000, 100, 100), "did you mean sounds/wall.wav?"),
        ("snake/music.ogg", b"OggS\0\x02\x01vorbis".into(), "music.ogg is damaged"),
        ("font.ttf", font[..font.len() / 2].into(), "font.ttf is not a font"),
        ("font.otf", Vec::new(), "font.otf is not a font"),
        ("font.woff2", Vec::new(), "font.woff2 is not a font"),
        ("skin.toml", vec![b'#'; 1_100_000], "skin.toml is larger than the limit of 1 MB"),
        ("skin.toml.txt", Vec::new(), "did you mean skin.toml?"),
    ];
    for (name, bytes, message) in cases {
        let (sandbox, paddle) = (Sandbox::new(), png(&[PINK; 4]));
        let files = [("paddle.png", &paddle[..]), (name, &bytes)];
        for (name, bytes) in &files {
            sandbox.write(&format!("a/{name}"), bytes);
        }
        sandbox.write("a.zip", zip(&files));
        for skin in ["a", "a.zip"] {
            assert_one_message(&sandbox, skin, message, true);
        }
    }
}

#[test]
fn a_file_past_its_limit_is_not_read() {
    for (name, limit) in
        [("font.ttf", 64), ("sounds/wall.wav", 64), ("music.ogg", 200), ("ball.png", 600)]
    {
        let (sandbox, path) = (Sandbox::new(), format!("a/{name}"));
        sandbox.write("a/paddle.png", png(&[PINK; 4]));
        sandbox.write(&path, "");
        std::fs::File::create(sandbox.path(&path)).unwrap().set_len(50 << 30).unwrap();
        assert_one_message(
            &sandbox,
            "a",
            &format!("{name} is larger than the limit of {limit} MB"),
            true,
        );
    }
}

#[test]
fn sprites_that_are_too_large_together_are_not_decoded() {
    // Each has 63 megapixels, by its header.
    let (sandbox, large) = (Sandbox::new(), apng(300, 700, &[PINK]));
    let names = ["ball.png", "paddle.png", "head.png", "body.png", "snake/food.png"];
    let mut files = names.map(|name| (name, &large[..])).to_vec();
    files.push(("skin.toml", b"[colors]\nboard = \"#020202\""));
    for (name, bytes) in &files {
        sandbox.write(&format!("a/{name}"), bytes);
    }
    sandbox.write("a.zip", zip(&files));
    for skin in ["a", "a.zip"] {
        assert_one_message(&sandbox, skin, "at most 256 megapixels in all", false);
        sandbox.run(&format!("render snake --size 96x72 --skin {skin} --out a.png"));
        assert!(sandbox.image("a.png").pixels().any(|pixel| pixel.0 == [2; 3]));
    }
}

#[test]
fn each_kind_of_broken_zip_is_named() {
    let paddle = png(&[PINK; 4]);
    let with = |name: &str, bytes: &[u8]| zip(&[("paddle.png", &paddle), (name, bytes)]);
    let (good, bomb) = (with("ball.png", &paddle), [&paddle[..], &vec![0; 20 << 20]].concat());
    let mut many = rawzip::ZipArchiveWriter::new(Vec::new());
    for index in 0..10_001 {
        many.new_dir(format!("{index}/")).create().unwrap();
    }
    for (bytes, message, is_rest_used) in [
        (good[..good.len() / 2].into(), "a.zip is not a whole zip", false),
        (Vec::new(), "a.zip is not a whole zip", false),
        (zip(&[("readme.txt", b"")]), "a.zip holds nothing", false),
        (many.finish().unwrap(), "the limits are 10,000 files", false),
        (patched(good.clone(), 24, &(513_u32 << 20).to_le_bytes()), "512 MB unpacked", false),
        (
            patched(with("ball.png", &bomb), 24, &999_u32.to_le_bytes()),
            "a.zip/ball.png is damaged",
            true,
        ),
        (patched(good.clone(), 16, b"oops"), "checksum in the zip is wrong", true),
        (patched(good.clone(), 8, &[1]), "ball.png has a password", true),
        (patched(good.clone(), 10, &[14]), "unusual compression", true),
        (with("../ball.png", &paddle), "../ball.png, which leads outside", true),
        (with("/ball.png", &paddle), "leads outside", true),
        (with(r"C:\ball.png", &paddle), "leads outside", true),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a.zip", bytes);
        assert_one_message(&sandbox, "a.zip", message, is_rest_used);
    }
}

#[test]
fn a_mistake_in_skin_toml_costs_only_its_line() {
    for (mistake, message) in [
        (
            "[colors]\ntxet = \"#fff\"",
            "line 2: `txet`: there is no such colour; did you mean text?",
        ),
        ("[colors]\ntext = \"#12345\"", "line 2: `text`: use a colour"),
        ("[colors]\ntext = #222222", "line 2: "),
        ("name = “Mine”", "straight quotes"),
        ("name = \"a\"\nname = \"b\"", "line 2: `name`: an earlier line sets it too"),
        ("[sprites.ball\nframes = 2", "line 1: "),
        ("[sprites.\"../../ball\"]\nframes = 2", "line 1: there is no such sprite"),
        ("[sprites.ball]\npath = \"../ball.png\"", "line 2: `path`: there is no such setting"),
        ("[sprites.ball]\nframes = 0", "line 2: `frames`: use a whole number from 1 to 2000"),
        (&format!("name = {}", "[".repeat(500_000)), "line 1: a line has at most 80 brackets"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a/paddle.png", png(&[PINK; 4]));
        sandbox.write("a/skin.toml", format!("{mistake}\n[colors]\nboard = \"#020202\""));
        assert_one_message(&sandbox, "a", message, true);
        assert_eq!(sandbox.run("render snake --size 96x72 --skin a --out a.png").status, 0);
        assert!(sandbox.image("a.png").pixels().any(|pixel| pixel.0 == [2; 3]), "{message}");
    }
    let sandbox = Sandbox::new();
    sandbox.write("a/paddle.png", png(&[PINK; 4]));
    sandbox.write("a/skin.toml", "[sprites.paddle]\nframes = 3");
    assert_one_message(&sandbox, "a", "paddle.png cannot be cut into 3 frames", false);
}
