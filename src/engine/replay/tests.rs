use super::*;
use crate::engine::input::Button;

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
    assert_eq!(write::Heading(&typed.setup).to_string(), write::Heading(&clean.setup).to_string());
    assert_eq!(
        *typed.inputs,
        [(5, Action::Press(Button::Left)), (5, Action::Release(Button::Left))]
    );
    assert_eq!(typed.end, 9);
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    for (body, message) in [
        ("5 press fire", "line 3: \"fire\" is not a button; use left, right, up"),
        ("5 tap up\r6 tap up", "line 3: its lines end in CR alone"),
        ("5 jump", "line 3: cannot read \"jump\""),
        ("-5 tap up", "line 3: \"-5\" is not a tick"),
        ("9 tap up\n5 tap up", "line 4: tick 5 comes after tick 9"),
        ("9 end\n10 tap up", "line 4: tick 10 is past `9 end`"),
        ("36000001 end", "line 3: tick 36000001 is past the limit"),
        ("5 point 1", "line 3: cannot read \"point 1\""),
        ("5 snapshot ../x", "line 3: \"../x\" cannot be a label"),
        ("5 snapshot new", "line 3: \"new\" cannot be a label"),
        ("5 snapshot a\n6 snapshot A", "line 4: two snapshots have the label \"a\""),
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
        assert_eq!((replay.end, replay.inputs.len()), (900, 1), "{length}");
    }
    assert!(parse("7 press left\n1234 relea").is_err(), "a typed replay has no torn line");
}
