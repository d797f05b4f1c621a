//! A fact about the cluster, with how sure we are of it.

use crate::finding::Condition;
use crate::manifest::{Bundle, Object};

const TEST_FOLDERS: &[&str] = &["test", "tests", "testdata", "fixtures", "e2e"];

/// A fact, and the conditions under which it holds.
#[derive(Clone)]
pub struct Known<T> {
    pub value: T,
    pub doubts: Vec<Condition>,
}

impl<T> Known<T> {
    pub(super) fn certain(value: T) -> Self {
        Self { value, doubts: Vec::new() }
    }

    /// For a value that comes from `object` in another bundle, which may be meant for another cluster.
    pub(super) fn from_elsewhere(value: T, object: &Object, what: &str) -> Self {
        let file = object.written_at().source.name();
        let doubt = format!("{what} in {file} belongs to the same cluster (--facts would settle it)");
        Self { value, doubts: vec![doubt] }
    }
}

/// Whether `object` may describe the cluster of `bundle`. One in a test folder describes only that folder.
pub(super) fn may_describe(object: &Object, bundle: &Bundle) -> bool {
    let mut folders = object.source().path.ancestors();
    let tests = folders.find(|folder| TEST_FOLDERS.iter().any(|name| folder.ends_with(name)));
    tests.zip(bundle.objects().first()).is_none_or(|(tests, first)| first.source().path.starts_with(tests))
}
