//! Named skins, `skin.toml`, animation, and the artist's tools.

use std::fs;

use image::{Delay, Frame, RgbaImage};

use crate::{Sandbox, fixture, png, zip};

pub const PINK: [u8; 3] = [255, 0, 170];
pub const LIME: [u8; 3] = [120, 255, 0];
const BUILTIN: [&str; 3] = ["contrast", "paper", "pixel"];

impl Sandbox {
    /// How many pixels of a rendered frame have a colour.
    pub fn count(&self, arguments: &str, color: [u8; 3]) -> usize {
        self.render(arguments).pixels().filter(|pixel| pixel.0 == color).count()
    }

    fn source(&self, sprite: &str, flags: &str) -> String {
        let rows = self.json(&format!("assets list --json {flags}"));
        let row = rows.iter().find(|row| {
            sprite == format!("{}/{}", row["mode"].as_str().unwrap(), row["name"].as_str().unwrap())
        });
        row.unwrap()["source"].as_str().unwrap().into()
    }
}

/// An APNG whose header says `count` frames, with a frame of 50 ms for each colour.
pub fn apng(side: u32, count: u32, colors: &[[u8; 3]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut file, side, side);
    encoder.set_color(::png::ColorType::Rgb);
    encoder.set_animated(count, 0).and_then(|()| encoder.set_frame_delay(5, 100)).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for color in colors {
        writer.write_image_data(&color.repeat((side * side) as usize)).unwrap();
    }
    drop(writer);
    file
}

pub fn gif(colors: &[[u8; 3]]) -> Vec<u8> {
    let (mut file, delay) = (Vec::new(), Delay::from_numer_denom_ms(50, 1));
    let frame = |&[r, g, b]: &[u8; 3]| {
        Frame::from_parts(RgbaImage::from_pixel(1, 1, [r, g, b, 255].into()), 0, 0, delay)
    };
    image::codecs::gif::GifEncoder::new(&mut file).encode_frames(colors.iter().map(frame)).unwrap();
    file
}

