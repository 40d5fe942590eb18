mod cutting;
mod reloading;
#[cfg(feature = "cli")]
mod sounds;

use std::fs;
use std::io::Cursor;

use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use super::error::Cause;
use super::picture::EncodedImage;
use super::*;
use crate::CATALOGUE;
use crate::Disk;
use crate::base::chance::Chance;
use crate::base::files::MemoryFiles;
use crate::graphics::render::Renderer;
use crate::graphics::scene::{Fit, Frame, Piece, Scene, SpriteStyle};
use crate::raster::{BlitStyle, Canvas, Color, PixelRect, Rect};

const RED: u32 = 0xFFFF0000;
const BLUE: u32 = 0xFF0000FF;

/// A file in `tests/inputs`.
fn input(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs").join(name)
}

fn art(mode: &str, name: &str) -> &'static Art {
    CATALOGUE.art().into_iter().find(|art| art.mode == mode && art.name == name).unwrap()
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Red on the left and blue on the right.
fn halves(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| {
        if x < width / 2 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) }
    })
}

fn png() -> Vec<u8> {
    encoded(halves(2, 2), ImageFormat::Png)
}

/// A file in memory that holds these bytes.
fn file_of(bytes: &[u8]) -> SkinFile {
    let files = MemoryFiles::default();
    files.put("file", bytes);
    SkinFile::at(Arc::new(files), "file".into())
}

fn open(bytes: &[u8]) -> Result<Picture, Cause> {
    picture_in(&file_of(bytes))
}

fn open_file(path: &Path) -> Result<Picture, Cause> {
    picture_in(&SkinFile::at(Arc::new(Disk), path.into()))
}

fn picture_in(file: &SkinFile) -> Result<Picture, Cause> {
    let (stills, _) = EncodedImage::read(file)?.decode()?;
    Ok(Picture::of_stills(&stills, None))
}

/// The picture's pixels at a size, over white.
fn pixels(picture: &Picture, fit: Fit, width: u32, height: u32) -> Vec<u32> {
    let mut canvas = Canvas::new(width, height);
    canvas.clear(Color::WHITE);
    canvas.blit(
        &picture.scaled(0, fit, None, (width, height)),
        PixelRect::new(0, 0, width, height),
        BlitStyle::PLAIN,
    );
    canvas.pixels().to_vec()
}

/// A scanner of two folders, `first` and `second`, which hold these files.
pub(crate) fn folders(files: &[(&str, &[u8])]) -> (tempfile::TempDir, Scanner) {
    let root = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(root.path().join(name).parent().unwrap()).unwrap();
        fs::write(root.path().join(name), bytes).unwrap();
    }
    let scanner = CATALOGUE.scanner(
        Arc::new(Disk),
        Sources::loose(vec![root.path().join("first"), root.path().join("second")]),
        Wanted::Everything,
    );
    (root, scanner)
}

#[test]
fn a_sprite_is_looked_for_folder_by_folder_and_its_mode_s_own_comes_first() {
    let (ball, png) = (art("breakout-classic", "ball"), png());
    let order = [
        "first/Breakout-Classic/ball.jpeg",
        "first/Ball.PNG",
        "first/ball.jpg",
        "second/breakout-classic/ball.png",
    ];
    let (root, mut scanner) = folders(&order.map(|name| (name, png.as_slice())));
    for name in order {
        assert_eq!(scanner.scan().path(ball), Some(&*root.path().join(name)));
        fs::remove_file(root.path().join(name)).unwrap();
    }
    assert_eq!(scanner.scan().path(ball), None);
}

#[test]
fn an_unedited_export_hides_nothing() {
    let ball = art("breakout-classic", "ball");
    let (root, mut scanner) = folders(&[
        ("first/breakout-classic/ball.png", ball.png().unwrap()),
        ("second/ball.png", &png()),
    ]);
    assert_eq!(scanner.scan().path(ball), Some(&*root.path().join("second/ball.png")));
}

