//! The app with all that it takes to draw it.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::assets::{self, AssetNews};
use crate::app::App;
use crate::games::CATALOGUE;
use crate::graphics::render::Renderer;
use crate::graphics::skin::Scanner;
use crate::raster::Canvas;

/// How long the first frame waits for custom sprites, so that it need not flash the built-in art.
const FIRST_WAIT: Duration = Duration::from_millis(40);

pub(super) struct Stage {
    pub(super) app: App,
    assets: Receiver<AssetNews>,
    renderer: Renderer,
}

impl Stage {
    /// Draws the first frame, at a size that is not empty.
    pub(super) fn new(mut app: App, size: (u32, u32)) -> Self {
        let folders = app.asset_folders().to_vec();
        let assets = assets::watch(Scanner::new(folders.clone(), CATALOGUE.art()), folders);
        app.resize(size);
        let mut stage = Self { app, assets, renderer: Renderer::default() };
        if let Ok(news) = stage.assets.recv_timeout(FIRST_WAIT) {
            stage.take(news);
        }
        stage.paint();
        stage
    }

    fn take(&mut self, news: AssetNews) {
        match news {
            AssetNews::Skin(skin) => self.app.set_skin(skin),
            AssetNews::Error(error) => self.app.warn(error),
            AssetNews::Unused(files) => self.app.notice_unused(&files),
        }
    }

    /// Brings the canvas up to date, and tells whether it changed. A minimised window keeps its
    /// last frame.
    pub(super) fn paint(&mut self) -> bool {
        while let Ok(news) = self.assets.try_recv() {
            self.take(news);
        }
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
