//! ReferenceGrants, which let the Gateway API's references into a namespace.

use foldhash::HashMap;

use super::ObjectRef;
use crate::manifest::{Field, Object};

/// A namespace, or `None` for one that may be any.
type Namespace = Option<String>;

/// The grants by the namespace that they allow references from, and by their own.
#[derive(Default)]
pub struct ReferenceGrants(HashMap<(Namespace, Namespace), Vec<Object>>);

impl ReferenceGrants {
    pub fn new<'a>(grants: impl IntoIterator<Item = &'a Object>) -> Self {
        let mut index = Self::default();
        for grant in grants {
            let sources = grant.at("spec.from").items().map(|entry| entry.get("namespace").text());
            for from in sources.chain(grant.is_fragment().then_some(None)) {
                let key = (from.map(str::to_owned), grant.known_namespace().map(str::to_owned));
                index.0.entry(key).or_default().push(grant.clone());
            }
        }
        index
    }

    pub fn may_permit(&self, link: ObjectRef) -> bool {
        let Some((from, to)) = link.crossing() else { return true };
        let either = |name: &str| [Some(name.to_owned()), None];
        let keys = either(from).into_iter().flat_map(|from| either(to).map(|to| (from.clone(), to)));
        let may_be = |field: Field, wanted: &str| field.text().is_none_or(|text| text == wanted);
        let is_source = |entry: Field| {
            may_be(entry.get("group"), link.owner().group())
                && may_be(entry.get("kind"), link.owner().kind())
                && may_be(entry.get("namespace"), from)
        };
        let is_target = |entry: Field| {
            may_be(entry.get("kind"), link.kind.name)
                && link.name.text().is_none_or(|name| may_be(entry.get("name"), name))
        };
        keys.filter_map(|key| self.0.get(&key)).flatten().any(|grant| {
            grant.is_fragment()
                || (grant.at("spec.from").items().any(is_source)
                    && grant.at("spec.to").items().any(is_target))
        })
    }
}
