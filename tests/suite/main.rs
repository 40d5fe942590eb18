//! The program, used from outside. None of these tests needs a display.

mod bad_skins;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod inputs;
mod layers;
mod limits;
mod overwriting;
mod pong;
mod portable;
mod skins;
mod snapshots;
mod themes;
mod verdicts;

use std::fs;
use std::path::PathBuf;

use common::{files, fixture, png, zip};
use image::RgbImage;
use serde_json::Value;
use tempfile::TempDir;

/// An empty folder in which the program runs, with its data folder inside.
struct Sandbox(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn of(command: &mut std::process::Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self {
            status: output.status.code().unwrap_or_else(|| panic!("it was killed: {err}")),
            out,
            err,
        }
    }
}

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_centicade"));
        command
            .args(shlex::split(line).unwrap())
            .current_dir(&self.0)
            .env("CENTICADE_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("UPDATE_SNAPSHOTS");
        command
    }

    fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    /// Runs a command with 300 MB of memory and 30 s of processor time.
    /// The time stops work without bound, and leaves room for a debug build on a slow machine.
    fn run_capped(&self, line: &str) -> Ran {
        let mut command = std::process::Command::new("sh");
        let script = format!("ulimit -v 300000; ulimit -t 30; exec \"$0\" {line}");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_centicade")]).current_dir(&self.0);
        Ran::of(command.env("CENTICADE_HOME", self.path("home")))
    }

    /// The standard output of a command that must succeed and say nothing else.
    fn ok(&self, line: &str) -> String {
        let Ran { status, out, err } = self.run(line);
        assert_eq!((status, err.as_str()), (0, ""), "{line}");
        out
    }

    fn json(&self, line: &str) -> Vec<Value> {
        self.ok(line).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn render(&self, arguments: &str) -> RgbImage {
        self.ok(&format!("render {arguments} --out frame.png"));
        self.image("frame.png")
    }

    fn image(&self, name: &str) -> RgbImage {
        image::load_from_memory(&fs::read(self.path(name)).unwrap()).unwrap().into_rgb8()
    }

    /// Writes a small image of one colour.
    fn paint(&self, name: &str, color: [u8; 3]) {
        self.write(name, "");
        RgbImage::from_pixel(8, 8, color.into()).save(self.path(name)).unwrap();
    }
}
