//! The app with all that it takes to draw it.

use crate::app::App;
use crate::graphics::render::Renderer;
use crate::graphics::skin::Watcher;
use crate::raster::Canvas;

pub(super) struct Stage {
    pub(super) app: App,
    skins: Watcher,
    renderer: Renderer,
}

impl Stage {
    /// Draws the first frame, at a size that is not empty.
    pub(super) fn new(mut app: App, size: (u32, u32)) -> Self {
        let skins = Watcher::start(app.asset_folders().to_vec());
        app.set_custom(skins.skin().ids());
        app.resize(size);
        let mut stage = Self { app, skins, renderer: Renderer::default() };
        stage.paint();
        stage
    }

    /// Brings the canvas up to date, and tells whether it changed. A minimised window keeps its
    /// last frame.
    pub(super) fn paint(&mut self) -> bool {
        let Self { app, skins, renderer } = self;
        let size = app.size();
        if skins.update() {
            app.set_custom(skins.skin().ids());
        }
        skins.errors().for_each(|error| app.warn(error));
        size.0 > 0
            && size.1 > 0
            && app.refresh()
            && renderer.render(app.scene(), skins.skin(), size)
    }

    pub(super) fn canvas(&self) -> &Canvas {
        self.renderer.canvas()
    }

    pub(super) fn offer_screenshot(&mut self) {
        self.app.offer_screenshot(self.renderer.canvas());
    }
}
