//! What a test compares a cluster's objects with. It gives only some fields, and is never applied.

use std::path::Path;

use super::survey::Entry;
use crate::manifest::Object;

const TEST_WORDS: [&str; 7] = ["test", "tests", "testdata", "fixtures", "e2e", "kuttl", "chainsaw"];

/// Makes fragments of the expectations among `objects`, and tells whether there were any.
pub fn mark(entry: &Entry, objects: &mut [Object]) -> bool {
    let path = entry.path.strip_prefix(&entry.boundary.directory).unwrap_or(&entry.path);
    let is_expected = entry.is_on_disk()
        && is_in_a_test_folder(path)
        && (is_named_as_an_assertion(path) || objects.iter().any(is_stripped_copy));
    if is_expected {
        objects.iter_mut().for_each(|object| *object = object.clone().into_fragment());
    }
    is_expected
}

fn is_in_a_test_folder(path: &Path) -> bool {
    let folders = path.parent().and_then(Path::to_str).unwrap_or_default();
    folders.split(['/', '\\', '-', '_']).any(|word| TEST_WORDS.contains(&word))
}

/// KUTTL and Chainsaw call them `01-assert.yaml`, `assert-ready.yaml` or `02-errors.yaml`.
fn is_named_as_an_assertion(path: &Path) -> bool {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let mut words = stem.split(['-', '_', '.']);
    words.any(|word| word == "assert") || stem.trim_start_matches(char::is_numeric) == "-errors"
}

/// A controller made it, and what differs from run to run has been cut out.
fn is_stripped_copy(object: &Object) -> bool {
    object
        .at("metadata.ownerReferences")
        .items()
        .any(|owner| owner.get("uid").raw().is_none_or(str::is_empty))
}
