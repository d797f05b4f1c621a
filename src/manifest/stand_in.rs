//! The release name and the namespace that a chart is rendered with when none is given.
//!
//! They are unknown because of where they came from: the same words in a plain file are just words.
//! So in a chart's output each is read as a marked spelling, which is put back before anything is shown.

use std::borrow::Cow;

/// As Helm is given them, and as the user sees them.
pub const SHOWN_RELEASE: &str = "release-name";
pub const SHOWN_NAMESPACE: &str = "release-namespace";

/// As the rules see them. They are valid names of the same length, so that spans and limits hold.
pub const RELEASE: &str = "r3l3as3-n4m3";
pub const NAMESPACE: &str = "r3l3as3-n4m3space";

/// A chart's output, with the stand-ins that it was rendered with marked.
pub fn mark(output: &str, has_release: bool, has_namespace: bool) -> String {
    match (has_release, has_namespace) {
        // The namespace's stand-in starts with the release's.
        (true, _) => output.replace(SHOWN_RELEASE, RELEASE),
        (false, true) => output.replace(SHOWN_NAMESPACE, NAMESPACE),
        (false, false) => output.to_owned(),
    }
}

pub fn shown(text: &str) -> Cow<'_, str> {
    if text.contains(RELEASE) { text.replace(RELEASE, SHOWN_RELEASE).into() } else { text.into() }
}

pub fn unmark(text: &mut String) {
    if let Cow::Owned(shown) = shown(text) {
        *text = shown;
    }
}
