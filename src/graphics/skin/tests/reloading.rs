//! Files that change between two scans.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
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
    scanner.sources.skin = Package::find(&path, &[]).unwrap();
    let good = scanner.load();
    fs::write(&path, &builtin_zip("pixel")[..50_000]).unwrap();
    assert_eq!((scanner.load().revision(), scanner.errors().len()), (good.revision(), 1));
    fs::write(&path, builtin_zip("pixel")).unwrap();
    assert_eq!((scanner.load().title.as_deref(), scanner.errors().len()), (Some("Pixel"), 0));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_can_be_read_as_skin_toml(text in r##"(\[|\]|colors|sprites|ball|frames|text|\.| = |"|#123|0|\n|\r|é|\{|\}){0,30}"##) {
        manifest::check_parsing(&text);
    }
}
