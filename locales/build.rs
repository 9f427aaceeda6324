//! Lists the Fluent files for `src/message`, so that a new language is a folder and no code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    // The app bundles its own words, and only the command line prints the manual.
    let has_cli = env::var_os("CARGO_FEATURE_CLI").is_some();
    let is_wanted = |name: &str| name != "app" && (has_cli || !["cli", "manual"].contains(&name));

    let mut rows = Vec::new();
    for folder in listed(Path::new("locales"))?
        .iter()
        .filter(|it| it.is_dir())
    {
        for path in listed(folder)? {
            let (tag, name) = (stem(folder), stem(&path));
            if path.extension().is_some_and(|it| it == "ftl") && is_wanted(&name) {
                // No path is absolute, since checkouts that share a target folder share this table.
                let file = format!("/locales/{tag}/{name}.ftl");
                let text =
                    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {file:?}))"#);
                let mut tags = vec![format!("{tag:?}")];
                tags.extend((tag == "en").then(|| "MADE_UP".into()));
                rows.extend(tags.iter().map(|tag| format!("{tag}, {name:?}, {text}")));
            }
        }
    }
    let mut table = format!("static FILES: [File; {}] = [\n", rows.len());
    for row in rows {
        _ = writeln!(table, "File::new({row}),");
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("locales.rs"), table + "];\n")
}

fn listed(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}
