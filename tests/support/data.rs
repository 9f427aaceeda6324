//! Where test data is.

use std::path::{Path, PathBuf};

/// The data that comes with the project.
pub fn bundled(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data")
        .join(name)
}

/// The larger data, for the ignored tests whose names end in `in_full`. `.ci/run` runs them when it
/// is present.
pub fn larger(name: &str) -> PathBuf {
    PathBuf::from(
        std::env::var_os("PORTALCHESS_DATA").expect("PORTALCHESS_DATA names the larger data"),
    )
    .join(name)
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.as_ref().display()))
}
