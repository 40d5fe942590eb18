//! The keys of `skin.toml` that take a sprite from a pack, and their defaults.

use super::*;
use crate::base::language::Language;

const GREEN: u32 = 0xFF00FF00;
const YELLOW: u32 = 0xFFFFFF00;
const WHITE: u32 = 0xFFFFFFFF;

/// A PNG with a pixel for each letter: red, green, blue, yellow, white, or clear for a full stop.
fn drawn(rows: &[&str]) -> Vec<u8> {
    let pixel = |x: u32, y: u32| match rows[y as usize].as_bytes()[x as usize] {
        b'r' => Rgba([255, 0, 0, 255]),
        b'g' => Rgba([0, 255, 0, 255]),
        b'b' => Rgba([0, 0, 255, 255]),
        b'y' => Rgba([255, 255, 0, 255]),
        b'w' => Rgba([255; 4]),
        _ => Rgba([0; 4]),
    };
    encoded(RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, pixel), ImageFormat::Png)
}

/// A sprite's frames at a size, in the letters of [`drawn`], with `/` between rows and a space
/// between frames.
fn letters(sprite: &CustomSprite, [width, height]: [u32; 2]) -> String {
    let letter = |&pixel: &u32| match pixel {
        RED => 'r',
        GREEN => 'g',
        BLUE => 'b',
        YELLOW => 'y',
        WHITE => 'w',
        0 => '.',
        _ => '?',
    };
    let frame = |index| {
        let mut canvas = Canvas::transparent(width, height);
        let scaled = sprite.picture.scaled(index, sprite.fit, None, (width, height));
        canvas.blit(&scaled, PixelRect::new(0, 0, width, height), BlitStyle::PLAIN);
        let rows = canvas.pixels().chunks(width as usize);
        rows.map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>().join("/")
    };
    (0..sprite.picture.frame_count()).map(frame).collect::<Vec<_>>().join(" ")
}

/// A scanner of the skin `skin`, which holds these files, and of the assets folder `assets`.
fn skin_of(files: &[(&str, &[u8])]) -> (Arc<MemoryFiles>, Scanner) {
    let memory = Arc::new(MemoryFiles::default());
    for (name, bytes) in files {
        memory.put(format!("skin/{name}"), bytes);
    }
    let skin = Some(Package::at("skin".into(), true));
    let sources = Sources { skin, ..Sources::loose(vec!["assets".into()]) };
    (memory.clone(), CATALOGUE.scanner(memory, sources, Wanted::Everything))
}

/// Breakout's sprite `name`, unscaled, when its table has these lines and names `PNG/Sheet.png`.
fn cut(name: &str, lines: &str, image: &[&str], atlas: (&str, &str)) -> Result<String, Vec<Cause>> {
    let toml = format!("[sprites.{name}]\nfile = 'PNG/Sheet.png'\n{lines}");
    let (_, mut scanner) = skin_of(&[
        ("skin.toml", toml.as_bytes()),
        ("PNG/Sheet.png", &drawn(image)),
        (atlas.0, atlas.1.as_bytes()),
    ]);
    let skin = scanner.load();
    let causes: Vec<Cause> = scanner.errors().into_iter().map(|error| error.cause).collect();
    if !causes.is_empty() {
        return Err(causes);
    }
    let sprite = skin.sprite(art("breakout", name)).unwrap();
    Ok(letters(sprite, sprite.picture.size))
}

fn ball(lines: &str, image: &[&str]) -> String {
    cut("ball", lines, image, ("readme.txt", "")).unwrap()
}

#[test]
fn a_rectangle_of_any_image_can_be_turned_and_then_flipped() {
    let sheet = ["wwww", "wrgw", "wbyw"];
    for (lines, expected) in [
        ("", "rg/by"),
        ("turn = 90", "br/yg"),
        ("turn = 180", "yb/gr"),
        ("turn = 270", "gy/rb"),
        ("flip = 'horizontal'", "gr/yb"),
        ("flip = 'Vertical'", "by/rg"),
        ("turn = 90\nflip = 'horizontal'", "rb/gy"),
    ] {
        assert_eq!(ball(&format!("rect = [1, 1, 2, 2]\n{lines}"), &sheet), expected, "{lines}");
    }
}

#[test]
fn a_ground_is_cleared_only_where_it_is_joined_to_the_border() {
    let ring = ["wwwww", "wrrrw", "wrwrw", "wrrrw", "wwwww"];
    assert_eq!(ball("transparent = '#FFF'", &ring), "...../.rrr./.rwr./.rrr./.....");
    assert_eq!(ball("transparent = '#FFF'\ntrim = true", &ring), "rrr/rwr/rrr");
}

