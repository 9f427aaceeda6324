//! A progress bar on a terminal's stderr, for work that takes over a second.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::archive::Stream;
use super::locale::decimal;

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub enum Unit {
    Bytes,
    /// The message with this ID takes the counts `done` and `total`, and the `rate`.
    Things(&'static str),
}

/// There is no bar, and no thread to draw it, unless stderr is a terminal.
#[derive(Default)]
pub struct Progress {
    pub bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(unit: Unit, total: impl FnOnce() -> Option<u64>) -> Progress {
        let bar = io::stderr().is_terminal().then(|| show(unit, total()));
        Progress { bar: bar.flatten() }
    }

    pub fn advance(&self) {
        if let Some(bar) = &self.bar {
            bar.inc(1);
        }
    }

    /// A stream whose bytes advance the bar as they are read.
    pub fn watch(&self, stream: Stream) -> Stream {
        match &self.bar {
            Some(bar) => Box::new(bar.wrap_read(stream)),
            None => stream,
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

fn show(unit: Unit, total: Option<u64>) -> Option<ProgressBar> {
    let template = match (unit, total) {
        (Unit::Bytes, Some(_)) => "{wide_bar} {bytes}/{total_bytes}, {bytes_per_sec}, {left}",
        (Unit::Bytes, None) => "{spinner} {bytes}, {bytes_per_sec}",
        (Unit::Things(_), None) => "{spinner} {things}",
        (Unit::Things(_), Some(_)) => "{wide_bar} {things}, {left}",
    };
    let mut style = ProgressStyle::with_template(template).ok()?;
    style = style.with_key("left", write_time_left);
    if let Unit::Things(id) = unit {
        style = style.with_key(
            "things",
            move |state: &ProgressState, out: &mut dyn Write| {
                let (done, total) = (state.pos(), total.unwrap_or_default());
                _ = out.write_str(&say!(id, done, total, rate = decimal(state.per_sec())));
            },
        );
    }
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
    let drawn = bar.clone();
    let draw = move || {
        thread::sleep(DELAY);
        drawn.set_draw_target(ProgressDrawTarget::stderr());
        while !drawn.is_finished() {
            drawn.tick();
            thread::sleep(TICK);
        }
    };
    thread::Builder::new().spawn(draw).ok().and(Some(bar))
}

fn write_time_left(state: &ProgressState, out: &mut dyn Write) {
    _ = out.write_str(&match state.eta().as_secs() {
        _ if state.pos() == 0 => say!("cli-progress-unknown"),
        count @ ..90 => say!("cli-progress-seconds", count),
        seconds @ ..5400 => say!("cli-progress-minutes", count = (seconds + 30) / 60),
        seconds => say!("cli-progress-hours", count = (seconds / 1800).div_ceil(2)),
    });
}
