//! Which bundles are checked in which cluster, and which are facts there.

use std::collections::BTreeSet;

use crate::manifest::{Bundle, Standing};

/// The bundles of one cluster, each with its position in the graph.
pub struct Members<'a> {
    pub checked: Vec<(usize, &'a Bundle)>,
    /// The checked ones come first.
    pub facts: Vec<&'a Bundle>,
}

/// Splits the bundles that go to one cluster of the config, or to none, so that those which never
/// meet are no facts for each other. `infers` is false if the config has said that they do meet.
pub fn split<'a>(bundles: &[(usize, &'a Bundle)], infers: bool) -> Vec<Members<'a>> {
    let mut names: BTreeSet<_> = bundles.iter().flat_map(|(_, bundle)| &bundle.inferred_clusters).collect();
    if !infers || names.len() < 2 {
        names.clear();
    }
    let is_deployed = |bundle: &Bundle| bundle.standing != Standing::Unlisted;
    let members = |is_checked: &dyn Fn(&Bundle) -> bool, is_fact: &dyn Fn(&Bundle) -> bool| {
        let is_checked = |bundle: &Bundle| bundle.standing != Standing::Outside && is_checked(bundle);
        let checked: Vec<_> = bundles.iter().copied().filter(|(_, bundle)| is_checked(bundle)).collect();
        let others = bundles.iter().filter(|(_, bundle)| !is_checked(bundle) && is_fact(bundle));
        Members { facts: checked.iter().chain(others).map(|(_, bundle)| *bundle).collect(), checked }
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
    names.iter().map(of_name).chain(rest).filter(|members| !members.checked.is_empty()).collect()
}
