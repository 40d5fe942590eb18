//! The heads-up display: the panels round a game's field, which a view describes as data.

mod draw;

use super::keys::KeyLine;
use super::playfield::Arrangement;
use super::{BODY, KeyHelp, LARGE, Playfield, SMALL, ThemeColor, palette};
use crate::base::language::{Label, Language, Message, tr};
use crate::engine::controls::{Controller, Keymap};
use crate::engine::seats::Seat;
use crate::engine::series::Series;
use crate::graphics::layout::Axis;
use crate::graphics::scene::{Art, Scene, TextStyle};
use crate::raster::Rect;

/// The heads-up display's panels for one frame, as a view describes them. The shell lays them out
/// round the field, and adds the list of keys.
///
/// ```
/// # use centicade::game::*;
/// fn describe(score: u64, fuel: f32, hud: &mut Hud) {
///     hud.leading_panel().figure("Score", score);
///     hud.trailing_panel().fact("Fuel", fuel.round()).with_gauge(fuel / 100.0, palette::GREEN);
/// }
/// ```
#[derive(Debug)]
pub struct Hud {
    language: Language,
    leading: Group,
    trailing: Group,
}

impl Hud {
    /// A display with no panels yet. It lists `keys` unless there is no keymap, as in a replay.
    pub(crate) fn new(language: &Language, keys: &[KeyHelp], keymap: Option<&Keymap>) -> Self {
        let mut trailing = Group::default();
        if let Some(keymap) = keymap {
            trailing.keys = KeyHelp::lines(keys, keymap, language);
        }
        Self { language: language.clone(), leading: Group::default(), trailing }
    }

    /// Adds a panel above the field or at its left. Where all panels share one column, the leading
    /// panels come first.
    pub fn leading_panel(&mut self) -> &mut Panel {
        self.leading.add_panel(&self.language)
    }

    /// Adds a panel below the field or at its right. Where all panels share one column, the
    /// trailing panels come last.
    pub fn trailing_panel(&mut self) -> &mut Panel {
        self.trailing.add_panel(&self.language)
    }

    /// Shows a square picture after the last panel, where there is room. `paint` fills its square.
    pub(crate) fn picture(&mut self, caption: Message, paint: impl Fn(&mut Scene, Rect) + 'static) {
        let caption = caption.to_text(&self.language);
        self.trailing.picture = Some(Picture { caption, paint: Box::new(paint) });
    }

    /// Replaces the mode's list of keys with one for a multiplayer game: each player's controller,
    /// then `note`, then the keys that all players share.
    pub(crate) fn list_controllers(
        &mut self,
        controllers: impl IntoIterator<Item = (Seat, Controller)>,
        note: impl Label,
        shared_keys: &[KeyHelp],
        keymap: &Keymap,
    ) {
        let keys = &mut self.trailing.keys;
        keys.clear();
        for (seat, controller) in controllers {
            keys.push(KeyLine::of_controller(Some(seat), controller, keymap, &self.language));
        }
        keys.push(KeyLine::note(note.to_text(&self.language)));
        keys.extend(KeyHelp::lines(shared_keys, keymap, &self.language));
    }

    /// Draws the panels in the parts of `area` that the playfield leaves.
    pub(crate) fn draw(self, scene: &mut Scene, area: Rect, playfield: Playfield) {
        let Self { mut leading, mut trailing, .. } = self;
        leading.panels.retain(|panel| !panel.is_empty());
        trailing.panels.retain(|panel| !panel.is_empty());
        for line in &mut trailing.keys {
            line.has_plate = playfield.custom_backdrop(scene).is_some();
        }
        let arrangement = playfield.arrange(area);
        let Arrangement { unit, axis, mut first, mut second, .. } = arrangement;
        let (toolbar, _) = playfield.toolbar(area);
        second.as_mut().unwrap_or(&mut first).height -= toolbar.height;
        if second.is_none() {
            leading.panels.append(&mut trailing.panels);
        }
        match (axis, second) {
            (Axis::Horizontal, Some(right)) => {
                draw::columns(scene, unit, &[(first, leading), (right, trailing)]);
            }
            (Axis::Horizontal, None) => {
                let all = Group { panels: leading.panels, ..trailing };
                draw::columns(scene, unit, &[(first, all)]);
            }
            (Axis::Vertical, _) => {
                draw::header(scene, unit, first, leading.panels);
                if let Some(mut below) = second {
                    let reach = if arrangement.has_low_footer() { toolbar.height } else { 0.0 };
                    let room = below.row(0.0, below.height + reach);
                    let taken = draw::footer_picture(scene, unit, room, &mut trailing);
                    below = below.column(taken, below.width - taken);
                    draw::footer(scene, unit, below, trailing);
                }
            }
        }
    }
}