#[test]
fn the_original_fifteen_s_file_names_work() {
    let names = ["first/icon-0.png", "first/icon-15.png", "first/icon-background.jpg"];
    let png = png();
    let (_root, mut scanner) = folders(&names.map(|name| (name, png.as_slice())));
    let skin = scanner.scan();
    assert_eq!(CATALOGUE.art().into_iter().filter(|art| skin.path(art).is_some()).count(), 3);
}

#[test]
fn a_file_cut_short_anywhere_keeps_the_last_good_sprite() {
    for bytes in
        [encoded(halves(32, 32), ImageFormat::Png), encoded(halves(32, 32), ImageFormat::Jpeg)]
    {
        let (root, mut scanner) = folders(&[("first/ball.png", &bytes)]);
        let good = scanner.scan();
        // A PNG's last 16 bytes are checksums and an end marker: its picture is whole without them.
        for length in (0..bytes.len() - 24).step_by(13) {
            fs::write(root.path().join("first/ball.png"), &bytes[..length]).unwrap();
            assert!(
                scanner.load().revision() == good.revision() && scanner.errors().len() == 1,
                "at {length} bytes"
            );
        }
    }
}

#[test]
fn an_image_is_used_in_any_common_format_and_at_any_scale() {
    use ImageFormat::*;
    let ball = art("bounce", "ball");
    let image = RgbaImage::from_pixel(8, 8, Rgba([255, 0, 0, 255]));
    for (name, format) in [
        ("ball.webp", WebP),
        ("ball.gif", Gif),
        ("ball.BMP", Bmp),
        ("ball.tga", Tga),
        ("ball.tif", Tiff),
        ("ball.qoi", Qoi),
        ("ball.ico", Ico),
        ("ball.pam", Pnm),
        ("ball.jfif", Png),
        ("ball@2x.png", Png),
        ("bounce/Ball@0.5x.webp", WebP),
        ("ball_3x.png", Png),
    ] {
        let (_root, mut scanner) =
            folders(&[(&format!("first/{name}"), &encoded(image.clone(), format))]);
        let skin = scanner.load();
        assert_eq!(
            pixels(&skin.sprite(ball).expect(name).picture, Fit::Stretch, 1, 1),
            [RED],
            "{name}"
        );
        assert_eq!((scanner.errors(), scanner.unused()), (vec![], vec![]), "{name}");
    }
}

#[test]
fn a_jpeg_with_no_end_marker_is_used_once_it_has_stopped_changing() {
    let jpeg = encoded(halves(32, 32), ImageFormat::Jpeg);
    let (_root, mut scanner) = folders(&[("first/ball.jpg", &jpeg[..jpeg.len() - 2])]);
    let ball = art("bounce", "ball");
    assert!(scanner.scan().sprite(ball).is_none());
    let shown = pixels(&scanner.settle().sprite(ball).unwrap().picture, Fit::Stretch, 32, 32);
    assert_eq!(shown, pixels(&open(&jpeg).unwrap(), Fit::Stretch, 32, 32));
    assert_eq!(
        scanner.errors().into_iter().map(|error| error.cause).collect::<Vec<_>>(),
        [Cause::NoEndMarker]
    );
}

#[test]
fn a_file_of_the_same_size_and_date_is_reloaded() {
    let [red, blue] = [[255, 0, 0], [0, 0, 255]]
        .map(|color| encoded(RgbImage::from_pixel(1, 1, Rgb(color)), ImageFormat::Bmp));
    let (root, mut scanner) = folders(&[("first/ball.bmp", &red)]);
    let path = root.path().join("first/ball.bmp");
    let date = path.metadata().unwrap().modified().unwrap();
    scanner.scan();
    fs::write(&path, blue).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(date).unwrap();
    assert_eq!(
        pixels(&scanner.scan().sprite(art("bounce", "ball")).unwrap().picture, Fit::Stretch, 1, 1),
        [BLUE]
    );
}

