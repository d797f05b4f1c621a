//! Finds what a selector may match without trying everything.

use foldhash::{HashMap, HashSet};

use super::{Labels, Requirement, Selector};
use crate::manifest::{Object, Positions, is_placeholder};

/// A pseudo-label for the namespace, which narrows a search just as a label does.
const NAMESPACE: &str = " namespace";
/// The value of [`NAMESPACE`] for an object that names none.
const OMITTED: &str = "${omitted}";

/// An index into a list of labelled items. A search returns some of the index's own lists of positions.
/// They hold every match and maybe more, so the caller must filter. Many selectors get the same lists.
#[derive(Default)]
pub struct LabelIndex {
    by_key: HashMap<String, ByValue>,
    /// The items that may have any label.
    open: Positions,
    all: Positions,
}

#[derive(Default)]
struct ByValue {
    /// By the value as it is written, even if it is a placeholder.
    written: HashMap<String, Positions>,
    placeholders: Positions,
    /// The items that may have any label. For a common key, those that write it are left out.
    open: Positions,
    all: Positions,
}

impl LabelIndex {
    pub fn new<'a>(items: impl IntoIterator<Item = (Option<&'a str>, &'a Labels)>) -> Self {
        let mut index = Self::default();
        for (position, (namespace, labels)) in items.into_iter().enumerate() {
            index.all.push(position);
            if labels.is_open() {
                index.open.push(position);
            }
            for (key, value) in labels.pairs().chain([(NAMESPACE, namespace.unwrap_or(OMITTED))]) {
                let values = index.by_key.entry(key.to_owned()).or_default();
                values.all.push(position);
                values.written.entry(value.to_owned()).or_default().push(position);
                if is_placeholder(value) {
                    values.placeholders.push(position);
                }
            }
        }
        for values in index.by_key.values_mut() {
            // For a rare key, filtering would take long and hardly shorten the list.
            values.open = if values.all.len() * 2 < index.open.len() {
                index.open.clone()
            } else {
                index.open.iter().copied().filter(|at| values.all.binary_search(at).is_err()).collect()
            };
        }
        index
    }

    pub fn all(&self) -> Positions {
        self.all.clone()
    }

    /// Lists that include every item which may match. No `namespace` means any.
    pub fn possible(&self, selector: &Selector, namespace: Option<&str>) -> Vec<Positions> {
        self.fewest(selector, namespace, |requirement| {
            if is_placeholder(&requirement.key) {
                return None;
            }
            let Some(by_value) = self.by_key.get(&requirement.key) else { return Some(vec![&self.open]) };
            let mut lists = vec![&by_value.open];
            match requirement.allowed_values().filter(|values| !values.iter().any(|it| is_placeholder(it))) {
                Some(values) => lists.extend(by_value.with_any_of(values).chain([&by_value.placeholders])),
                None => lists.push(&by_value.all),
            }
            Some(lists)
        })
    }

    /// Lists that include every item which certainly matches, in any namespace.
    pub fn certain(&self, selector: &Selector) -> Vec<Positions> {
        self.fewest(selector, None, |requirement| Some(self.as_written(requirement)))
    }

    /// Like [`Self::certain`], in one namespace. Two omitted namespaces are equal.
    pub fn certain_in(&self, selector: &Selector, namespace: Option<&str>) -> Vec<Positions> {
        self.fewest(selector, namespace.or(Some(OMITTED)), |requirement| Some(self.as_written(requirement)))
    }

    fn as_written(&self, requirement: &Requirement) -> Vec<&Positions> {
        let Some(by_value) = self.by_key.get(&requirement.key) else { return Vec::new() };
        match requirement.allowed_values() {
            Some(values) => by_value.with_any_of(values).collect(),
            None => vec![&by_value.all],
        }
    }

    /// The lists of the requirement that narrows most. `lists_of` gives `None` if one narrows nothing.
    fn fewest<'s>(
        &'s self,
        selector: &Selector,
        namespace: Option<&str>,
        lists_of: impl Fn(&Requirement) -> Option<Vec<&'s Positions>>,
    ) -> Vec<Positions> {
        let in_namespace = namespace.map(|name| Requirement::equals(NAMESPACE, name));
        let demands = selector.0.iter().chain(&in_namespace).filter(|requirement| requirement.demands_key());
        let size = |lists: &Vec<&Positions>| lists.iter().map(|list| list.len()).sum::<usize>();
        let fewest = demands.filter_map(lists_of).min_by_key(size).unwrap_or_else(|| vec![&self.all]);
        fewest.into_iter().filter(|list| !list.is_empty()).cloned().collect()
    }
}

impl ByValue {
    fn with_any_of(&self, values: &[String]) -> impl Iterator<Item = &Positions> {
        values.iter().filter_map(|value| self.written.get(value))
    }
}

/// Objects, each with the labels that a selector is to be matched against.
pub struct LabelledObjects {
    pub all: Vec<(Object, Labels)>,
    pub index: LabelIndex,
}

impl LabelledObjects {
    pub fn new<'a>(objects: impl IntoIterator<Item = (&'a Object, Labels)>) -> Self {
        let all: Vec<_> = objects.into_iter().map(|(object, labels)| (object.clone(), labels)).collect();
        let index = LabelIndex::new(all.iter().map(|(object, labels)| (object.namespace(), labels)));
        Self { all, index }
    }

    /// Like [`Self::new`], but definitions of one object with the same labels count once.
    pub fn without_copies<'a>(objects: impl IntoIterator<Item = (&'a Object, Labels)>) -> Self {
        let objects: Vec<_> = objects.into_iter().collect();
        let mut seen = HashSet::default();
        let is_first: Vec<_> =
            objects.iter().map(|(object, labels)| seen.insert((object.identity(), labels))).collect();
        Self::new(objects.into_iter().zip(is_first).filter_map(|(item, is_first)| is_first.then_some(item)))
    }

    /// The items of some lists of the index, in order.
    pub fn at(&self, lists: Vec<Positions>) -> impl Iterator<Item = &(Object, Labels)> {
        Positions::merged(lists).map(|position| &self.all[position])
    }
}
