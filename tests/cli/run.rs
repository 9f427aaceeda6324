//! Running the binary from the project's root.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_portalchess");
pub const ORTHODOX: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

pub fn command(program: &str, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command
        .args(args)
        .current_dir(root())
        .env("LC_ALL", "C")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("COLUMNS");
    command
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // A command may rightly stop reading early.
            scope.spawn(move || _ = stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran {
            status: output
                .status
                .code()
                .unwrap_or_else(|| panic!("{command:?} was killed: {err}")),
            out,
            err,
        }
    }

    /// Standard output, after a run in which all was well.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{:.2000}{:.2000}", self.out, self.err);
        self.out
    }

    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

pub fn run(args: &[&str]) -> Ran {
    feed(args, "")
}

pub fn feed(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    Ran::of(&mut command(BINARY, args), input)
}

/// The report of each game in `input`.
pub fn reports(input: impl AsRef<[u8]>) -> Vec<Value> {
    feed(&["validate", "--json", "-"], input).json()
}

pub fn diagnostics(report: &Value) -> &[Value] {
    report["diagnostics"].as_array().unwrap()
}

pub fn errors(report: &Value) -> Vec<&Value> {
    diagnostics(report)
        .iter()
        .filter(|diagnostic| diagnostic["severity"] == "error")
        .collect()
}

pub fn codes(report: &Value) -> Vec<&str> {
    diagnostics(report)
        .iter()
        .map(|diagnostic| diagnostic["code"].as_str().unwrap())
        .collect()
}

/// Gives `query` one line for each value.
pub fn query(lines: &[Value]) -> Ran {
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    feed(&["query"], input)
}
