//! Measuring whole processes.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub struct Timed {
    /// The median of the wall times.
    pub seconds: f64,
    pub stdout: String,
}

/// Runs the commands in turn, `rounds` times over, so that a slow spell of the machine falls on all
/// alike.
pub fn race<const N: usize>(mut commands: [Command; N], rounds: usize) -> [Timed; N] {
    let mut runs = [(); N].map(|()| (Vec::new(), Vec::new()));
    for _ in 0..rounds {
        for (command, (times, stdout)) in commands.iter_mut().zip(&mut runs) {
            let start = Instant::now();
            let output = command.output().unwrap();
            times.push(start.elapsed());
            assert!(
                output.status.success(),
                "{command:?} failed: {}",
                String::from_utf8_lossy(&output.stderr)
            );
            *stdout = output.stdout;
        }
    }
    runs.map(|(times, stdout)| Timed {
        seconds: median(times),
        stdout: String::from_utf8_lossy(&stdout).into(),
    })
}

/// How many instructions the whole process runs. `None` where Valgrind is not installed.
pub fn instructions(command: Command) -> Option<u64> {
    let profile = concat!(env!("CARGO_TARGET_TMPDIR"), "/callgrind.out");
    let output = Command::new("valgrind")
        .args([
            "--tool=callgrind",
            &format!("--callgrind-out-file={profile}"),
        ])
        .arg(command.get_program())
        .args(command.get_args())
        .output()
        .ok()?;
    let report = String::from_utf8_lossy(&output.stderr);
    let (_, count) = report.split_once("Collected :")?;
    count.split_whitespace().next()?.parse().ok()
}

/// The most memory that `command` has held by the time it has read `copies` of `input`, while its
/// output is read more slowly than it could write. `None` where there is no `/proc` to ask.
pub fn peak_megabytes(mut command: Command, input: &[u8], copies: usize) -> Option<f64> {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let reader = thread::spawn(move || {
        while stdout.read(&mut [0; 1 << 16]).unwrap() > 0 {
            thread::sleep(Duration::from_millis(1));
        }
    });
    (0..copies).for_each(|_| stdin.write_all(input).unwrap());
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    drop(stdin);
    reader.join().unwrap();
    assert!(child.wait().unwrap().success());
    let peak = status.ok()?.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .trim_end_matches("kB")
            .trim()
            .parse::<f64>()
            .ok()
    });
    peak.map(|kibibytes| kibibytes * 1024.0 / 1e6)
}

/// Like `race`, for commands whose output is too large to keep. Those of one group run at the same
/// time, and may find errors in their input.
pub fn race_unread<const N: usize>(mut groups: [Vec<Command>; N], rounds: usize) -> [f64; N] {
    let mut runs = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (group, times) in groups.iter_mut().zip(&mut runs) {
            let start = Instant::now();
            let spawn = |command: &mut Command| {
                command
                    .stdout(Stdio::null())
                    .stderr(Stdio::null())
                    .spawn()
                    .unwrap()
            };
            let children: Vec<_> = group.iter_mut().map(spawn).collect();
            for mut child in children {
                assert!(
                    matches!(child.wait().unwrap().code(), Some(0 | 1)),
                    "{group:?} failed"
                );
            }
            times.push(start.elapsed());
        }
    }
    runs.map(median)
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    let (low, high) = (times[(times.len() - 1) / 2], times[times.len() / 2]);
    (low + high).as_secs_f64() / 2.0
}
