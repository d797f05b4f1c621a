//! What can't be compared, as one version of it was not rendered.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::model::Gap;
use super::pairing::Applied;
use crate::change::{ChangeSet, UncheckedInput};
use crate::deploy::{Deployment, Graph, State};
use crate::manifest::{BundleKind, Object};
use crate::secrets::Secrets;
use crate::vfs::Files;

/// `lone` holds the objects that the `other` version seems to lack. Takes out those that it may have in a
/// part that went unchecked, and returns them.
pub fn withhold<'a>(
    lone: &mut Vec<Applied<'a>>,
    (other, files): (&Graph, &Files),
    differing: &BTreeSet<PathBuf>,
) -> Vec<Applied<'a>> {
    let unchecked_input = UncheckedInput::of(other, differing, files);
    let unrendered = other.deployments.iter().filter(|it| why_unrendered(it).is_some());
    let mut unseen: HashSet<_> =
        unrendered.filter_map(|it| it.deployer.as_ref().map(Object::cluster_key)).collect();
    let mut all = Vec::new();
    // What a withheld deployer deploys is withheld in the next round.
    loop {
        let is_in_doubt = |it: &mut Applied| {
            it.bundle.kind == BundleKind::Unrendered
                || it
                    .bundle
                    .deployed_by
                    .as_ref()
                    .is_some_and(|deployer| unseen.contains(&deployer.cluster_key()))
                || unchecked_input.may_still_exist(it.object, it.bundle)
        };
        let withheld: Vec<_> = lone.extract_if(.., is_in_doubt).collect();
        if withheld.is_empty() {
            return all;
        }
        unseen.extend(withheld.iter().map(|it| it.object.cluster_key()));
        all.extend(withheld);
    }
}

/// The gaps that the change touches.
pub fn all(
    [old, new]: [&Graph; 2],
    change: &ChangeSet,
    is_edited: impl Fn(&Path) -> bool,
    secrets: &Secrets,
) -> Vec<Gap> {
    let mut gaps: Vec<_> =
        change.unchecked.iter().map(|it| Gap { name: it.name.clone(), reason: it.reason.clone() }).collect();
    let reported: HashSet<_> = change.unchecked.iter().map(|it| &it.name).collect();
    for (graph, other, version) in [(old, new, "old"), (new, old, "new")] {
        let unrendered = other.deployments.iter().filter(|it| why_unrendered(it).is_some());
        let unrendered: HashSet<_> = unrendered.map(|it| &it.name).collect();
        let one_sided =
            graph.inside().filter(|it| !unrendered.contains(&it.name) && !reported.contains(&it.name));
        gaps.extend(one_sided.filter_map(|it| {
            Some(Gap {
                name: it.name.clone(),
                reason: format!("in the {version} version, {}", why_unrendered(it)?),
            })
        }));
        for flaw in graph.flaws.iter().filter(|flaw| is_edited(&flaw.location.source.path)) {
            let mut reason =
                format!("in the {version} version, line {}: {}", flaw.location.start().line, flaw.message);
            secrets.mask([&flaw.location]).apply(&mut reason);
            gaps.push(Gap { name: flaw.location.source.name(), reason });
        }
    }
    gaps.iter_mut().for_each(|gap| secrets.mask([]).apply(&mut gap.reason));
    gaps
}

fn why_unrendered(deployment: &Deployment) -> Option<String> {
    match &deployment.state {
        State::Waiting(need) if need.code.is_unrendered() || need.code.is_failure() => {
            Some(need.reason.clone())
        }
        State::Failed(failure) => Some(format!("it doesn't build: {}", failure.message)),
        _ => None,
    }
}
