//! The loop under Xvfb, beside a bare minifb window: `cargo bench --bench desktop -- [PART]`.

#[allow(dead_code, reason = "the window tests use the rest")]
#[path = "../window/desk.rs"]
mod desk;

use std::fs;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;

use crate::desk::{Desk, Process, Window, eventually};

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["bare", width, height] => bare(width.parse().unwrap(), height.parse().unwrap()),
        ["memory", minutes] => memory(minutes.parse().unwrap()),
        ["launch"] => launch(),
        ["cpu"] => cpu(),
        ["load"] => load(),
        ["latency"] => latency(),
        ["puzzle"] => puzzle(),
        ["ticks"] => ticks(),
        ["idle"] => idle(),
        ["resize"] => resize(),
        ["long"] => long(),
        ["skins"] => skins(),
        ["gallery"] => gallery(),
        _ => [launch, cpu, load, latency, puzzle, idle, ticks, resize, long, skins, gallery]
            .into_iter()
            .for_each(|part| part()),
    }
}

/// The least that any minifb game does: fill and present, 100 times a second.
fn bare(width: usize, height: usize) {
    // The mode that Centicade uses, which is minifb's fastest.
    let options =
        minifb::WindowOptions { scale_mode: minifb::ScaleMode::UpperLeft, ..Default::default() };
    let mut window = minifb::Window::new("bare", width, height, options).unwrap();
    window.set_target_fps(0);
    let (mut pixels, start) = (vec![0; width * height], Instant::now());
    for frame in 1.. {
        pixels.fill(0x808000 + frame % 256);
        window.update_with_buffer(&pixels, width, height).unwrap();
        sleep((Duration::from_millis(10) * frame).saturating_sub(start.elapsed()));
    }
}

/// `bare W H`, or the arguments of Centicade.
fn command(desk: &Desk, line: &str) -> Command {
    if !line.starts_with("bare") {
        return desk.centicade(line);
    }
    let mut command = desk.command(std::env::current_exe().unwrap().to_str().unwrap());
    command.args(line.split(' '));
    command
}

fn launch() {
    let desk = Desk::new(1280, 1024);
    let is_lit = || {
        desk.screen((300, 500), (680, 1)).pixels().filter(|pixel| pixel.0 != [0; 3]).count() > 200
    };
    let lines = ["bare 960 720", "", "play breakout --new"];
    let mut times = lines.map(|_| Vec::new());
    for (index, line) in lines.iter().enumerate().cycle().take(21 * lines.len()) {
        eventually("an empty screen", || (!is_lit()).then_some(()));
        sleep(Duration::from_millis(200));
        let start = Instant::now();
        let _program = Process(command(&desk, line).spawn().unwrap());
        while !is_lit() {
            sleep(Duration::from_micros(500));
        }
        times[index].push(start.elapsed());
    }
    for (line, mut times) in lines.into_iter().zip(times) {
        times.sort();
        println!("launch to first frame, median\t{line:?}\t{:.1?}", times[times.len() / 2]);
    }
}

fn cpu_time(window: &Window) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", window.process.0.id())).unwrap();
    let figures =
        threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    figures.map(|text| Duration::from_nanos(text.split(' ').next().unwrap().parse().unwrap())).sum()
}

/// `field` is `VmRSS:` for all that is resident, or `RssAnon:` for that without the program and fonts.
fn megabytes(window: &Window, field: &str) -> f64 {
    figure(window, "status", field) * 1024.0 / 1e6
}

fn figure(window: &Window, file: &str, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/{file}", window.process.0.id())).unwrap();
    let number = status.split_once(field).and_then(|(_, rest)| rest.split_whitespace().next());
    number.unwrap().parse().unwrap()
}

fn cpu() {
    let desk = Desk::new(1280, 1024);
    for (line, keys) in [
        ("play breakout --autoplay", ""),
        ("", ""),
        ("play breakout --new", "space p"),
        ("play fifteen --new", "Left Right Up Down"),
    ] {
        let window = desk.open(&mut command(&desk, line));
        keys.split_whitespace().for_each(|key| window.xdotool(&format!("key {key}")));
        print_load(&window, &format!("{line:?} {keys}"));
    }
}