#[test]
fn every_file_that_is_not_used_is_named_with_what_to_do() {
    let builtin = art("breakout", "ball").png().unwrap();
    let quiet: [(_, &[u8]); 7] = [
        ("first/ball.png", &png()),
        ("first/README.md", b""),
        ("first/.git/ball.png", b""),
        ("first/__MACOSX/ball.png", b""),
        ("first/levels/Mine", b""),
        ("first/breakout/ball.png", builtin),
        ("first/builtin/breakout/ball.png", builtin),
    ];
    type Expected = fn(&dyn Fn(&str) -> String) -> Cause;
    let cases: [(_, Expected); 9] = [
        ("My Skin/v2/paddle.png", |at| Cause::Nested(at("paddle.png"))),
        ("My Skin/snake/food.png", |at| Cause::Nested(at("snake/food.png"))),
        ("paddle-Sheet.png", |_| Cause::UnknownImage),
        ("art/paddle.aseprite", |_| Cause::EditorFile("paddle.png".into())),
        ("ball@2x.png", |at| Cause::Hidden(at("ball.png"))),
        ("holiday.jpg", |_| Cause::UnknownImage),
        ("levels/map.png", |_| Cause::UnknownImage),
        ("skin.zip", |_| Cause::Archive),
        ("hit.exe", |_| Cause::UnknownFile),
    ];
    for (name, cause) in cases {
        let (root, mut scanner) =
            folders(&[&quiet[..], &[(&format!("first/{name}"), &png())]].concat());
        let at = |name: &str| root.path().join("first").join(name).display().to_string();
        scanner.load();
        assert_eq!(scanner.unused(), [SkinError { path: at(name).into(), cause: cause(&at) }]);
    }
}

#[test]
fn a_near_miss_gets_the_name_that_it_probably_meant() {
    for (typed, meant) in [
        ("bal.png", Some("ball.png")),
        ("ball.png.png", Some("ball.png")),
        ("ball (1).png", Some("ball.png")),
        ("ball", Some("ball.png")),
        ("Padle.webp", Some("paddle.webp")),
        ("padle@2x.svg", Some("paddle.png")),
        ("puzle.JPG", Some("puzzle.jpg")),
        ("snak/food.png", Some("snake/food.png")),
        ("holiday.png", None),
        ("README.md", None),
        ("ball.xcf", None),
    ] {
        let (_root, mut scanner) = folders(&[(&format!("first/{typed}"), &png())]);
        scanner.scan();
        let causes: Vec<_> = scanner.errors().into_iter().map(|error| error.cause).collect();
        assert_eq!(
            causes,
            meant.map(|name| Cause::Misnamed(name.into())).into_iter().collect::<Vec<_>>(),
            "{typed}"
        );
    }
}

