//! The replay page, in a real headless browser.

use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::data::read;
use crate::run::{Ran, command, feed, root, text};

const HOSTILE: &str = "</script><img src=x onerror=parent.hacked=1><!--<script>";

#[test]
#[ignore = "needs Chromium"]
fn the_page_works_in_a_browser() {
    let folder = tempfile::tempdir().unwrap();
    let games = format!(
        "{}\n[White \"{HOSTILE}\"]\n1. e4 {{{HOSTILE}}} e5 2. Ke3 Nc6 *",
        read(root().join("fixtures/games/holiday.ppgn"))
    );
    fs::write(
        folder.path().join("page.html"),
        feed(&["replay", "-", "--format", "html"], games).out,
    )
    .unwrap();
    let harness = folder.path().join("harness.html");
    fs::write(&harness, include_str!("browser.html")).unwrap();

    let mut browser = command(
        &std::env::var("CHROMIUM").unwrap_or("chromium".into()),
        &["--headless", "--dump-dom"],
    );
    browser.args([
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--virtual-time-budget=20000",
    ]);
    browser.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--allow-file-access-from-files",
    ]);
    // Chromium's sandbox refuses to start as root.
    browser.args((harness.metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
    browser.args([
        format!("--user-data-dir={}/profile", text(folder.path())),
        format!("file://{}", text(&harness)),
    ]);
    let dom = Ran::of(&mut browser, "").ok();
    let results = dom
        .split_once("<pre>")
        .and_then(|(_, rest)| rest.split_once("</pre>"))
        .unwrap()
        .0;
    assert!(
        results.ends_with("done") && !results.contains("FAILED"),
        "{results}"
    );
}