#[test]
fn margins_go_by_default_only_if_that_brings_an_image_nearer_to_its_box() {
    assert_eq!(ball("", &["..rg..", "..by.."]), "rg/by");
    assert_eq!(ball("trim = false", &["..rg..", "..by.."]), "..rg../..by..");
    assert_eq!(ball("", &["...", "rgb", "..."]), ".../rgb/...");
    // The frames of an animation lose the same margins, so that it does not jump.
    assert_eq!(ball("frames = 2\ncolumns = 2", &[".r....g.", "......g."]), "r./.. .g/.g");
}

#[test]
fn frames_run_in_the_way_that_suits_the_box_unless_columns_are_given() {
    assert_eq!(ball("frames = 4", &["rgby"]), "r g b y");
    assert_eq!(ball("frames = 4", &["r", "g", "b", "y"]), "r g b y");
    assert_eq!(ball("frames = 4", &["rg", "by"]), "r g b y");
    assert_eq!(ball("frames = 3\ncolumns = 2", &["rg", "by"]), "r g b");
    assert_eq!(ball("frames = 2\ncolumns = 1", &["rrgg", "bbyy"]), "rrgg bbyy");
    let uneven = cut("ball", "frames = 3", &["rg", "by"], ("readme.txt", ""));
    assert_eq!(uneven, Err(vec![Cause::UnevenStrip(3)]));
}

#[test]
fn a_long_paddle_keeps_its_ends_and_the_other_fits_can_be_chosen() {
    let fitted = |toml: &str, image: &[&str], size| {
        let (_, mut scanner) =
            skin_of(&[("skin.toml", toml.as_bytes()), ("paddle.png", &drawn(image))]);
        letters(scanner.load().sprite(art("breakout", "paddle")).unwrap(), size)
    };
    assert_eq!(fitted("", &["rgb"], [9, 1]), "rgggggggb");
    assert_eq!(fitted("", &["rgb", "rgb"], [9, 1]), "rrrgggbbb");
    assert_eq!(fitted("sprites.paddle.fit = 'stretch'", &["rgb"], [9, 1]), "rrrgggbbb");
    assert_eq!(fitted("sprites.paddle.fit = 'contain'", &["rgb"], [9, 1]), "...rgb...");
    assert_eq!(fitted("sprites.paddle.fit = 'caps'", &["r", "g", "b"], [1, 5]), "r/g/g/g/b");
}

#[test]
fn the_beginners_images_get_the_shapes_of_their_boxes() {
    let load = |name: &str| {
        let sources = Sources::loose(vec![input(&format!("skins/{name}"))]);
        CATALOGUE.scanner(Arc::new(Disk), sources, Wanted::Everything).load()
    };
    let skin = load("strip-vertical");
    let food = &skin.sprite(art("snake", "food")).unwrap().picture;
    assert_eq!((food.size, food.frame_count()), ([16, 16], 4));
    let skin = load("wide-margin");
    let [width, height] = skin.sprite(art("breakout", "paddle")).unwrap().picture.size;
    assert!((6..8).contains(&(width / height)), "{width}×{height}");
    let skin = load("white-ground");
    let grounds: Vec<_> =
        skin.solid_grounds().map(|(sprite, color)| (&*sprite.stem, color)).collect();
    assert_eq!(grounds, [("ball", Color::WHITE)]);
}

const KENNEY: &str = r#"<?xml version="1.0"?>
<TextureAtlas imagePath="sprites.png">
  <SubTexture name="ballBlue.png" x="0" y="1" width="1" height="1"/>
  <SubTexture name="ballGreen.png" x="1" y="0" width="1" height="1"/>
</TextureAtlas>"#;
const TEXTURE_PACKER: &str = r#"{"frames": {"wide.png": {"frame": {"x": 0, "y": 0, "w": 2, "h": 1},
  "rotated": true, "spriteSourceSize": {"x": 0, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 2, "h": 2}}},
  "meta": {"image": "Sheet.png"}}"#;
const ASEPRITE: &str = r#"{"frames": [
  {"filename": "a 0", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 50},
  {"filename": "a 1", "frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 50},
  {"filename": "a 2", "frame": {"x": 0, "y": 1, "w": 1, "h": 1}, "duration": 50}],
  "meta": {"frameTags": [{"name": "spin", "from": 1, "to": 2, "direction": "reverse"},
    {"name": "pulse", "from": 0, "to": 2, "direction": "pingpong"}]}}"#;

fn region(name: &str, atlas: (&str, &str)) -> Result<String, Vec<Cause>> {
    cut("ball", &format!("region = '{name}'"), &["rg", "by"], atlas)
}

