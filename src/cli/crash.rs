//! What the user sees of a panic.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_HAPPENED: AtomicBool = AtomicBool::new(false);

/// From here on a panic is reported as our fault, and remembered even if it is caught.
pub fn watch() {
    std::panic::set_hook(Box::new(|panic| {
        let place =
            panic.location().map(|place| format!("{}:{}", place.file(), place.line())).unwrap_or_default();
        // libyaml-safer panics where libyaml returns an error. Our reader catches that and reports a syntax
        // error.
        if !place.contains("libyaml-safer") {
            HAS_HAPPENED.store(true, Ordering::Relaxed);
            // The message is left out, as it may quote a Secret.
            super::complain(&format!("a fault in kubehazard, not in your input, at {place}"));
        }
    }));
}

pub fn has_happened() -> bool {
    HAS_HAPPENED.load(Ordering::Relaxed)
}
