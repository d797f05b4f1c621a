//! Finds the selectors that may match some labels without trying them all.

use foldhash::{HashMap, HashSet};

use super::{Labels, Lookup, Requirement, Selector};
use crate::manifest::is_placeholder;

/// In a lookup key: any namespace or value.
const ANY: &str = "*";
/// In a lookup key: the selector's namespace or value is unknown, or it requires no label.
const OPEN: &str = "";

/// Selectors that each look in one namespace, and have an owner of type `T`.
pub struct SelectorIndex<T> {
    /// Equal selectors of one namespace are tried once.
    groups: Vec<Group<T>>,
    /// Positions in `groups`, by namespace and by the key and value of one label that the selector requires.
    positions: HashMap<[String; 3], Vec<usize>>,
    /// The keys of those labels.
    keys: HashSet<String>,
}

struct Group<T> {
    /// `None` if it is omitted or a placeholder.
    namespace: Option<String>,
    selector: Selector,
    owners: Vec<T>,
}

fn known(text: Option<&str>) -> Option<&str> {
    text.filter(|text| !is_placeholder(text))
}

/// The values to file a requirement under.
fn values_of(requirement: &Requirement) -> Vec<&str> {
    let values = requirement.allowed_values().filter(|values| !values.iter().any(|it| is_placeholder(it)));
    values.map_or(vec![OPEN], |values| values.iter().map(String::as_str).collect())
}

impl<T> SelectorIndex<T> {
    pub fn new<'a>(selectors: impl IntoIterator<Item = (Option<&'a str>, &'a Selector, T)>) -> Self {
        let mut index = Self { groups: Vec::new(), positions: HashMap::default(), keys: HashSet::default() };
        let mut seen = HashMap::default();
        for (namespace, selector, owner) in selectors {
            let namespace = known(namespace);
            let group = *seen.entry((namespace, selector)).or_insert_with(|| index.add(namespace, selector));
            index.groups[group].owners.push(owner);
        }
        index
    }

    fn add(&mut self, namespace: Option<&str>, selector: &Selector) -> usize {
        let demands = selector.0.iter().filter(|it| it.demands_key() && !is_placeholder(&it.key));
        // File the selector under its rarest label so far, so that a label which all share
        // doesn't list them all.
        let crowd = |(key, values): &(&str, Vec<&str>)| {
            self.positions.get(&[ANY, key, values[0]].map(str::to_owned)).map_or(0, Vec::len)
        };
        let rarest = demands.map(|it| (it.key.as_str(), values_of(it))).min_by_key(crowd);
        self.keys.extend(rarest.iter().map(|(key, _)| (*key).to_owned()));
        let labels: Vec<_> = match rarest {
            Some((key, values)) => values.into_iter().chain([ANY]).map(|value| (key, value)).collect(),
            None => vec![(OPEN, OPEN)],
        };
        let position = self.groups.len();
        for namespace in [namespace.unwrap_or(OPEN), ANY] {
            for (key, value) in &labels {
                self.positions.entry([namespace, key, value].map(str::to_owned)).or_default().push(position);
            }
        }
        let namespace = namespace.map(str::to_owned);
        self.groups.push(Group { namespace, selector: selector.clone(), owners: Vec::new() });
        position
    }

    /// Whether a selector may match `labels` in `namespace`, and has an owner that passes `test`.
    pub fn any(&self, namespace: Option<&str>, labels: &Labels, test: impl Fn(&T) -> bool) -> bool {
        let namespace = known(namespace);
        let passes = |group: &Group<T>| {
            group.namespace.as_deref().zip(namespace).is_none_or(|(own, other)| own == other)
                && !group.selector.matches(labels).is_no()
                && group.owners.iter().any(&test)
        };
        let unwritten = labels.is_open().then_some(&self.keys).into_iter().flatten();
        let unwritten =
            unwritten.filter(|key| labels.get(key) == Lookup::Unknown).map(|key| (key.as_str(), ANY));
        let namespaces = namespace.map_or(vec![ANY], |name| vec![name, OPEN]);
        let pairs = labels.pairs().flat_map(|(key, value)| {
            let values = known(Some(value)).map_or([Some(ANY), None], |value| [Some(value), Some(OPEN)]);
            values.into_iter().flatten().map(move |value| (key, value))
        });
        let keys = pairs.chain([(OPEN, OPEN)]).chain(unwritten).flat_map(|(key, value)| {
            namespaces.iter().map(move |name| [*name, key, value].map(str::to_owned))
        });
        keys.filter_map(|key| self.positions.get(&key)).flatten().any(|at| passes(&self.groups[*at]))
    }
}
