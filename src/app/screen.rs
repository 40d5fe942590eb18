//! What a screen is, and how keys and the pointer reach its choices.

use super::ui::{Choices, Reach, Target, Ui};
use super::{Event, Shell};
use crate::engine::Mode;
use crate::engine::controls::{Control, Key};
use crate::engine::input::Direction;
use crate::engine::playthrough::Playthrough;
use crate::engine::sound::Sound;
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// A change to the stack of screens.
pub(super) enum Transition {
    Stay,
    Open(Box<dyn OpenScreen>),
    /// Closes the top screen.
    Back,
    /// Closes every screen but the first.
    Menu,
    Quit,
}

impl Transition {
    pub(super) fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(WithFocus::new(screen)))
    }
}

/// One screen of the arcade. It draws its choices and carries them out, while the app moves the
/// focus among them and finds the one that is clicked.
pub(super) trait Screen: Send + 'static {
    /// Something that the player can choose on the screen, such as a button.
    type Choice: Copy + PartialEq + Send;

    /// Draws the screen. The first choice that is drawn starts with the focus.
    fn draw(&self, ui: &mut Ui<Self::Choice>, shell: &Shell);

    /// Carries out a choice. `step` is −1 for the left side of a stepper, and otherwise +1.
    fn choose(&mut self, choice: Self::Choice, step: i32, shell: &mut Shell) -> Transition;

    /// The choice that a key makes at once, in place of moving or using the focus.
    fn short_cut(
        &self,
        _key: Key,
        _focus: Option<Self::Choice>,
        _shell: &Shell,
    ) -> Option<Self::Choice> {
        None
    }

    /// Handles an event before anything else sees it. Returning `None` passes the event on.
    fn intercept(&mut self, _event: Event, _shell: &mut Shell) -> Option<Transition> {
        None
    }

    /// Lets 10 ms pass, and tells whether the screen may look different now.
    fn tick(&mut self, _shell: &mut Shell) -> bool {
        false
    }

    /// Is called when the screen comes to the top: as the first one, or because those above it
    /// have closed.
    fn reveal(&mut self, _shell: &mut Shell) {}

    /// Is called when the screen leaves the stack.
    fn close(&mut self, _shell: &mut Shell) {}

    /// The transition that replaces the screen, once it has done its job. Is asked in every tick.
    fn successor(&mut self, _shell: &mut Shell) -> Option<Transition> {
        None
    }

    /// The game that the screen shows in full.
    fn game(&self) -> Option<&Playthrough> {
        None
    }

    /// The mode that the window is named after.
    fn mode(&self) -> Option<&'static Mode> {
        Some(self.game()?.setup().mode)
    }

    /// Whether the screen is not drawn yet, so that the window keeps the picture that it has.
    fn is_hidden(&self) -> bool {
        false
    }

    /// Whether something on the screen moves by itself.
    fn is_real_time(&self) -> bool {
        false
    }

    /// Whether [`Self::intercept`] gets a gamepad's buttons as they are, and not as menu keys.
    fn reads_gamepad(&self) -> bool {
        false
    }

    /// Whether the pointer is to be hidden and kept in the window.
    fn holds_pointer(&self) -> bool {
        false
    }

    /// Whether the player types text on the screen, and so may want an input method.
    fn takes_text(&self) -> bool {
        false
    }
}

/// A screen's answers to the questions in [`Screen`] that have the same names.
#[derive(Default)]
pub(super) struct ScreenState<'a> {
    pub(super) game: Option<&'a Playthrough>,
    pub(super) mode: Option<&'static Mode>,
    pub(super) is_hidden: bool,
    pub(super) is_real_time: bool,
    pub(super) reads_gamepad: bool,
    pub(super) holds_pointer: bool,
    pub(super) takes_text: bool,
}

/// A [`Screen`] on the stack, with the type of its choices erased. Screens do not implement this.
pub(super) trait OpenScreen: Send {
    fn state(&self) -> ScreenState<'_>;
    fn draw(&mut self, scene: &mut Scene, shell: &Shell);
    /// Moves the focus, or makes the choice that an event asks for.
    fn navigate(&mut self, event: Event, shell: &mut Shell) -> Transition;
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition>;
    fn tick(&mut self, shell: &mut Shell) -> bool;
    fn reveal(&mut self, shell: &mut Shell);
    fn close(&mut self, shell: &mut Shell);
    fn successor(&mut self, shell: &mut Shell) -> Option<Transition>;
}

/// A screen with its focus, and with the places where its choices were last drawn.
pub(super) struct WithFocus<S: Screen> {
    screen: S,
    choices: Choices<S::Choice>,
}

impl<S: Screen> WithFocus<S> {
    pub(super) fn new(screen: S) -> Self {
        Self { screen, choices: Choices { drawn: Vec::new(), targets: Vec::new(), focus: None } }
    }

    /// The index of the target that has the focus.
    fn focused(&self) -> Option<usize> {
        let Choices { drawn, targets, focus } = &self.choices;
        (0..drawn.len()).find(|&index| Some(drawn[index]) == *focus && takes_focus(targets[index]))
    }

    fn move_focus(&mut self, to: Option<usize>) {
        if let Some(index) = to {
            self.choices.focus = Some(self.choices.drawn[index]);
        }
    }

