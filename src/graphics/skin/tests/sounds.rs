//! Sounds as editors and converters write them. Every file holds one tone.

use super::*;
use crate::graphics::skin::audio::Recording;

fn decoded(bytes: &[u8]) -> Result<Recording, Cause> {
    Recording::read(&file_of(bytes))
}

/// The pitch in hertz and the amplitude of one side, a quarter of the way in. Codecs blur the ends.
fn tone(sound: &Recording, side: usize) -> (f32, f32) {
    let middle = sound.frames[sound.frames.len() / 4..].iter().take(sound.rate as usize / 25);
    let samples: Vec<_> = middle.map(|frame| f32::from(frame[side]) / 32_768.0).collect();
    let rises: Vec<_> =
        (1..samples.len()).filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0).collect();
    let pitch = match rises[..] {
        [first, .., last] => (rises.len() - 1) as f32 * sound.rate as f32 / (last - first) as f32,
        _ => 0.0,
    };
    let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32;
    (pitch, (2.0 * power).sqrt())
}

/// A WAV with this format tag, of stereo samples. `length` is what its header says of them.
fn wav(tag: u16, bits: u16, between: &[u8], length: u32, samples: &[u8]) -> Vec<u8> {
    let format = [tag, 2, 48_000, 0, 0, 0, bits / 4, bits].map(u16::to_le_bytes);
    let start = b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0";
    [start, format.as_flattened(), between, b"data", &length.to_le_bytes(), samples].concat()
}

#[test]
fn each_file_gives_its_tone_at_its_level_and_length() {
    // A channel beside the front pair is 3 dB down, in a mix that cannot clip.
    let gain = 0.5_f32.sqrt();
    let of_surround = gain / (1.0 + 3.0 * gain);
    for (name, rate, frames, amplitudes) in [
        ("skins/wav-odd-chunk/sounds/wall.wav", 8000, 800, [0.488; 2]),
        ("skins/wav-no-length/sounds/wall.wav", 8000, 800, [0.488; 2]),
        ("skins/wav-adpcm/sounds/wall.wav", 44_100, 6108, [0.5; 2]),
        ("skins/wav-24-in-32/music.wav", 44_100, 4410, [0.366; 2]),
        ("skins/surround/music.wav", 8000, 800, [0.488 * of_surround; 2]),
        ("skins/ogg-cover/music.ogg", 44_100, 22_050, [0.5; 2]),
        ("skins/ogg-short-loop/music.ogg", 44_100, 22_050, [0.5; 2]),
        ("skins/mp3/music.mp3", 44_100, 22_050, [0.119; 2]),
        ("sounds/tone.flac", 16_000, 4000, [0.5; 2]),
        ("sounds/piped-24.flac", 16_000, 4000, [0.5; 2]),
        ("sounds/mulaw.wav", 16_000, 4000, [0.5; 2]),
        ("sounds/joined.ogg", 16_000, 8000, [0.5; 2]),
        ("sounds/rear-left.ogg", 16_000, 4000, [0.5 * of_surround, 0.0]),
        // These keep the padding of their last block, as nothing marks it.
        ("sounds/ima.wav", 16_000, 4082, [0.5; 2]),
        ("sounds/adpcm-96k.wav", 96_000, 6108, [0.5; 2]),
        ("sounds/no-length.mp3", 16_000, 5184, [0.475; 2]),
    ] {
        let sound = decoded(&fs::read(input(name)).unwrap());
        let sound = sound.unwrap_or_else(|cause| panic!("{name}: {cause:?}"));
        assert_eq!((sound.rate, sound.frames.len()), (rate, frames), "{name}");
        let pitch = if name.contains("24-in-32") { 440.0 } else { 500.0 };
        assert!((tone(&sound, 0).0 - pitch).abs() < 3.0, "{name}: {:?}", tone(&sound, 0));
        for (side, expected) in amplitudes.into_iter().enumerate() {
            let amplitude = tone(&sound, side).1;
            assert!((amplitude - expected).abs() <= 0.03 * expected, "{name}: {amplitude}");
        }
    }
}

#[test]
fn a_loop_has_no_seam() {
    for name in ["ogg-short-loop", "ogg-cover", "mp3"] {
        let (_root, mut scanner) = folders(&[]);
        scanner.sources.skin = Package::find(&Disk, &input(&format!("skins/{name}")), &[]).unwrap();
        let blocks = scanner.load().music[&None].blocks();
        let samples: Vec<_> = blocks.flat_map(|block| block.frames).take(3 * 22_050).collect();
        let largest_step = |samples: &[[i16; 2]]| {
            samples.windows(2).map(|pair| pair[0][0].abs_diff(pair[1][0])).max().unwrap()
        };
        assert_eq!(samples[..22_050], samples[44_100..], "{name}");
        assert!(
            largest_step(&samples[22_000..22_100]) < 2 * largest_step(&samples[9000..11_000]),
            "{name}"
        );
    }
}

