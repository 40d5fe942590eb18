use super::*;
use crate::base::files::FileKind;

#[test]
fn only_a_file_of_the_same_kind_or_an_empty_one_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let samples: [(&[u8], Option<FileKind>); 7] = [
        (b"\x89PNG\r\n", Some(FileKind::Png)),
        (b"GIF89a", Some(FileKind::Gif)),
        (b"\xEF\xBB\xBF# Mine\r\n\r\n  Centicade-Replay 1", Some(FileKind::Replay)),
        (include_bytes!("../snapshot/page.html"), Some(FileKind::Report)),
        (b"<!doctype html><title>My page</title>", None),
        (b"\xFF\xD8\xFF\xE0", None),
        (b"# Notes\nTo do: a centicade-replay 1", None),
    ];
    let path = folder.path().join("file");
    for kind in [FileKind::Png, FileKind::Gif, FileKind::Replay, FileKind::Report] {
        for (bytes, own_kind) in samples.into_iter().chain([(&b""[..], Some(kind))]) {
            fs::write(&path, bytes).unwrap();
            let is_allowed = Output::new(&path, kind, &Inputs::default()).is_ok();
            assert_eq!(is_allowed, own_kind == Some(kind), "{kind:?} over {bytes:?}");
        }
    }
}

#[test]
fn a_read_only_file_is_neither_replaced_nor_removed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, "mine").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let error = Disk.write(&path, b"ours").unwrap_err();
    assert_eq!(error.to_string(), "it is read-only");
    assert!(!Disk.remove_if(&path, &|_| true).unwrap());
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
}

#[test]
#[cfg(unix)]
fn every_spelling_of_a_path_has_one_real_path() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir_all(at("a/b")).unwrap();
    std::os::unix::fs::symlink("a/b", at("folder-link")).unwrap();
    std::os::unix::fs::symlink("a/new", at("file-link")).unwrap();
    for spelling in ["a/./new", "a/b/../new", "folder-link/../new", "file-link"] {
        assert_eq!(Disk.real_path(&at(spelling)), at("a").canonicalize().unwrap().join("new"));
    }
}
