//! Times Centicade's rasterizer beside its peers. Arguments name the scenes to run; none runs all.

mod contenders;
mod reference;
mod scene;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use contenders::Contender;
use scene::Scene;

const ROUNDS: usize = 60;
/// The first runs of a turn bring the contender's canvas back into the cache.
const RUNS_PER_TURN: usize = 5;
/// A contender this many times slower than the leader cannot win, and sits out the later rounds.
const HOPELESS: u32 = 10;
const ROUNDS_FOR_ALL: usize = 6;

struct Entry {
    name: &'static str,
    contender: Box<dyn Contender>,
    best: Duration,
}

fn main() -> ExitCode {
    match compare_all(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        }
    }
}

fn compare_all(wanted: &[String]) -> Result<(), String> {
    let mut scenes = scene::all();
    if let Some(unknown) = wanted.iter().find(|name| scenes.iter().all(|s| s.name != *name)) {
        let names: Vec<_> = scenes.iter().map(|scene| scene.name).collect();
        return Err(format!("no scene is named {unknown}; there are {}", names.join(", ")));
    }
    scenes.retain(|scene| wanted.is_empty() || wanted.iter().any(|name| name == scene.name));

    println!("{:20}{:18}{:>10}{:>14}", "scene", "contender", "best µs", "worst error");
    let verdicts: Vec<String> = scenes.iter().map(compare).collect::<Result<_, _>>()?;
    println!("\n{}", verdicts.join("\n"));
    Ok(())
}

/// Prints each contender's figures, and gives the scene's line of the summary.
fn compare(scene: &Scene) -> Result<String, String> {
    let mut entries: Vec<Entry> = contenders::ALL
        .iter()
        .filter_map(|&(name, enter)| Some((name, enter(scene)?)))
        .map(|(name, contender)| Entry { name, contender, best: Duration::MAX })
        .collect();
    race(scene, &mut entries);

    let expected = reference::draw(scene);
    for Entry { name, contender, best } in &entries {
        let error = reference::check(scene, &expected, &contender.pixels())
            .map_err(|problem| format!("{name} drew {} wrongly: {problem}", scene.name))?;
        println!("{:20}{name:18}{:>10}{error:>14}", scene.name, best.as_micros());
    }

    // Every library counts in the mode that is best for it.
    let [ours, peer] = <[_; 2]>::from(entries.split_at(contenders::OURS))
        .map(|entries| entries.iter().min_by_key(|entry| entry.best).expect("both sides enter"));
    let library = peer.name.split(',').next().unwrap_or_default();
    Ok(format!("{}\t{library}\t{:.2}", scene.name, peer.best.div_duration_f64(ours.best)))
}

/// Contenders take turns, so that a noisy moment costs each of them one round.
fn race(scene: &Scene, entries: &mut [Entry]) {
    for round in 0..ROUNDS {
        let lead = entries.iter().map(|entry| entry.best).min().unwrap_or_default();
        for entry in entries.iter_mut() {
            if round >= ROUNDS_FOR_ALL && entry.best > lead * HOPELESS {
                continue;
            }
            for _ in 0..RUNS_PER_TURN {
                entry.contender.clear(scene::GROUND);
                let start = Instant::now();
                entry.contender.draw(scene);
                entry.best = entry.best.min(start.elapsed());
            }
        }
    }
}
