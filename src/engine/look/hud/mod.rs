//! The heads-up display: the panels round a game's field.
//!
//! A view names its [`Playfield`] and describes its panels as data, on a [`Hud`]. `layout` gives
//! the field all the room that it can have in an area of any shape. `columns` then draws the panels
//! beside the field, or `strips` draws them above and below it.

mod columns;
mod layout;
mod strips;

pub use layout::Playfield;
pub(crate) use layout::Viewport;
use layout::{Arrangement, PanelRoom};

use super::keys::KeyLine;
use super::{KeyHelp, RADIUS, SMALL, ThemeColor, UNIT, gauge, palette, seats};
use crate::base::language::{Label, Language, Message, tr};
use crate::engine::controls::{Controller, Keymap};
use crate::engine::seats::Seat;
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::Split;
use crate::graphics::scene::{Art, Scene, SpriteStyle};
use crate::raster::Rect;

/// The panels of one frame, as a view describes them. The shell lays them out, and adds the keys.
///
/// ```
/// # use centicade::game::*;
/// fn describe(score: u64, fuel: f32, hud: &mut Hud) {
///     hud.leading_panel().figure("Score", score);
///     hud.trailing_panel().fact("Fuel", fuel.round()).with_gauge(fuel / 100.0, palette::GREEN);
/// }
/// ```
pub struct Hud {
    language: Language,

    leading: Vec<Panel>,
    trailing: Vec<Panel>,
    picture: Option<Inset>,
    keys: Vec<KeyLine>,
}

impl Hud {
    /// A display with no panels yet. It lists `keys` unless there is no keymap, as in a replay.
    pub(crate) fn new(language: &Language, keys: &[KeyHelp], keymap: Option<&Keymap>) -> Self {
        let mut hud = Self {
            language: language.clone(),

            leading: Vec::new(),
            trailing: Vec::new(),
            picture: None,
            keys: Vec::new(),
        };
        if let Some(keymap) = keymap {
            hud.add_keys(keys, keymap);
        }
        hud
    }

    /// Adds a panel above the field or at its left. If there is only one column, it comes first.
    pub fn leading_panel(&mut self) -> &mut Panel {
        Panel::add_to(&mut self.leading, &self.language)
    }

    /// Adds a panel below the field or at its right. If there is only one column, it comes last.
    pub fn trailing_panel(&mut self) -> &mut Panel {
        Panel::add_to(&mut self.trailing, &self.language)
    }

    /// Shows a square picture after the last panel, where there is room. `draw` fills its square.
    pub(crate) fn picture(
        &mut self,
        caption: impl Label,
        draw: impl Fn(&mut Scene, Rect) + 'static,
    ) {
        let caption = caption.to_text(&self.language);
        self.picture = Some(Inset { caption, draw: Box::new(draw) });
    }

    /// Replaces the mode's list of keys by each seat's controller, a note, and the keys that all
    /// share.
    pub(crate) fn list_controllers(
        &mut self,
        controllers: impl IntoIterator<Item = (Seat, Controller)>,
        note: impl Label,
        shared_keys: &[KeyHelp],
        keymap: &Keymap,
    ) {
        self.keys.clear();
        for (seat, controller) in controllers {
            self.keys.push(KeyLine::of_controller(Some(seat), controller, keymap, &self.language));
        }
        self.keys.push(KeyLine::note(note.to_text(&self.language)));
        self.add_keys(shared_keys, keymap);
    }

    fn add_keys(&mut self, keys: &[KeyHelp], keymap: &Keymap) {
        self.keys.extend(keys.iter().filter_map(|help| help.line(keymap, &self.language)));
    }

    /// Draws the panels in the parts of `area` that the playfield leaves.
    pub(crate) fn draw(mut self, scene: &mut Scene, area: Rect, playfield: Playfield) {
        self.leading.retain(|panel| !panel.is_empty());
        self.trailing.retain(|panel| !panel.is_empty());
        let Arrangement { unit, room, .. } = playfield.arrange(area);
        let Self { mut leading, mut trailing, picture, mut keys, .. } = self;
        if playfield.has_custom_backdrop(scene) {
            for line in &mut keys {
                line.put_on_plate();
            }
        }
        match room {
            PanelRoom::Column(column) => {
                leading.append(&mut trailing);
                let group = Group { panels: leading, picture, keys };
                columns::draw(scene, unit, &[(column, group)]);
            }
            PanelRoom::Columns { left, right } => {
                let last = Group { panels: trailing, picture, keys };
                columns::draw(scene, unit, &[(left, Group::of(leading)), (right, last)]);
            }
            PanelRoom::Header(header) => {
                leading.append(&mut trailing);
                strips::draw_header(scene, unit, header, Group::of(leading));
            }
            PanelRoom::Strips { header, footer } => {
                strips::draw_header(scene, unit, header, Group::of(leading));
                strips::draw_footer(
                    scene,
                    unit,
                    footer,
                    &Group { panels: trailing, picture, keys },
                );
            }
        }
    }
}