#[test]
fn every_colour_type_and_depth_gives_the_same_picture() {
    let checks =
        DynamicImage::from(RgbImage::from_fn(2, 2, |x, y| Rgb([if x == y { 255 } else { 0 }; 3])));
    let mut files: Vec<_> = [
        checks.to_luma8().into(),
        checks.to_luma16().into(),
        checks.to_luma_alpha8().into(),
        checks.to_rgb16().into(),
        checks.to_rgba16().into(),
        checks,
    ]
    .map(|image: DynamicImage| encoded(image, ImageFormat::Png))
    .into_iter()
    .collect();
    let mut indexed = Vec::new();
    let mut encoder = png::Encoder::new(&mut indexed, 2, 2);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette(vec![0, 0, 0, 255, 255, 255]);
    encoder.write_header().unwrap().write_image_data(&[0b1000_0000, 0b0100_0000]).unwrap();
    files.push(indexed);
    for file in files {
        assert_eq!(
            pixels(&open(&file).unwrap(), Fit::Stretch, 2, 2),
            [0xFFFFFFFF, 0xFF000000, 0xFF000000, 0xFFFFFFFF]
        );
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    const TURN_RIGHT: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(TURN_RIGHT.into()).unwrap();
    encoder.encode_image(&halves(64, 32)).unwrap();
    let is_red = pixels(&open(&jpeg).unwrap(), Fit::Stretch, 2, 2)
        .into_iter()
        .map(|pixel| pixel >> 16 & 0xFF > 200);
    assert_eq!(is_red.collect::<Vec<_>>(), [true, true, false, false]);
}

#[test]
fn every_orientation_is_applied_as_the_image_crate_applies_it() {
    let original = RgbImage::from_fn(3, 2, |x, y| Rgb([100 * x as u8, 200 * y as u8, 0]));
    for code in 1..=8 {
        let start = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let mut file = Vec::new();
        let mut encoder = image::codecs::png::PngEncoder::new(&mut file);
        encoder.set_exif_metadata([&start[..], &[code], &[0; 6]].concat()).unwrap();
        original.write_with_encoder(encoder).unwrap();
        let mut turned = DynamicImage::from(original.clone());
        turned.apply_orientation(image::metadata::Orientation::from_exif(code).unwrap());
        let expected = open(&encoded(turned, ImageFormat::Png)).unwrap();
        let shown = pixels(&open(&file).unwrap(), Fit::Stretch, 6, 6);
        assert_eq!(shown, pixels(&expected, Fit::Stretch, 6, 6), "{code}");
    }
}

#[test]
fn pixel_art_stays_crisp_and_a_photo_keeps_its_aspect() {
    assert_eq!(
        pixels(&open(&png()).unwrap(), Fit::Stretch, 6, 1),
        [RED, RED, RED, BLUE, BLUE, BLUE]
    );
    let framed = RgbImage::from_fn(30, 10, |x, _| {
        if (10..20).contains(&x) { Rgb([255, 0, 0]) } else { Rgb([0; 3]) }
    });
    assert_eq!(
        pixels(&open(&encoded(framed, ImageFormat::Png)).unwrap(), Fit::Cover, 3, 3),
        [RED; 9]
    );
}

#[test]
fn large_art_is_reduced_without_aliasing_or_dark_fringes() {
    let stripes =
        RgbaImage::from_fn(
            3000,
            8,
            |x, _| if x % 2 == 0 { Rgba([255, 0, 0, 255]) } else { Rgba([0; 4]) },
        );
    for pixel in pixels(&open(&encoded(stripes, ImageFormat::Png)).unwrap(), Fit::Stretch, 7, 1) {
        let [_, red, green, _] = pixel.to_be_bytes();
        assert!(red == 255 && green.abs_diff(128) <= 2, "{pixel:X}");
    }
}

#[test]
fn an_image_past_the_limits_is_refused_from_its_header() {
    for (width, height) in [(16_385, 1), (8001, 8000), (2_000_000_000, 2_000_000_000)] {
        let mut header = Vec::new();
        png::Encoder::new(&mut header, width, height)
            .write_header()
            .unwrap()
            .write_chunk(png::chunk::IDAT, &[])
            .unwrap();
        assert_eq!(open(&header).unwrap_err(), Cause::ImageTooLarge, "{width}×{height}");
    }
    assert!(open(&encoded(halves(16_384, 1), ImageFormat::Png)).is_ok());
}

#[test]
#[ignore = "needs PNGSUITE, a folder of Willem van Schaik's valid conformance images"]
fn every_image_of_pngsuite_loads() {
    let folder = fs::read_dir(std::env::var_os("PNGSUITE").expect("set PNGSUITE")).unwrap();
    let images: Vec<_> = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("png".as_ref()))
        .collect();
    for path in &images {
        let picture = open_file(path).unwrap_or_else(|cause| panic!("{path:?}: {cause:?}"));
        // Each interlaced image has a twin that is not.
        let mut twin = path.file_name().unwrap().to_str().unwrap().to_owned();
        twin.replace_range(3..4, "n");
        if let Ok(twin) = open_file(&path.with_file_name(twin)) {
            assert_eq!(
                pixels(&picture, Fit::Stretch, 32, 32),
                pixels(&twin, Fit::Stretch, 32, 32),
                "{path:?}"
            );
        }
    }
    println!("{} images loaded", images.len());
    assert!(!images.is_empty());
}

