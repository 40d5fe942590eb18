//! The map of a campaign: its levels along a winding path, with their medals and the next goal.

use std::cell::{Cell, OnceCell};

use super::medals::{Attainment, MedalCount};
use super::options::{LEVEL_OPTION, draw_option, step_option};
use super::prelude::*;
use super::saves::play_new;
use crate::base::chance::Chance;
use crate::engine::look::medals;
use crate::engine::medals::Targets;
use crate::engine::seats::{Person, Player};
use crate::engine::{Context, LevelTitle, OptionSpec, World};
use crate::store::Store;

/// The key of the one option that the map offers.
const DIFFICULTY_OPTION: &str = "difficulty";
const DETAILS_WIDTH: f32 = 38.0 * UNIT;
const TITLE_HEIGHT: f32 = 4.0 * UNIT;
const MAX_STOP_RADIUS: f32 = 3.25 * UNIT;

/// A mode's built-in levels, played alone.
pub(super) struct Campaign {
    /// The setup of a game that has started on the first level.
    setup: Setup,
}

impl Campaign {
    /// The campaign that a mode's card leads to, if there is one.
    pub(super) fn of(mode: &Mode, shell: &Shell) -> Option<Self> {
        let mut setup = Setup::new(shell.catalogue.find(mode.campaign?).ok()?, 0);
        setup.seat_fewest();
        setup.start().ok()?;
        Some(Self { setup })
    }

    /// What the player has achieved on each level.
    pub(super) fn levels(&self, store: &Store) -> Vec<Attainment> {
        (1..).map_while(|number| Attainment::of(&self.setup, number, store)).collect()
    }

    /// The index of the furthest level that the player may start on.
    fn furthest(&self, levels: &[Attainment], store: &Store) -> usize {
        let last_cleared = levels.iter().rposition(|level| level.medal().is_some());
        let mut furthest = last_cleared.map_or(0, |index| index + 1);
        // Only a game for one keeps count of the levels that were reached and not cleared.
        if self.setup.mode.seating.is_none() {
            furthest = furthest.max(store.progress().reached_in(&self.setup).saturating_sub(1));
        }
        furthest.min(levels.len() - 1)
    }

    fn difficulty(&self) -> Option<&'static OptionSpec> {
        self.setup.mode.all_options().find(|spec| spec.key == DIFFICULTY_OPTION)
    }

    /// A game that begins on the level with this index, at the difficulty that was last chosen.
    fn game(&self, level: usize, seed: u64, shell: &Shell) -> Playthrough {
        let mut setup = self.setup.clone().renewed(seed);
        setup.options.insert(LEVEL_OPTION, (level + 1).to_string());
        if let Some(spec) = self.difficulty() {
            setup.options.insert(spec.key, self.chosen_value(spec, shell).into());
        }
        setup
            .seat(&[Player::Human(Person { controller: shell.controller(), name: String::new() })]);
        Playthrough::start(setup).expect("every built-in level starts")
    }

    /// The value that was last chosen for an option, if the menu offers it, or else the default.
    fn chosen_value(&self, spec: &OptionSpec, shell: &Shell) -> &'static str {
        let options = shell.store.progress().options.get(self.setup.mode.name);
        let chosen = options.and_then(|options| options.get(spec.key)).map(String::as_str);
        spec.values().find(|&value| Some(value) == chosen).unwrap_or(spec.default)
    }
}

pub(super) struct MapScreen {
    campaign: Campaign,
    titles: Vec<LevelTitle<String>>,
    /// A game at the start of each level, which is made when the level is first shown.
    previews: Vec<OnceCell<Playthrough>>,
    /// The index of the level that last had the focus.
    shown: Cell<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// The level with this index, which is shown while it has the focus.
    Level(usize),
    /// Plays from the level that is shown.
    Play,
    Difficulty,
    Back,
}

