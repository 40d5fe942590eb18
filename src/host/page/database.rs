//! The browser's IndexedDB, as a set of files in which no tab can overwrite what it has not seen.
//!
//! A file's key is its path and a random version, and no two records may have one path. A tab
//! replaces a file by deleting the version that it knows and adding a new one. If another tab has
//! got there first, nothing is deleted, the addition fails, and the whole transaction is undone.
//! That needs no reading beforehand, so it still works while the page is closing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DomException, IdbDatabase, IdbIndexParameters, IdbObjectStore, IdbRequest, IdbTransactionMode,
};

use super::window;

/// The version of the database's layout. The files in it have versions of their own.
const LAYOUT_VERSION: u32 = 1;
const FILES: &str = "files";
/// The path of an empty record that is made with the database. Its version tells the database from
/// one that has taken its place.
const IDENTITY: &str = ".identity";

/// The number that tells one state of a stored file from any other.
pub(super) type Version = u32;

/// A file as it is stored.
pub(super) struct StoredFile {
    pub(super) version: Version,
    pub(super) bytes: Arc<[u8]>,
    pub(super) modified: SystemTime,
}

/// A change to one file. Its path is relative to the data folder.
pub(super) struct Change {
    pub(super) path: PathBuf,
    /// The version that this tab last read or wrote, if the file was stored then.
    pub(super) old: Option<Version>,
    /// The file from now on, or `None` to remove it.
    pub(super) new: Option<StoredFile>,
}

/// The reason why the database has not done what it was asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Failure {
    /// Another tab has changed one of the files.
    Conflict,
    Full,
    /// The connection has been closed, as it is when the player clears the site's data.
    Closed,
    Refused,
}

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref().map(DomException::name).as_deref() {
            Some("ConstraintError") => Self::Conflict,
            Some("QuotaExceededError") => Self::Full,
            Some("InvalidStateError") => Self::Closed,
            _ => Self::Refused,
        }
    }
}

impl Failure {
    /// The failure as one that trying again at once will not overcome.
    pub(super) fn lasting(self) -> Self {
        if self == Self::Full { Self::Full } else { Self::Refused }
    }
}

/// What the database holds, as far as a tab does not know it yet.
pub(super) struct Contents {
    /// A number that changes when the storage is cleared.
    pub(super) identity: Option<Version>,
    /// The version of every file.
    pub(super) versions: BTreeMap<PathBuf, Version>,
    pub(super) new_files: Vec<(PathBuf, StoredFile)>,
}

#[derive(Clone)]
pub(super) struct Database(IdbDatabase);

impl Database {
    /// Opens the database with this name, which is created if need be.
    pub(super) async fn open(name: &str) -> Result<Self, Failure> {
        let factory = window().indexed_db()?.ok_or(Failure::Refused)?;
        let request = factory.open_with_u32(name, LAYOUT_VERSION)?;
        let opening = request.clone();
        let on_new =
            Closure::once_into_js(move || create_layout(&opening.result()?.unchecked_into()));
        request.set_onupgradeneeded(Some(on_new.unchecked_ref()));
        let database: IdbDatabase = result_of(&request).await?.unchecked_into();

        // Whoever deletes the database has to wait until every tab has closed it.
        let closing = database.clone();
        database.set_onversionchange(Some(
            Closure::once_into_js(move || closing.close()).unchecked_ref(),
        ));
        Ok(Self(database))
    }

    fn files(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        self.0.transaction_with_str_and_mode(FILES, mode)?.object_store(FILES)
    }

