//! Skins and folders that would take gigabytes, under a cap on memory and time.

use std::fs;

use crate::themes::{PINK, apng};
use crate::{Sandbox, zip};

/// Nearly 1 MB of the shortest messages, which take the most memory once they are parsed.
fn large_translation() -> Vec<u8> {
    let messages = (0..100_000).map(|number| format!("m{number}=x\n"));
    format!("score = Changed\n{}", String::from_iter(messages)).into_bytes()
}

#[test]
fn of_a_hundred_large_translations_only_the_one_in_use_is_parsed() {
    let (sandbox, text) = (Sandbox::new(), large_translation());
    let names: Vec<_> = (100..200).map(|region| format!("languages/it-{region}.ftl")).collect();
    sandbox
        .write("a.zip", zip(&names.iter().map(|name| (&name[..], &text[..])).collect::<Vec<_>>()));
    for (language, is_changed) in [("en", false), ("it-150", true)] {
        let ran =
            sandbox.run_capped(&format!("render snake --skin a.zip --lang {language} --out a.png"));
        assert_eq!((ran.status, &ran.err[..]), (0, ""));
        assert_eq!(sandbox.image("a.png") != sandbox.render("snake"), is_changed);
    }
    let ran = sandbox.run_capped("assets check --skin a.zip");
    assert!(ran.status == 0 && ran.err.contains("add --lang for each of it-105, "), "{}", ran.err);
}

#[test]
fn loose_sprites_have_the_limit_of_a_skin_and_share_it_with_one() {
    // Each has 12 megapixels, by its header.
    let (sandbox, large) = (Sandbox::new(), apng(200, 300, &[PINK]));
    let rows = sandbox.json("assets list --json");
    let name = |row: &serde_json::Value| {
        format!("{}/{}.png", row["mode"].as_str().unwrap(), row["name"].as_str().unwrap())
    };
    let names: Vec<_> = rows.iter().map(name).collect();
    for name in &names[..100] {
        sandbox.write(&format!("assets/{name}"), &large);
    }
    for command in ["assets check", "render breakout --out a.png"] {
        let ran = sandbox.run_capped(command);
        let [message] = ran.err.lines().collect::<Vec<_>>()[..] else { panic!("{}", ran.err) };
        assert!(message.contains("assets are not used; reduce them to at most 256 megapixels"));
    }

    fs::remove_dir_all(sandbox.path("assets")).unwrap();
    for folder in ["assets", "skin"] {
        for name in &names[..11] {
            sandbox.write(&format!("{folder}/{name}"), &large);
        }
    }
    // The one that comes second is the one that passes the limit.
    for (flags, refused) in [("", "assets"), ("--assets assets", "skin")] {
        let errors = sandbox.run_capped(&format!("assets check --skin skin {flags}")).err;
        assert!(errors.contains(&format!("The sprites of {refused} are not used")), "{errors}");
    }
}

#[test]
#[cfg(unix)]
fn links_that_lead_to_millions_of_photos_are_not_all_followed() {
    let sandbox = Sandbox::new();
    for depth in 0..20 {
        let folder = sandbox.path(&format!("maze/{depth}"));
        fs::create_dir_all(&folder).unwrap();
        for link in ["a", "b", "c"] {
            std::os::unix::fs::symlink(format!("../{}", depth + 1), folder.join(link)).unwrap();
        }
    }
    fs::create_dir(sandbox.path("assets")).unwrap();
    std::os::unix::fs::symlink("../maze/0", sandbox.path("assets/pictures")).unwrap();
    assert_eq!(sandbox.run_capped("render snake --out a.png").status, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_render_leaves_nothing() {
    use std::os::unix::process::ExitStatusExt;
    for (signal, number) in [("-INT", 2), ("-TERM", 15)] {
        let sandbox = Sandbox::new();
        sandbox.write("out/a.gif", "GIF89a, the old one");
        let mut render =
            sandbox.command("render snake --autoplay --from 0 --to 6000 --out out/a.gif");
        let mut render = render.spawn().unwrap();
        let open_files = format!("/proc/{}/fd", render.id());
        let is_writing = || {
            let mut files = fs::read_dir(&open_files).unwrap().flatten();
            files.any(|file| {
                file.path().read_link().is_ok_and(|to| to.starts_with(sandbox.path("out")))
            })
        };
        while !is_writing() {
            assert_eq!(render.try_wait().unwrap(), None);
        }
        let pid = render.id().to_string();
        std::process::Command::new("sh").args(["-c", "kill $0 $1", signal, &pid]).status().unwrap();
        assert_eq!(render.wait().unwrap().signal(), Some(number));
        assert_eq!(sandbox.path("out").read_dir().unwrap().count(), 1);
        assert_eq!(fs::read(sandbox.path("out/a.gif")).unwrap(), b"GIF89a, the old one");
    }
}
