//! Finds what a selector may match without trying everything.

use foldhash::HashMap;

use super::{Labels, Requirement, Selector};
use crate::manifest::{Object, is_placeholder};

/// Stands for the namespace, which narrows a search just as a label does.
const NAMESPACE: &str = " namespace";

/// Positions in a list of labelled things.
#[derive(Default)]
pub struct LabelIndex {
    by_key: HashMap<String, ByValue>,
    /// Those that may have any label.
    open: Vec<usize>,
    len: usize,
}

#[derive(Default)]
struct ByValue {
    known: HashMap<String, Vec<usize>>,
    unknown: Vec<usize>,
    all: Vec<usize>,
}

impl LabelIndex {
    pub fn new<'a>(items: impl IntoIterator<Item = (Option<&'a str>, &'a Labels)>) -> Self {
        let mut index = Self::default();
        for (position, (namespace, labels)) in items.into_iter().enumerate() {
            index.len += 1;
            if labels.is_open() {
                index.open.push(position);
            }
            for (key, value) in labels.pairs().chain([(NAMESPACE, namespace.unwrap_or("${omitted}"))]) {
                let values = index.by_key.entry(key.to_owned()).or_default();
                values.all.push(position);
                if is_placeholder(value) {
                    values.unknown.push(position);
                } else {
                    values.known.entry(value.to_owned()).or_default().push(position);
                }
            }
        }
        index
    }

    /// In order, all that may match and some that don't. No `namespace` means any.
    pub fn candidates(&self, selector: &Selector, namespace: Option<&str>) -> Vec<usize> {
        let in_namespace = namespace.map(|name| Requirement::equals(NAMESPACE, name));
        let lists = selector.0.iter().chain(&in_namespace).filter_map(|requirement| self.lists(requirement));
        let Some(fewest) = lists.min_by_key(|lists| lists.iter().map(|list| list.len()).sum::<usize>())
        else {
            return (0..self.len).collect();
        };
        let mut positions = fewest.concat();
        positions.sort_unstable();
        positions.dedup();
        positions
    }

    /// `None` where the requirement narrows nothing.
    fn lists(&self, requirement: &Requirement) -> Option<Vec<&[usize]>> {
        if !requirement.demands_key() || is_placeholder(&requirement.key) {
            return None;
        }
        let mut lists = vec![&self.open[..]];
        if let Some(by_value) = self.by_key.get(&requirement.key) {
            match requirement.allowed_values().filter(|values| !values.iter().any(|it| is_placeholder(it))) {
                Some(values) => {
                    lists.push(&by_value.unknown);
                    lists.extend(
                        values.iter().filter_map(|value| by_value.known.get(value)).map(Vec::as_slice),
                    );
                }
                None => lists.push(&by_value.all),
            }
        }
        Some(lists)
    }
}

/// Objects, each with the labels that a selector is to be matched against.
pub struct LabelledObjects {
    all: Vec<(Object, Labels)>,
    index: LabelIndex,
}

impl LabelledObjects {
    pub fn new<'a>(objects: impl IntoIterator<Item = (&'a Object, Labels)>) -> Self {
        let all: Vec<_> = objects.into_iter().map(|(object, labels)| (object.clone(), labels)).collect();
        let index = LabelIndex::new(all.iter().map(|(object, labels)| (object.namespace(), labels)));
        Self { all, index }
    }

    /// See [`LabelIndex::candidates`].
    pub fn candidates<'s>(
        &'s self,
        selector: &Selector,
        namespace: Option<&str>,
    ) -> impl Iterator<Item = &'s (Object, Labels)> + use<'s> {
        self.index.candidates(selector, namespace).into_iter().map(|position| &self.all[position])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_leaves_out_only_what_cannot_match() {
        let mut random = fastrand::Rng::with_seed(7);
        let mut pick = |among: &[&'static str]| among[random.usize(..among.len())];
        let (keys, values) = (["a", "b", "c"], ["x", "y", "${Z}"]);
        let labelled = |_| {
            let mut labels = if pick(&values) == "x" { Labels::unknown() } else { Labels::default() };
            (0..2).for_each(|_| labels.set_default(pick(&keys), pick(&values)));
            labels
        };
        let items: Vec<_> = (0..60).map(labelled).collect();
        let index = LabelIndex::new(items.iter().map(|labels| (None, labels)));
        let mut narrowed = 0;
        for _ in 0..200 {
            let requirement = |_| {
                let operator = pick(&["In", "In", "NotIn", "Exists", "DoesNotExist"]);
                Requirement::expression(
                    pick(&keys).to_owned(),
                    operator,
                    Some(vec![pick(&values).to_owned()]),
                )
            };
            let selector = Selector((0..2).map(requirement).collect());
            let candidates = index.candidates(&selector, Some("shop"));
            narrowed += usize::from(candidates.len() < items.len());
            for (position, labels) in items.iter().enumerate() {
                assert!(candidates.contains(&position) || selector.matches(labels).is_no(), "{selector:?}");
            }
        }
        assert!(narrowed > 100);
    }
}
