//! What the targets of `.fuzz/` do with their bytes. What they find goes to `.fuzz/regressions/`.

mod commands;
mod readers;

pub use commands::{check, fix, render};
pub use readers::{archive, read, substitute, template};

/// Takes the place of libFuzzer's hook, which aborts even on the panics that the reader expects.
pub fn start() {
    super::crash::watch();
}