#[test]
fn a_zip_works_however_it_was_made_and_is_not_unpacked() {
    let (paddle, junk) = (&png(&[PINK; 4])[..], &b"\0\x05\x16\x07"[..]);
    let layouts: [&[(&str, &[u8])]; 5] = [
        &[("paddle.png", paddle)],
        &[("bounce/paddle.png", paddle), ("readme.txt", junk)],
        &[
            ("My Skin/Bounce/Paddle.PNG", paddle),
            ("__MACOSX/My Skin/Bounce/._Paddle.PNG", junk),
            (".DS_Store", junk),
            ("My Skin/Thumbs.db", junk),
        ],
        &[(r"mine\v2\bounce\paddle.png", paddle), ("LICENSE", junk)],
        &[("./paddle.png", paddle)],
    ];
    for layout in layouts {
        let sandbox = Sandbox::new();
        sandbox.write("home/assets/skins/Mine.ZIP", zip(layout));
        assert_eq!(sandbox.count("bounce --skin mine", PINK), 2000, "{}", layout[0].0);
        assert_eq!(sandbox.ok("assets check --skin home/assets/skins/Mine.ZIP").lines().count(), 1);
        assert_eq!(sandbox.ok("assets skins"), "contrast\nMine\npaper\npixel\n");
        assert_eq!(sandbox.path("home/assets/skins").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_named_skin_comes_before_the_usual_folders_and_only_the_window_takes_the_one_in_the_settings() {
    let sandbox = Sandbox::new();
    let plain = sandbox.render("snake");
    sandbox.write("home/settings.toml", "skin = \"paper\"");
    assert!(sandbox.render("snake") == plain && sandbox.render("snake --skin default") == plain);
    sandbox.ok("assets export assets");
    assert!(
        sandbox.render("snake --skin paper")
            == sandbox.render("snake --skin paper --assets builtin")
    );
    sandbox.paint("assets/brick.png", PINK);
    let brick = |flags| sandbox.source("breakout/brick-red", flags);
    assert_eq!(brick("--skin paper"), "(built-in)/paper/breakout/brick-red.png");
    assert_eq!(brick("--skin paper --assets assets"), "assets/brick.png");
    // What the skin lacks still comes from the usual folders.
    assert_eq!(sandbox.source("breakout-classic/brick", "--skin paper"), "assets/brick.png");
    assert_eq!(
        sandbox.source("breakout/ball", "--skin PAPER"),
        "(built-in)/paper/breakout/ball.png"
    );
    assert_eq!(sandbox.source("bounce/ball", "--skin paper"), "built-in");
    let ran = sandbox.run("render snake --skin papier --out a.png");
    assert!(ran.status == 2 && ran.err.contains("default, contrast, paper, pixel"), "{}", ran.err);
}

#[test]
fn an_export_has_a_file_for_every_row_and_any_edit_of_one_is_used() {
    let sandbox = Sandbox::new();
    sandbox.ok("assets export skin");
    for row in sandbox.json("assets list --json --skin skin") {
        let image = sandbox.image(&format!(
            "skin/{}/{}.png",
            row["mode"].as_str().unwrap(),
            row["name"].as_str().unwrap()
        ));
        assert!(
            row["source"] == "built-in"
                && u64::from(image.height()) >= row["height"].as_u64().unwrap(),
            "{row}"
        );
    }
    let tenths_of_a_second =
        sandbox.path("skin/sounds/level-cleared.wav").metadata().unwrap().len() / (2 * 4410);
    assert_eq!(tenths_of_a_second, 5);
    assert_eq!(sandbox.ok("assets check --skin skin"), "sprites replaced: 0; files unusable: 0\n");
    let frames = fixture("frames");
    assert!(sandbox.ok(&format!("snapshot {frames:?} --skin skin")).ends_with(" 0 failed\n"));

    sandbox.image("skin/snake/item.png").save(sandbox.path("skin/snake/item.png")).unwrap();
    assert_eq!(sandbox.source("snake/ghost", "--skin skin"), "skin/snake/item.png");
    let toml = fs::read_to_string(sandbox.path("skin/skin.toml")).unwrap();
    sandbox.write("skin/skin.toml", toml.replace("#1F2450", "#f0a"));
    assert!(sandbox.count("snake --skin skin", PINK) > 50_000);
    sandbox.ok("assets sheet --skin skin --out sheet.png");
    assert!(sandbox.image("sheet.png").pixels().any(|pixel| pixel.0 == PINK));
}

#[test]
fn each_built_in_skin_is_complete_and_legible_and_can_be_exported_to_start_from() {
    let sandbox = Sandbox::new();
    let folder = fixture("../assets/builtin/skins");
    assert!(
        BUILTIN
            .map(|skin| folder.join(format!("{skin}.zip")).metadata().unwrap().len())
            .iter()
            .sum::<u64>()
            < 1_000_000
    );
    const FULL: [&str; 5] = ["breakout", "snake", "fifteen", "breakout-duel", "snake-arena"];
    for skin in BUILTIN {
        for row in sandbox.json(&format!("assets list --json --skin {skin}")) {
            let is_full = FULL.contains(&row["mode"].as_str().unwrap());
            assert_eq!(row["source"] != "built-in", is_full, "{skin}: {row}");
        }
        sandbox.ok(&format!("assets check --skin {skin}"));
        sandbox.ok(&format!("assets export my-{skin} --skin {skin}"));
        assert_eq!(crate::files(&sandbox.path(&format!("my-{skin}/sounds")), "ogg").len(), 14);
        assert!(
            sandbox.render(&format!("snake --skin my-{skin}"))
                == sandbox.render(&format!("snake --skin {skin}"))
        );
        let trace = "trace breakout --autoplay --to 300";
        assert_eq!(sandbox.ok(&format!("{trace} --skin {skin}")), sandbox.ok(trace));
    }
}

#[test]
fn every_kind_of_animation_shows_the_frame_of_its_tick() {
    let strip = "[sprites.paddle]\nframes = 2\ncolumns = 2\nframe_ms = 50";
    for (name, file, toml) in [
        ("paddle.png", apng(2, 2, &[PINK, LIME]), ""),
        ("paddle.gif", gif(&[PINK, LIME]), ""),
        ("bounce/paddle.png", png(&[PINK, LIME]), strip),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("assets/{name}"), file);
        sandbox.write("assets/skin.toml", toml);
        let pink = [4, 5, 9, 10].map(|tick| sandbox.count(&format!("bounce --tick {tick}"), PINK));
        assert_eq!(pink, [2000, 0, 0, 2000], "{name}");
        // One camera draws all of these, and repaints only what changed.
        sandbox.write("a.replay", "centicade-replay 1\nmode bounce\n4 snapshot a\n5 snapshot b");
        sandbox.ok("snapshot a.replay --assets assets --update");
        assert!(sandbox.image("a.b.png") == sandbox.render("bounce --tick 5"), "{name}");
    }
}

#[test]
fn smooth_and_tint_do_what_they_say() {
    let sandbox = Sandbox::new();
    sandbox.write("assets/paddle.png", png(&[PINK, LIME]));
    sandbox.write("assets/brick.png", png(&[LIME]));
    let counts = || (sandbox.count("bounce", PINK), sandbox.count("breakout", LIME));
    let (crisp, tinted) = counts();
    sandbox.write(
        "assets/skin.toml",
        "[sprites.paddle]\nsmooth = true\n[sprites.brick]\ntint = false",
    );
    let (smooth, untinted) = counts();
    assert!(
        crisp == 1000 && smooth < 900 && untinted > tinted + 20_000,
        "{smooth} {tinted} {untinted}"
    );
}

#[test]
fn a_font_and_a_translation_come_from_a_zip_with_ours_behind_them() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.zip",
        zip(&[("a/font.ttf", dejavu::serif::regular()), ("a/languages/fr.ftl", b"score = Points")]),
    );
    let frames = ["", "--skin a.zip", "--skin a.zip --lang fr"]
        .map(|flags| sandbox.render(&format!("snake {flags}")));
    assert!(frames[0] != frames[1] && frames[1] != frames[2]);
    assert!(sandbox.render("snake-console --skin a.zip") == sandbox.render("snake-console"));
}

