//! Random input at random window sizes: nothing panics, and what was recorded is what was played.

use super::*;
use crate::base::chance::Chance;
use crate::engine::input::Direction;
use crate::graphics::render::Renderer;

fn random_event(chance: &mut Chance, window: Rect) -> Event {
    use Key::*;
    const COMMON: [Key; 6] = [Left, Right, Up, Down, Enter, Char('A')];
    const RARE: [Key; 8] = [Space, Escape, Tab, Home, End, PageDown, Backspace, Function(3)];
    const PAD: [super::Pad; 7] = {
        use super::Pad::*;
        [A, B, X, Select, Start, Cross(Direction::Down), Stick(Direction::Left)]
    };
    let key = match chance.below(30) {
        3 | 4 => Pad(PAD[chance.below(PAD.len())]),
        0 => Char((b'A' + chance.below(26) as u8).into()),
        1 | 2 => RARE[chance.below(RARE.len())],
        _ => COMMON[chance.below(COMMON.len())],
    };
    let mut along = |length: f32| chance.between(-0.1 * length, 1.1 * length);
    let pointer = Point::new(along(window.width), along(window.height));
    match chance.below(200) {
        0 => Event::RightClick,
        1 => Event::Focus(chance.below(2) == 0),
        2 => Event::Pointer(pointer * 1e9),
        3 => Event::Stick(chance.below(3) as f32 - 1.0),
        4 => Event::Gamepad { is_plugged: chance.below(2) == 0 },
        5 => Event::Scroll(chance.below(3) as i32 - 1),
        6 => Event::Typed(['a', '#', '\n', '字', '\u{202E}'][chance.below(5)]),
        7..20 => Event::Click { is_down: chance.below(2) == 0 },
        20..60 => Event::Pointer(pointer),
        60..130 => Event::KeyUp(key),
        _ => Event::KeyDown { key, is_repeat: chance.below(8) == 0 },
    }
}

/// Gives `inputs` events to each mode, the menu and the editor. Returns how many recordings were compared.
fn monkey(inputs: usize) -> usize {
    let mut chance = Chance::new(8);
    let mut renderer = Renderer::default();
    let mut compared = 0;
    let names = CATALOGUE.modes.iter().map(|mode| mode.name).chain(["menu", "set", "level.gnl"]);
    for name in names {
        let launch = |launch: Launch| match CATALOGUE.find(name) {
            Ok(_) => App::play(launch, new_game(name, &[]), SavedGame::Resume, None),
            Err(_) if name == "menu" => App::menu(launch),
            Err(_) => edit(name)(launch),
        };
        let mut arcade = Arcade::fresh(&Language::of(["en", "vi", "zh"][chance.below(3)]), launch);
        let mut size = USUAL_SIZE;
        for count in 0..inputs {
            if !arcade.app.is_running() || count % 1000 == 999 {
                arcade = arcade.relaunch(launch);
                arcade.app.resize(size);
            }
            arcade.app.handle(random_event(&mut chance, arcade.app.shell.window));
            arcade.wait(chance.below(4) as u64).app.take_sounds().count();
            if chance.below(100) == 0 {
                let longest = [3, 200, 1400][chance.below(3)];
                size = (chance.below(longest) as u32, chance.below(longest) as u32);
                arcade.app.resize(size);
                arcade.app.redraw();
                renderer.render(arcade.app.scene(), size);
            }
            if count % 50 == 0
                && let Some(game) = arcade.app.top().game
            {
                let replayed = Playthrough::at_end(&game.replay().to_string().parse().unwrap());
                assert_eq!(replayed.trace(), arcade.game().trace());
                compared += 1;
            }
        }
    }
    compared
}

#[test]
fn a_few_thousand_random_inputs() {
    assert!(monkey(1000) > 40);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_random_inputs() {
    println!("{} recordings compared", monkey(1_000_000 / (CATALOGUE.modes.len() + 3)));
}
