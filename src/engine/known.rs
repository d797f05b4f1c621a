//! Leaves out the findings that are already known, occurrence by occurrence.

use std::cell::LazyCell;

use foldhash::{HashMap, HashSet};

use crate::deploy::Graph;
use crate::finding::{Finding, FindingId, Occurrence, Outcome};
use crate::manifest::Home;

/// An object where it is applied, or with `None` the file or deployment itself.
type Placement = (Home, Option<String>);

/// Keeps what the old outcome lacks, or had only at a lower severity.
pub fn keep_new(outcome: &mut Outcome, new: &Graph, (old_outcome, old): (&Outcome, &Graph)) {
    let before = outcome.findings.len();
    let all = old_outcome
        .findings
        .iter()
        .flat_map(|finding| finding.occurrences.iter().map(move |it| (finding, it)));
    let mut known: Vec<_> = all.collect();
    let in_place = |finding: &Finding, it: &Occurrence| (FindingId::of(finding, it), it.home.clone());
    // Among findings with one id, pair those with the same message and source text first, so that the one
    // left over is the new one.
    let reading = |finding: &Finding, it: &Occurrence| {
        let at = &finding.primary.location;
        Some((in_place(finding, it), finding.message.clone(), at.span.of(at.source.text()).to_owned()))
    };
    cancel(outcome, &mut known, reading, reading);
    cancel(
        outcome,
        &mut known,
        |finding, it| Some(in_place(finding, it)),
        |finding, it| Some(in_place(finding, it)),
    );

    // A finding is not new if its object has only moved. But if the object is in both places, it was fixed in
    // one and broken in the other.
    let (now, then) = (LazyCell::new(|| placements(new)), LazyCell::new(|| placements(old)));
    let unless_in = |other: &HashSet<Placement>, finding: &Finding, it: &Occurrence| {
        let id = FindingId::of(finding, it);
        (!other.contains(&(it.home.clone(), id.object.clone()))).then_some(id)
    };
    if !outcome.findings.is_empty() && !known.is_empty() {
        cancel(outcome, &mut known, |old, it| unless_in(&now, old, it), |new, it| unless_in(&then, new, it));
    }
    outcome.hidden.not_new = before - outcome.findings.len();
}

/// Takes pairs with one key out of `known` and `outcome`, unless the new one is more severe.
fn cancel<'o, Key: Eq + std::hash::Hash>(
    outcome: &mut Outcome,
    known: &mut Vec<(&'o Finding, &'o Occurrence)>,
    old_key: impl Fn(&Finding, &Occurrence) -> Option<Key>,
    new_key: impl Fn(&Finding, &Occurrence) -> Option<Key>,
) {
    let mut by_key: HashMap<_, Vec<_>> = HashMap::default();
    for (finding, occurrence) in known.drain(..) {
        by_key.entry(old_key(finding, occurrence)).or_default().push((finding, occurrence));
    }
    outcome.retain_occurrences(|finding, occurrence| {
        let Some(olds) = new_key(finding, occurrence).and_then(|key| by_key.get_mut(&Some(key))) else {
            return true;
        };
        let covering = olds.iter().rposition(|(_, old)| old.severity >= occurrence.severity);
        covering.map(|position| olds.remove(position)).is_none()
    });
    known.extend(by_key.into_values().flatten());
    // The order of a hash map must not reach the output.
    known.sort_by_key(|(finding, occurrence)| (&finding.fingerprint, &occurrence.bundle));
}

fn placements(graph: &Graph) -> HashSet<Placement> {
    let of_objects = graph.bundles.iter().flat_map(|bundle| {
        bundle.objects().iter().flat_map(|object| {
            let home = bundle.home_of(object);
            [(home.clone(), Some(object.identity().shown().to_string())), (home, None)]
        })
    });
    let sources = graph.bundles.iter().flat_map(|bundle| &bundle.sources);
    let files = sources.chain(graph.flaws.iter().map(|flaw| &flaw.location.source));
    let of_files = files.map(|source| Home { path: Some(source.path.clone()), label: None });
    let homes = graph.deployments.iter().map(|deployment| deployment.home.clone()).chain(of_files);
    of_objects.chain(homes.map(|home| (home, None))).collect()
}
