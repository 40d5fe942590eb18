//! The `Screen` trait, and how the keys and the pointer select a screen's buttons and controls.

use super::ui::{Reach, Target, Ui};
use super::{Event, Shell};
use crate::engine::Mode;
use crate::engine::controls::{Control, Key};
use crate::engine::input::Direction;
use crate::engine::playthrough::Playthrough;
use crate::engine::sound::Sound;
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};
use crate::store::Slot;

/// A change to the stack of screens.
pub(super) enum Transition {
    Stay,
    Open(Box<dyn OpenScreen>),
    /// Closes the top screen.
    Back,
    /// Closes the top screen, and then makes the transition that the function gives.
    AfterBack(Deferred),
    /// Closes every screen but the bottom one, which is usually the home screen.
    Menu,
    /// Closes every screen but the bottom one, and then makes the transition that the function gives.
    AfterMenu(Deferred),
    Quit,
}

/// Something that is done later, and then gives a transition.
pub(super) type Deferred = Box<dyn FnOnce(&mut Shell) -> Transition + Send>;

impl Transition {
    pub(super) fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(WithFocus::new(screen)))
    }

    pub(super) fn after_back(next: impl FnOnce(&mut Shell) -> Self + Send + 'static) -> Self {
        Self::AfterBack(Box::new(next))
    }

    pub(super) fn after_menu(next: impl FnOnce(&mut Shell) -> Self + Send + 'static) -> Self {
        Self::AfterMenu(Box::new(next))
    }
}

/// One screen of the arcade. It draws its choices (buttons and other controls) and carries them
/// out, while the app moves the focus among them and finds the one that is clicked.
pub(super) trait Screen: Send + 'static {
    /// Something that the player can choose on the screen, such as a button.
    type Choice: Copy + PartialEq + Send;

    /// Draws the screen. The first choice that is drawn starts with the focus.
    fn draw(&self, ui: &mut Ui<Self::Choice>);

    /// Carries out a choice. `step` is −1 if the player steps a value backwards, and otherwise +1.
    fn choose(&mut self, choice: Self::Choice, step: i32, shell: &mut Shell) -> Transition;

    /// The choice that a key makes directly, or `None` if the key is no short cut. A short cut
    /// neither moves the focus nor activates the focused control.
    fn short_cut(&self, _: Key, _focus: Option<Self::Choice>, _: &Shell) -> Option<Self::Choice> {
        None
    }

    /// Handles an event before anything else sees it. Returning `None` passes the event on.
    fn intercept(&mut self, _event: Event, _shell: &mut Shell) -> Option<Transition> {
        None
    }

    /// Whether a finger that comes down at this pixel of the window holds a button there, and so
    /// makes [`Event::Hold`] in place of taps and swipes.
    fn holds_finger(&self, _at: Point, _shell: &Shell) -> bool {
        false
    }

    /// Lets 10 ms pass, and tells whether the screen may look different now.
    fn tick(&mut self, _shell: &mut Shell) -> bool {
        false
    }

    /// Runs when the screen comes to the top: as the first one, or as those above it close.
    fn reveal(&mut self, _shell: &mut Shell) {}

    /// Runs when the screen leaves the stack.
    fn close(&mut self, _shell: &mut Shell) {}

    /// Returns `Some` once the screen has done its job, such as loading. The app then removes the
    /// screen, without calling `close`, and applies the transition. Called on each tick and event.
    fn successor(&mut self, _shell: &mut Shell) -> Option<Transition> {
        None
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState::default()
    }
}

/// What the app has to know of the screen that is on top.
#[derive(Default)]
pub(super) struct ScreenState<'a> {
    /// The game that is being played or watched on the screen. A preview does not count.
    pub(super) game: Option<&'a Playthrough>,
    /// The mode that gives the window its title and chooses the music, or `None` in the menus.
    pub(super) mode: Option<&'static Mode>,
    /// Whether that game moves on at its true speed, and so its looping sounds are heard.
    pub(super) is_game_running: bool,
    /// The slot in which that game is saved, once it has a save.
    pub(super) save_slot: Option<Slot>,
    /// Whether the music gives way, as it does in a pause and under a result's fanfare.
    pub(super) softens_music: bool,
    /// Whether the screen is not to be drawn yet, so that the window keeps its previous picture.
    pub(super) is_hidden: bool,
    /// Whether the screen animates without input, so that the main loop must wake for every tick.
    pub(super) is_real_time: bool,
    /// Whether [`Screen::intercept`] gets a gamepad's buttons as `Key::Pad`. Otherwise they are
    /// first turned into the keys that stand for them in menus, such as Enter.
    pub(super) reads_gamepad: bool,
    /// Whether the pointer is to be hidden and kept in the window.
    pub(super) holds_pointer: bool,
    /// Whether the player types text on the screen, and so may need the system's input method
    /// (IME).
    pub(super) takes_text: bool,
    /// Whether the screen has its own use for Ctrl+Z, which otherwise takes back a dropped sprite.
    pub(super) has_undo: bool,
    /// Whether images that are opened go to `Shell::new_pictures`, for the screen to take.
    pub(super) takes_pictures: bool,
    /// Whether a sliding finger stands for a mouse whose button is held, and makes no swipes.
    pub(super) takes_drags: bool,
    /// Whether the screen has no layout for a phone, which then shows a note in its place.
    pub(super) needs_room: bool,
}