    /// Lists the files, and reads those whose version is not the `known` one, all at one moment.
    pub(super) async fn read(
        &self,
        known: &BTreeMap<PathBuf, Version>,
    ) -> Result<Contents, Failure> {
        let files = self.files(IdbTransactionMode::Readonly)?;
        let keys: Array = result_of(&files.get_all_keys()?).await?.unchecked_into();
        let mut versions = BTreeMap::new();
        let mut readings = Vec::new();
        for key in keys {
            let key: Array = key.unchecked_into();
            let path = PathBuf::from(key.get(0).as_string().unwrap_or_default());
            let version = key.get(1).as_f64().unwrap_or_default() as Version;
            if path != Path::new(IDENTITY) && known.get(&path) != Some(&version) {
                readings.push((path.clone(), version, result_of(&files.get(&key)?)));
            }
            versions.insert(path, version);
        }
        let mut new_files = Vec::new();
        for (path, version, reading) in readings {
            let record = reading.await?;
            let bytes = Uint8Array::new(&Reflect::get(&record, &"bytes".into())?).to_vec().into();
            let milliseconds =
                Reflect::get(&record, &"modified".into())?.as_f64().unwrap_or_default();
            let modified = UNIX_EPOCH + Duration::from_millis(milliseconds as u64);
            new_files.push((path, StoredFile { version, bytes, modified }));
        }
        Ok(Contents { identity: versions.remove(Path::new(IDENTITY)), versions, new_files })
    }

    /// Makes all of these changes, or none. They are on their way when this returns, whether or not
    /// the result is awaited.
    pub(super) fn write(
        &self,
        changes: &[Change],
    ) -> impl Future<Output = Result<(), Failure>> + use<> {
        let started = self.start_writing(changes);
        async { Ok(started?.await.map(drop)?) }
    }

    fn start_writing(&self, changes: &[Change]) -> Result<JsFuture, JsValue> {
        let files = self.files(IdbTransactionMode::Readwrite)?;
        let transaction = files.transaction();
        if let Err(error) = changes.iter().try_for_each(|change| request_change(&files, change)) {
            transaction.abort().ok();
            return Err(error);
        }
        transaction.unchecked_ref::<Committable>().commit().ok();
        Ok(JsFuture::from(Promise::new(&mut |resolve, reject| {
            let failed = transaction.clone();
            let on_abort =
                Closure::once_into_js(move || reject.call1(&JsValue::NULL, &failed.error().into()));
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(on_abort.unchecked_ref()));
        })))
    }
}

#[wasm_bindgen]
extern "C" {
    /// A transaction, with the method that `web_sys` marks as unstable.
    type Committable;

    /// Ends a transaction without waiting for the answers to its requests.
    #[wasm_bindgen(catch, method)]
    fn commit(transaction: &Committable) -> Result<(), JsValue>;
}

fn create_layout(database: &IdbDatabase) -> Result<(), JsValue> {
    let unique = IdbIndexParameters::new();
    unique.set_unique(true);
    let files = database.create_object_store(FILES)?;
    files.create_index_with_str_and_optional_parameters("path", "path", &unique)?;
    let empty = StoredFile { version: rand::random(), bytes: Arc::default(), modified: UNIX_EPOCH };
    request_change(&files, &Change { path: IDENTITY.into(), old: None, new: Some(empty) })
}

fn key_of(path: &Path, version: Version) -> JsValue {
    Array::of2(&path.to_string_lossy().as_ref().into(), &version.into()).into()
}

fn request_change(
    files: &IdbObjectStore,
    Change { path, old, new }: &Change,
) -> Result<(), JsValue> {
    if let Some(version) = *old {
        files.delete(&key_of(path, version))?;
    }
    if let Some(StoredFile { version, bytes, modified }) = new {
        let milliseconds =
            modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as f64;
        let record = Object::new();
        Reflect::set(&record, &"path".into(), &path.to_string_lossy().as_ref().into())?;
        Reflect::set(&record, &"bytes".into(), &Uint8Array::from(&bytes[..]))?;
        Reflect::set(&record, &"modified".into(), &milliseconds.into())?;
        files.add_with_key(&record, &key_of(path, *version))?;
    }
    Ok(())
}

/// Waits for the result of a request, which is listened to from the moment of this call.
fn result_of(request: &IdbRequest) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let request = request.clone();
    let answer = JsFuture::from(Promise::new(&mut |resolve, _| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&resolve));
    }));
    async move {
        answer.await?;
        match request.error()? {
            Some(error) => Err(error.into()),
            None => request.result(),
        }
    }
}