/// The panels, picture and list of keys in one column beside the field, or one strip
/// above or below.
#[derive(Debug, Default)]
struct Group {
    panels: Vec<Panel>,
    picture: Option<Picture>,
    keys: Vec<KeyLine>,
}

impl Group {
    fn add_panel(&mut self, language: &Language) -> &mut Panel {
        self.panels.push(Panel { language: language.clone(), stats: vec![], timers: vec![] });
        self.panels.last_mut().expect("a panel has just been added")
    }
}

/// A few values that belong together on one card. A panel with nothing in it is not shown.
#[derive(Debug)]
pub struct Panel {
    language: Language,
    stats: Vec<Stat>,
    timers: Vec<Timer>,
}

impl Panel {
    /// Adds a large value, such as the score, under a caption.
    pub fn figure(&mut self, caption: impl Label, value: impl Label) -> &mut Stat {
        let stat = self.add(&caption, &value, LARGE);
        // Six digits fill a column at this size.
        if stat.value.len() <= 6 {
            stat.style = LARGE.sized(42.0);
        }
        stat
    }

    /// Adds the score, and the record if there is one. A score that beats the record turns gold.
    pub fn score(&mut self, score: u64, best: Option<u64>) {
        let is_record = best.is_some_and(|best| score > best);
        let color = if is_record { palette::YELLOW } else { palette::TEXT };
        self.figure(tr("score"), score).colored(color);
        if let Some(best) = best {
            self.fact(tr("best"), best);
        }
    }

    /// Adds a small value with its caption.
    pub fn fact(&mut self, caption: impl Label, value: impl Label) -> &mut Stat {
        let stat = self.add(&caption, &value, BODY.bold());
        stat.is_inline = true;
        stat
    }

    /// Adds a name, such as a level's, under a caption.
    pub fn title(&mut self, caption: impl Label, title: impl Label) -> &mut Stat {
        self.add(&caption, &title, BODY.bold())
    }

    /// Adds a few words that need no caption.
    pub fn note(&mut self, words: impl Label) -> &mut Stat {
        self.add(&"", &words, SMALL.bold().colored(palette::TEXT))
    }

    /// Adds a word or two of good news, written large.
    pub(crate) fn banner(&mut self, words: impl Label) -> &mut Stat {
        self.add(&"", &words, LARGE)
    }

    /// Adds a player's badge, name and score, and gives the panel the colour of their seat, from 0.
    pub fn player(&mut self, seat: usize, name: impl Label, score: u64) -> &mut Stat {
        let stat = self.add(&name, &score, LARGE);
        stat.seat = Some(Seat::at(seat));
        stat
    }

    /// Adds the matches that a seat has won, once a series is under way.
    pub(crate) fn series_wins(&mut self, series: Series, seat: Seat) {
        if series.decided() > 0 {
            self.fact(tr("series-wins"), series.wins(seat)).colored(palette::YELLOW).minor();
        }
    }

    /// Adds the row of an effect that runs out, such as a power-up.
    pub(crate) fn timer(&mut self, timer: Timer) {
        self.timers.push(timer);
    }

    fn add(&mut self, caption: &dyn Label, value: &dyn Label, style: TextStyle) -> &mut Stat {
        self.stats.push(Stat {
            caption: caption.to_text(&self.language),
            value: value.to_text(&self.language),
            style,
            is_inline: false,
            gauge: None,
            icons: Vec::new(),
            seat: None,
            is_minor: false,
        });
        self.stats.last_mut().expect("a stat has just been added")
    }

    fn is_empty(&self) -> bool {
        self.stats.is_empty() && self.timers.is_empty()
    }
}

