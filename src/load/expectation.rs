//! What a test compares a cluster's objects with. It gives only some fields, and is never applied.

use std::path::Path;

use super::Files;
use super::survey::Entry;
use crate::manifest::{Field, Object};

const TEST_WORDS: [&str; 7] = ["test", "tests", "testdata", "fixtures", "e2e", "kuttl", "chainsaw"];

/// Makes fragments of the expectations among `objects`, and tells whether there were any.
pub fn mark(entry: &Entry, objects: &mut [Object], files: &Files) -> bool {
    let is_expected = is_in_a_test_folder(entry)
        && (is_named_as_an_assertion(&entry.path)
            || objects.iter().any(is_stripped_copy)
            || is_unapplied_by_chainsaw(&entry.path, files));
    if is_expected {
        objects.iter_mut().for_each(|object| *object = object.clone().into_fragment());
    }
    is_expected
}

/// Whether Chainsaw works out some of the keys or values, which it reads as expressions in parentheses.
pub fn is_computed(entry: &Entry, objects: &[Object]) -> bool {
    is_in_a_test_folder(entry) && objects.iter().any(|object| holds_expression(object.root()))
}

fn holds_expression(field: Field) -> bool {
    let is_enclosed = |text: &str| text.starts_with('(') && text.ends_with(')');
    field.raw().is_some_and(|text| is_enclosed(text) && opens_with_a_binding_or_call(&text[1..]))
        || field.items().any(holds_expression)
        || field.entries().any(|(key, value)| is_enclosed(key) || holds_expression(value))
}

/// `$namespace` or `env(…)`. A pattern such as `(.*)` is an ordinary value.
fn opens_with_a_binding_or_call(expression: &str) -> bool {
    let after_name = expression.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    if after_name.len() < expression.len() {
        return after_name.starts_with('(');
    }
    expression.strip_prefix('$').is_some_and(|name| name.starts_with(char::is_alphabetic))
}

fn is_in_a_test_folder(entry: &Entry) -> bool {
    let path = entry.path.strip_prefix(&entry.boundary.directory).unwrap_or(&entry.path);
    let folders = path.parent().and_then(Path::to_str).unwrap_or_default();
    entry.is_on_disk() && folders.split(['/', '\\', '-', '_']).any(|word| TEST_WORDS.contains(&word))
}

/// KUTTL and Chainsaw call them `01-assert.yaml`, `assert-ready.yaml` or `02-errors.yaml`.
fn is_named_as_an_assertion(path: &Path) -> bool {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let mut words = stem.split(['-', '_', '.']);
    words.any(|word| matches!(word, "assert" | "assertions"))
        || stem.trim_start_matches(char::is_numeric) == "-errors"
}

/// Beside a Chainsaw test, a file that it doesn't apply is one that it asserts or patches with.
fn is_unapplied_by_chainsaw(path: &Path, files: &Files) -> bool {
    let test = path.with_file_name("chainsaw-test.yaml");
    let is_applied = |test: &Object| {
        let operations = test.at("spec.steps").items().flat_map(|step| step.get("try").items());
        let mut named = operations.flat_map(|it| [it.at("apply.file"), it.at("create.file")]);
        named.any(|file| file.raw().is_some_and(|file| path.ends_with(file.trim_start_matches("./"))))
    };
    test != path && files.read(&test).is_ok_and(|contents| !contents.documents.iter().any(is_applied))
}

/// A controller made it, and what differs from run to run has been cut out.
fn is_stripped_copy(object: &Object) -> bool {
    object
        .at("metadata.ownerReferences")
        .items()
        .any(|owner| owner.get("uid").raw().is_none_or(str::is_empty))
}