/// The share of a core that a program takes for so many seconds.
fn cpu_share(window: &Window, seconds: u64) -> f64 {
    let (before, start) = (cpu_time(window), Instant::now());
    sleep(Duration::from_secs(seconds));
    (cpu_time(window) - before).div_duration_f64(start.elapsed())
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Presents a second, from the bytes that a program writes: each sends a whole frame.
fn presents(window: &Window, (width, height): (u32, u32)) -> f64 {
    let (before, start) = (figure(window, "io", "wchar:"), Instant::now());
    sleep(Duration::from_secs(3));
    (figure(window, "io", "wchar:") - before)
        / f64::from(4 * width * height)
        / start.elapsed().as_secs_f64()
}

/// A bot's game beside a bare window of its size, in alternate turns.
fn load() {
    for (game, size @ (width, height)) in
        [("breakout-classic", (300, 400)), ("breakout", (960, 720)), ("breakout", (1920, 1080))]
    {
        let desk = Desk::new(width + 80, height + 120);
        let lines = [format!("bare {width} {height}"), format!("play {game} --autoplay --seed 1")];
        let turn = |_| {
            lines.each_ref().map(|line| {
                let window = desk.open(&mut command(&desk, line));
                window.xdotool(&format!(
                    "windowmove {0} 8 32 windowsize {0} {width} {height}",
                    window.id
                ));
                sleep(Duration::from_secs(2));
                assert_eq!(window.screenshot().dimensions(), size);
                (cpu_share(&window, 4), presents(&window, size))
            })
        };
        let turns = Vec::from_iter((0..7).map(turn));
        let of = |figure: fn(&[(f64, f64); 2]) -> f64| median(turns.iter().map(figure).collect());
        println!(
            "CPU, bare, their ratio and frames a second, medians of 7\t{game}\t{width}x{height}\t{:.1}%\t{:.1}%\t{:.2}\t{:.1}",
            of(|it| 100.0 * it[1].0),
            of(|it| 100.0 * it[0].0),
            of(|it| it[1].0 / it[0].0),
            of(|it| it[1].1),
        );
    }
}

/// From a key to the screen at 1920×1080: in a game whose picture always moves, and on a still puzzle.
fn latency() {
    let desk = Desk::new(1920, 1080);
    // A ball that changes on every tick keeps frames coming, so that a key must wait its turn.
    fs::create_dir(desk.path("assets")).unwrap();
    let strip = RgbImage::from_fn(16 * 8, 16, |x, _| [x as u8, 0, 0].into());
    strip.save(desk.path("assets/ball.png")).unwrap();
    fs::write(desk.path("assets/skin.toml"), "[sprites.ball]\nframes = 8\nframe_ms = 10").unwrap();
    // The row of the paddle, and one through the board.
    for (game, row, rest) in [("breakout", 1011, 150), ("fifteen --set size=2 --seed 1", 200, 900)]
    {
        let window = desk.open(&mut desk.centicade(&format!("play {game} --new --fullscreen")));
        let mut xdotool =
            Process(desk.command("xdotool").arg("-").stdin(Stdio::piped()).spawn().unwrap());
        let mut send = |line: &str| writeln!(xdotool.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        let bright =
            || Vec::from_iter(desk.screen((240, row), (1040, 1)).pixels().map(|it| it.0[1] > 140));
        send("key Left sleep 0.5 key Right");
        sleep(Duration::from_secs(3));
        let mut delays = Vec::from_iter((0..100).map(|turn| {
            let key = ["Left", "Right"][turn as usize % 2];
            // The keys come at every phase of the ticks and the frames.
            sleep(Duration::from_millis(rest) + Duration::from_micros(turn * 3701 % 50_000));
            let (before, start) = (bright(), Instant::now());
            send(&format!("keydown --delay 0 {key}"));
            while bright() == before {
                assert!(
                    start.elapsed() < Duration::from_secs(2),
                    "{key} changed nothing in {game}"
                );
                sleep(Duration::from_micros(300));
            }
            let delay = start.elapsed();
            send(&format!("keyup {key}"));
            delay
        }));
        delays.sort();
        let rate = presents(&window, (1920, 1080));
        println!(
            "key to frame, median and 95th of 100\t{game}\t{:.1?}\t{:.1?}\tbetween keys, {rate:.0} frames a second",
            delays[49], delays[94]
        );
    }
}

/// Memory on a puzzle with a picture, in Chinese, after a hint.
fn puzzle() {
    let desk = Desk::new(1280, 1024);
    let window =
        desk.open(&mut desk.centicade("play fifteen --set look=picture --seed 1 --lang zh"));
    window.xdotool("key h sleep 4 key h sleep 4");
    let [now, data, peak] = ["VmRSS:", "RssAnon:", "VmHWM:"].map(|field| megabytes(&window, field));
    println!(
        "MB after a hint, a picture and Chinese; its data; the peak\t{now:.1}\t{data:.1}\t{peak:.1}"
    );
}

fn print_load(window: &Window, what: &str) {
    sleep(Duration::from_secs(3));
    let share = cpu_share(window, 10);
    println!(
        "CPU and memory\t{what}\t{:.2}%\t{:.1} MB",
        100.0 * share,
        megabytes(window, "VmRSS:")
    );
}

/// The menu, with a gamepad plugged in and 5,000 stray files among the assets, and then with a
/// sound server.
fn idle() {
    let desk = Desk::new(1280, 1024);
    fs::create_dir(desk.path("assets")).unwrap();
    (0..5000).for_each(|it| fs::write(desk.path(&format!("assets/stray-{it}.png")), "").unwrap());
    desk.tool("mkfifo js0");
    let window = desk.open(&mut desk.centicade(""));
    let _gamepad = fs::File::options().write(true).open(desk.path("js0")).unwrap();
    sleep(Duration::from_secs(6));
    print_load(&window, "menu, gamepad, 5,000 stray files");
    drop(window);

    for (what, volume) in
        [("menu, sound server, music off", 0), ("menu, sound server, music on", 50)]
    {
        let desk = Desk::new(1280, 1024);
        let _server = desk.record_sound();
        fs::create_dir(desk.path("home")).unwrap();
        fs::write(desk.path("home/settings.toml"), format!("music_volume = {volume}")).unwrap();
        print_load(&desk.open(&mut desk.centicade("")), what);
    }
}

fn resize() {
    let desk = Desk::new(3840, 2160);
    for line in ["", "play breakout --autoplay"] {
        let window = desk.open(&mut desk.centicade(line));
        window.xdotool(&format!("windowsize {} 960 720", window.id));
        let [before, full, after] = [(); 3].map(|()| {
            sleep(Duration::from_secs(2));
            let resident = megabytes(&window, "VmRSS:");
            window.xdotool("key F11");
            resident
        });
        println!("MB before, at and after 3840x2160\t{line:?}\t{before:.1}\t{full:.1}\t{after:.1}");
        window.xdotool("key F11 sleep 1");
    }
}

/// The longest time, while `command` runs, for which the window's thread neither ends a sleep nor
/// turns to the X server.
fn longest_hold_up(window: &Window, command: &mut Command) -> Duration {
    let mut process = Process(command.spawn().unwrap());
    let (mut waits, mut since, mut longest) = (0.0, Instant::now(), Duration::ZERO);
    while process.0.try_wait().unwrap().is_none() {
        let (now, count) = (Instant::now(), figure(window, "status", "\nvoluntary_ctxt_switches:"));
        if count != waits {
            (waits, since) = (count, Instant::now());
        }
        longest = longest.max(now.saturating_duration_since(since));
        sleep(Duration::from_millis(1));
    }
    longest
}

/// Swaps the zip of a running game's skin, and then changes a colour in a whole export.
fn skins() {
    let desk = Desk::new(1280, 1024);
    let built_in = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/builtin/skins");
    fs::copy(format!("{built_in}/pixel.zip"), desk.path("mine.zip")).unwrap();
    let window = desk.open(&mut desk.centicade("play breakout --autoplay --skin mine.zip"));
    let pause = longest_hold_up(&window, desk.command("sleep").arg("12"));
    let swaps =
        r#"for round in 1 2 3 4; do for zip in "$0"/*; do cp "$zip" mine.zip; sleep 1; done; done"#;
    let longest = longest_hold_up(&window, desk.command("sh").args(["-c", swaps, built_in]));
    println!("longest hold-up in 12 swaps of a zip, and with none\t{longest:.0?}\t{pause:.0?}");
    drop(window);

    desk.tool("centicade assets export mine --skin paper");
    let window = desk.open(&mut desk.centicade("play breakout --autoplay --skin mine"));
    let delays = (1..=20).map(|red| {
        sleep(Duration::from_millis(500));
        let start = Instant::now();
        fs::write(desk.path("mine/skin.toml"), format!("[colors]\npanel = '#{red:02x}00ff'"))
            .unwrap();
        window.wait_for("the colour", |frame| frame[(940, 60)].0 == [red, 0, 255]);
        start.elapsed()
    });
    println!("longest of 20 times from a save to the screen\t{:.0?}", delays.max().unwrap());
}

/// Pages through 200 photos of 12 megapixels, and chooses one.
fn gallery() {
    let desk = Desk::new(1280, 1024);
    let path = |number: u32| desk.path(&format!("assets/pictures/{number}.jpg"));
    fs::create_dir_all(desk.path("assets/pictures")).unwrap();
    let photo = RgbImage::from_fn(4032, 3024, |x, y| {
        [x / 16, y / 12, x * y % 47].map(|it| it as u8).into()
    });
    photo.save(path(0)).unwrap();
    (1..200).for_each(|number| fs::hard_link(path(0), path(number)).unwrap());
    let window = desk.open(&mut desk.centicade(""));
    let keys = format!(
        "key Right Right Return sleep 1 mousemove --window {} 740 432 click 1 sleep 3 \
         key --repeat 10 --delay 4000 Next key Return sleep 2",
        window.id
    );
    let longest = longest_hold_up(&window, desk.command("xdotool").args(keys.split(' ')));
    let progress = fs::read_to_string(desk.path("home/progress.json")).unwrap();
    assert!(progress.contains(".jpg"), "no photo was chosen");
    println!("gallery\tlongest hold-up {longest:.0?}\tpeak {:.0} MB", megabytes(&window, "VmHWM:"));
}

/// Watches and resumes long games by mouse.
fn long() {
    let desk = Desk::new(1280, 1024);
    fs::create_dir_all(desk.path("home/saves")).unwrap();
    let save = "home/saves/breakout.replay";
    for hours in [10, 20] {
        let mut file = BufWriter::new(fs::File::create(desk.path(save)).unwrap());
        writeln!(file, "centicade-replay 1\nmode breakout").unwrap();
        (0..hours * 360_000)
            .for_each(|tick| writeln!(file, "{tick} point {} 600", 100 + tick % 500).unwrap());
        let size = file.into_inner().unwrap().metadata().unwrap().len() as f64 / 1e6;
        let seeks = "key End sleep 2 key --repeat 100 --delay 30 Left key Home End Left space Left";
        for (line, keys) in
            [(&*format!("watch {save}"), seeks), ("play breakout", "sleep 6 key Return sleep 6")]
        {
            let window = desk.open(&mut desk.centicade(line));
            let longest = longest_hold_up(&window, desk.command("xdotool").args(keys.split(' ')));
            let peak = megabytes(&window, "VmHWM:");
            println!(
                "{hours} hours, {size:.0} MB\t{line:?}\tlongest hold-up {longest:.0?}\tpeak {peak:.0} MB"
            );
        }
    }
}

/// Times the marks that a game adds to its save, one for each 100 ticks.
fn ticks() {
    for scale in [1, 2, 4] {
        let desk = Desk::new(960 * scale + 80, 540 * scale + 120);
        let window = desk
            .open(&mut desk.centicade(&format!("play bounce --set stage=walls --scale {scale}")));
        window.xdotool("key Return");
        let reached = |tick: u32| {
            let mark = format!("\n{tick} mark");
            while !fs::read_to_string(desk.path("home/saves/bounce.replay"))
                .is_ok_and(|save| save.contains(&mark))
            {
                sleep(Duration::from_millis(2));
            }
            Instant::now()
        };
        let start = reached(200);
        sleep(Duration::from_secs(59));
        let rate = 6000.0 / (reached(6200) - start).as_secs_f64();
        println!("ticks per second over a minute\t{}x{}\t{rate:.3}", 960 * scale, 540 * scale);
    }
}

/// Watches the bots play: one long Snake, and Breakout begun again before its bot can finish.
fn memory(minutes: u32) {
    let desks = [(); 2].map(|()| Desk::new(1280, 1024));
    let breakout = desks[0].open(&mut desks[0].centicade("play breakout --autoplay"));
    let snake = desks[1].open(&mut desks[1].centicade("play snake --set size=36x36 --autoplay"));
    println!("minute\tbreakout MB\tof that, data\tsnake MB\tof that, data");
    for minute in 1..=minutes {
        sleep(Duration::from_secs(60));
        let [a, b, c, d] = [
            (&breakout, "VmRSS:"),
            (&breakout, "RssAnon:"),
            (&snake, "VmRSS:"),
            (&snake, "RssAnon:"),
        ]
        .map(|(window, field)| megabytes(window, field));
        println!("{minute}\t{a:.1}\t{b:.1}\t{c:.1}\t{d:.1}");
        if minute % 10 == 0 {
            breakout.xdotool("key r");
        }
    }
}
