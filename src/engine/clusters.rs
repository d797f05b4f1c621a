//! Which bundles are checked in which cluster, and which are facts there.

use std::collections::BTreeSet;

use crate::change::History;
use crate::manifest::{Bundle, Standing};

/// The bundles of one cluster, each with its position in the graph.
pub struct Members<'a> {
    pub checked: Vec<(usize, &'a Bundle)>,
    /// They lie outside the checked paths, but have dropped something, which may come from inside.
    pub pruning: Vec<(usize, &'a Bundle)>,
    /// The checked ones come first.
    pub facts: Vec<&'a Bundle>,
}

/// Splits the bundles that go to one cluster of the config, or to none, so that those which never
/// meet are no facts for each other. `infers` is false if the config has said that they do meet.
pub fn split<'a>(
    bundles: &[(usize, &'a Bundle)],
    infers: bool,
    history: Option<&History>,
) -> Vec<Members<'a>> {
    let mut names: BTreeSet<_> = bundles.iter().flat_map(|(_, bundle)| &bundle.inferred_clusters).collect();
    if !infers || names.len() < 2 {
        names.clear();
    }
    let is_deployed = |bundle: &Bundle| bundle.standing != Standing::Unlisted;
    let has_dropped = |position| history.is_some_and(|it| it.dropped_from(position).next().is_some());
    let members = |is_member: &dyn Fn(&Bundle) -> bool, is_fact: &dyn Fn(&Bundle) -> bool| {
        let is_checked = |bundle: &Bundle| bundle.standing != Standing::Outside && is_member(bundle);
        let (checked, others): (Vec<_>, Vec<_>) =
            bundles.iter().copied().partition(|(_, bundle)| is_checked(bundle));
        let pruning = others.iter().filter(|(position, bundle)| is_member(bundle) && has_dropped(*position));
        let facts = checked.iter().chain(others.iter().filter(|(_, bundle)| is_fact(bundle)));
        Members {
            facts: facts.map(|(_, bundle)| *bundle).collect(),
            pruning: pruning.copied().collect(),
            checked,
        }
    };
    let of_name = |name: &&String| {
        let is_in = |bundle: &Bundle| is_deployed(bundle) && bundle.inferred_clusters.contains(*name);
        members(&is_in, &|bundle| {
            is_in(bundle) || (is_deployed(bundle) && bundle.inferred_clusters.is_empty())
        })
    };
    // A bundle whose cluster is unknown may meet any other.
    let is_unplaced =
        |bundle: &Bundle| is_deployed(bundle) && (names.is_empty() || bundle.inferred_clusters.is_empty());
    let rest = [members(&is_unplaced, &is_deployed), members(&|bundle| !is_deployed(bundle), &|_| true)];
    let has_work = |members: &Members| !members.checked.is_empty() || !members.pruning.is_empty();
    names.iter().map(of_name).chain(rest).filter(has_work).collect()
}
