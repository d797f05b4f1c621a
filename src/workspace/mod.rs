//! Settings and files in; graphs and findings out. It knows no command line, terminal or signal.

// Each module uses only those above it.
mod settings;

mod targets;

mod config;

mod consult;

mod facts;

mod cases;

mod policies;

mod versions;

mod past;

mod narrowing;

mod trials;

mod pipeline;

mod shared;

mod project;

mod recheck;

mod rendering;

mod session;

#[cfg(any(fuzzing, test))]
mod no_helm;

#[cfg(test)]
mod tests;

pub use cases::{MARK, NEXT_FILE, is_a_case};
pub use config::nearest_config;
#[cfg(any(fuzzing, test))]
pub use no_helm::NoHelm;
pub use recheck::Wanted;
pub use session::{Checked, Workspace};
pub use settings::{OldVersion, Settings};
pub use targets::open_targets;
pub use versions::Versions;
