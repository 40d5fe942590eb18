//! Files that are dragged from another program, pasted, chosen in a dialog or named as an argument.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use image::RgbImage;

use crate::desk::{Desk, Process, Window, eventually};
use crate::{count, desk, last_state, save_a_game_about_to_end};

pub const PINK: [u8; 3] = [255, 0, 170];
const LIME: [u8; 3] = [120, 255, 0];
const PLUM: [u8; 3] = [0x55, 0, 0x55];
const ACCENT: [u8; 3] = [0x35, 0xD6, 0xED];
/// A pixel of the paddle in a new game of Breakout, at 960×720.
pub const PADDLE: (u32, u32) = (335, 673);

/// Waits for another program's window, which `xdotool search` finds by `query`, and activates it.
fn activate(desk: &Desk, query: &str) {
    let id = eventually(query, || {
        desk.tool(&format!("xdotool search --onlyvisible {query}")).lines().next().map(String::from)
    });
    desk.tool(&format!("xdotool windowactivate --sync {id}"));
}

/// Drags a file from a GTK program to a pixel of the window, calls `while_over`, and drops it.
pub fn drag(
    desk: &Desk,
    window: &Window,
    name: &str,
    (x, y): (u32, u32),
    while_over: impl FnOnce(),
) {
    let mut python = desk.command("/usr/bin/python3");
    python.args([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/drag_source.py"), name]);
    let mut source =
        Process(python.env("NO_AT_BRIDGE", "1").stdout(Stdio::piped()).spawn().unwrap());
    activate(desk, "--name ^Drag.source$");
    let id = &window.id;
    window.xdotool(&format!(
        "sleep 0.3 mousemove 40 60 mousedown 1 sleep 0.2 mousemove 70 70 sleep 0.2 mousemove 100 80 \
         sleep 0.2 mousemove --window {id} {} {y} sleep 0.2 mousemove --window {id} {x} {y} sleep 0.3",
        x - 2
    ));
    while_over();
    window.xdotool("mouseup 1");
    eventually("the drag to end", || source.0.try_wait().unwrap());
    let told = std::io::read_to_string(source.0.stdout.take().unwrap()).unwrap();
    assert_eq!(told, "", "the other program was told to remove its file");
}

/// Puts bytes of a MIME type on the clipboard, until the process ends, and presses Ctrl+V.
fn paste(desk: &Desk, window: &Window, kind: &str, bytes: &[u8]) -> Process {
    let mut xclip = desk.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard", "-t", kind]);
    let mut owner = Process(xclip.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    owner.0.stdin.take().unwrap().write_all(bytes).unwrap();
    eventually("the clipboard", || {
        let output =
            desk.command("xclip").args(["-o", "-selection", "clipboard", "-t", kind]).output();
        (output.unwrap().stdout == bytes).then_some(())
    });
    window.xdotool(&format!("windowactivate --sync {} sleep 0.3 key ctrl+v", window.id));
    owner
}

/// Pastes a file that was copied as a file manager does it.
pub fn paste_files(desk: &Desk, window: &Window, name: &str) -> Process {
    let uri = format!("file://{}\r\n", desk.path(name).display()).replace(' ', "%20");
    paste(desk, window, "text/uri-list", uri.as_bytes())
}

/// Waits for a card, which alone has nothing in its top left corner, and takes its first choice.
fn accept(window: &Window) {
    let is_card = |frame: &RgbImage| (8..400).all(|x| (8..90).all(|y| frame[(x, y)].0[0] < 60));
    window.wait_for("a card", is_card);
    window.xdotool(&format!("windowactivate --sync {} key Return", window.id));
    window.wait_for("the card to go", |frame| !is_card(frame));
}

/// Opens one file of each kind by `bring`, which gets its name, and finds each after a restart.
fn open_every_kind(bring: impl Fn(&Desk, &Window, &str) -> Option<Process>) {
    let desk = desk();
    RgbImage::from_pixel(8, 8, LIME.into()).save(desk.path("ball.png")).unwrap();
    RgbImage::from_pixel(8, 8, PINK.into()).save(desk.path("mèo con.png")).unwrap();
    let toml = b"[colors]\npanel = '#505'";
    fs::write(desk.path("Plum.zip"), crate::common::zip(&[("a/skin.toml", &toml[..])])).unwrap();
    fs::write(desk.path("Theirs"), include_str!("../../assets/builtin/Duel.levels")).unwrap();
    fs::write(desk.path("a.replay"), "# From West\ncenticade-replay 1\nmode snake\n50 end\n")
        .unwrap();

    let window = desk.open(&mut desk.centicade("play breakout --seed 1"));
    let _owner = bring(&desk, &window, "mèo con.png");
    accept(&window);
    window.wait_for("the new paddle", |frame| frame[PADDLE].0 == PINK);
    let _owner = bring(&desk, &window, "ball.png");
    window.wait_for("the new ball", |frame| count(frame, LIME) > 100);
    for name in ["Plum.zip", "Theirs", "a.replay"] {
        let _owner = bring(&desk, &window, name);
        accept(&window);
    }
    window.wait_for_title("Snake");
    assert_eq!((window.close(), desk.errors()), (Some(0), String::new()));

    let window = desk.open(&mut desk.centicade("play breakout"));
    window.wait_for("the sprites and the skin", |frame| {
        frame[PADDLE].0 == PINK && count(frame, LIME) > 100 && count(frame, PLUM) > 5000
    });
    window.xdotool("key ctrl+z");
    window.wait_for("the old ball", |frame| count(frame, LIME) == 0 && frame[PADDLE].0 == PINK);
    assert_eq!(window.close(), Some(0));
    let read = |name| fs::read(desk.path(name)).unwrap();
    assert_eq!(read("home/assets/levels/Theirs"), read("Theirs"));
    let received = fs::read_dir(desk.path("home/shared")).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_to_string(received).unwrap().starts_with("# From West\n"));
}

#[test]
fn every_kind_of_file_can_be_dragged_from_another_program() {
    open_every_kind(|desk, window, name| {
        drag(desk, window, name, PADDLE, || {
            window.wait_for("the sign of a drag", |frame| frame[(1, 1)].0 == ACCENT);
        });
        None
    });
}

#[test]
fn every_kind_of_file_can_be_pasted() {
    open_every_kind(|desk, window, name| {
        window.xdotool(&format!("mousemove --window {} {} {}", window.id, PADDLE.0, PADDLE.1));
        Some(match name {
            // As a paint program and a text editor copy.
            "mèo con.png" => paste(desk, window, "image/png", &fs::read(desk.path(name)).unwrap()),
            "a.replay" => paste(desk, window, "UTF8_STRING", &fs::read(desk.path(name)).unwrap()),
            _ => paste_files(desk, window, name),
        })
    });
}

#[test]
fn a_result_that_is_copied_in_one_data_folder_is_raced_in_another() {
    let desk = desk();
    save_a_game_about_to_end(&desk.path("home"));
    fs::write(desk.path("home/settings.toml"), "name = 'Tây'").unwrap();
    let window = desk.open(&mut desk.centicade("play breakout-classic --record sent.replay"));
    window.xdotool("key Return");
    let line = eventually("a code", || {
        window.xdotool("sleep 0.3 key c");
        Some(desk.tool("xclip -o -selection clipboard")).filter(|line| line.contains("centicade1:"))
    });
    assert!(line.starts_with("Classic Breakout, from Tây.") && line.lines().count() == 1, "{line}");
    assert_eq!(window.close(), Some(0));

    let window = desk.open(desk.centicade("").env("CENTICADE_HOME", "friend"));
    let _owner = paste(&desk, &window, "UTF8_STRING", line.as_bytes());
    accept(&window);
    window.wait_for_title("Breakout");
    assert_eq!(window.close(), Some(0));
    let received =
        fs::read_dir(desk.path("friend/shared")).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_to_string(&received).unwrap().starts_with("# From Tây\n"));
    let received = received.to_str().unwrap();
    let trace = |replay: &str| desk.tool(&format!("centicade trace {replay}"));
    assert_eq!(last_state(&desk, received)["status"], "lost");
    assert_eq!(trace(received), trace("sent.replay"));

    let window = desk.open(&mut desk.centicade(&format!("play --rival {received}")));
    window.wait_for_title("Breakout");
    assert_eq!(window.close(), Some(0));
}

#[test]
fn a_file_is_named_as_an_argument_or_chosen_in_the_system_s_dialog() {
    let desk = desk();
    for name in ["ball.png", "food.png"] {
        RgbImage::from_pixel(8, 8, LIME.into()).save(desk.path(name)).unwrap();
    }
    let is_kept = |name: &str| desk.path(&format!("home/assets/{name}")).exists().then_some(());
    // With no session bus there is no portal, and zenity shows the dialog.
    let mut command = desk.centicade("ball.png");
    let window =
        desk.open(command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("NO_AT_BRIDGE", "1"));
    eventually("the argument", || is_kept("ball.png"));
    window.xdotool("key ctrl+o");
    activate(&desk, "--class zenity");
    window.xdotool(&format!("sleep 1 type --delay 40 {}", desk.path("food.png").display()));
    window.xdotool("sleep 1 key Return");
    eventually("the chosen file", || is_kept("food.png"));
    assert_eq!(window.close(), Some(0));
}
