//! Files that change between two scans, and sound.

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

#[cfg(feature = "cli")]
#[test]
fn music_is_streamed_from_a_zip_round_and_round() {
    let (_root, mut scanner) = folders(&[]);
    scanner.sources.skin = Package::find("contrast".as_ref(), &[]).unwrap();
    let skin = scanner.load();
    assert_eq!((skin.sounds.len(), &skin.music[&Some("snake")]), (14, &skin.music[&None]));
    let length = 20 * 22_050;
    let frames = Vec::from_iter(
        skin.music[&None].stream().into_iter().flat_map(|it| it.frames).take(length + 5000),
    );
    assert!(frames[..5000] == frames[length..] && frames.iter().any(|frame| frame[0] > 10_000));
}

#[cfg(feature = "cli")]
#[test]
fn a_wav_of_any_depth_gives_the_same_sound() {
    use hound::SampleFormat::{Float, Int};
    for (bits_per_sample, sample_format) in [(8, Int), (16, Int), (24, Int), (32, Int), (32, Float)]
    {
        let (root, mut scanner) = folders(&[("first/sounds/Food.WAV", b"")]);
        let spec =
            hound::WavSpec { channels: 2, sample_rate: 48_000, bits_per_sample, sample_format };
        let mut wav =
            hound::WavWriter::create(root.path().join("first/sounds/Food.WAV"), spec).unwrap();
        for sign in [1, -1] {
            match sample_format {
                Int => wav.write_sample(sign << (bits_per_sample - 2)).unwrap(),
                Float => wav.write_sample(sign as f32 * 0.500_02).unwrap(),
            }
        }
        wav.finalize().unwrap();
        assert_eq!(scanner.load().sounds["food"].frames, [[16_384, -16_384]], "{spec:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_can_be_read_as_skin_toml(text in r##"(\[|\]|colors|sprites|ball|frames|text|\.| = |"|#123|0|\n|\r|é|\{|\}){0,30}"##) {
        manifest::check_parsing(&text);
    }
}