impl MapScreen {
    /// Opens the map of the campaign that a mode's card leads to.
    pub(super) fn open(mode: &Mode, shell: &Shell) -> Transition {
        let Some(campaign) = Campaign::of(mode, shell) else { return Transition::Stay };
        let Some(format) = campaign.setup.mode.levels else { return Transition::Stay };
        let titles = format.titles(&format.campaign());
        let previews = titles.iter().map(|_| OnceCell::new()).collect();
        Transition::open(Self { campaign, titles, previews, shown: Cell::new(0) })
    }

    /// Draws a band for each world, and the path that winds through them from level to level.
    fn draw_map(&self, ui: &mut Ui<Choice>, rect: Rect, levels: &[Attainment], furthest: usize) {
        let worlds = self.campaign.setup.mode.worlds;
        let gap = if ui.shell.is_phone() { 2.0 } else { UNIT };
        let name_width = if worlds.is_empty() { 0.0 } else { 0.24 * rect.width };
        let mut stops = Vec::new();
        for (row, band) in rect.grid(1, levels.len().div_ceil(World::LEVELS), gap).enumerate() {
            let [name, path] = band.columns([Fixed(name_width), Fill], 0.0);
            match worlds.get(row) {
                Some(world) => draw_world(ui, band, name, world),
                None => draw_lawn(ui.scene, band),
            }
            let mut places: Vec<Rect> = path.grid(World::LEVELS, 1, 0.0).collect();
            if row % 2 == 1 {
                places.reverse();
            }
            stops.extend(places);
        }
        stops.truncate(levels.len());
        for (index, pair) in stops.windows(2).enumerate() {
            let color = if index < furthest { palette::YELLOW } else { palette::MUTED.faded(0.35) };
            ui.scene.line(pair[0].center(), pair[1].center(), 4.0, color);
        }
        for (index, (&place, &level)) in stops.iter().zip(levels).enumerate() {
            draw_stop(ui, place, index, level, furthest);
        }
    }

    /// Draws the level in view: its picture, its title, its medals, and the way to play it.
    fn draw_details(&self, ui: &mut Ui<Choice>, rect: Rect, level: Attainment, is_open: bool) {
        let index = self.shown.get();
        let gap = if ui.shell.is_phone() { PHONE_GAP } else { UNIT };
        let heights = [Fill, Fixed(TITLE_HEIGHT), Fixed(ROW), Fixed(ROW), Fixed(ROW)];
        let [picture, heading, goal, option, button] = rect.rows(heights, gap);
        let preview = self.previews[index].get_or_init(|| self.campaign.game(index, 0, ui.shell));
        let field =
            preview.draw_field(ui.scene, picture, &Context { keymap: None, ..Context::CANONICAL });

        let mut title = heading;
        if let Some(best) = level.best.filter(|&best| best > Targets::CLEARED) {
            let words = ui.scene.translate(tr("best-is").with("score", &best));
            let [rest, right] =
                heading.columns([Fill, Fixed(ui.scene.text_width(&words, SMALL))], UNIT);
            ui.scene.text(words, right, SMALL.colored(palette::YELLOW));
            title = rest;
        }
        ui.scene.text(self.titles[index].clone(), title, BODY.bold());
        level.draw(ui.scene, goal);
        if let Some(spec) = self.campaign.difficulty() {
            let value = self.campaign.chosen_value(spec, ui.shell);
            draw_option(ui, option, spec, value, Choice::Difficulty);
        }
        if is_open {
            let number = index + 1;
            ui.target(button, Choice::Play, Reach::PointerOnly);
            let is_lit = matches!(ui.focus, Some(Choice::Level(_))) || ui.shell.is_touch();
            ui.labelled_face(button, tr("play-level").with("number", &number), is_lit);
        } else {
            ui.scene.fill(field, palette::PANEL.faded(0.7));
            ui.scene.text(tr("not-reached"), button, CONTROL.centered().colored(palette::MUTED));
        }
    }
}

