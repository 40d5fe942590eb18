use super::*;
use crate::CATALOGUE;
use crate::engine::input::Action;
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::Seat;

fn bot_s_game(setup: Setup, ticks: u64) -> Playthrough {
    let mut game = Playthrough::start(setup).unwrap().with_autoplay();
    game.advance_to(ticks);
    game
}

fn short_game() -> Replay {
    bot_s_game(Setup::new(CATALOGUE.find("snake").unwrap(), 7), 300).replay()
}

fn replay_in(message: &str) -> String {
    match read(message) {
        Some(Ok(Contents::Replay(text))) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_code_of_any_game_gives_that_game_and_its_sender() {
    for mode in CATALOGUE.modes {
        let daily = Setup::daily(mode, jiff::civil::date(2027, 1, 31));
        for setup in [Setup::new(mode, 7)].into_iter().chain(daily) {
            let replay = bot_s_game(setup, 400).replay();
            let text = replay_in(&of_replay(&replay, "Trần Tây").unwrap());
            assert_eq!(text.parse::<Replay>().unwrap().to_string(), replay.to_string());
            assert_eq!(sender_of(&text), "Trần Tây");
        }
    }
}

#[test]
fn the_pointer_s_positions_come_back_however_far_apart_they_are() {
    let mut replay = short_game();
    for (x, y) in [(i32::MAX, i32::MIN), (i32::MIN, i32::MAX), (-3, 0), (-3, 0)] {
        replay.inputs.push(299, Seat::FIRST, Action::Point(x, y));
    }
    let text = replay_in(&of_replay(&replay, "").unwrap());
    assert_eq!(text.parse::<Replay>().unwrap().inputs.to_vec(), replay.inputs.to_vec());
}

#[test]
fn a_code_is_found_in_a_message_however_that_was_wrapped_or_quoted() {
    let code = of_replay(&short_game(), "West").unwrap();
    let (word, digits) = code.split_at(20);
    let lines: Vec<_> = digits.as_bytes().chunks(31).map(String::from_utf8_lossy).collect();
    for message in [
        format!("centicade1:hello, try {code} and tell me\n"),
        format!("(`{code}`)."),
        format!("> {word}\r\n> {}\r\n\r\nSee you", lines.join("\r\n> ")),
    ] {
        assert_eq!(replay_in(&message), replay_in(&code));
    }
    assert_eq!(read("centicade: centicade-replay 1"), None);
}

#[test]
fn a_code_that_is_cut_short_or_changed_anywhere_is_refused() {
    let code = of_replay(&short_game(), "West").unwrap();
    let start = code.find(':').unwrap() + 1;
    // The last four digits may be only padding.
    for end in start..code.len() - 4 {
        assert_eq!(read(&code[..end]), Some(Err(CodeError::Damaged)), "{end}");
        assert_eq!(read(&format!("{} and so on", &code[..end])), Some(Err(CodeError::Damaged)));
        let other = if &code[end..=end] == "A" { "Q" } else { "A" };
        let changed = read(&[&code[..end], other, &code[end + 1..]].concat());
        assert!(changed == Some(Err(CodeError::Damaged)) || changed == read(&code), "{end}");
    }
    assert_eq!(read(&code.replace("centicade1", "centicade2")), Some(Err(CodeError::Newer)));
}

#[test]
fn a_code_has_a_limit_both_packed_and_unpacked() {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&vec![b'#'; (MAX_MEGABYTES << 20) + 1]).unwrap();
    let bomb = format!("centicade1:{}AAAA", base64().encode(encoder.finish().unwrap()));
    assert_eq!(read(&bomb), Some(Err(CodeError::TooLarge)));

    let mut chance = crate::base::chance::Chance::new(1);
    let mut long = short_game();
    for _ in 0..8000 {
        long.inputs.push(
            299,
            Seat::FIRST,
            Action::Point(chance.below(999) as i32, chance.below(999) as i32),
        );
    }
    assert_eq!(of_replay(&long, "West"), None);
}

#[test]
fn a_sender_s_name_is_one_short_line_of_text() {
    let code =
        of_replay(&short_game(), "a\nseed 9\u{202E}\u{1B}[2J and a great deal more").unwrap();
    let text = replay_in(&code);
    assert_eq!(sender_of(&text), "a\u{FFFD}seed 9\u{FFFD}\u{FFFD}[2J and a ");
    assert_eq!(text.parse::<Replay>().unwrap().setup.seed, 7);
}

#[test]
fn the_released_codes_keep_their_contents() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/code-1");
    let file = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let text = replay_in(&file("game.txt"));
    let game = Playthrough::at_end(&text.parse().unwrap());
    assert_eq!((&*sender_of(&text), &*game.trace()), ("West", file("game.json").trim_end()));
    let set = LevelText { name: "maze.gnl".into(), text: file("maze.gnl").into() };
    assert_eq!(read(&file("levels.txt")), Some(Ok(Contents::Levels(set))));
}

#[test]
#[ignore = "prints the lengths that docs/sharing.md gives"]
fn the_length_of_a_code_for_a_minute_of_each_game() {
    let length = |replay: &Replay| of_replay(replay, "West").unwrap().len();
    for mode in CATALOGUE.modes {
        let mut game = bot_s_game(Setup::new(mode, 1), 0);
        while game.tick() < 6000 && game.status() == crate::engine::Status::Playing {
            game.advance_to(game.tick() + 1);
        }
        println!("{}: {} characters for {} ticks", mode.name, length(&game.replay()), game.tick());
    }
    // A mouse that sweeps to and fro, and trembles, in every tick.
    let mut chance = crate::base::chance::Chance::new(1);
    let mut text = "centicade-replay 1\nmode breakout\n".to_string();
    for tick in 0..6000 {
        let x = 360.0 + 300.0 * libm::sinf(tick as f32 / 60.0) + chance.between(-1.5, 1.5);
        text += &format!("{tick} point {x:.0} {}\n", 600 + chance.below(2));
    }
    println!("breakout with a mouse: {}", length(&text.parse().unwrap()));
}
