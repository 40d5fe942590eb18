//! The app with all that it takes to draw it.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::assets::{AssetNews, AssetWatch};
use crate::app::App;
use crate::capture::disk::Disk;
use crate::graphics::render::{Painter, Renderer};
use crate::graphics::skin::{Skin, Wanted};
use crate::raster::Canvas;

/// How long the first frame waits for loose sprites, so that it need not flash the built-in art.
const FIRST_WAIT: Duration = Duration::from_millis(40);
/// The same for a named skin, which changes all of it.
const FIRST_WAIT_FOR_SKIN: Duration = Duration::from_millis(400);

pub(super) struct Stage {
    pub(super) app: App,
    assets: AssetWatch,
    /// A new skin, while another thread scales its sprites for the screen.
    coming: Option<JoinHandle<(Skin, Painter)>>,
    renderer: Renderer,
}

impl Stage {
    /// Draws the first frame, at a size that is not empty.
    pub(super) fn new(mut app: App, size: (u32, u32)) -> Self {
        let sources = app.sources().clone();
        let scanner = app.catalogue().scanner(Arc::new(Disk), sources, Wanted::Everything);
        let assets = AssetWatch::start(scanner);
        let wait = if app.sources().skin.is_some() { FIRST_WAIT_FOR_SKIN } else { FIRST_WAIT };
        app.resize(size);
        if let Ok(AssetNews::Skin(skin)) = assets.news.recv_timeout(wait) {
            app.set_skin(*skin);
        }
        let mut stage = Self { app, assets, coming: None, renderer: Renderer::default() };
        stage.paint();
        stage
    }

    fn take_news(&mut self) {
        self.assets.follow(self.app.sources());
        if let Some(Ok((skin, painter))) =
            self.coming.take_if(|it| it.is_finished()).map(JoinHandle::join)
        {
            self.app.set_skin(skin);
            self.renderer.set_painter(painter);
        }
        while self.coming.is_none()
            && let Ok(news) = self.assets.news.try_recv()
        {
            match news {
                AssetNews::Skin(skin) => {
                    let scene = self.app.scene_in(Skin::clone(&skin));
                    self.coming = Some(thread::spawn(move || (*skin, Painter::ready_for(&scene))));
                }
                AssetNews::Error(error) => self.app.warn(error),
                AssetNews::Unused(files) => self.app.notice_unused(&files),
            }
        }
    }

    /// Brings the canvas up to date, and tells whether it changed. A minimised window keeps its
    /// last frame.
    pub(super) fn paint(&mut self) -> bool {
        self.take_news();
        let size = self.app.size();
        size.0 > 0
            && size.1 > 0
            && self.app.refresh()
            && self.renderer.render(self.app.scene(), size)
    }

    pub(super) fn canvas(&self) -> &Canvas {
        self.renderer.canvas()
    }

    pub(super) fn offer_screenshot(&mut self) {
        self.app.offer_screenshot(self.renderer.canvas());
    }
}
