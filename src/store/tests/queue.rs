//! The store on a host with no disk and no threads, whose jobs run only when a test says so.

use super::*;
use crate::base::files::MemoryFiles;
use crate::base::jobs::JobQueue;

const SAVE: &str = "home/saves/bounce.replay";

#[derive(Default)]
struct Host {
    files: Arc<MemoryFiles>,
    jobs: Arc<JobQueue>,
}

impl Host {
    fn open(&self) -> Store {
        let jobs = Jobs::new(self.jobs.clone());
        Store::open("home".into(), CATALOGUE, self.files.clone(), jobs, clock)
    }

    fn run_jobs(&self) {
        while self.jobs.step_all() {}
    }
}

#[test]
fn a_change_shows_before_it_is_written_and_only_a_job_writes() {
    let host = Host::default();
    let mut store = host.open();
    let save = saved(&mut store, 100);
    assert_eq!(store.saves(bounce()), [Slot::Ordinary]);
    assert!(!host.files.exists(SAVE.as_ref()));
    host.run_jobs();
    assert_eq!(load_save(&host.open()).unwrap().end(), 100);

    finish(&mut store, 7, Some(save));
    assert_eq!(store.records().tables[0].best[0].date, clock().timestamp());
    assert!(!store.has_save(bounce(), Slot::Ordinary) && host.files.exists(SAVE.as_ref()));
    host.run_jobs();
    assert!(!host.files.exists(SAVE.as_ref()));
    assert_eq!(host.open().records(), store.records());
}

#[test]
fn a_failed_write_is_tried_again_after_half_a_second() {
    let host = Host::default();
    host.files.put("home/saves", "in the way");
    let mut store = host.open();
    saved(&mut store, 100);
    host.run_jobs();
    host.files.remove("home/saves".as_ref()).unwrap();
    for _ in 0..50 {
        assert!(store.write_error().is_some());
        store.tick();
        host.run_jobs();
    }
    assert_eq!(store.tick(), [News::SavingResumed]);
    assert!(host.files.exists(SAVE.as_ref()));
}

#[test]
fn a_read_only_save_is_kept_and_dropping_the_store_writes_the_rest() {
    let host = Host::default();
    let mut store = host.open();
    let save = saved(&mut store, 100);
    host.run_jobs();
    host.files.protect(SAVE);
    store.remove_save(save);
    store.change_settings(|settings| settings.muted = true);
    drop(store);
    assert!(host.open().settings().muted && host.files.exists(SAVE.as_ref()));
}

#[test]
fn a_failure_is_told_although_new_writes_keep_coming() {
    let host = Host::default();
    host.files.put("home/saves", "in the way");
    let mut store = host.open();
    let save = saved(&mut store, 100);
    for end in [200, 300, 400] {
        assert!(host.jobs.step_all());
        store.update(&save, game(end), Update::Running);
    }
    assert!(matches!(store.tick()[..], [News::SavingStopped(_)]));
}

#[test]
fn a_panic_in_one_write_does_not_stop_the_others() {
    let host = Host::default();
    let mut store = host.open();
    store.capture("menu", Box::new(|| panic!("in a view")), None);
    saved(&mut store, 100);
    assert_eq!(store.flush(), None);
    assert!(host.files.exists(SAVE.as_ref()));
}
