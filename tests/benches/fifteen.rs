//! The solver of `fifteen`: `cargo bench --bench fifteen -- [POSITIONS.tsv]`.
//!
//! Each line of the file has a name, a 4×4 board and its optimal length, separated by tabs.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use centicade::{Playthrough, Status};

const GAMES_PER_SIZE: u64 = 20;

fn main() {
    if let Some(path) = env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        solve_positions(&fs::read_to_string(path).expect("the positions can be read"));
    }
    for size in ["3x3", "4x4", "5x5", "7x7", "10x2", "10x10"] {
        autoplay(size);
    }
}

fn new_game(lines: &str) -> Playthrough {
    Playthrough::new(&format!("centicade-replay 1\nmode fifteen\n{lines}").parse().unwrap())
}

/// Runs `centicade solve` once on all positions, and checks each answer by playing it.
fn solve_positions(table: &str) {
    let rows = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split('\t'))));
    let boards = Vec::from_iter(rows.iter().map(|row| row[1])).join("\n");
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, boards).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_centicade"));
    let start = Instant::now();
    let output =
        command.args(["solve", "--stats"]).stdin(input.reopen().unwrap()).output().unwrap();
    let seconds = start.elapsed().as_secs_f64();

    let [answers, stats] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(answers.lines().count(), rows.len());
    for (row, answer) in rows.iter().zip(answers.lines()) {
        let (length, letters) = answer.split_once(' ').unwrap();
        let mut game = new_game(&format!("set board {}\n{}", row[1], taps(letters)));
        game.advance_to(1);
        assert_eq!((length, game.score().to_string().as_str()), (row[2], row[2]), "{}", row[0]);
        assert_eq!(game.status(), Status::Won, "{}", row[0]);
    }
    let count = |line: &str| line.rsplit(' ').nth(1).unwrap().parse::<u64>().unwrap();
    let nodes: u64 = stats.lines().map(count).sum();
    println!(
        "{} positions, all optimal\t{nodes} nodes\t{seconds:.2} s with the tables",
        rows.len()
    );
}

fn taps(letters: &str) -> String {
    let tap = |letter| match letter {
        'L' => "0 tap left\n",
        'R' => "0 tap right\n",
        'U' => "0 tap up\n",
        'D' => "0 tap down\n",
        other => panic!("{other:?} is not a move"),
    };
    letters.chars().map(tap).collect()
}

fn autoplay(size: &str) {
    let (start, mut moves) = (Instant::now(), 0);
    for seed in 0..GAMES_PER_SIZE {
        let mut game = new_game(&format!("seed {seed}\nset size {size}")).with_autoplay();
        game.advance_to(20_000);
        assert_eq!(game.status(), Status::Won, "{size}, seed {seed}");
        moves += game.score();
    }
    let milliseconds = (start.elapsed() / GAMES_PER_SIZE as u32).as_millis();
    println!("autoplay {size}\t{} moves\t{milliseconds} ms a game", moves / GAMES_PER_SIZE);
}
