//! The host for a browser: it joins a page's canvas, events, storage and sound to the app.
//!
//! A page has one thread, and may not hold it. So its loop is a function that the browser calls
//! again and again, and long work is done in steps between two frames. `web/` has the files that
//! load the program.

mod assets;
mod crash;
mod database;
mod display;
mod exchange;
mod fetching;
mod input;
mod main_loop;
mod probe;
mod speaker;
mod storage;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, Zoned};
use main_loop::MainLoop;
use storage::Storage;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Document, Window};

use crate::app::{self, App, Host, Launch};
use crate::base::files::MemoryFiles;
use crate::base::jobs::{JobQueue, Jobs};
use crate::base::language::{Language, Languages};
use crate::engine::Catalogue;
use crate::graphics::skin::{Sources, Wanted};
use crate::store::Store;

#[wasm_bindgen]
extern "C" {
    /// Shows the message that the program has stopped. It is in `web/start.js`.
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure();
}

thread_local! {
    static MAIN_LOOP: RefCell<Option<MainLoop>> = const { RefCell::new(None) };
    static HAS_PANICKED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` on the main loop. It does nothing before the loop has started, or after a panic.
fn with_main_loop<T>(work: impl FnOnce(&mut MainLoop) -> T) -> Option<T> {
    if HAS_PANICKED.get() {
        return None;
    }
    MAIN_LOOP.with(|main_loop| main_loop.try_borrow_mut().ok()?.as_mut().map(work))
}

fn window() -> Window {
    web_sys::window().expect("the program runs in a page")
}

fn document() -> Document {
    window().document().expect("a page has a document")
}

/// The element of `web/index.html` with this id.
fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("the page has this element").unchecked_into()
}

/// Starts the page. It goes on after this has returned.
pub(super) fn run(catalogue: Catalogue) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        HAS_PANICKED.set(true);
        web_sys::console::error_1(&panic.to_string().into());
        crash::remember(panic);
        show_failure();
    }));
    spawn_local(start(catalogue));
    ExitCode::SUCCESS
}

async fn start(catalogue: Catalogue) {
    let files = Arc::new(MemoryFiles::with_clock(|| now().timestamp().into()));
    let folder = PathBuf::from(format!("/{}", catalogue.name));
    let storage = Storage::open(catalogue.name, files.clone(), folder.clone()).await;
    let queue = Arc::new(JobQueue::default());
    let store = Store::open(folder, catalogue, files.clone(), Jobs::new(queue.clone()), now);
    storage.merge_conflicts_with(store.imports());

    let mut launch = prepare_launch(catalogue, store, &files, &queue);
    fetching::fetch_for_first_frame(&mut launch).await;
    MAIN_LOOP.set(Some(MainLoop::new(App::menu(launch), files, queue, storage)));
    input::listen();
    with_main_loop(|main_loop| {
        match crash::take_remembered(catalogue) {
            Some(crash) => main_loop.app.report(crash),
            None => main_loop.follow_link(),
        }
        main_loop.step();
    });
}

/// Gathers all that the app starts with.
fn prepare_launch(
    catalogue: Catalogue,
    store: Store,
    files: &Arc<MemoryFiles>,
    queue: &Arc<JobQueue>,
) -> Launch {
    let mut warnings = Vec::new();
    let mut sources = Sources::loose(vec![store.imports().assets()]);
    sources.gallery_choice = store.progress().picture();
    match app::stored_skin(&store, &**files, &sources.folders) {
        Ok(skin) => sources.skin = skin,
        Err(warning) => warnings.push(warning),
    }
    let languages =
        catalogue.scanner(files.clone(), sources.clone(), Wanted::Translations).scan().languages();
    let stored_language = app::stored_language(&store, &languages).unwrap_or_else(|warning| {
        warnings.push(warning);
        None
    });
    let address = window().location().href().unwrap_or_default();
    Launch {
        host: Host::Browser {
            address: address.split(['#', '?']).next().unwrap_or_default().into(),
        },
        catalogue,
        files: files.clone(),
        jobs: Jobs::new(queue.clone()),
        language: stored_language.unwrap_or_else(|| browser_language(&languages)),
        languages,
        warnings,
        store,
        sources,
        // A browser grants full screen only to a key or a click.
        is_fullscreen: false,
        seed: rand::random(),
    }
}

/// The best match for the languages that the browser prefers, or else English.
fn browser_language(languages: &Languages) -> Language {
    let preferred = window().navigator().languages();
    let locales: Vec<String> = preferred.iter().filter_map(|locale| locale.as_string()).collect();
    languages.matching(&locales).unwrap_or_else(|| languages.english())
}

/// The present time, at the browser's present offset from UTC.
fn now() -> Zoned {
    let date = js_sys::Date::new_0();
    let offset =
        Offset::from_seconds(-60 * date.get_timezone_offset() as i32).unwrap_or(Offset::UTC);
    let timestamp = Timestamp::from_millisecond(date.get_time() as i64).unwrap_or_default();
    timestamp.to_zoned(TimeZone::fixed(offset))
}
