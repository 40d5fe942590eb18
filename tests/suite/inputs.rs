//! Files as people save them, from `tests/inputs`, and limits that a system may set.

use std::fs::{self, File};

use crate::{Sandbox, fixture};

pub fn input(name: &str) -> String {
    shlex::try_quote(fixture("inputs").join(name).to_str().unwrap()).unwrap().into()
}

#[test]
fn boards_from_textbooks_are_solved() {
    for (name, moves) in
        [("grid", "4"), ("two-grids", "1 2"), ("underscore", "2"), ("brackets", "2")]
    {
        let file = File::open(fixture(&format!("inputs/boards/{name}.txt"))).unwrap();
        let output = Sandbox::new().command("solve").stdin(file).output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        let counts = Vec::from_iter(out.lines().filter_map(|line| line.split(' ').next()));
        assert_eq!((output.status.code(), &*counts.join(" ")), (Some(0), moves), "{name}");
    }
}

#[test]
fn each_skin_is_used_or_named() {
    let sandbox = Sandbox::new();
    let builtin = sandbox.render("bounce");
    for (name, is_used, message) in [
        ("webp", true, ""),
        ("double-size", true, ""),
        ("no-end-marker", true, "paddle.jpg has no end marker"),
        ("nested", false, "paddle.png is not used, because it is in a folder of its own; move it"),
        ("sheet", false, "drop it on the window to choose one"),
    ] {
        let assets = format!("--assets {}", input(&format!("skins/{name}")));
        let ran = sandbox.run(&format!("assets check {assets}"));
        assert!(ran.status == 0 && ran.err.contains(message), "{name}: {}", ran.err);
        assert_eq!(ran.err.lines().count(), usize::from(!message.is_empty()), "{name}");
        sandbox.run(&format!("render bounce {assets} --out a.png"));
        assert_eq!(sandbox.image("a.png") != builtin, is_used, "{name}");
    }
}

#[test]
fn our_fonts_draw_what_a_skins_font_cannot_and_the_check_says_so() {
    let sandbox = Sandbox::new();
    for (name, language, message) in [
        ("font-bitmap-only", "en", "font.ttf is not a font"),
        ("font-blank-cyrillic", "ru", "font.ttf cannot draw"),
    ] {
        let skin = format!("--skin {}", input(&format!("skins/{name}")));
        let check = sandbox.run(&format!("assets check {skin}"));
        assert!(check.err.contains(message), "{name}: {}", check.err);
        let builtin = sandbox.render(&format!("snake --lang {language}"));
        sandbox.run(&format!("render snake --lang {language} {skin} --out a.png"));
        // The caption over the score.
        let caption = |frame: &image::RgbImage| {
            frame.pixels().filter(|pixel| pixel.0 == [0xA3, 0xAA, 0xDB]).count() as f32
        };
        let share = caption(&sandbox.image("a.png")) / caption(&builtin);
        assert!(share > 0.7, "{name}: {share}");
    }
}

#[test]
fn text_in_the_colour_of_its_ground_is_drawn_in_another() {
    let sandbox = Sandbox::new();
    sandbox.ok("assets export skin");
    let toml = fs::read_to_string(sandbox.path("skin/skin.toml")).unwrap();
    let colors = toml.lines().filter_map(|line| line.split_once(" = \"#"));
    let white = String::from_iter(colors.map(|(name, _)| format!("{name} = \"#FFFFFF\"\n")));
    sandbox.write("white/skin.toml", format!("[colors]\n{white}"));
    assert!(sandbox.count("snake --skin white", [0; 3]) > 500);
}

#[test]
fn the_check_names_the_scripts_that_cannot_be_drawn() {
    let ran = Sandbox::new().run(&format!("assets check --skin {}", input("skins/languages")));
    let warning =
        "ar.ftl has writing that Centicade cannot draw: Arabic, Devanagari, Hebrew, Thai.";
    assert!(ran.err.trim_end().ends_with(warning) && ran.err.lines().count() == 1, "{}", ran.err);
}

