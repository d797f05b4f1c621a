//! Holds both indexes to the plain definition of a match.

use fastrand::Rng;

use super::{LabelIndex, Labels, Requirement, Selector, SelectorIndex};
use crate::manifest::{Answer, Positions, same_text};

const KEYS: [&str; 3] = ["a", "b", "c"];
const VALUES: [&str; 5] = ["x", "y", "", "${Z}", "x-${Z}"];
const NAMESPACES: [Option<&str>; 4] = [Some("shop"), Some("bank"), Some("${TEAM}"), None];

fn pick<T: Copy>(random: &mut Rng, among: &[T]) -> T {
    among[random.usize(..among.len())]
}

fn labelled(random: &mut Rng) -> (Option<&'static str>, Labels) {
    let mut labels = if random.u8(..4) == 0 { Labels::unknown() } else { Labels::default() };
    (0..2).for_each(|_| labels.set_default(pick(random, &KEYS), pick(random, &VALUES)));
    (pick(random, &NAMESPACES), labels)
}

fn selecting(random: &mut Rng) -> (Option<&'static str>, Selector) {
    let count = random.usize(..3);
    let requirement = |_| {
        let key = if random.u8(..10) == 0 { "${KEY}" } else { pick(random, &KEYS) };
        let operator = pick(random, &["In", "In", "In", "NotIn", "Exists", "DoesNotExist", "${HOW}"]);
        let values = (0..random.usize(1..3)).map(|_| pick(random, &VALUES).to_owned()).collect();
        Requirement::expression(key.to_owned(), operator, Some(values))
    };
    let selector = Selector((0..count).map(requirement).collect());
    (pick(random, &NAMESPACES), selector)
}

fn same_namespace(one: Option<&str>, other: Option<&str>) -> Answer {
    match (one, other) {
        (Some(one), Some(other)) => same_text(one, other),
        (None, None) => Answer::Yes,
        _ => Answer::Unknown,
    }
}

#[test]
fn the_label_index_leaves_out_only_what_cannot_match() {
    let random = &mut Rng::with_seed(7);
    let items: Vec<_> = (0..60).map(|_| labelled(random)).collect();
    let index = LabelIndex::new(items.iter().map(|(namespace, labels)| (*namespace, labels)));
    let mut narrowed = 0;
    for (namespace, selector) in (0..400).map(|_| selecting(random)) {
        let searches = [
            index.possible(&selector, namespace),
            index.certain_in(&selector, namespace),
            index.certain(&selector),
        ];
        let [possible, certain_in, certain] = searches.map(|it| Positions::merged(it).collect::<Vec<_>>());
        narrowed += usize::from(possible.len() < items.len());
        assert!(possible.is_sorted_by(|one, next| one < next));
        for (position, (own, labels)) in items.iter().enumerate() {
            let matches = selector.matches(labels);
            let selects = matches.and(same_namespace(*own, namespace));
            assert!(possible.contains(&position) || selects.is_no(), "{selector:?}");
            assert!(certain_in.contains(&position) || !selects.is_yes(), "{selector:?}");
            assert!(certain.contains(&position) || !matches.is_yes(), "{selector:?}");
        }
    }
    assert!(narrowed > 200, "{narrowed}");
}

#[test]
fn the_selector_index_finds_exactly_the_selectors_that_may_match() {
    let random = &mut Rng::with_seed(11);
    let selectors: Vec<_> = (0..60).map(|_| selecting(random)).collect();
    let owned =
        selectors.iter().enumerate().map(|(owner, (namespace, selector))| (*namespace, selector, owner));
    let index = SelectorIndex::new(owned);
    for (namespace, labels) in (0..60).map(|_| labelled(random)) {
        for (owner, (own, selector)) in selectors.iter().enumerate() {
            let expected = !selector.matches(&labels).and(same_namespace(*own, namespace)).is_no();
            assert_eq!(index.any(namespace, &labels, |it| *it == owner), expected, "{selector:?} {labels:?}");
        }
    }
}
