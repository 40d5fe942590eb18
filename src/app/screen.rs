//! What a screen is, and how keys and the pointer reach its choices.

use super::ui::{Reach, Target, Ui};
use super::{Event, Shell};
use crate::engine::Mode;
use crate::engine::controls::{Control, Key};
use crate::engine::input::Direction;
use crate::engine::playthrough::Playthrough;
use crate::engine::sound::Sound;
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// Where to go next.
pub(super) enum Transition {
    Stay,
    Open(Box<dyn Layer>),
    Back,
    Menu,
    Quit,
}

impl Transition {
    pub(super) fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(Navigated::new(screen)))
    }
}

/// What the app asks of whichever screen is on top.
pub(super) trait Activity {
    /// Lets 10 ms pass, and tells whether the screen may look different for it.
    fn tick(&mut self, _shell: &mut Shell) -> bool {
        false
    }

    /// Sees an event before anything else does. `None` passes it on.
    fn intercept(&mut self, _event: Event, _shell: &mut Shell) -> Option<Transition> {
        None
    }

    /// It has come to the top, as the first screen or because those above it have closed.
    fn reveal(&mut self, _shell: &mut Shell) {}

    fn close(&mut self, _shell: &mut Shell) {}

    /// The game that it shows in full.
    fn game(&self) -> Option<&Playthrough> {
        None
    }

    /// Whether something on it moves by itself.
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

    /// Whether the player types text on it, and so may want an input method.
    fn takes_text(&self) -> bool {
        false
    }

    /// The mode that the window is named after.
    fn mode(&self) -> Option<&'static Mode> {
        Some(self.game()?.setup().mode)
    }

    /// Once it has done its job: where to go, with this screen closed.
    fn successor(&mut self, _shell: &mut Shell) -> Option<Transition> {
        None
    }
}

/// A screen that offers choices.
pub(super) trait Screen: Activity + Send + 'static {
    type Choice: Copy + PartialEq + Send;

    /// The first choice drawn starts with the focus.
    fn draw(&self, ui: &mut Ui<Self::Choice>, shell: &Shell);

    /// The choice that a key makes at once while `focus` has the focus, before it does anything else.
    fn short_cut(
        &self,
        _key: Key,
        _focus: Option<Self::Choice>,
        _: &Shell,
    ) -> Option<Self::Choice> {
        None
    }

    /// `step` is −1 for the left side of a stepper, and otherwise +1.
    fn choose(&mut self, choice: Self::Choice, step: i32, shell: &mut Shell) -> Transition;
}

/// Any screen, with its type of choice out of sight.
pub(super) trait Layer: Send {
    fn activity(&self) -> &dyn Activity;
    fn activity_mut(&mut self) -> &mut dyn Activity;
    fn draw(&mut self, scene: &mut Scene, shell: &Shell);
    fn navigate(&mut self, event: Event, shell: &mut Shell) -> Transition;
}

/// A screen with its focus, and with where its choices were last drawn.
pub(super) struct Navigated<S: Screen> {
    screen: S,
    targets: Vec<Target<S::Choice>>,
    focus: Option<S::Choice>,
}

impl<S: Screen> Navigated<S> {
    pub(super) fn new(screen: S) -> Self {
        Self { screen, targets: Vec::new(), focus: None }
    }

    fn stops(&self) -> impl Iterator<Item = Target<S::Choice>> + Clone {
        self.targets.iter().copied().filter(|target| target.reach != Reach::PointerOnly)
    }

    fn focused(&self) -> Option<Target<S::Choice>> {
        self.stops().find(|target| Some(target.choice) == self.focus)
    }

    fn choose(&mut self, choice: S::Choice, step: i32, shell: &mut Shell) -> Transition {
        let go = self.screen.choose(choice, step, shell);
        shell.play(Sound::Slide);
        go
    }

