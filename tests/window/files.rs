//! Settings, limits and full disks, as the window meets them.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::crashes::records;
use crate::desk::{Desk, eventually};
use crate::{desk, is_classic_over, last_state, save_a_game_about_to_end};

fn wait_for_message(desk: &Desk, part: &str) {
    eventually(part, || desk.errors().contains(part).then_some(()));
}

#[test]
fn the_mute_key_keeps_all_else_in_the_settings_and_the_first_language_that_we_speak_is_used() {
    let desk = desk();
    let old = "# Mine\nvolume = 20 # Quiet\nshake = 3\nmuted = false\nreduced_motion = yes\n";
    fs::create_dir(desk.path("home")).unwrap();
    fs::write(desk.path("home/settings.toml"), old).unwrap();
    let window = desk.open(desk.centicade("play fifteen").env("LANGUAGE", "it:zh:vi"));
    window.wait_for_title("石头阵游戏");
    window.xdotool("key m");
    let new = old.replace("false", "true");
    eventually("the change", || {
        (fs::read_to_string(desk.path("home/settings.toml")).ok()? == new).then_some(())
    });
    assert_eq!((window.close(), desk.errors().lines().count()), (Some(0), 2));
}

#[test]
fn a_limit_on_file_sizes_gets_one_message_and_play_goes_on() {
    let desk = desk();
    save_a_game_about_to_end(&desk.path("home"));
    let mut limited = desk.command("sh");
    limited.args(["-c", "ulimit -f 0; exec \"$0\" play breakout-classic --scale 1"]);
    let mut window = desk.open(limited.arg(env!("CARGO_BIN_EXE_centicade")).stderr(Stdio::piped()));
    let errors = window.process.0.stderr.take().unwrap();
    window.xdotool("key Return");
    window.wait_for("the end", is_classic_over);
    assert_eq!(window.close(), Some(0));
    let errors = std::io::read_to_string(errors).unwrap();
    let [stopped, quit] = errors.lines().collect::<Vec<_>>()[..] else { panic!("{errors}") };
    assert!(stopped.contains("Play goes on") && quit.contains("not saved"), "{errors}");
    assert_eq!(desk.path("home/saves").read_dir().unwrap().count(), 1);
}

/// A file system of 2 MB in place of the data folder.
struct SmallDisk(PathBuf);

impl SmallDisk {
    fn mount(desk: &Desk) -> Self {
        let path = desk.path("home");
        fs::create_dir(&path).unwrap();
        let mount = Command::new("mount")
            .args(["-t", "tmpfs", "-o", "size=2m", "tmpfs"])
            .arg(&path)
            .status();
        assert!(mount.unwrap().success());
        Self(path)
    }

    fn fill(&self, free: u64) {
        let path = self.0.join("filler");
        fs::write(&path, vec![1; 3 << 20]).unwrap_err();
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_len(file.metadata().unwrap().len() - free).unwrap();
    }

    fn make_room(&self) {
        fs::remove_file(self.0.join("filler")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        Command::new("umount").arg("--lazy").arg(&self.0).status().ok();
    }
}

/// The lines of a pointer that moves on every tick.
fn pointing(ticks: u32) -> String {
    String::from_iter((0..ticks).map(|tick| format!("{tick} point {} 600\n", 100 + tick % 500)))
}

#[test]
#[ignore = "needs the right to mount a tmpfs"]
fn a_record_set_on_a_full_disk_is_written_with_its_replay_once_there_is_room() {
    for free in [0, 8 << 10] {
        let desk = desk();
        let disk = SmallDisk::mount(&desk);
        save_a_game_about_to_end(&disk.0);
        let save = disk.0.join("saves/breakout-classic.replay");
        let long = fs::read_to_string(&save).unwrap().replace("1070", &(pointing(1000) + "1070"));
        fs::write(&save, long).unwrap();
        let window = desk.open(&mut desk.centicade("play breakout-classic --scale 1"));
        disk.fill(free);
        window.xdotool("key Return");
        window.wait_for("the end", is_classic_over);
        wait_for_message(&desk, "No space left");
        window.xdotool("sleep 2");
        assert!(records(&desk).is_empty() && save.exists());

        disk.make_room();
        wait_for_message(&desk, "Saving works again");
        let [record] = &records(&desk)[..] else { panic!("no record") };
        assert_eq!(last_state(&desk, record["replay"].as_str().unwrap())["score"], record["score"]);
        assert_eq!(
            (window.close(), desk.errors().lines().count(), save.exists()),
            (Some(0), 2, false)
        );
    }
}

#[test]
#[ignore = "needs the right to mount a tmpfs"]
fn a_long_save_catches_up_after_ten_seconds_of_a_full_disk() {
    let desk = desk();
    let disk = SmallDisk::mount(&desk);
    let save = "home/saves/breakout.replay";
    fs::create_dir(disk.0.join("saves")).unwrap();
    fs::write(desk.path(save), format!("centicade-replay 1\nmode breakout\n{}", pointing(18_000)))
        .unwrap();
    let window = desk.open(desk.centicade("play breakout").env("TMPDIR", &disk.0));
    window.xdotool("key Return sleep 2.5");
    disk.fill(0);
    let sweep = (0..50)
        .map(|step| format!("mousemove --window {} {} 600 sleep 0.02 ", window.id, 100 + 9 * step));
    let sweep = String::from_iter(sweep);
    (0..10).for_each(|_| window.xdotool(&sweep));
    wait_for_message(&desk, "No space left");

    disk.make_room();
    wait_for_message(&desk, "Saving works again");
    drop(window);
    assert!(last_state(&desk, save)["tick"].as_u64() > Some(19_000));
    assert_eq!(desk.errors().lines().count(), 2);
}

#[test]
#[ignore = "needs the right to mount a tmpfs"]
fn the_editor_keeps_the_old_file_on_a_full_disk_and_its_work_once_there_is_room() {
    let desk = desk();
    let (disk, set) = (SmallDisk::mount(&desk), desk.path("home/set"));
    let window = desk.open(&mut desk.centicade("edit home/set"));
    window.xdotool("key ctrl+s sleep 0.5");
    let old = fs::read_to_string(&set).unwrap();
    disk.fill(0);
    window.click(500, 330);
    window.xdotool("key ctrl+s sleep 1");
    wait_for_message(&desk, "No space left");
    assert_eq!(fs::read_to_string(&set).unwrap(), old);

    disk.make_room();
    wait_for_message(&desk, "Saving works again");
    drop(window);
    desk.open(&mut desk.centicade("edit home/set")).xdotool("key ctrl+s sleep 0.5");
    assert_eq!(fs::read_to_string(&set).unwrap().matches('d').count(), 1);
}