/// A [`Screen`] on the stack, with the type of its choices erased. Screens do not implement this.
pub(super) trait OpenScreen: Send {
    fn state(&self) -> ScreenState<'_>;
    fn draw(&mut self, scene: &mut Scene, shell: &Shell);
    /// Applies a key or pointer event to the screen's controls: moves the focus, or activates a
    /// control. Esc and a right click return `Transition::Back`.
    fn navigate(&mut self, event: Event, shell: &mut Shell) -> Transition;
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition>;
    fn holds_finger(&self, at: Point, shell: &Shell) -> bool;
    fn tick(&mut self, shell: &mut Shell) -> bool;
    fn reveal(&mut self, shell: &mut Shell);
    fn close(&mut self, shell: &mut Shell);
    fn successor(&mut self, shell: &mut Shell) -> Option<Transition>;
    /// The places of the controls that were last drawn, in the window's pixels.
    #[cfg(any(test, target_family = "wasm"))]
    fn targets(&self) -> Vec<Rect>;
}

/// A screen with its focus, and with the places where its choices were last drawn.
pub(super) struct WithFocus<S: Screen> {
    screen: S,
    targets: Vec<Target<S::Choice>>,
    focus: Option<S::Choice>,
}

impl<S: Screen> WithFocus<S> {
    pub(super) fn new(screen: S) -> Self {
        Self { screen, targets: Vec::new(), focus: None }
    }

    /// The index in `targets` of the control that has the focus.
    fn focused(&self) -> Option<usize> {
        self.targets
            .iter()
            .position(|target| Some(target.choice) == self.focus && target.takes_focus())
    }

    /// Gives the focus to the next focusable control after `from`, in drawing order, wrapping
    /// round.
    fn focus_next(&mut self, from: usize) {
        let mut onwards = self.targets[from + 1..].iter().chain(&self.targets[..from]);
        if let Some(next) = onwards.find(|target| target.takes_focus()) {
            self.focus = Some(next.choice);
        }
    }

    fn focus_nearest(&mut self, from: Rect, direction: Direction) {
        let mut shortest = f32::INFINITY;
        for target in &self.targets {
            if target.takes_focus()
                && let Some(distance) = distance(from, target.rect, direction)
                && distance < shortest
            {
                self.focus = Some(target.choice);
                shortest = distance;
            }
        }
    }

    fn choose(&mut self, choice: S::Choice, step: i32, shell: &mut Shell) -> Transition {
        let transition = self.screen.choose(choice, step, shell);
        shell.play(Sound::Slide);
        transition
    }

    fn press(&mut self, key: Key, is_repeat: bool, shell: &mut Shell) -> Transition {
        let direction = shell.keymap.direction(key);
        if let Some(choice) = self.screen.short_cut(key, self.focus, shell) {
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
        let Target { choice, rect, reach, .. } = self.targets[focused];
        let is_stepper = reach == Reach::Stepper;
        let confirms =
            matches!(key, Key::Enter | Key::Space) || shell.control(key) == Some(Control::Action);
        match direction {
            Some(Direction::Left) if is_stepper => return self.choose(choice, -1, shell),
            Some(Direction::Right) if is_stepper => return self.choose(choice, 1, shell),
            Some(direction) => self.focus_nearest(rect, direction),
            None if key == Key::Tab => self.focus_next(focused),
            None if confirms && !is_repeat => return self.choose(choice, 1, shell),
            None => {}
        }
        Transition::Stay
    }
}

/// The distance from one control to another, or `None` if `to` does not lie in `direction`. A
/// control straight ahead counts as nearer than one off to the side.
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
        self.screen.state()
    }

    fn draw(&mut self, scene: &mut Scene, shell: &Shell) {
        // A choice that has gone cannot keep the focus, and that shows only once all is drawn.
        for _ in 0..2 {
            scene.begin(shell.window, &shell.language);
            self.targets.clear();
            let mut ui = Ui { scene, shell, targets: &mut self.targets, focus: &mut self.focus };
            self.screen.draw(&mut ui);
            if self.focus.is_none() || self.focused().is_some() {
                break;
            }
            self.focus = None;
        }
    }

    fn navigate(&mut self, event: Event, shell: &mut Shell) -> Transition {
        let mut pointed = self.targets.iter().filter(|target| target.rect.contains(shell.pointer));
        match event {
            Event::KeyDown { key, is_repeat } => self.press(key, is_repeat, shell),
            Event::Pointer(_) => {
                if let Some(target) = pointed.find(|target| target.takes_focus()) {
                    self.focus = Some(target.choice);
                }
                Transition::Stay
            }
            Event::Click { is_down: true } => match pointed.next_back() {
                Some(&Target { choice, step, .. }) => self.choose(choice, step, shell),
                None => Transition::Stay,
            },
            Event::RightClick => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        self.screen.intercept(event, shell)
    }

    fn holds_finger(&self, at: Point, shell: &Shell) -> bool {
        self.screen.holds_finger(at, shell)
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

    #[cfg(any(test, target_family = "wasm"))]
    fn targets(&self) -> Vec<Rect> {
        self.targets.iter().map(|target| target.rect).collect()
    }
}
