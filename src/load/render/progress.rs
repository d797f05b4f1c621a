//! A progress bar for a terminal, which appears only once a run has passed a second.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

const QUIET_FOR: Duration = Duration::from_secs(1);

pub struct Progress {
    started: Instant,
}

impl Default for Progress {
    fn default() -> Self {
        Self { started: Instant::now() }
    }
}

impl Progress {
    pub fn track<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let all = |step: &(dyn Fn() + Sync)| {
            items.par_iter().with_max_len(1).map(&work).inspect(|_| step()).collect()
        };
        if items.is_empty() || !std::io::stderr().is_terminal() {
            return all(&|| ());
        }
        let style =
            ProgressStyle::with_template("rendering {bar:30} {pos}/{len}").expect("the template is valid");
        let bar = ProgressBar::with_draw_target(items.len().try_into().ok(), ProgressDrawTarget::hidden())
            .with_style(style);
        let (done, wait) = mpsc::channel::<()>();
        let results = std::thread::scope(|scope| {
            let (bar, delay) = (&bar, QUIET_FOR.saturating_sub(self.started.elapsed()));
            scope.spawn(move || {
                if wait.recv_timeout(delay) == Err(RecvTimeoutError::Timeout) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.tick();
                }
            });
            let results = all(&|| bar.inc(1));
            drop(done);
            results
        });
        bar.finish_and_clear();
        results
    }
}
