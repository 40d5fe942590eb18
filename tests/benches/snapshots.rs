//! How a snapshot suite scales with cores and with cases: `cargo bench --bench snapshots`. It needs
//! `taskset` and GNU `time`.

use std::fs;
use std::path::Path;
use std::process::Command;

use centicade::Playthrough;

const PASSES: usize = 5;
const SKINS: [&str; 2] = ["default", "paper"];
const FRAMES: [&str; 5] = ["a", "b lang=vi", "c size=640x480", "d size=640x480 lang=vi", "e"];
/// Each suite's number of baselines in all the skins together, the ticks of each of its games, and
/// the frames that follow each game.
const SUITES: [(usize, u64, &[&str]); 4] =
    [(100, 500, &FRAMES), (500, 500, &FRAMES), (2500, 500, &FRAMES), (500, 3000, &["a"])];

/// Writes the bots' games of one of the `SUITES`.
fn generate(folder: &Path, baselines: usize, ticks: u64, frames: &[&str]) {
    let modes =
        ["breakout", "snake", "fifteen", "breakout-classic", "snake-canvas"].into_iter().cycle();
    for (seed, mode) in (0..baselines / frames.len() / SKINS.len()).zip(modes) {
        let heading = format!(
            "centicade-replay 1\nmode {mode}\nseed {seed}\n{}",
            if mode == "fifteen" { "set size 5" } else { "" }
        );
        let mut game = Playthrough::new(&heading.parse().unwrap()).with_autoplay();
        game.advance_to(ticks);
        let snapshots = frames
            .iter()
            .zip((ticks..).step_by(7))
            .map(|(frame, tick)| format!("{tick} snapshot {frame}\n"));
        let path = folder.join(format!("suite/{mode}/{}/{seed}.replay", seed % 4));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(
            path,
            game.replay()
                .to_string()
                .replace(&format!("{ticks} end\n"), &String::from_iter(snapshots)),
        )
        .unwrap();
    }
}

/// The seconds that all skins take on these cores, and the most megabytes.
fn run(folder: &Path, cores: &str, flags: &[&str]) -> (f64, f64) {
    let runs = SKINS.map(|skin| {
        let mut command = Command::new("taskset");
        command.args([
            "-c",
            cores,
            "/usr/bin/time",
            "-f",
            "%e %M",
            env!("CARGO_BIN_EXE_centicade"),
        ]);
        command.args(["snapshot", "suite", "--skin", skin, "--baselines", skin]).args(flags);
        let output = command.current_dir(folder).output().unwrap();
        let figures = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{figures}");
        let (seconds, kilobytes) = figures.trim().split_once(' ').unwrap();
        (seconds.parse::<f64>().unwrap(), kilobytes.parse::<f64>().unwrap() / 1024.0)
    });
    runs.into_iter().fold((0.0, 0.0), |all, run| (all.0 + run.0, run.1.max(all.1)))
}

fn main() {
    println!("baselines\tticks\tupdate s\tone core s\ttwo cores s\tratio\tper second\tpeak MB");
    for (baselines, ticks, frames) in SUITES {
        let folder = tempfile::tempdir().unwrap();
        generate(folder.path(), baselines, ticks, frames);
        let update = run(folder.path(), "0,1", &["--update"]).0;
        let passes =
            [(); PASSES].map(|()| ["0", "0,1"].map(|cores| run(folder.path(), cores, &[])));
        let [one, two] =
            [0, 1].map(|cores| passes.iter().map(|pass| pass[cores].0).fold(f64::MAX, f64::min));
        let peak = passes.iter().map(|pass| pass[1].1).fold(0.0, f64::max);
        println!(
            "{baselines}\t{ticks}\t{update:.2}\t{one:.2}\t{two:.2}\t{:.2}\t{:.0}\t{peak:.0}",
            two / one,
            baselines as f64 / two
        );
    }
}
