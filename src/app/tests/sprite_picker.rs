//! Making a skin in the window, with the mouse alone.

use super::opening::{WHITE_GROUND, plain, with_own_assets};
use super::*;
use crate::graphics::skin::{Origin, SkinError};

const ATLAS: &str = r#"<TextureAtlas><SubTexture name="round.png" x="2" y="0" width="6" height="6"/></TextureAtlas>"#;

impl Arcade {
    /// Clicks a sprite in the picker's game.
    pub(super) fn click_sprite(&mut self, stem: &str) -> &mut Self {
        let place = self.place_of(stem);
        self.click_at(place)
    }

    /// Clicks the thumbnail with this index on the gallery's page.
    pub(super) fn click_picture(&mut self, index: usize) -> &mut Self {
        self.wait_for_thumbnails();
        let middle = |(shape, _): (&Shape, Rect)| match shape {
            Shape::Picture { rect, .. } => Some(rect.center()),
            _ => None,
        };
        let place = self.app.scene().shapes().filter_map(middle).nth(index).unwrap();
        self.click_at(place).load_skin()
    }

    /// The faults and the unused files of the skin that is worn.
    fn faults(&self) -> Vec<SkinError> {
        let sources = self.app.sources().clone();
        let mut scanner = CATALOGUE.scanner(self.home.files.clone(), sources, Wanted::Everything);
        scanner.load();
        [scanner.errors(), scanner.unused()].concat()
    }
}

/// The picker on a pack whose pictures are, in order: a bar, a ball on white, a sheet and its region.
pub(super) fn on_a_pack(language: &Language) -> Arcade {
    let mut arcade = Arcade::fresh(language, with_own_assets);
    arcade.download("Pack/PNG/Bar.png", plain(40, 10, 0x2080FF));
    arcade.download("Pack/PNG/orb.png", WHITE_GROUND);
    arcade.download("Pack/Sheet/all.png", plain(32, 16, 0xFF8020));
    arcade.download("Pack/Sheet/all.xml", ATLAS);
    arcade.drop_paths(&["Pack"]).click(tr("make-skin"));
    arcade
}

#[test]
fn a_pack_of_other_names_becomes_an_ordinary_skin_and_a_zip() {
    let mut arcade = on_a_pack(&Language::default());
    let pack = arcade.tree(Path::new("/downloads"));
    arcade.click_sprite("breakout/paddle").click_picture(0).click(tr("flip"));
    arcade.click_sprite("breakout/ball").click_picture(1).click(tr("clear-ground")).load_skin();
    assert_eq!(arcade.custom("breakout/ball").unwrap().picture.size, [161, 161]);
    arcade.click_sprite("breakout/brick-red").click(tr("all-of-its-kind")).click_picture(3);
    arcade.click(tr("turn")).click(tr("turn")).load_skin();
    assert_eq!(
        arcade.home.text("assets/skins/Pack/skin.toml"),
        "[sprites.\"breakout/paddle\"]\nfile = \"images/bar.png\"\nflip = \"horizontal\"\n\n\
         [sprites.\"breakout/ball\"]\nfile = \"images/orb.png\"\ntransparent = \"#FFFFFF\"\n\n\
         [sprites.\"breakout/brick\"]\nfile = \"images/all.png\"\nregion = \"round.png\"\nturn = 180\n"
    );
    assert_eq!(arcade.faults(), []);
    arcade.tap(Key::Char('E')).wait(2).tap(Key::Escape).click(tr("done"));
    assert_eq!(arcade.app.shell.store.settings().skin.as_deref(), Some("Pack"));
    assert_eq!(arcade.tree(Path::new("/downloads")), pack);

    let mut friend = Arcade::english(with_own_assets);
    friend.drop_file("Pack.zip", arcade.home.bytes("shared/Pack.zip")).accept();
    assert_eq!(friend.custom("breakout/brick-blue").unwrap().picture.size, [6, 6]);
    assert_eq!(friend.faults(), []);
}

#[test]
fn a_sheet_is_cut_into_cells_of_the_sprite_s_shape_or_as_the_player_says() {
    let mut arcade = Arcade::playing("snake", &[]);
    arcade.drop_file("worm.png", plain(84, 67, 1)).click(tr("make-skin"));
    arcade.click(tr("cut-into-cells")).click_sprite("snake/food").click_picture(6);
    let rect = |arcade: &Arcade| arcade.custom("snake/food").unwrap().settings.cut.parts[0].rect;
    assert_eq!(rect(&arcade), [17, 17, 16, 16]);
    assert_eq!(rect(arcade.click(tr("columns")).click_picture(1)), [14, 0, 14, 16]);
    assert_eq!(arcade.home.list("assets/skins/worm/images").len(), 1);
}

#[test]
fn every_part_of_a_snake_can_be_clicked() {
    let mut arcade = Arcade::english(with_own_assets);
    arcade.drop_file("worm.png", plain(8, 8, 1)).click(tr("make-skin")).click(tr("breakout-title"));
    for stem in ["snake/tail", "snake/corner", "snake/head", "snake/food"] {
        let text =
            arcade.click_sprite(stem).click_picture(0).home.text("assets/skins/worm/skin.toml");
        assert!(text.contains(stem), "{stem}: {text}");
    }
}

