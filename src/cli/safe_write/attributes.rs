//! What a Unix file has beside its contents: an owner and extended attributes. On Linux, its access
//! control list is one of the attributes.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::unix::fs::{MetadataExt, fchown};

use xattr::FileExt;

/// The system gives a file these by itself, and may not let us.
const SET_BY_THE_SYSTEM: [&str; 2] = ["security.", "com.apple."];

pub fn copy(old: &File, new: &File) -> io::Result<()> {
    // Only some users may give a file away; for the others it becomes theirs.
    let metadata = old.metadata()?;
    if fchown(new, Some(metadata.uid()), Some(metadata.gid())).is_err() {
        _ = fchown(new, None, Some(metadata.gid()));
    }

    // The new file may have got an access control list from its folder, which the old one lacks.
    let mut names = [names(old), names(new)].concat();
    // That list comes last, since it may take away our leave to set the others.
    names.sort_by_key(|name| starts_with(name, "system."));
    for name in names {
        let is_ours = !SET_BY_THE_SYSTEM
            .iter()
            .any(|prefix| starts_with(&name, prefix));
        if copy_attribute(&name, old, new).is_err() && is_ours {
            let why = say!("cli-file-attribute", name = name.display().to_string());
            return Err(io::Error::other(why));
        }
    }
    Ok(())
}

/// There are none on a file system that knows no attributes.
fn names(file: &File) -> Vec<OsString> {
    file.list_xattr().map(Vec::from_iter).unwrap_or_default()
}

fn copy_attribute(name: &OsStr, old: &File, new: &File) -> io::Result<()> {
    match old.get_xattr(name)? {
        wanted if wanted == new.get_xattr(name)? => Ok(()),
        Some(value) => new.set_xattr(name, &value),
        None => new.remove_xattr(name),
    }
}

fn starts_with(name: &OsStr, prefix: &str) -> bool {
    name.as_encoded_bytes().starts_with(prefix.as_bytes())
}