#[test]
fn what_is_not_painted_under_a_large_sprite_would_not_have_shown() {
    let (mut chance, area) = (Chance::new(1), Rect::new(0.0, 0.0, 200.0, 150.0));
    for case in 0..60 {
        let [width, height] = [(); 2].map(|()| 8 + chance.below([12, 400][case % 2]) as u32);
        let border = chance.below(4) as u32;
        let image = RgbaImage::from_fn(width, height, |x, y| {
            let depth = x.min(y).min(width - 1 - x).min(height - 1 - y);
            Rgba([255, 0, 0, if depth < border { 100 } else { 255 }])
        });
        let file = encoded(image, ImageFormat::Png);
        let (_root, mut scanner) =
            folders(&[("first/background.png", &file), ("first/food.png", &file)]);
        let (mut scene, mut renderer) = (Scene::default(), Renderer::default());
        scene.set_skin(scanner.load());
        scene.begin(area, &Default::default());
        scene.fill(area, Color::WHITE);
        for name in ["background", "food"] {
            let rect = area.inset(chance.between(0.0, 50.0), chance.between(0.0, 50.0));
            let piece = Piece { column: 0, row: 0, columns: 1 + chance.below(2) as u8, rows: 1 };
            let style = SpriteStyle::PLAIN.turned(chance.below(4) as u8).cut(piece);
            scene.styled_image(
                art("snake", name),
                rect,
                style.faded([1.0, 1.0, 0.5][chance.below(3)]),
            );
        }
        renderer.render(&scene, (200, 150));
        assert!(renderer.agrees_with_whole(&scene), "case {case}");
    }
}

#[test]
fn a_frame_of_10_ms_lasts_100_as_in_a_browser() {
    let gif = open_file(&input("skins/gif-10ms/ball.gif")).unwrap();
    assert_eq!(
        [0, 1, 9, 10, 19].map(|tick| gif.frame_index(Frame::Age(tick), None)),
        [0, 0, 0, 1, 1]
    );
}

#[test]
fn a_dib_is_a_bmp_with_or_without_its_first_header() {
    let bmp = encoded(halves(2, 1), ImageFormat::Bmp);
    for bytes in [&bmp[..], &bmp[14..]] {
        let (_root, mut scanner) = folders(&[("first/ball.DIB", bytes)]);
        let skin = scanner.load();
        let picture = &skin.sprite(art("bounce", "ball")).unwrap().picture;
        assert_eq!(pixels(picture, Fit::Stretch, 2, 1), [RED, BLUE]);
    }
    assert_eq!(open_file(&input("skins/dib/ball.dib")).unwrap().frame_count(), 1);
}

#[test]
fn photos_whose_names_are_not_utf_8_can_each_be_chosen() {
    let (_root, mut scanner) = folders(&[]);
    scanner.sources.skin = Package::find(&Disk, &input("skins/cp866.zip"), &[]).unwrap();
    let photos = scanner.load().photos;
    let own = photos.iter().filter(|photo| photo.file.path.starts_with(input("skins")));
    let shown: Vec<_> = own
        .map(|photo| {
            scanner.sources.gallery_choice = Some(photo.file.address());
            let skin = scanner.load();
            pixels(&skin.sprite(art("fifteen", "puzzle")).unwrap().picture, Fit::Stretch, 4, 4)
        })
        .collect();
    assert!(shown.len() == 2 && shown[0] != shown[1], "{shown:?}");
}