#[test]
fn a_duel_s_bricks_can_be_clicked_although_they_are_breakout_s() {
    let mut arcade = Arcade::playing("breakout-duel", &[("level", "1")]);
    arcade.drop_file("a.png", plain(8, 8, 1)).click(tr("make-skin"));
    let scene = arcade.app.scene_in(Skin::blank(&CATALOGUE.art()));
    let brick = scene.shapes().find_map(|(shape, _)| match shape {
        Shape::Sprite { art, .. } if art.name.starts_with("brick") => Some(art.stem()),
        _ => None,
    });
    let brick = brick.unwrap();
    assert!(arcade.click_sprite(&brick).click_picture(0).custom(&brick).is_some());
}

#[test]
fn an_edit_in_a_text_editor_is_kept_however_it_spells_its_table() {
    let mut arcade = on_a_pack(&Language::default());
    let path = "assets/skins/Pack/skin.toml";
    arcade
        .click_picture(0)
        .home
        .write(path, "name = 'Mine'\n[sprites.breakout.ball]\nfile = 'a'\nturn = 90\n");
    assert_eq!(
        arcade.click_picture(1).home.text(path),
        "name = 'Mine'\n[sprites.breakout.ball]\nfile = \"images/orb.png\"\n"
    );
}

#[test]
fn a_replaced_picture_is_neither_sent_nor_lost() {
    let mut arcade = on_a_pack(&Language::default());
    let painted = plain(3, 3, 7);
    arcade.click_picture(0).home.write("assets/skins/Pack/images/bar.png", &painted);
    assert_eq!(arcade.click_picture(1).home.bytes("assets/skins/Pack/images/bar.png"), painted);

    arcade.click(tr("done")).click(tr("breakout-title")).click(tr("play")).tap(Key::Escape);
    arcade.click(tr("change-sprites")).load_skin().click_picture(0).tap(Key::Char('E')).wait(2);
    let zip = arcade.home.bytes("shared/Pack.zip");
    let holds = |name: &[u8]| zip.windows(name.len()).any(|bytes| bytes == name);
    assert_eq!([holds(b"bar.png"), holds(b"orb.png")], [true, false]);
    assert_eq!(arcade.tap(Key::Escape).tap(Key::Escape).faults(), []);
    assert_eq!(arcade.home.bytes("replaced/skins/Pack/images/orb.png"), WHITE_GROUND);
}

#[test]
fn every_change_can_be_undone_and_leaves_no_file_behind() {
    let mut arcade = on_a_pack(&Language::default());
    arcade.click_picture(3).click(tr("turn")).click_picture(0);
    assert_eq!(arcade.home.list("assets/skins/Pack/images"), ["assets/skins/Pack/images/bar.png"]);
    assert_eq!(arcade.custom("breakout/ball").unwrap().settings.cut.quarter_turns, 0);
    assert_eq!(
        arcade.with_ctrl('Z').custom("breakout/ball").unwrap().settings.cut.quarter_turns,
        1
    );
    assert_eq!(arcade.faults(), []);
    arcade.click(tr("undo")).click(tr("undo")).click(tr("undo")).click(tr("done")).load_skin();
    assert!(arcade.app.sources().skin.is_none() && arcade.custom("breakout/ball").is_none());
}

#[test]
fn from_a_pause_a_built_in_skin_is_copied_and_the_player_s_own_is_backed_up() {
    let mut arcade = Arcade::playing("breakout", &[]);
    arcade.app.shell.sources.skin =
        Package::find(&*arcade.home.files, "paper".as_ref(), &[]).unwrap();
    // A loose sprite must not hide the work.
    arcade.drop_file("ball.png", plain(8, 8, 1)).tap(Key::Escape).click(tr("change-sprites"));
    arcade.drop_file("paddle.png", plain(9, 9, 2)).wait(1).click_picture(0);
    assert_eq!(arcade.custom("breakout/ball").unwrap().picture.size, [9, 9]);
    assert_eq!(arcade.custom("breakout/paddle").unwrap().origin, Origin::Skin);
    assert!(arcade.click(tr("done")).shows("1 sprite of your own covers this skin."));
    assert_eq!(arcade.accept().custom("breakout/ball").unwrap().origin, Origin::Skin);
    assert_eq!(arcade.with_ctrl('Z').custom("breakout/ball").unwrap().origin, Origin::Loose);
    arcade.with_ctrl('Z');

    let first = arcade.home.text("assets/skins/paper-2/skin.toml");
    assert!(first.contains("[colors]"));
    arcade.click(tr("change-sprites")).load_skin().click(tr("turn")).click(tr("done"));
    assert_eq!(arcade.home.text("assets/skins/paper-2/skin.toml"), format!("{first}turn = 90\n"));
    assert_eq!(arcade.home.text("replaced/skins/paper-2/skin.toml"), first);
    // A picture that the skin has already is not copied again.
    arcade.click(tr("change-sprites")).load_skin().click_picture(0);
    assert_eq!(arcade.home.list("assets/skins/paper-2/images").len(), 1);
}