fn draw_world(ui: &mut Ui<Choice>, band: Rect, name: Rect, world: &World) {
    let [zenith, horizon] =
        [0.1, 0.5].map(|amount| ui.scene.mix(palette::FIELD, world.color, amount));
    ui.scene.fill(band, ui.scene.shaded(band, zenith, horizon));
    ui.scene.clipped(band, |scene| (world.draw_landscape)(scene, band, &mut Chance::new(1)));
    let style = if ui.shell.is_phone() { SMALL.sized(13.0) } else { BODY };
    let words = name.inset(UNIT, 0.0).centered(name.width, 7.0 * UNIT);
    ui.scene.text(world.name, words, style.bold().wrapped().colored(palette::TEXT));
}

/// Draws the chequered band of a campaign that has no worlds.
fn draw_lawn(scene: &mut Scene, band: Rect) {
    const ROWS: usize = 3;
    let columns = (ROWS as f32 * band.width / band.height) as usize;
    for (index, square) in band.grid(columns, ROWS, 0.0).enumerate() {
        let is_light = (index / columns + index % columns).is_multiple_of(2);
        let amount = if is_light { 0.16 } else { 0.12 };
        scene.fill(square, scene.mix(palette::FIELD, palette::GREEN, amount));
    }
}

/// Draws the level with this `index` as a numbered disc on the path, with its best medal.
fn draw_stop(ui: &mut Ui<Choice>, place: Rect, index: usize, level: Attainment, furthest: usize) {
    let center = place.center();
    let radius = (0.36 * place.width.min(place.height)).min(MAX_STOP_RADIUS);
    let (ground, ink) = match level.medal() {
        Some(_) => (palette::BUTTON, palette::TEXT),
        None if index <= furthest => (palette::ACCENT, palette::ON_ACCENT),
        None => (palette::FIELD, palette::MUTED),
    };
    if ui.target(place, Choice::Level(index), Reach::Button) {
        ui.scene.circle(center, 1.38 * radius, palette::ACCENT.with_alpha(70));
        ui.scene.ring(center, 1.38 * radius, 3.0, palette::ACCENT);
    }
    ui.scene.circle(center, radius, ground);
    ui.scene.ring(center, radius, 2.0, level.medal().map_or(palette::EDGE, medals::color));
    let number = Rect::around(center, 2.0 * radius, 2.0 * radius);
    ui.scene.text(index + 1, number, BODY.bold().centered().colored(ink));
    if let Some(medal) = level.medal() {
        medals::draw(
            ui.scene,
            center + Point::new(0.85, 0.75) * radius,
            0.55 * radius,
            medal,
            true,
        );
    }
}

impl Screen for MapScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        let levels = self.campaign.levels(&ui.shell.store);
        let furthest = self.campaign.furthest(&levels, &ui.shell.store);
        if let Choice::Level(index) = *ui.focus.get_or_insert(Choice::Level(furthest)) {
            self.shown.set(index);
        }
        ui.page(|ui, page| {
            let [map, details] = if page.is_tall() {
                page.content.rows([Fill, Fill], page.gap())
            } else {
                page.content.columns([Fill, Fixed(DETAILS_WIDTH)], page.gap())
            };
            self.draw_map(ui, map, &levels, furthest);
            let inner = page.panel(ui.scene, details);
            let shown = self.shown.get();
            self.draw_details(ui, inner, levels[shown], shown <= furthest);

            let [heading, back] = ui.split_header(page);
            let [title, count] = heading.columns([Fill, Fixed(MedalCount::WIDTH)], UNIT);
            ui.scene.text(tr("campaign"), title, page.title_style());
            MedalCount::of(levels.iter().copied()).draw(ui.scene, count);
            ui.button(back, tr("back"), Choice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        let campaign = &self.campaign;
        match choice {
            // A finger cannot hover, so its tap only shows a level.
            Choice::Level(_) if !shell.fingers.is_empty() => {}
            Choice::Level(_) | Choice::Play => {
                let index = self.shown.get();
                if index <= campaign.furthest(&campaign.levels(&shell.store), &shell.store) {
                    return play_new(campaign.game(index, shell.seed(), shell), shell);
                }
            }
            Choice::Difficulty => {
                if let Some(spec) = campaign.difficulty() {
                    let value = campaign.chosen_value(spec, shell);
                    step_option(campaign.setup.mode, spec, value, step, shell);
                }
            }
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }
}
