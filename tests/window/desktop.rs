//! Full screen, the window's size, keyboards and the mouse.

use std::fs;

use crate::desk::{Desk, Process, Window, eventually};
use crate::{desk, has_panel};

fn wait_for_size(window: &Window, size: (u32, u32)) {
    window.wait_for(&format!("a size of {size:?}"), |frame| frame.dimensions() == size);
}

/// The inputs of `game.replay`, without their ticks.
fn recorded(desk: &Desk, verb: &str) -> Vec<String> {
    let text = fs::read_to_string(desk.path("game.replay")).unwrap();
    text.lines().filter_map(|line| Some(line.split_once(&format!(" {verb} "))?.1.into())).collect()
}

#[test]
fn the_window_goes_full_screen_and_back_and_keeps_its_size_over_a_restart() {
    let desk = desk();
    for (arguments, size) in [("", (1000, 640)), ("play snake", (700, 800))] {
        let window = desk.open(&mut desk.centicade(arguments));
        assert!(desk.tool("wmctrl -lx").contains(" centicade.Centicade "));
        let hints = desk.tool(&format!("xprop -id {} WM_NORMAL_HINTS _NET_WM_ICON", window.id));
        assert!(
            hints.contains("minimum size: 300 by 300") && hints.contains("(32 x 32)"),
            "{hints}"
        );
        window.xdotool(&format!(
            "windowmove {0} 20 40 windowsize {0} {1} {2}",
            window.id, size.0, size.1
        ));
        wait_for_size(&window, size);
        for key in ["F11", "alt+Return"] {
            for size in [(1400, 1000), size] {
                window.xdotool(&format!("sleep 0.3 key {key}"));
                wait_for_size(&window, size);
            }
        }
        assert_eq!(window.close(), Some(0));
        let window = desk.open(&mut desk.centicade(&format!("{arguments} --fullscreen")));
        wait_for_size(&window, (1400, 1000));
        assert_eq!(window.close(), Some(0));
        wait_for_size(&desk.open(&mut desk.centicade(arguments)), size);
    }
}

#[test]
fn a_dense_screen_gets_a_larger_window_which_can_stay_on_top() {
    let desk = Desk::new(3840, 2160);
    fs::create_dir(desk.path("home")).unwrap();
    fs::write(desk.path("home/settings.toml"), "always_on_top = true").unwrap();
    let window = desk.open(&mut desk.centicade(""));
    wait_for_size(&window, (1920, 1440));
    let state = || desk.tool(&format!("xprop -id {} _NET_WM_STATE", window.id));
    eventually("the window to be on top", || state().contains("ABOVE").then_some(()));
}

#[test]
fn an_uncovered_window_is_repainted() {
    let desk = desk();
    let window = desk.open(&mut desk.centicade("play breakout-classic"));
    let before = window.wait_for("the invitation", has_panel);
    let cover = Process(
        desk.command("xmessage")
            .args(["-center", "-geometry", "400x400", "hello"])
            .spawn()
            .unwrap(),
    );
    window.wait_for("the cover", |frame| *frame != before);
    drop(cover);
    window.wait_for("the same frame", |frame| *frame == before);
}

#[test]
fn keys_go_by_their_places_on_every_layout_and_the_keypad_steers() {
    let desk = desk();
    let window =
        desk.open(&mut desk.centicade("play bounce --set stage=walls --record game.replay"));
    let layouts = ["us", "fr", "ru", "us -variant dvorak", "de -variant ''"];
    for layout in layouts {
        desk.tool(&format!("setxkbmap {layout}"));
        // By key code: a dead key on French and German keyboards, then W's place and A's.
        window.xdotool("key --delay 40 34 21 25 38");
    }
    window.xdotool("key --delay 40 80 88 83 85 Num_Lock 80 Escape 104 sleep 2 key 88 sleep 0.1");
    assert_eq!(window.close(), Some(0));
    let keypad = ["up", "down", "left", "right", "up", "down"];
    assert_eq!(
        recorded(&desk, "press"),
        [&["up", "left"].repeat(layouts.len())[..], &keypad].concat()
    );
}

#[test]
fn key_help_shows_the_labels_of_the_layout_in_use() {
    let desk = desk();
    let window = desk.open(&mut desk.centicade("play breakout"));
    let american = window.screenshot();
    desk.tool("setxkbmap ru");
    window.wait_for("other labels", |frame| *frame != american);
    desk.tool("setxkbmap us");
    window.wait_for("the first labels", |frame| *frame == american);
}

#[test]
fn every_instant_click_counts_whether_or_not_the_pointer_is_held() {
    let desk = desk();
    for mode in ["breakout", "fifteen --set size=10 --set control=click"] {
        let window = desk.open(&mut desk.centicade(&format!("play {mode} --record game.replay")));
        window.xdotool(&format!("key Left Right mousemove --window {} 20 20", window.id));
        window.xdotool(&"mousedown 1 mouseup 1 sleep 0.03 ".repeat(20));
        assert_eq!(window.close(), Some(0));
        assert_eq!(
            recorded(&desk, "press").iter().filter(|it| *it == "click").count(),
            20,
            "{mode}"
        );
    }
}

#[test]
fn breakout_keeps_the_pointer_in_the_window_until_a_pause() {
    let desk = desk();
    let window = desk.open(&mut desk.centicade("play breakout"));
    let escapes = || desk.tool("xdotool mousemove 0 0 getmouselocation").starts_with("x:0 ");
    assert!(escapes());
    window.click(300, 300);
    eventually("the pointer to be held", || (!escapes()).then_some(()));
    window.xdotool("click 3");
    eventually("the pointer to be free", || escapes().then_some(()));
}

#[test]
fn the_window_opens_above_the_taskbar_of_a_small_screen() {
    let desk = crate::Desk::new(1366, 768);
    desk.tool("xprop -root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,0,1366,728");
    let window = desk.open(&mut desk.centicade("play breakout"));
    assert_eq!(window.screenshot().dimensions(), (917, 688));
}

#[test]
fn minifb_is_not_told_of_wayland() {
    let desk = desk();
    let window = desk.open(desk.centicade("play bounce").env("WAYLAND_DISPLAY", "wayland-0"));
    let environment = std::fs::read(format!("/proc/{}/environ", window.process.0.id())).unwrap();
    assert!(!String::from_utf8_lossy(&environment).contains("WAYLAND"));
}