#[test]
fn a_region_comes_from_the_atlas_beside_its_image() {
    assert_eq!(region("ballblue", ("PNG/sheet.xml", KENNEY)).unwrap(), "b");
    assert_eq!(region("ballGreen.png", ("PNG/Sheet.xml", KENNEY)).unwrap(), "g");
    assert_eq!(region("wide", ("PNG/other.json", TEXTURE_PACKER)).unwrap(), "../rb");
    assert_eq!(region("spin", ("PNG/Sheet.json", ASEPRITE)).unwrap(), "b g");
    assert_eq!(region("pulse", ("PNG/Sheet.json", ASEPRITE)).unwrap(), "r g b g");
}

#[test]
fn each_mistake_in_a_pack_gets_one_message() {
    let no_region = Err(vec![Cause::NoSuchRegion("ball".into())]);
    assert_eq!(region("ball", ("PNG/Sheet.xml", KENNEY)), no_region);
    assert_eq!(region("ball", ("Sheet.xml", KENNEY)), no_region);
    let outside = KENNEY.replace(r#"y="1""#, r#"y="4294967295""#);
    let part_outside = Err(vec![Cause::PartOutside("2×2".into())]);
    assert_eq!(region("ballBlue", ("PNG/Sheet.xml", &outside)), part_outside);
    let huge = TEXTURE_PACKER.replace(r#""w": 2, "h": 2"#, r#""w": 99999, "h": 99999"#);
    assert_eq!(region("wide", ("PNG/Sheet.json", &huge)), Err(vec![Cause::ImageTooLarge]));
    let thin = TEXTURE_PACKER.replace(r#""w": 2, "h": 2"#, r#""w": 2000000, "h": 2"#);
    assert_eq!(region("wide", ("PNG/Sheet.json", &thin)), Err(vec![Cause::ImageTooLarge]));
    let attributes =
        format!("<a{}/>", (0..100_000).map(|n| format!(" a{n}=''")).collect::<String>());
    let deep = "<a>".repeat(200_000);
    let late_tag = ASEPRITE.replace(r#""to": 2"#, r#""to": 3"#);
    for broken in [
        "",
        &KENNEY[..150],
        &KENNEY[..KENNEY.rfind("</").unwrap()],
        &ASEPRITE[..150],
        &deep,
        &attributes,
        &"[".repeat(200_000),
        &late_tag,
    ] {
        let causes = region("spin", ("PNG/Sheet.xml", broken)).unwrap_err();
        assert!(matches!(causes[..], [Cause::BrokenAtlas(_)]), "{causes:?}");
    }
    for path in ["nothing.png", "../assets/ball.png", "/assets/ball.png"] {
        let toml = format!("sprites.paddle.file = '{path}'");
        let (files, mut scanner) = skin_of(&[("skin.toml", toml.as_bytes())]);
        files.put("assets/ball.png", png());
        assert!(scanner.load().sprite(art("breakout", "paddle")).is_none());
        assert!(matches!(&scanner.errors()[..], [SkinError { cause: Cause::NoSuchImage(_), .. }]));
    }
}

#[test]
fn a_json_file_that_is_no_atlas_is_no_fault() {
    let (_, mut scanner) = skin_of(&[
        ("skin.toml", b"[sprites.ball]\nfile = 'sprites.png'\nregion = 'ballBlue'"),
        ("sprites.png", &png()),
        ("credits.json", b"[]"),
        ("sheet.xml", KENNEY.as_bytes()),
    ]);
    assert!(scanner.load().sprite(art("breakout", "ball")).is_some());
    assert_eq!([scanner.errors(), scanner.unused()].concat(), []);
}

#[test]
fn a_file_or_a_region_that_is_mistyped_during_play_keeps_its_last_good_picture() {
    let toml = |file, region| format!("[sprites.ball]\nfile = '{file}'\nregion = '{region}'");
    let (files, mut scanner) =
        skin_of(&[("a.png", &drawn(&["rg", "by"])), ("a.xml", KENNEY.as_bytes())]);
    for (file, region, shown, error_count) in [
        ("a.png", "ballBlue", "b", 0),
        ("a.pn", "ballBlue", "b", 1),
        ("a.png", "ballG", "b", 1),
        ("a.png", "ballGreen", "g", 0),
    ] {
        files.put("skin/skin.toml", toml(file, region));
        assert_eq!(letters(scanner.load().sprite(art("breakout", "ball")).unwrap(), [1, 1]), shown);
        assert_eq!(scanner.errors().len(), error_count);
    }
}

#[test]
fn a_sprite_s_own_file_is_named_as_unused_once_another_takes_its_place() {
    let toml = b"sprites.ball.file = 'a.png'";
    let (_, mut scanner) = skin_of(&[("skin.toml", toml), ("a.png", &png()), ("ball.png", &png())]);
    scanner.load();
    let hidden =
        SkinError { path: "skin/ball.png".into(), cause: Cause::Hidden("skin/a.png".into()) };
    assert_eq!(scanner.unused(), [hidden]);
}

#[test]
fn no_damage_to_an_atlas_panics() {
    let mut chance = Chance::new(26);
    for atlas in [KENNEY, TEXTURE_PACKER, ASEPRITE] {
        for _ in 0..500 {
            let mut bytes = atlas.as_bytes().to_vec();
            bytes[chance.below(atlas.len())] = b"09-\"<{,"[chance.below(7)];
            atlas::check_parsing(&String::from_utf8(bytes).unwrap());
        }
    }
}

#[test]
fn an_assets_folder_can_name_an_image_in_any_subfolder() {
    let (files, mut scanner) = skin_of(&[]);
    files.put("assets/skin.toml", "sprites.ball.file = 'art/Round/one.png'");
    files.put("assets/Art/Round/One.png", png());
    let ball = scanner.load().path(art("breakout", "ball")).map(PathBuf::from);
    assert_eq!(ball, Some("assets/Art/Round/One.png".into()));
    assert_eq!(scanner.unused(), []);
}

#[test]
fn many_sprites_from_one_large_image_count_towards_the_limit() {
    let sprites = CATALOGUE.art().into_iter().zip(1..);
    let table = |(art, x): (&Art, u32)| {
        format!("[sprites.'{}']\nfile = 'a.png'\nrect = [{x}, 0, 7000, 7000]\n", art.stem())
    };
    let toml: String = sprites.map(table).collect();
    let (_, mut scanner) = skin_of(&[("skin.toml", toml.as_bytes()), ("a.png", &png())]);
    scanner.load();
    assert!(matches!(&scanner.errors()[..], [SkinError { cause: Cause::SpritesTooLarge, .. }]));
}

#[test]
fn a_skin_that_is_first_hides_the_loose_files_and_otherwise_they_cover_it() {
    let (files, mut scanner) = skin_of(&[("ball.png", &png()), ("brick.png", &png())]);
    for name in ["ball", "brick-red", "paddle"] {
        files.put(format!("assets/{name}.png"), png());
    }
    let origins = |skin: &Skin| {
        ["ball", "brick-red", "paddle"]
            .map(|name| skin.shown(art("breakout", name)).unwrap().origin)
    };
    let covered = scanner.load();
    assert_eq!((origins(&covered), covered.loose_file_count), ([Origin::Loose; 3], 3));
    scanner.sources.is_skin_first = true;
    let first = scanner.load();
    assert_eq!(origins(&first), [Origin::Skin, Origin::Skin, Origin::Loose]);
    assert_eq!((first.loose_file_count, scanner.unused()), (3, vec![]));
    assert_ne!(first.revision(), covered.revision());
}

#[test]
fn no_name_in_a_zip_becomes_a_path_from_the_root_once_its_top_folder_is_left_out() {
    let mut bytes = Vec::new();
    let mut zip = rawzip::ZipArchiveWriter::new(&mut bytes);
    for name in ["top/skin.toml", "top/_etc/a.png", "top/C_/b.png", "top/C_c.png"] {
        let (mut entry, config) = zip.new_file(name).start().unwrap();
        let (_, descriptor) = config.wrap(&mut entry).finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap();
    // The writer would mend these names.
    for (written, meant) in [(b"/_e", b"//e"), (b"/C_", b"/C:")] {
        while let Some(at) = bytes.windows(3).position(|found| found == written) {
            bytes[at..at + 3].copy_from_slice(meant);
        }
    }
    let files = MemoryFiles::default();
    files.put("a.zip", bytes);
    let files: Arc<dyn crate::base::files::Files> = Arc::new(files);
    let pack = Pack::open(&files, &Package::at("a.zip".into(), false), &CATALOGUE.asset_names());
    let names: Vec<String> = pack.unwrap().files.into_iter().map(|file| file.name).collect();
    assert_eq!(names, ["etc/a.png", "skin.toml"]);
}

#[test]
fn eighty_unused_images_take_one_line() {
    let (files, mut scanner) = skin_of(&[("ball.png", &png())]);
    for number in 0..80 {
        files.put(format!("skin/PNG/element_{number:02}.png"), png());
    }
    scanner.load();
    let lines = SkinError::summary(&scanner.unused(), &Language::default());
    assert!(
        matches!(&lines[..], [line] if line.contains("79 more, such as element_01.png")),
        "{lines:?}"
    );
}
