//! The namespaces that something may act in.

use foldhash::HashSet;

/// In every method, `None` is an unknown namespace, which may be any.
#[derive(Default)]
pub struct NamespaceSet {
    names: HashSet<String>,
    has_unknown: bool,
}

impl NamespaceSet {
    pub fn insert(&mut self, namespace: Option<&str>) {
        self.has_unknown |= namespace.is_none();
        self.names.extend(namespace.map(str::to_owned));
    }

    pub fn may_contain(&self, namespace: Option<&str>) -> bool {
        self.has_unknown || namespace.map_or(!self.names.is_empty(), |name| self.names.contains(name))
    }

    pub fn may_contain_other_than(&self, namespace: &str) -> bool {
        self.has_unknown || self.names.iter().any(|name| name != namespace)
    }
}