#[test]
fn a_picture_is_used_for_one_game_of_fifteen() {
    let sandbox = Sandbox::new();
    sandbox.paint("holiday.png", PINK);
    assert!(sandbox.count("fifteen --picture holiday.png --skin pixel", PINK) > 100_000);
    sandbox.write("notes.png", "");
    for (arguments, status, cause) in [
        ("fifteen --picture gone.png", 1, "gone.png cannot be read"),
        ("fifteen --picture notes.png", 1, "notes.png is not an image"),
        ("snake --picture holiday.png", 2, "--picture is for fifteen"),
    ] {
        let ran = sandbox.run(&format!("render {arguments} --out a.png"));
        assert!(ran.status == status && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn check_warns_of_text_and_balls_that_would_not_show() {
    let sandbox = Sandbox::new();
    sandbox.paint("assets/bounce/background.png", [250; 3]);
    sandbox.paint("assets/breakout-classic/background.png", [0; 3]);
    sandbox.write("assets/skin.toml", "[colors]\nbutton = \"#EEEEEE\"");
    let ran = sandbox.run("assets check");
    for warning in [
        "bounce/ball will be hard to see on assets/bounce/background.png",
        "text in #000000 will be hard to see on assets/breakout-classic/background.png",
        "colors.text will be hard to see on colors.button",
    ] {
        assert!(ran.status == 0 && ran.err.contains(warning), "{}", ran.err);
    }
}
