//! What worked in the old version and doesn't now is the change's fault, whatever it looks like.

use foldhash::HashSet;

use crate::deploy::{Blame, Deployment, Failure, Graph, Need, State};
use crate::finding::UncheckedCode;
use crate::manifest::Object;
use crate::vfs::Workdir;

/// A variant's name comes and goes with the other deployers of its directory, so its deployer counts too.
fn are_same(one: &Deployment, other: &Deployment) -> bool {
    let deployer = |deployment: &Deployment| deployment.deployer.as_ref().map(Object::cluster_key);
    one.home.path == other.home.path
        && (one.home.label == other.home.label
            || (one.deployer.is_some() && deployer(one) == deployer(other)))
}

/// Whether `deployment` failed in `old` too, there or in a folder that has since been renamed.
pub fn was_broken(deployment: &Deployment, old: &Graph, new: &Graph) -> bool {
    let State::Failed(failure) = &deployment.state else { return false };
    old.deployments.iter().any(|before| {
        let State::Failed(earlier) = &before.state else { return false };
        let is_gone = || !new.deployments.iter().any(|now| are_same(now, before));
        are_same(before, deployment) || (earlier.cause() == failure.cause() && is_gone())
    })
}

/// A root or chart that built at the base, or is new, and doesn't build now: this change broke it.
pub fn for_failures(new: &mut Graph, old: &Graph) {
    for position in 0..new.deployments.len() {
        let deployment = &new.deployments[position];
        let was_rendered = || {
            old.deployments.iter().any(|it| matches!(it.state, State::Rendered) && are_same(it, deployment))
        };
        let failure = match &deployment.state {
            State::Failed(failure) if !was_broken(deployment, old, new) => {
                Failure { blame: failure.blame.max(Blame::Changed), ..failure.clone() }
            }
            State::Waiting(Need { refusal: Some((message, location)), .. }) if was_rendered() => {
                Failure { message: message.clone(), location: Some(location.clone()), blame: Blame::Changed }
            }
            _ => continue,
        };
        new.deployments[position].state = State::Failed(failure);
    }
}

/// A file that parsed at the base is no template: it has a slip.
pub fn for_slips(new: &mut Graph, old: &Graph, workdir: &Workdir) {
    let was_flawed: HashSet<_> =
        old.flaws.iter().map(|flaw| workdir.absolute(&flaw.location.source.path)).collect();
    let has_slip = |path: &_, errors: &mut Vec<_>| {
        !errors.is_empty() && old.files.contains(path) && !was_flawed.contains(path)
    };
    let slips: Vec<_> =
        new.templates.iter_mut().filter_map(|(path, it)| has_slip(path, it).then(|| path.clone())).collect();
    for path in slips {
        let name = workdir.show(&path);
        new.skipped.retain(|skipped| skipped.code != UncheckedCode::Template || skipped.file != name);
        new.flaws.extend(new.templates.remove(&path).into_iter().flatten());
        new.files.insert(path);
    }
}
