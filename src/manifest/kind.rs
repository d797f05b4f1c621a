//! A kind together with the API groups that serve it.

/// Kind names repeat across groups (a Knative `Service` is no Service), so both must match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    pub name: &'static str,
    pub groups: &'static [&'static str],
}

impl Kind {
    pub const fn new(name: &'static str, groups: &'static [&'static str]) -> Self {
        Self { name, groups }
    }
}
