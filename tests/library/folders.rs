//! The order of the folders of `src`.

use std::fs;
use std::path::Path;

use regex_lite::Regex;

use crate::data::read;

fn code_in(path: &Path) -> String {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .map(|entry| code_in(&entry.unwrap().path()))
            .collect();
    }
    let text = read(path);
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    lines.flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn a_folder_imports_only_those_that_the_architecture_lists_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = read(root.join("docs/architecture.md"));
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with("| Folder"));
    let rows = table.skip(2).take_while(|line| line.starts_with('|'));
    let order: Vec<_> = rows.map(|row| row.split('`').nth(1).unwrap()).collect();

    let entries = fs::read_dir(root.join("src")).unwrap();
    let folders = entries.filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), order.len(), "each folder is in the table");

    // Anything else after `crate::`, such as a brace or a re-exported name, would hide its folder.
    // Only an exported macro must name what it uses by its public path, with `$crate`.
    let import = Regex::new(r"[^$\w]crate::(\w*)").unwrap();
    for (place, folder) in order.iter().enumerate() {
        let code = code_in(&root.join("src").join(folder));
        for found in import.captures_iter(&code) {
            assert!(
                order[..=place].contains(&&found[1]),
                "{folder} imports crate::{}",
                &found[1]
            );
        }
    }
}
