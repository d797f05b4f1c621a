//! The language server: a front end of `workspace`, with the editor's unsaved text on top of the disk.

// Each module uses only those above it.
mod positions;

mod background;

mod analysis;

mod backend;

mod diagnostics;

mod cursor;

mod definition;

mod hover;

mod worker;

mod actions;

mod server;

pub use analysis::Analysis;
pub use backend::Backend;
pub use server::serve;
