//! Nothing is lost when a file is replaced.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use tempfile::TempDir;

use crate::data::read;
use crate::run::{BINARY, Ran, command, feed, run, text};

const UNTIDY: &str = "1.e4   e5 *";

fn file_with(contents: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ppgn");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

fn start(args: &[&str]) -> Child {
    let mut command = command(BINARY, args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

/// Lets `meddle` loose on a file that `fmt --write` has begun to read, as its first warning shows.
/// A lock keeps it from finishing meanwhile.
#[cfg(unix)]
fn assert_meddling_is_kept(meddle: impl FnOnce(&Path)) {
    use std::io::Read;

    let (folder, path) = file_with("{long ago} 1.Nxf3 *");
    let lock = fs::File::open(&path).unwrap();
    lock.lock().unwrap();
    let mut fmt = start(&["fmt", "--write", text(&path)]);
    fmt.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();

    meddle(&path);
    let meddled = fs::read(&path).ok();
    drop(lock);

    let output = fmt.wait_with_output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{errors}");
    assert!(
        errors.contains("game.ppgn: another program has"),
        "{errors}"
    );
    assert!(fs::read(&path).ok() == meddled);
    let files = fs::read_dir(folder.path()).unwrap().count();
    assert_eq!(files, usize::from(meddled.is_some()), "a draft is left");
}

#[cfg(unix)]
#[test]
fn fmt_keeps_whatever_happens_to_a_file_while_it_works() {
    assert_meddling_is_kept(|path| {
        let mut file = fs::File::options().append(true).open(path).unwrap();
        file.write_all(b"1. d4 *\n").unwrap();
    });
    assert_meddling_is_kept(|path| {
        let mut file = fs::File::options().write(true).open(path).unwrap();
        let modified = file.metadata().unwrap().modified().unwrap();
        file.write_all(b"{same").unwrap();
        file.set_modified(modified).unwrap();
    });
    assert_meddling_is_kept(|path| {
        let saved = path.with_extension("new");
        fs::write(&saved, "1. d4 *").unwrap();
        fs::rename(saved, path).unwrap();
    });
    assert_meddling_is_kept(|path| fs::remove_file(path).unwrap());
}

/// Gives two `play` a move each, once both have read the file.
fn assert_one_is_saved_and_one_is_told(path: &Path, moves: [&str; 2]) {
    let mut players = moves.map(|_| start(&["play", text(path)]));
    for player in &mut players {
        let mut output = BufReader::new(player.stdout.as_mut().unwrap());
        output.read_line(&mut String::new()).unwrap();
    }
    for (player, mv) in players.iter_mut().zip(moves) {
        writeln!(player.stdin.take().unwrap(), "{mv}").unwrap();
    }
    let outputs = players.map(|player| player.wait_with_output().unwrap());
    let saved = read(path);
    assert_eq!(moves.iter().filter(|mv| saved.contains(**mv)).count(), 1);
    for (output, mv) in outputs.iter().zip(moves) {
        let is_told = String::from_utf8_lossy(&output.stderr).contains("cannot save");
        let expected = if saved.contains(mv) {
            (0, false)
        } else {
            (2, true)
        };
        assert_eq!((output.status.code().unwrap(), is_told), expected);
    }
}

#[test]
fn of_two_moves_at_once_one_is_saved_and_the_other_is_told() {
    for _ in 0..10 {
        let (folder, path) = file_with("1. e4 *\n");
        assert_one_is_saved_and_one_is_told(&path, ["e5", "c5"]);
        assert_one_is_saved_and_one_is_told(&folder.path().join("new.ppgn"), ["O@a4", "O@h4"]);
    }
}

#[test]
fn a_read_only_file_is_left_untouched() {
    let mark_read_only = |path: &Path| {
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    };
    let (_folder, path) = file_with(UNTIDY);
    mark_read_only(&path);
    for args in [&["fmt", "--write", text(&path)][..], &["play", text(&path)]] {
        let ran = feed(args, "Nf3\n");
        assert_eq!(ran.status, 2, "{args:?}");
        assert!(ran.err.contains("it is read-only"), "{}", ran.err);
        assert_eq!(read(&path), UNTIDY);
    }

    // One that needs no change is no reason to fail.
    let (_folder, tidy) = file_with(&feed(&["fmt"], UNTIDY).ok());
    mark_read_only(&tidy);
    run(&["fmt", "--write", text(&tidy)]).ok();
}

#[cfg(target_os = "linux")]
mod attributes {
    use super::*;

    const ACCESS_LIST: &str = "system.posix_acl_access";

    /// An access control list as Linux stores it, which lets user 1234 read.
    fn access_list() -> Vec<u8> {
        let nobody = u32::MAX;
        let entries: [(u16, u16, u32); 5] = [
            (0x01, 6, nobody),
            (0x02, 4, 1234),
            (0x04, 0, nobody),
            (0x10, 4, nobody),
            (0x20, 0, nobody),
        ];
        let mut bytes = 2_u32.to_le_bytes().to_vec();
        for (tag, permissions, id) in entries {
            bytes.extend(tag.to_le_bytes());
            bytes.extend(permissions.to_le_bytes());
            bytes.extend(id.to_le_bytes());
        }
        bytes
    }

    fn rewrite(path: &Path) {
        run(&["fmt", "--write", text(path)]).ok();
        feed(&["play", text(path)], "Nf3\n").ok();
        assert!(read(path).contains("1. e4 e5 2. Nf3"));
    }

    #[test]
    #[ignore = "needs a file system with extended attributes"]
    fn extended_attributes_and_the_access_list_are_kept() {
        let (_folder, path) = file_with(UNTIDY);
        let attributes = [
            ("user.origin", b"the club".to_vec()),
            (ACCESS_LIST, access_list()),
        ];
        for (name, value) in &attributes {
            xattr::set(&path, name, value).unwrap();
        }
        rewrite(&path);
        for (name, value) in attributes {
            assert_eq!(xattr::get(&path, name).unwrap(), Some(value), "{name}");
        }
    }

    #[test]
    #[ignore = "needs a file system with access control lists"]
    fn a_file_gains_no_readers_from_its_folder() {
        let (folder, path) = file_with(UNTIDY);
        xattr::set(folder.path(), "system.posix_acl_default", &access_list()).unwrap();
        rewrite(&path);
        assert_eq!(xattr::get(&path, ACCESS_LIST).unwrap(), None);
    }
}

/// A network share on macOS refuses the flush that the standard library asks for.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_file_is_saved_where_flushing_is_not_supported() {
    let (folder, path) = file_with("e4 e5");
    let library = folder.path().join("share.so");
    let source = "#include <errno.h>\nint fsync(int file) { errno = ENOTSUP; return -1; }";
    let mut compiler = command(
        "cc",
        &["-shared", "-fPIC", "-xc", "-", "-o", text(&library)],
    );
    Ran::of(&mut compiler, source).ok();
    let mut fmt = command(BINARY, &["fmt", "--write", text(&path)]);
    Ran::of(fmt.env("LD_PRELOAD", &library), "").ok();
    assert!(read(&path).contains("1. e4 e5 *"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_write_leaves_no_draft() {
    use std::io::Read;

    let (folder, path) = file_with("1.Nxf3 *");
    let lock = fs::File::open(&path).unwrap();
    lock.lock().unwrap();
    let mut fmt = start(&["fmt", "--write", text(&path)]);
    fmt.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

    Ran::of(
        &mut command("sh", &["-c", &format!("kill -TERM {}", fmt.id())]),
        "",
    )
    .ok();
    assert!(!fmt.wait().unwrap().success());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(read(&path), "1.Nxf3 *");
}
