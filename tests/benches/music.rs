//! The music of the real program, as a sound server plays it: `cargo bench --bench music`.

#[allow(dead_code, reason = "the window tests use the rest")]
#[path = "../window/desk.rs"]
mod desk;

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::desk::Desk;

const RATE: usize = 44_100;
const MODES: [&str; 5] = ["breakout", "snake", "fifteen", "breakout-duel", "snake-arena"];

/// Records the program for so many seconds from its first sound, at two volumes in percent.
fn record(arguments: &str, [effects, music]: [u8; 2], seconds: usize) -> Vec<i16> {
    let desk = Desk::new(1280, 1024);
    let _server = desk.record_sound();
    fs::create_dir(desk.path("home")).unwrap();
    let settings = format!("volume = {effects}\nmusic_volume = {music}");
    fs::write(desk.path("home/settings.toml"), settings).unwrap();
    let _window = desk.open(&mut desk.centicade(arguments));
    sleep(Duration::from_secs(seconds as u64 + 3));
    desk.heard().into_iter().skip_while(|&sample| sample == 0).take(seconds * RATE).collect()
}

fn decibels(amplitude: f64) -> f64 {
    20.0 * (amplitude / 32_768.0).log10()
}

fn peak(samples: &[i16]) -> f64 {
    decibels(samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap().into())
}

/// The mean level of the loudest 2% of all stretches of 50 ms, in dB. It does not count the
/// silence between two effects.
fn loud_level(samples: &[i16]) -> f64 {
    let power = |stretch: &[i16]| {
        stretch.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / stretch.len() as f64
    };
    let mut powers: Vec<f64> = samples.chunks(RATE / 20).map(power).collect();
    powers.sort_by(|a, b| b.total_cmp(a));
    let loudest = &powers[..powers.len() / 50];
    decibels((loudest.iter().sum::<f64>() / loudest.len() as f64).sqrt())
}

/// Records a piece over its loop. The second round should begin exactly one round after the first.
fn measure_loop(mode: Option<&str>, round: usize) -> Vec<i16> {
    let arguments = mode.map_or(String::new(), |mode| format!("play {mode}"));
    let heard = record(&arguments, [0, 50], round / RATE + 4);
    let second = |start: usize| heard[start..start + RATE].iter().map(|&sample| i64::from(sample));
    let difference = |lag: &usize| -> i64 {
        second(RATE).zip(second(RATE + lag)).map(|(a, b)| (a - b).abs()).sum()
    };
    let lag = (round - RATE / 10..round + RATE / 10).min_by_key(difference).unwrap();
    let silences = heard[round - RATE..round + RATE].chunk_by(|&a, &b| a == 0 && b == 0);
    println!(
        "loop\t{}\t{:.1} s\tlate by {} samples\tlongest silence round it {} samples",
        mode.unwrap_or("home"),
        round as f64 / RATE as f64,
        lag as i64 - round as i64,
        silences.map(<[i16]>::len).max().unwrap()
    );
    heard
}

fn main() {
    let desk = Desk::new(640, 480);
    desk.tool("centicade assets export skin");
    // An exported sample is two bytes, and stands for two of the recording's. The rest is 60 bytes.
    let round = |name: &str| {
        fs::metadata(desk.path(&format!("skin/{name}.wav"))).unwrap().len() as usize - 60
    };
    measure_loop(None, round("music"));
    for mode in MODES {
        let music = measure_loop(Some(mode), round(&format!("{mode}/music")));
        let game = format!("play {mode} --autoplay --seed 1");
        // The sounds of the first seconds wait for the server, and then come all at once.
        let [effects, loudest] =
            [[70, 0], [100, 100]].map(|volumes| record(&game, volumes, 20).split_off(3 * RATE));
        println!(
            "level\t{mode}\tmusic {:.1} dB, peak {:.1}\teffects {:.1} dB, peak {:.1}\tboth at full volume: peak {:.1} dB",
            loud_level(&music),
            peak(&music),
            loud_level(&effects),
            peak(&effects),
            peak(&loudest)
        );
    }
}