/// One value in a [`Panel`], with its caption.
#[derive(Debug)]
pub struct Stat {
    caption: String,
    value: String,
    /// The value's text style beside the field. Above or below the field it may be drawn smaller.
    style: TextStyle,
    /// Whether the value is beside its caption rather than under it, when the panels
    /// are in a column.
    is_inline: bool,
    /// How full the bar under the value is, from 0 to 1, and the bar's colour.
    gauge: Option<(f32, ThemeColor)>,
    /// The small sprites after the value, each with its opacity.
    icons: Vec<(&'static Art, f32)>,
    /// The seat whose badge stands before the caption.
    seat: Option<Seat>,
    is_minor: bool,
}

impl Stat {
    /// Writes the value in this colour.
    pub fn colored(&mut self, color: ThemeColor) -> &mut Self {
        self.style = self.style.colored(color);
        self
    }

    /// Puts a bar under the value, filled to `fraction`, which runs from 0 to 1.
    pub fn with_gauge(&mut self, fraction: f32, color: ThemeColor) -> &mut Self {
        self.gauge = Some((fraction, color));
        self
    }

    /// Puts `count` small sprites after the value, as for lives.
    pub fn with_icons(&mut self, art: &'static Art, count: usize) -> &mut Self {
        self.icons.extend(std::iter::repeat_n((art, 1.0), count));
        self
    }

    /// Puts one small sprite after the value. It is faint unless it is lit.
    pub(crate) fn with_lamp(&mut self, art: &'static Art, is_lit: bool) -> &mut Self {
        self.icons.push((art, if is_lit { 1.0 } else { 0.3 }));
        self
    }

    /// Lets this value be left out when the panels are above or below the field and room is short.
    pub fn minor(&mut self) -> &mut Self {
        self.is_minor = true;
        self
    }
}

/// An effect that runs out, such as a power-up.
#[derive(Debug)]
pub(crate) struct Timer {
    pub(crate) art: &'static Art,
    pub(crate) name: Message,
    /// The number shown for what is left of the effect: seconds in Breakout, and steps in Snake.
    pub(crate) count: u32,
    /// The share of its time that is left, from 0 to 1.
    pub(crate) fraction: f32,
    pub(crate) color: ThemeColor,
}

/// A square picture on a card of its own, such as a puzzle's solution.
struct Picture {
    caption: String,
    paint: Box<DrawPicture>,
}

/// Draws a [`Picture`] into a square.
type DrawPicture = dyn Fn(&mut Scene, Rect);

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Picture").field(&self.caption).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::font::Typesetter;
    use crate::graphics::scene::Shape;

    #[test]
    fn six_players_and_any_number_of_timers_fit_beside_the_field() {
        let art = crate::CATALOGUE.art()[0];
        let language = Language::default();
        let playfield = Playfield::new(Rect::new(0.0, 0.0, 700.0, 700.0));
        for window in [(3440.0, 1440.0), (960.0, 720.0), (800.0, 800.0), (720.0, 1280.0)] {
            for timer_count in [1, 3, 13] {
                let mut hud = Hud::new(&language, &[KeyHelp::PAUSE], Some(Keymap::USUAL));
                for seat in Seat::all() {
                    hud.leading_panel().player(seat.index(), "Somebody", 1000).with_icons(art, 3);
                }
                let panel = hud.trailing_panel();
                for _ in 0..timer_count {
                    let color = palette::GREEN;
                    panel.timer(Timer { art, name: tr("time"), count: 20, fraction: 0.5, color });
                }
                let scene = Scene::of(window, &language, &[], |scene, area| {
                    hud.draw(scene, area, playfield);
                });
                assert_eq!(Typesetter::default().unfit_texts(&scene), [""; 0], "{window:?}");

                let (width, height) = window;
                let field = playfield.viewport(Rect::new(0.0, 0.0, width, height)).field;
                let mut sprite_count = 0;
                for (shape, _) in scene.shapes() {
                    if let Shape::Sprite { rect, .. } = shape {
                        assert!(!rect.overlaps(field), "{window:?}: {rect:?}");
                        sprite_count += 1;
                    }
                }
                assert_eq!(sprite_count, 18 + timer_count, "{window:?}");
            }
        }
    }
}