#[test]
fn a_level_set_with_a_flaw_plays_and_its_line_is_named() {
    let sandbox = Sandbox::new();
    for (name, status, message) in [
        ("StrayCharacter", 1, ": line 49: ',' in column 7"),
        ("Latin1", 0, ": line 3: it is not UTF-8"),
    ] {
        let file = input(&format!("levels/{name}"));
        let checked = sandbox.run(&format!("levels {file}"));
        let played = sandbox.run(&format!("trace breakout --set levels={file} --to 0"));
        assert_eq!((checked.status, played.status), (status, 0), "{name}");
        for err in [checked.err, played.err] {
            assert!(err.lines().count() == 1 && err.contains(message), "{err}");
        }
    }
    let file = input("levels/StrayCharacter");
    let ran = sandbox.run(&format!("trace breakout --set levels={file} --set level=2 --to 0"));
    assert!(ran.out.contains(r#""bricks_left":11,"#), "{}", ran.out);
}

#[test]
fn a_replay_in_utf_16_plays_like_a_clean_one() {
    let (sandbox, text) =
        (Sandbox::new(), "centicade-replay 1\r\nmode bounce\r\n0 press left\r\n9 end");
    sandbox.write("a.replay", text);
    let units = [0xFEFF].into_iter().chain(text.encode_utf16());
    sandbox.write("b.replay", Vec::from_iter(units.flat_map(u16::to_le_bytes)));
    assert_eq!(sandbox.ok("trace b.replay"), sandbox.ok("trace a.replay"));
}

#[test]
#[cfg(unix)]
fn a_limit_on_file_sizes_gets_one_message_and_leaves_the_old_file_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("out/a.png", "old");
    let output = std::process::Command::new("sh")
        .args(["-c", "ulimit -f 0; exec \"$0\" render bounce --assets builtin --out out/a.png"])
        .arg(env!("CARGO_BIN_EXE_centicade"))
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    let err = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && err.contains("cannot write out/a.png"), "{err}");
    assert_eq!(fs::read(sandbox.path("out/a.png")).unwrap(), b"old");
    assert_eq!(sandbox.path("out").read_dir().unwrap().count(), 1);
}

#[test]
fn the_crates_that_decide_pixels_are_pinned() {
    let manifest = fs::read_to_string(fixture("../Cargo.toml")).unwrap();
    for name in ["ttf-parser", "zeno", "libm", "zune-jpeg"] {
        let line = manifest.lines().find(|line| line.starts_with(&format!("{name} = "))).unwrap();
        assert!(line.contains("\"="), "{line}");
    }
}

#[test]
fn the_check_names_an_image_that_is_out_of_shape_or_on_a_solid_ground() {
    let sandbox = Sandbox::new();
    let findings = |skin: &str| sandbox.run(&format!("assets check --skin {skin}")).err;
    for fine in ["strip-vertical", "wide-margin"] {
        assert_eq!(findings(&input(&format!("skins/{fine}"))), "");
    }
    sandbox
        .write("a/ball.png", std::fs::read(fixture("inputs/skins/white-ground/ball.png")).unwrap());
    let advice = findings("a");
    let (_, line) = advice.split_once("with the line: ").expect(&advice);
    sandbox.write("a/skin.toml", line);
    assert_eq!(findings("a"), "");

    sandbox.write(
        "a/food.png",
        std::fs::read(fixture("inputs/skins/strip-vertical/food.png")).unwrap(),
    );
    assert!(findings("a").contains("food.png is stretched far out of shape (16×64 → food 12×24)"));
}

#[test]
fn an_export_of_a_skin_has_the_images_that_its_settings_name() {
    let sandbox = Sandbox::new();
    sandbox.paint("a/PNG/orb.png", crate::themes::PINK);
    sandbox.write("a/skin.toml", "[sprites.ball]\nfile = 'PNG/orb.png'");
    sandbox.ok("assets export b --skin a");
    assert!(sandbox.render("bounce --skin b") == sandbox.render("bounce --skin a"));
    assert!(sandbox.render("bounce --skin b") != sandbox.render("bounce"));
}
