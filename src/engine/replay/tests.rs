use super::*;
use crate::engine::input::{Action, Button, Direction};

const HEAD: &str = "centicade-replay 1\nmode bounce\n";

fn parse(body: &str) -> Result<Replay, ReplayError> {
    format!("{HEAD}{body}").parse()
}

#[test]
fn a_replay_ends_where_the_format_says() {
    for (body, end) in [
        ("", 0),
        ("5 tap left", 6),
        ("5 tap left\n9 mark", 9),
        ("5 tap left\n5 snapshot a", 6),
        ("5 tap left\n7 snapshot a", 7),
        ("5 tap left\n5 end", 5),
        ("90 end\n90 snapshot last", 90),
    ] {
        assert_eq!(parse(body).unwrap().end, end, "{body}");
    }
}

#[test]
fn text_as_people_type_it_reads_like_clean_text() {
    let clean = parse("seed 3\nset stage walls\nset velocity 2,-4\n5 tap left\n9 end\n").unwrap();
    let typed = "\u{FEFF}\r\n# mine\r\nCenticade-Replay\t1 \r\nSET Velocity 2, -4\r\n  Mode BOUNCE\r\n\r\n\
                 Seed 3\r\nset stage Walls # big\r\n005\tTAP  Left\r\n9 End";
    let typed: Replay = typed.parse().unwrap();
    assert_eq!(typed.to_string(), clean.to_string());
    let old_mac: Replay = clean.to_string().replace('\n', "\r").parse().unwrap();
    assert_eq!(old_mac.to_string(), clean.to_string());
    assert_eq!(
        typed.inputs.to_vec(),
        [(5, Action::Press(Button::Left)), (5, Action::Release(Button::Left))]
    );
    assert_eq!(typed.end, 9);
}

#[test]
fn the_options_of_a_snapshot_are_read_as_typed_and_written_back() {
    let typed = parse("5 snapshot a Score = ON crop = 0, 8 ,64,48 size=99x99").unwrap().to_string();
    assert!(typed.ends_with("5 snapshot a size=99x99 crop=0,8,64,48 score=on\n5 end\n"), "{typed}");
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    for (body, message) in [
        ("5 press fire", "line 3: \"fire\" is not a button; use left, right, up"),
        ("5 tap up\r6 tap", "line 4: cannot read \"tap\""),
        ("5 jump", "line 3: cannot read \"jump\""),
        ("-5 tap up", "line 3: \"-5\" is not a tick"),
        ("9 tap up\n5 tap up", "line 4: tick 5 comes after tick 9"),
        ("9 end\n10 tap up", "line 4: tick 10 is past `9 end`"),
        ("36000001 end", "line 3: tick 36000001 is past the limit"),
        ("5 point 1", "line 3: cannot read \"point 1\""),
        ("5 snapshot ../x", "line 3: \"../x\" cannot be a label"),
        ("5 snapshot new", "line 3: \"new\" cannot be a label"),
        ("5 snapshot a\n6 snapshot A", "line 4: two snapshots have the label \"a\""),
        ("5 snapshot a crop=1,2,3", "line 3: crop: write X,Y,W,H"),
        ("5 snapshot a crop=1,2,0,4", "line 3: crop: write X,Y,W,H"),
        ("5 snapshot a crop=-1,2,3,4", "line 3: crop: write X,Y,W,H"),
        ("5 snapshot a crop=1,2,3,4 crop=1,2,3,4", "line 3: \"crop=1,2,3,4\" repeats an option"),
        ("5 snapshot high score", "line 3: cannot read \"score\""),
        ("5 tap up\nseed 1", "line 4: `seed` must come before"),
        ("mode bounce", "line 3: `mode` is given twice"),
        ("rules 2", "line 3: rules 2 comes from a newer release"),
        (
            "set colour red",
            "line 3: bounce has no option \"colour\"; its options are stage, velocity",
        ),
        ("\nset stage fly", "line 4: stage cannot be \"fly\"; use roll, rebound, walls or paddle"),
        ("set levels mine", "line 3: a replay opens no other file"),
        ("levels mine", "line 3: bounce has no levels"),
    ] {
        let error = parse(body).unwrap_err().to_string();
        assert!(error.starts_with(message), "{body:?} gave {error:?}");
    }
}

#[test]
fn a_save_opens_wherever_its_last_line_is_torn() {
    let last = "1234 release left\n";
    for length in 0..last.len() - 1 {
        let replay =
            parse(&format!("0 mark\n7 press left\n900 mark\n{}", &last[..length])).unwrap();
        assert_eq!((replay.end, replay.inputs.end().count), (900, 1), "{length}");
    }
    assert!(parse("7 press left\n1234 relea").is_err(), "a typed replay has no torn line");
}

#[test]
fn a_mode_plays_its_own_revisions_and_names_a_later_one() {
    let revision = |rest: &str| {
        let replay = format!("centicade-replay 1\n{rest}").parse::<Replay>();
        replay.map(|replay| replay.setup.revision).map_err(|error| error.fault)
    };
    assert_eq!(revision("mode breakout"), Ok(1));
    assert_eq!(revision("rules 2\nmode breakout"), Ok(2));
    assert_eq!(revision("mode breakout\nrules 3\nseats 4"), Err(Fault::Newer));
    assert_eq!(revision("rules 2\nmode bounce\n1 p2 press left"), Err(Fault::Newer));
    assert_eq!(revision("mode snake\nrules 0"), Err(Fault::Damaged));
    assert_eq!(Setup::new(crate::CATALOGUE.find("breakout").unwrap(), 0).revision, 2);
}

#[test]
fn every_action_comes_back_from_its_packed_form() {
    let actions = (Button::ALL.iter().flat_map(|&button| Action::tap(button)))
        .chain(Direction::ALL.map(Action::Hint))
        .chain(Direction::ALL.map(Action::Peek))
        .chain([Action::Point(i32::MIN, i32::MAX), Action::Point(-1, 700)]);
    let timed: Vec<_> = (0..).map(|step: u64| (step / 2).pow(7)).zip(actions).collect();
    let mut inputs = Inputs::default();
    for &(tick, action) in &timed {
        inputs.push(tick, crate::engine::seats::Seat::at(tick as usize % 6), action);
    }
    assert_eq!(inputs.to_vec(), timed);
}

#[test]
fn the_longest_save_that_can_be_written_is_within_the_limit() {
    let input = format!("{LAST_TICK} point {0} {0}\n", i32::MIN).len() as u64;
    let mark = format!("{LAST_TICK} mark\n").len() as u64;
    let heading = 100 << 20;
    assert!(heading + MAX_INPUTS * input + LAST_TICK * mark < MAX_MEGABYTES << 20);
}

#[test]
fn a_save_past_128_mb_is_read() {
    let comment = format!("# {}\n", "x".repeat(1 << 20));
    let text = [HEAD, &comment.repeat(129), "7 mark\n"].concat();
    let replay = Replay::parse(text.as_bytes(), ReplayKind::Save, crate::CATALOGUE);
    assert_eq!(replay.unwrap().end(), 7);
}

#[test]
fn a_torn_heading_never_gives_rules_that_its_mode_lacks() {
    for rest in ["mode breakout\nrules 0", "mode breakout\nrules 2\nmode bounce"] {
        let text = format!("centicade-replay 1\n{rest}");
        let error = Replay::parse(text.as_bytes(), ReplayKind::Save, crate::CATALOGUE).unwrap_err();
        assert!(error.to_string().contains("has no rules"), "{error}");
    }
}
