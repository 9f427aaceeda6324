//! A progress bar on a terminal's stderr, for work that takes over a second.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use portalchess::Message;

use super::archive::Stream;
use super::locale::decimal;

pub enum Unit {
    Bytes,
    /// The message takes the counts `done` and `total`, and the `rate`.
    Things(Message),
}

/// It does nothing, and starts no thread, unless stderr is a terminal.
#[derive(Default)]
pub struct Progress(Option<Drawing>);

struct Drawing {
    bar: ProgressBar,
    stop: Sender<()>,
    ticker: JoinHandle<()>,
}

impl Progress {
    pub fn new(unit: Unit, total: impl FnOnce() -> Option<u64>) -> Progress {
        Progress(
            io::stderr()
                .is_terminal()
                .then(|| show(unit, total()))
                .flatten(),
        )
    }

    pub fn advance(&self, by: u64) {
        if let Some(drawing) = &self.0 {
            drawing.bar.inc(by);
        }
    }

    /// A stream whose bytes advance the bar as they are read.
    pub fn watch(&self, stream: Stream) -> Stream {
        match &self.0 {
            Some(drawing) => Box::new(drawing.bar.wrap_read(stream)),
            None => stream,
        }
    }

    pub fn bar(&self) -> Bar {
        Bar(self.0.as_ref().map(|drawing| drawing.bar.clone()))
    }
}

/// The line that a [`Progress`] draws, if it draws one.
#[derive(Default)]
pub struct Bar(Option<ProgressBar>);

impl Bar {
    /// Takes it off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) if !bar.is_finished() => bar.suspend(print),
            _ => print(),
        }
    }
}

fn show(unit: Unit, total: Option<u64>) -> Option<Drawing> {
    let template = match (&unit, total) {
        (Unit::Bytes, Some(_)) => "{wide_bar} {bytes}/{total_bytes}, {bytes_per_sec}, {left}",
        (Unit::Bytes, None) => "{spinner} {bytes}, {bytes_per_sec}",
        (Unit::Things(_), None) => "{spinner} {things}",
        (Unit::Things(_), Some(_)) => "{wide_bar} {things}, {left}",
    };
    let left = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        _ = out.write_str(&match state.eta().as_secs() {
            _ if state.pos() == 0 => say!("cli-progress-unknown"),
            count @ ..90 => say!("cli-progress-seconds", count),
            seconds @ ..5400 => say!("cli-progress-minutes", count = (seconds + 30) / 60),
            seconds => say!("cli-progress-hours", count = (seconds / 1800).div_ceil(2)),
        });
    };
    let mut style = ProgressStyle::with_template(template)
        .ok()?
        .with_key("left", left);
    if let Unit::Things(things) = unit {
        let things = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let (done, total) = (state.pos(), total.unwrap_or_default());
            let rate = decimal(state.per_sec());
            _ = out.write_str(&say!(+things.clone(), done, total, rate));
        };
        style = style.with_key("things", things);
    }
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
    let ((stop, stopped), ticked) = (mpsc::channel(), bar.clone());
    let tick = move || {
        let runs_on_for = |millis| {
            stopped.recv_timeout(Duration::from_millis(millis)) == Err(RecvTimeoutError::Timeout)
        };
        if runs_on_for(1000) {
            ticked.set_draw_target(ProgressDrawTarget::stderr());
            ticked.tick();
            while runs_on_for(100) {
                ticked.tick();
            }
        }
    };
    Some(Drawing {
        bar,
        stop,
        ticker: thread::Builder::new().spawn(tick).ok()?,
    })
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Drawing { bar, stop, ticker }) = self.0.take() {
            drop(stop);
            _ = ticker.join();
            bar.finish_and_clear();
        }
    }
}