impl std::fmt::Debug for Hud {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(&self.leading).entries(&self.trailing).finish()
    }
}

/// All that goes into one column or one strip.
struct Group {
    panels: Vec<Panel>,
    picture: Option<Inset>,
    keys: Vec<KeyLine>,
}

impl Group {
    fn of(panels: Vec<Panel>) -> Self {
        Self { panels, picture: None, keys: Vec::new() }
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
    fn add_to<'a>(panels: &'a mut Vec<Self>, language: &Language) -> &'a mut Self {
        panels.push(Self { language: language.clone(), stats: Vec::new(), timers: Vec::new() });
        panels.last_mut().expect("a panel has just been added")
    }

    /// Adds a large value, such as the score, under a caption.
    pub fn figure(&mut self, caption: impl Label, value: impl Label) -> &mut Stat {
        self.add(Emphasis::Figure, &caption, &value)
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
        self.add(Emphasis::Fact, &caption, &value)
    }

    /// Adds a name, such as a level's, under a caption.
    pub(crate) fn title(&mut self, caption: impl Label, title: impl Label) -> &mut Stat {
        self.add(Emphasis::Title, &caption, &title)
    }

    /// Adds a few words that need no caption.
    pub(crate) fn note(&mut self, words: impl Label) -> &mut Stat {
        self.add(Emphasis::Note, &"", &words)
    }

    /// Adds a word or two of good news, written large.
    pub(crate) fn banner(&mut self, words: impl Label) -> &mut Stat {
        self.add(Emphasis::Banner, &"", &words)
    }

    /// Adds a player's badge, name and score, and gives the panel the colour of their seat.
    pub(crate) fn player(&mut self, seat: Seat, name: impl Label, score: u64) -> &mut Stat {
        let stat = self.add(Emphasis::Figure, &name, &score);
        stat.seat = Some(seat);
        stat
    }

    /// Adds the row of an effect that runs out, such as a power-up.
    pub(crate) fn timer(&mut self, timer: Timer) {
        self.timers.push(timer);
    }

    fn add(&mut self, emphasis: Emphasis, caption: &dyn Label, value: &dyn Label) -> &mut Stat {
        self.stats.push(Stat {
            emphasis,
            caption: caption.to_text(&self.language),
            value: value.to_text(&self.language),
            color: palette::TEXT,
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

    /// Draws the card that the panel's contents lie on.
    fn draw_card(&self, scene: &mut Scene, rect: Rect) {
        let Some(seat) = self.stats.iter().find_map(|stat| stat.seat) else {
            super::panel(scene, rect);
            return;
        };
        let color = seats::color(seat);
        scene.rounded(rect, RADIUS, scene.mix(palette::PANEL, color, 0.14));
        scene.outline(rect, RADIUS, 1.0, scene.mix(palette::PANEL, color, 0.5));
    }
}

/// One value in a [`Panel`], with its caption.
#[derive(Debug)]
pub struct Stat {
    emphasis: Emphasis,
    caption: String,
    value: String,
    color: ThemeColor,
    /// How full the bar under the value is, from 0 to 1, and the bar's colour.
    gauge: Option<(f32, ThemeColor)>,
    icons: Vec<Icon>,
    /// The seat whose badge stands before the caption.
    seat: Option<Seat>,
    is_minor: bool,
}

/// How prominent a [`Stat`] is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Emphasis {
    Figure,
    Title,
    Fact,
    Note,
    Banner,
}

/// A small sprite in a [`Stat`], such as one life.
#[derive(Clone, Copy, Debug)]
struct Icon {
    art: &'static Art,
    is_lit: bool,
}

impl Stat {
    /// Writes the value in this colour.
    pub fn colored(&mut self, color: ThemeColor) -> &mut Self {
        self.color = color;
        self
    }

    /// Puts a bar under the value, filled to `fraction`, which runs from 0 to 1.
    pub fn with_gauge(&mut self, fraction: f32, color: ThemeColor) -> &mut Self {
        self.gauge = Some((fraction, color));
        self
    }

    /// Puts `count` small sprites after the value, as for lives.
    pub fn with_icons(&mut self, art: &'static Art, count: usize) -> &mut Self {
        self.icons.extend(std::iter::repeat_n(Icon { art, is_lit: true }, count));
        self
    }

    /// Puts one small sprite after the value. It is faint unless it is lit.
    pub(crate) fn with_lamp(&mut self, art: &'static Art, is_lit: bool) -> &mut Self {
        self.icons.push(Icon { art, is_lit });
        self
    }

    /// Lets the shell leave this value out where room is short.
    pub fn minor(&mut self) -> &mut Self {
        self.is_minor = true;
        self
    }

    /// The width of the icons, if each is `side` wide and none overlaps another.
    fn icons_width(&self, side: f32) -> f32 {
        side * self.icons.len() as f32
    }

    /// Draws the caption, after the seat's badge if there is one.
    fn draw_caption(&self, scene: &mut Scene, rect: Rect) {
        match self.seat {
            Some(seat) => {
                let rest = seats::badge(scene, rect, seat);
                scene.text(&self.caption, rest, SMALL.bold().colored(self.color));
            }
            None => scene.text(&self.caption, rect, SMALL),
        }
    }

    /// Draws the icons from the left of `rect`, as high as it is. They overlap if it is too narrow.
    fn draw_icons(&self, scene: &mut Scene, rect: Rect) {
        let side = rect.height;
        let steps = self.icons.len().saturating_sub(1).max(1) as f32;
        let pitch = ((rect.width - side) / steps).clamp(0.0, side);
        for (index, icon) in self.icons.iter().enumerate() {
            let style = SpriteStyle::PLAIN.faded(if icon.is_lit { 1.0 } else { 0.3 });
            let place = rect.column(index as f32 * pitch, side).inset(1.0, 1.0);
            scene.styled_sprite(icon.art, place, style);
        }
    }
}

/// An effect that runs out, such as a power-up.
#[derive(Debug)]
pub(crate) struct Timer {
    pub(crate) art: &'static Art,
    pub(crate) name: Message,
    /// The seconds or the steps that are left.
    pub(crate) count: u32,
    /// The share of its time that is left, from 0 to 1.
    pub(crate) fraction: f32,
    pub(crate) color: ThemeColor,
}

impl Timer {
    /// The height of a timer's row.
    const HEIGHT: f32 = 30.0;
    /// The least width in which a timer shows its name.
    const NAMED_WIDTH: f32 = 150.0;
    /// The least width in which a timer has its bar beside its icon, and not under it.
    const COUNTED_WIDTH: f32 = 68.0;

    /// Draws as much of the timer as `rect` is wide enough for.
    fn draw(&self, scene: &mut Scene, rect: Rect) {
        let (width, height) = self.art.size;
        let draw_icon = |scene: &mut Scene, room: Rect| {
            scene.image(self.art, room.fitting(width.into(), height.into()));
        };
        if rect.width < Self::COUNTED_WIDTH {
            let [icon, bar] = rect.rows([Fill, Fixed(4.0)], 2.0);
            draw_icon(scene, icon);
            gauge(scene, bar, self.fraction, self.color);
            return;
        }
        let [icon, rest] = rect.inset(0.0, 2.0).columns([Fixed(36.0), Fill], 0.75 * UNIT);
        let [line, bar] = rest.rows([Fill, Fixed(4.0)], 2.0);
        let style = SMALL.colored(palette::TEXT);
        draw_icon(scene, icon);
        if rect.width >= Self::NAMED_WIDTH {
            scene.text(self.name, line.column(0.0, line.width - 20.0), style);
        }
        scene.text(self.count, line, style.bold().right());
        gauge(scene, bar, self.fraction, self.color);
    }
}

/// A square picture on a card of its own, such as a puzzle's solution.
struct Inset {
    caption: String,
    draw: Box<dyn Fn(&mut Scene, Rect)>,
}

impl Inset {
    const PADDING: f32 = 1.5 * UNIT;
    const CAPTION_HEIGHT: f32 = 3.0 * UNIT;
    /// The least side of the picture. One that would be smaller is left out.
    const MIN_SIDE: f32 = 9.0 * UNIT;

    /// Draws the card at the top of `room`, `width` wide, if the picture has room in it.
    fn draw(&self, scene: &mut Scene, room: Rect, width: f32) {
        let frame = 2.0 * Self::PADDING;
        let side = (width - frame).min(room.height - frame - Self::CAPTION_HEIGHT);
        if side < Self::MIN_SIDE {
            return;
        }
        let height = side + frame + Self::CAPTION_HEIGHT;
        let card = room.column((room.width - width) / 2.0, width).row(0.0, height);
        super::panel(scene, card);
        let inner = card.inset(Self::PADDING, Self::PADDING);
        let [caption, picture] = inner.rows([Fixed(Self::CAPTION_HEIGHT), Fill], 0.0);
        scene.text(&self.caption, caption.shifted(0.0, -3.0), SMALL.centered());
        (self.draw)(scene, picture.fitting(1.0, 1.0));
    }
}