#[test]
fn music_is_streamed_from_a_zip_round_and_round() {
    let (_root, mut scanner) = folders(&[]);
    scanner.sources.skin = Package::find(&Disk, "contrast".as_ref(), &[]).unwrap();
    let skin = scanner.load();
    assert_eq!((skin.sounds.len(), &skin.music[&Some("snake")]), (14, &skin.music[&None]));
    let length = 20 * 22_050;
    let frames: Vec<_> =
        skin.music[&None].blocks().flat_map(|block| block.frames).take(length + 5000).collect();
    assert!(frames[..5000] == frames[length..] && frames.iter().any(|frame| frame[0] > 10_000));
}

#[test]
fn a_wav_of_any_depth_gives_the_same_sound() {
    let floats = [0.5_f32, -0.5].map(f32::to_le_bytes);
    let doubles = [0.5_f64, -0.5].map(f64::to_le_bytes);
    let depths: [(u16, u16, &[u8]); 6] = [
        (1, 8, &[0xC0, 0x40]),
        (1, 16, &[0, 0x40, 0, 0xC0]),
        (1, 24, &[0, 0, 0x40, 0, 0, 0xC0]),
        (1, 32, &[0, 0, 0, 0x40, 0, 0, 0, 0xC0]),
        (3, 32, floats.as_flattened()),
        (3, 64, doubles.as_flattened()),
    ];
    for (tag, bits, samples) in depths {
        let sound = decoded(&wav(tag, bits, b"", samples.len() as u32, samples)).unwrap();
        assert_eq!(sound, Recording { rate: 48_000, frames: vec![[16_384, -16_384]] }, "{bits}");
    }
}

#[test]
fn a_careless_wav_header_changes_nothing() {
    let chunks: [&[u8]; 4] =
        [b"", b"note\x01\0\0\0x\0", b"note\x01\0\0\0x", b"LIST\x06\0\0\0INFO\xFF\xFF"];
    for between in chunks {
        for length in [4, 0, 40, 0x7FFF_F000, 0x7FFF_FFFF, u32::MAX] {
            let sound = decoded(&wav(1, 16, between, length, &[1, 0, 2, 0])).unwrap();
            assert_eq!(sound.frames, [[1, 2]], "{between:?} {length}");
        }
    }
}

#[test]
fn an_encoding_that_we_lack_is_named_and_only_a_cut_file_is_damaged() {
    for (name, encoding) in [
        ("opus.ogg", "Opus"),
        ("aac.m4a", "M4A"),
        ("tone.aiff", "AIFF"),
        ("gsm.wav", "WAV/GSM 6.10"),
    ] {
        let sound = decoded(&fs::read(input(&format!("sounds/{name}"))).unwrap());
        assert_eq!(sound, Err(Cause::SoundEncoding(encoding.into())));
    }
    let too_deep = decoded(&wav(1, 64, b"", 16, &[0; 16]));
    assert!(matches!(too_deep, Err(Cause::SoundEncoding(_))), "{too_deep:?}");
    for name in [
        "sounds/mulaw.wav",
        "sounds/tone.flac",
        "skins/ogg-short-loop/music.ogg",
        "skins/mp3/music.mp3",
    ] {
        let whole = fs::read(input(name)).unwrap();
        assert_eq!(
            decoded(&whole[..whole.len() * 7 / 8]).err(),
            Some(Cause::cut_short()),
            "{name}"
        );
    }
}

#[test]
fn a_wav_with_an_absurd_number_of_channels_is_refused() {
    let mut bytes = fs::read(input("skins/surround/music.wav")).unwrap();
    for channels in [0, 27, 40, 255] {
        bytes[22] = channels;
        assert!(decoded(&bytes).is_err(), "{channels}");
    }
}

#[test]
fn a_tag_at_the_end_of_a_file_changes_nothing() {
    for name in ["sounds/tone.flac", "sounds/joined.ogg", "skins/mp3/music.mp3"] {
        let plain = fs::read(input(name)).unwrap();
        let tagged = [&plain[..], b"TAG", &[b' '; 125]].concat();
        assert_eq!(decoded(&tagged).unwrap(), decoded(&plain).unwrap(), "{name}");
    }
}
