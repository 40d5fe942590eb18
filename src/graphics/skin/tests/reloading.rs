//! Files that change between two scans.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::base::files::Files;
use crate::graphics::palette;

fn builtin_zip(name: &str) -> Vec<u8> {
    fs::read(format!("{}/assets/builtin/skins/{name}.zip", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_broken_line_keeps_its_last_good_value_and_a_removed_one_does_not() {
    let (root, mut scanner) = folders(&[("first/skin.toml", b"")]);
    let texts = ["text = '#123'", "text = '#12", ""].map(|line| {
        fs::write(root.path().join("first/skin.toml"), format!("[colors]\n{line}")).unwrap();
        scanner.load().palette.color(palette::TEXT)
    });
    assert_eq!(texts, [0x112233, 0x112233, 0xF2F4FF].map(Color::rgb));
}

#[test]
fn a_half_written_zip_keeps_the_last_good_skin() {
    let (root, mut scanner) = folders(&[("a.zip", &builtin_zip("contrast"))]);
    let path = root.path().join("a.zip");
    scanner.sources.skin = Package::find(&Disk, &path, &[]).unwrap();
    let good = scanner.load();
    fs::write(&path, &builtin_zip("pixel")[..50_000]).unwrap();
    assert_eq!((scanner.load().revision(), scanner.errors().len()), (good.revision(), 1));
    fs::write(&path, builtin_zip("pixel")).unwrap();
    assert_eq!((scanner.load().title.as_deref(), scanner.errors().len()), (Some("Pixel"), 0));
}

#[test]
fn the_fingerprint_changes_with_each_change_that_a_scan_would_find() {
    let files = Arc::new(MemoryFiles::default());
    let sources = Sources::loose(vec!["assets".into()]);
    let mut scanner = CATALOGUE.scanner(files.clone(), sources, Wanted::Everything);
    let image = png();
    for path in [
        "assets/ball.png",
        "assets/ball.png",
        "assets/snake/food.png",
        "assets/snake/head.png",
        "assets/pictures/2020/a.png",
        "assets/pictures/2020/b.png",
        "assets/pictures/2020/b.png",
        "assets/drafts/a.png",
        "assets/drafts/b.png",
    ] {
        scanner.scan();
        let before = scanner.fingerprint();
        assert_eq!(scanner.fingerprint(), before);
        files.put(path, &image);
        assert_ne!(scanner.fingerprint(), before, "{path}");
    }
    let before = scanner.fingerprint();
    files.remove("assets/ball.png".as_ref()).unwrap();
    assert_ne!(scanner.fingerprint(), before);
}

#[test]
fn only_the_image_that_changed_is_decoded_again() {
    let (root, mut scanner) = folders(&[("first/ball.png", &png()), ("first/paddle.png", &png())]);
    let id = |skin: &Skin, name| skin.sprite(art("bounce", name)).unwrap().picture.id();
    let before = scanner.load();
    fs::write(root.path().join("first/ball.png"), encoded(halves(4, 4), ImageFormat::Png)).unwrap();
    let after = scanner.load();
    assert_ne!(id(&before, "ball"), id(&after, "ball"));
    assert_eq!(id(&before, "paddle"), id(&after, "paddle"));
}

#[test]
#[cfg(unix)]
fn a_link_that_loops_or_is_broken_adds_no_photo() {
    let (root, mut scanner) = folders(&[("first/pictures/trip/a.png", &png())]);
    let count = scanner.load().photos.len();
    let trip = root.path().join("first/pictures/trip");
    std::os::unix::fs::symlink("..", trip.join("up")).unwrap();
    std::os::unix::fs::symlink("gone.png", trip.join("b.png")).unwrap();
    assert_eq!(scanner.load().photos.len(), count);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_can_be_read_as_skin_toml(text in r##"(\[|\]|colors|sprites|ball|frames|text|\.| = |"|#123|0|\n|\r|é|\{|\}){0,30}"##) {
        manifest::check_parsing(&text);
    }
}

#[test]
fn a_skin_that_is_loaded_in_steps_is_the_same_skin() {
    let [whole, in_steps] = [false, true].map(|is_in_steps| {
        let (_root, mut scanner) = folders(&[]);
        scanner.sources.skin = Package::find(&Disk, "paper".as_ref(), &[]).unwrap();
        if is_in_steps {
            assert!(scanner.load_in_steps().is_pending());
            crate::base::jobs::finish(|| scanner.load_in_steps())
        } else {
            scanner.load()
        }
    });
    assert!(whole.sprites.len() > 50);
    assert_eq!(
        (whole.revision(), whole.sprites.len()),
        (in_steps.revision(), in_steps.sprites.len())
    );
}
