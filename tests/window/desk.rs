//! A private X server with a window manager, and programs running on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::RgbImage;
use tempfile::TempDir;

/// A process that ends with this value.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Tries until there is an answer. The limit only keeps a failure from hanging.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = attempt() {
            return answer;
        }
        assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub struct Desk {
    /// The window manager, then the server.
    servers: Vec<Process>,
    display: String,
    folder: TempDir,
}

impl Desk {
    pub fn new(width: u32, height: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nocursor",
            "-noreset",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
            "-fbdir",
        ]);
        xvfb.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut xvfb =
            Process(xvfb.spawn().expect("these tests need Xvfb; .ci/run names the packages"));
        let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desk = Self { servers: vec![xvfb], display: format!(":{number}"), folder };
        let mut openbox = desk.command("openbox");
        openbox.args(["--startup", "touch managed"]).stdout(Stdio::null()).stderr(Stdio::null());
        desk.servers.insert(0, Process(openbox.spawn().expect("these tests need openbox")));
        eventually("the window manager", || desk.path("managed").exists().then_some(()));
        desk.tool("xdotool mousemove 0 0");
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A command that sees this display and this folder, and nothing of the real user's.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.folder)
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.folder.path())
            .env("XDG_RUNTIME_DIR", self.folder.path());
        command
            .env("CENTICADE_HOME", self.path("home"))
            .env("CENTICADE_GAMEPADS", self.folder.path());
        command
    }

    /// Runs a command line to its end, and returns what it printed.
    pub fn tool(&self, line: &str) -> String {
        let words = shlex::split(line).unwrap();
        let program =
            if words[0] == "centicade" { env!("CARGO_BIN_EXE_centicade") } else { &words[0] };
        let output = self
            .command(program)
            .args(&words[1..])
            .output()
            .unwrap_or_else(|error| panic!("{line}: {error}"));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn centicade(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_centicade"));
        command
            .args(arguments.split_whitespace())
            .stderr(File::create(self.path("stderr")).unwrap());
        command
    }

    /// Starts a program, and waits until its window has the focus and a picture.
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        eventually("the last window to go", || self.tool("wmctrl -l").is_empty().then_some(()));
        let process = Process(command.spawn().unwrap());
        let id = eventually("a window", || {
            self.tool("wmctrl -l").split_whitespace().next().map(String::from)
        });
        self.tool(&format!("xdotool windowactivate --sync {id}"));
        let window = Window { desk: self, process, id };
        window.wait_for("a first frame", |frame| frame.pixels().any(|pixel| pixel.0 != [0; 3]));
        window
    }

    /// A part of the screen, from the file in which the server keeps it, in X's dump format.
    pub fn screen(&self, (left, top): (u32, u32), (width, height): (u32, u32)) -> RgbImage {
        let file = File::open(self.path("Xvfb_screen0")).unwrap();
        let field = |index: u64| {
            let mut bytes = [0; 4];
            file.read_exact_at(&mut bytes, 4 * index).unwrap();
            u32::from_be_bytes(bytes)
        };
        let (header, stride, colors) = (field(0), field(12), field(19));
        let mut rows = vec![0; (stride * height) as usize];
        file.read_exact_at(&mut rows, (header + 12 * colors + stride * top).into()).unwrap();
        RgbImage::from_fn(width, height, |x, y| {
            [2, 1, 0].map(|channel| rows[(y * stride + 4 * (left + x) + channel) as usize]).into()
        })
    }

    /// Starts a real sound server, and a recorder of all that it plays.
    pub fn record_sound(&self) -> [Process; 2] {
        let mut server = self.command("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1"]);
        server.args(["-L", "module-native-protocol-unix", "-L", "module-null-sink"]);
        let server = Process(server.stderr(Stdio::null()).spawn().expect("this needs pulseaudio"));
        eventually("the sound server", || {
            self.tool("pactl list short sinks").contains("null").then_some(())
        });
        let mut recorder = self.command("parec");
        recorder.args([
            "--device=null.monitor",
            "--channels=1",
            "--format=s16le",
            "--latency-msec=20",
        ]);
        [
            Process(recorder.stdout(File::create(self.path("heard")).unwrap()).spawn().unwrap()),
            server,
        ]
    }

    /// The samples that have been recorded so far, at 44,100 a second.
    pub fn heard(&self) -> Vec<i16> {
        let bytes = fs::read(self.path("heard")).unwrap();
        bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()
    }

    /// What the last program wrote to standard error.
    pub fn errors(&self) -> String {
        fs::read_to_string(self.path("stderr")).unwrap()
    }
}

pub struct Window<'a> {
    desk: &'a Desk,
    pub process: Process,
    pub id: String,
}

impl Window<'_> {
    pub fn xdotool(&self, line: &str) {
        self.desk.tool(&format!("xdotool {line}"));
    }

    /// Clicks as a person does: the pointer arrives, rests, and the button is down for a moment.
    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!(
            "mousemove --window {} {x} {y} sleep 0.1 mousedown 1 sleep 0.15 mouseup 1",
            self.id
        ));
    }

    pub fn screenshot(&self) -> RgbImage {
        let report = self.desk.tool(&format!("xwininfo -id {}", self.id));
        let number = |name: &str| {
            report.split_once(name).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
        };
        self.desk
            .screen((number("left X:"), number("left Y:")), (number("Width:"), number("Height:")))
    }

    pub fn wait_for(&self, what: &str, mut is_shown: impl FnMut(&RgbImage) -> bool) -> RgbImage {
        eventually(what, || Some(self.screenshot()).filter(|frame| is_shown(frame)))
    }

    pub fn wait_for_title(&self, title: &str) {
        eventually(title, || {
            (self.desk.tool(&format!("xdotool getwindowname {}", self.id)).trim() == title)
                .then_some(())
        });
    }

    /// Closes it as its title bar's button does, and returns the exit status.
    pub fn close(self) -> Option<i32> {
        self.desk.tool(&format!("wmctrl -ic {}", self.id));
        self.wait_for_exit()
    }

    pub fn wait_for_exit(mut self) -> Option<i32> {
        eventually("the program to end", || self.process.0.try_wait().unwrap()).code()
    }
}