    fn press(&mut self, key: Key, is_repeat: bool, shell: &mut Shell) -> Option<Transition> {
        if let Some(choice) = self.screen.short_cut(key, self.focus, shell) {
            // Only a move may go on while its key is held.
            return (!is_repeat || shell.keymap.direction(key).is_some())
                .then(|| self.choose(choice, 1, shell));
        }
        if key == Key::Escape && !is_repeat {
            return Some(Transition::Back);
        }
        let focused = self.focused()?;
        match (key, shell.keymap.direction(key)) {
            (_, Some(way @ (Direction::Left | Direction::Right)))
                if focused.reach == Reach::Stepper =>
            {
                return Some(self.choose(focused.choice, way.step().0, shell));
            }
            (_, Some(way)) => {
                let distances = self
                    .stops()
                    .filter_map(|to| Some((distance(focused.rect, to.rect, way)?, to.choice)));
                self.focus = Some(distances.min_by(|a, b| a.0.total_cmp(&b.0))?.1);
            }
            (Key::Tab, _) => {
                let next = self
                    .stops()
                    .cycle()
                    .skip_while(|target| target.choice != focused.choice)
                    .nth(1);
                self.focus = Some(next?.choice);
            }
            (Key::Enter | Key::Space, _) if !is_repeat => {
                return Some(self.choose(focused.choice, 1, shell));
            }
            _ if shell.control(key) == Some(Control::Action) && !is_repeat => {
                return Some(self.choose(focused.choice, 1, shell));
            }
            _ => {}
        }
        None
    }
}

/// How far it is to `to`, if that lies in the given direction. Straight ahead counts as nearer.
fn distance(from: Rect, to: Rect, way: Direction) -> Option<f32> {
    let gap = |start: f32, end: f32, other_start: f32, other_end: f32| {
        (other_start - end).max(start - other_end)
    };
    let (gap_x, gap_y) = (
        gap(from.x, from.right(), to.x, to.right()),
        gap(from.y, from.bottom(), to.y, to.bottom()),
    );
    let Point { x, y } = to.center() - from.center();
    let (ahead, gap_ahead, aside, gap_aside) = match way {
        Direction::Left | Direction::Right => (x * way.step().0 as f32, gap_x, y, gap_y),
        Direction::Up | Direction::Down => (y * way.step().1 as f32, gap_y, x, gap_x),
    };
    (ahead > 0.0 && gap_ahead > -1.0)
        .then(|| gap_ahead + 4.0 * gap_aside.max(0.0) + aside.abs() / 100.0)
}

impl<S: Screen> Layer for Navigated<S> {
    fn activity(&self) -> &dyn Activity {
        &self.screen
    }

    fn activity_mut(&mut self) -> &mut dyn Activity {
        &mut self.screen
    }

    fn draw(&mut self, scene: &mut Scene, shell: &Shell) {
        // A choice that has gone cannot keep the focus, and that shows only once all is drawn.
        for _ in 0..2 {
            scene.begin(shell.window, &shell.language);
            self.targets.clear();
            self.screen.draw(
                &mut Ui::new(scene, &mut self.targets, &mut self.focus, &shell.keymap),
                shell,
            );
            if self.focus.is_none() || self.focused().is_some() {
                break;
            }
            self.focus = None;
        }
    }

    fn navigate(&mut self, event: Event, shell: &mut Shell) -> Transition {
        let is_pointed = |target: &Target<S::Choice>| target.rect.contains(shell.pointer);
        match event {
            Event::KeyDown { key, is_repeat } => {
                self.press(key, is_repeat, shell).unwrap_or(Transition::Stay)
            }
            Event::Pointer(_) => {
                let pointed = self.stops().find(is_pointed);
                self.focus = pointed.map(|target| target.choice).or(self.focus);
                Transition::Stay
            }
            Event::Click { is_down: true } => {
                match self.targets.iter().copied().rfind(is_pointed) {
                    Some(target) => self.choose(target.choice, target.step, shell),
                    None => Transition::Stay,
                }
            }
            Event::RightClick => Transition::Back,
            _ => Transition::Stay,
        }
    }
}