    fn choose(&mut self, choice: S::Choice, step: i32, shell: &mut Shell) -> Transition {
        let transition = self.screen.choose(choice, step, shell);
        shell.play(Sound::Slide);
        transition
    }

    fn press(&mut self, key: Key, is_repeat: bool, shell: &mut Shell) -> Transition {
        let direction = shell.keymap.direction(key);
        if let Some(choice) = self.screen.short_cut(key, self.choices.focus, shell) {
            // Only a move may go on while its key is held.
            if is_repeat && direction.is_none() {
                return Transition::Stay;
            }
            return self.choose(choice, 1, shell);
        }
        if key == Key::Escape && !is_repeat {
            return Transition::Back;
        }
        let Some(focused) = self.focused() else { return Transition::Stay };
        let choice = self.choices.drawn[focused];
        let targets = &self.choices.targets;
        let is_stepper = targets[focused].reach == Reach::Stepper;
        let confirms =
            matches!(key, Key::Enter | Key::Space) || shell.control(key) == Some(Control::Action);
        match direction {
            Some(Direction::Left) if is_stepper => return self.choose(choice, -1, shell),
            Some(Direction::Right) if is_stepper => return self.choose(choice, 1, shell),
            Some(direction) => self.move_focus(nearest(targets, focused, direction)),
            None if key == Key::Tab => self.move_focus(next(targets, focused)),
            None if confirms && !is_repeat => return self.choose(choice, 1, shell),
            None => {}
        }
        Transition::Stay
    }
}

fn takes_focus(target: Target) -> bool {
    target.reach != Reach::PointerOnly
}

/// The index of the next target that takes the focus, in the order of drawing and going round.
fn next(targets: &[Target], from: usize) -> Option<usize> {
    (from + 1..targets.len()).chain(0..from).find(|&index| takes_focus(targets[index]))
}

/// The index of the nearest target in a direction that takes the focus.
fn nearest(targets: &[Target], from: usize, direction: Direction) -> Option<usize> {
    let mut nearest = None;
    let mut shortest = f32::INFINITY;
    for (index, &target) in targets.iter().enumerate() {
        if takes_focus(target)
            && let Some(distance) = distance(targets[from].rect, target.rect, direction)
            && distance < shortest
        {
            nearest = Some(index);
            shortest = distance;
        }
    }
    nearest
}

/// How far it is to `to`, if that lies in the given direction. Straight ahead counts as nearer.
fn distance(from: Rect, to: Rect, direction: Direction) -> Option<f32> {
    let gap_x = (to.x - from.right()).max(from.x - to.right());
    let gap_y = (to.y - from.bottom()).max(from.y - to.bottom());
    let offset = to.center() - from.center();
    let (ahead, gap_ahead, aside, gap_aside) = match direction {
        Direction::Left => (-offset.x, gap_x, offset.y, gap_y),
        Direction::Right => (offset.x, gap_x, offset.y, gap_y),
        Direction::Up => (-offset.y, gap_y, offset.x, gap_x),
        Direction::Down => (offset.y, gap_y, offset.x, gap_x),
    };
    let is_ahead = ahead > 0.0 && gap_ahead > -1.0;
    is_ahead.then_some(gap_ahead + 4.0 * gap_aside.max(0.0) + aside.abs() / 100.0)
}

impl<S: Screen> OpenScreen for WithFocus<S> {
    fn state(&self) -> ScreenState<'_> {
        ScreenState {
            game: self.screen.game(),
            mode: self.screen.mode(),
            is_hidden: self.screen.is_hidden(),
            is_real_time: self.screen.is_real_time(),
            reads_gamepad: self.screen.reads_gamepad(),
            holds_pointer: self.screen.holds_pointer(),
            takes_text: self.screen.takes_text(),
        }
    }

    fn draw(&mut self, scene: &mut Scene, shell: &Shell) {
        // A choice that has gone cannot keep the focus, and that shows only once all is drawn.
        for _ in 0..2 {
            scene.begin(shell.window, &shell.language);
            self.choices.drawn.clear();
            self.choices.targets.clear();
            self.screen.draw(&mut Ui::new(scene, &shell.keymap, &mut self.choices), shell);
            if self.choices.focus.is_none() || self.focused().is_some() {
                break;
            }
            self.choices.focus = None;
        }
    }

    fn navigate(&mut self, event: Event, shell: &mut Shell) -> Transition {
        let targets = &self.choices.targets;
        let is_pointed = |target: &Target| target.rect.contains(shell.pointer);
        match event {
            Event::KeyDown { key, is_repeat } => self.press(key, is_repeat, shell),
            Event::Pointer(_) => {
                let pointed =
                    targets.iter().position(|target| takes_focus(*target) && is_pointed(target));
                self.move_focus(pointed);
                Transition::Stay
            }
            Event::Click { is_down: true } => match targets.iter().rposition(is_pointed) {
                Some(index) => self.choose(self.choices.drawn[index], targets[index].step, shell),
                None => Transition::Stay,
            },
            Event::RightClick => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        self.screen.intercept(event, shell)
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        self.screen.tick(shell)
    }

    fn reveal(&mut self, shell: &mut Shell) {
        self.screen.reveal(shell);
    }

    fn close(&mut self, shell: &mut Shell) {
        self.screen.close(shell);
    }

    fn successor(&mut self, shell: &mut Shell) -> Option<Transition> {
        self.screen.successor(shell)
    }
}
