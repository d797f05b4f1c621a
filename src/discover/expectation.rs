//! What a test compares a cluster's objects with. It gives only some fields, and is never applied.

use std::path::Path;

use super::survey::Entry;
use crate::manifest::{Field, Object};
use crate::vfs::Files;

const TEST_WORDS: [&str; 7] = ["test", "tests", "testdata", "fixtures", "e2e", "kuttl", "chainsaw"];
const CHAINSAW_TEST: &str = "chainsaw-test.yaml";

/// Whether it lies in a test's folder, and shows another sign of being what that test expects.
pub fn is_expected(entry: &Entry, objects: &[Object], files: &Files) -> bool {
    is_in_a_test_folder(entry)
        && (is_named_as_an_assertion(&entry.path)
            || objects.iter().any(is_stripped_copy)
            || is_unapplied_by_chainsaw(&entry.path, files))
}

/// Whether Chainsaw works out some of the keys or values, which it reads as expressions in parentheses.
pub fn is_computed(entry: &Entry, objects: &[Object], files: &Files) -> bool {
    if !is_in_a_test_folder(entry) {
        return false;
    }
    // A query such as `(sum(up))` looks like a call, so a call counts only where Chainsaw is at work.
    // A folder that is called just `test` may be an environment.
    let with_calls = test_words(entry).any(|word| word != "test")
        || is_named_as_an_assertion(&entry.path)
        || entry.directories().any(|directory| files.is_file(&directory.join(CHAINSAW_TEST)));
    objects.iter().any(|object| holds_expression(object.root(), with_calls))
}

fn holds_expression(field: Field, with_calls: bool) -> bool {
    let is_enclosed = |text: &str| text.starts_with('(') && text.ends_with(')');
    let is_expression = |text: &str| opens_with_a_binding(text) || (with_calls && opens_with_a_call(text));
    field.raw().is_some_and(|text| is_enclosed(text) && is_expression(&text[1..]))
        || field.items().any(|item| holds_expression(item, with_calls))
        || field.entries().any(|(key, value)| is_enclosed(key) || holds_expression(value, with_calls))
}

/// `$namespace`
fn opens_with_a_binding(expression: &str) -> bool {
    expression.strip_prefix('$').is_some_and(|name| name.starts_with(char::is_alphabetic))
}

/// `env(…)`. A pattern such as `(.*)` is an ordinary value.
fn opens_with_a_call(expression: &str) -> bool {
    let after_name = expression.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    after_name.len() < expression.len() && after_name.starts_with('(')
}

fn is_in_a_test_folder(entry: &Entry) -> bool {
    entry.is_on_disk() && test_words(entry).next().is_some()
}

fn test_words(entry: &Entry) -> impl Iterator<Item = &str> {
    let path = entry.path.strip_prefix(&entry.boundary.directory).unwrap_or(&entry.path);
    let folders = path.parent().and_then(Path::to_str).unwrap_or_default();
    folders.split(['/', '\\', '-', '_']).filter(|word| TEST_WORDS.contains(word))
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
    let test = path.with_file_name(CHAINSAW_TEST);
    let is_applied = |test: &Object| {
        let operations = test.at("spec.steps").items().flat_map(|step| step.get("try").items());
        let mut named = operations.flat_map(|it| [it.at("apply.file"), it.at("create.file")]);
        named.any(|file| file.raw().is_some_and(|file| path.ends_with(file.trim_start_matches("./"))))
    };
    test != path && files.read(&test).is_ok_and(|contents| !contents.documents.iter().any(is_applied))
}

/// Whether it is a copy of an object that a controller made, with the owner's uid cut out.
fn is_stripped_copy(object: &Object) -> bool {
    object
        .at("metadata.ownerReferences")
        .items()
        .any(|owner| owner.get("uid").raw().is_none_or(str::is_empty))
}
