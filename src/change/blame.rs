//! Blames the change for whatever worked in the old version and is broken now.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use crate::deploy::{Blame, Deployment, Failure, Graph, Mistake, Need, State};
use crate::discover::objects::is_encrypted;
use crate::finding::UncheckedCode;
use crate::manifest::{Field, Object};
use crate::vfs::{Files, normalise};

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
            State::Failed(failure)
                if failure.blame != Blame::Archived && !was_broken(deployment, old, new) =>
            {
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

/// Marks the idle entries that the change has added, or whose target it has removed.
pub fn for_idle_entries(new: &mut Graph, old: &Graph) {
    let before: HashSet<_> = old.idle_entries.iter().map(|entry| entry.effect.cause()).collect();
    new.idle_entries.iter_mut().for_each(|entry| entry.is_new = !before.contains(&entry.effect.cause()));
}

/// Fails the deployers that found their folder at the base, and now name one that doesn't exist. The base
/// proves that their source is this repository.
pub fn for_lost_paths(new: &mut Graph, old: &Graph, files: &Files) {
    let mut before: HashMap<_, Vec<_>> = HashMap::default();
    for deployment in old.deployments.iter().filter(|it| it.anchor.is_some()) {
        if let Some((deployer, directory)) = deployment.deployer.as_ref().zip(deployment.home.path.as_ref()) {
            before
                .entry(deployer.cluster_key())
                .or_default()
                .push((deployer, files.workdir().absolute(directory)));
        }
    }
    // Another cluster's deployer of the same name may be the one that found its folder.
    let named = |deployer: &Object| (deployer.cluster_key(), source_and_path(deployer).1.canonical());
    let without_folder = old.deployments.iter().filter(|it| it.anchor.is_none());
    let lost_before: HashSet<_> = without_folder.filter_map(|it| it.deployer.as_ref()).map(named).collect();
    let found_before: HashSet<_> = before.values().flatten().map(|(deployer, _)| named(deployer)).collect();
    for deployment in new.deployments.iter_mut().filter(|it| it.anchor.is_none()) {
        let Some(deployer) = &deployment.deployer else { continue };
        if lost_before.contains(&named(deployer)) && !found_before.contains(&named(deployer)) {
            continue;
        }
        let (source, path) = source_and_path(deployer);
        let now_means = |(earlier, directory): &(&Object, PathBuf)| {
            let (old_source, old_path) = source_and_path(earlier);
            let top = directory.ancestors().nth(from_top(old_path)?.iter().count())?;
            Some(top.join(from_top(path)?)).filter(|_| source.same_value(old_source))
        };
        let meant = before.get(&deployer.cluster_key()).into_iter().flatten().filter_map(now_means);
        let meant: Vec<_> = meant.collect();
        let Some(directory) = meant.first().filter(|_| !meant.iter().any(|it| files.exists(it))) else {
            continue;
        };
        let lost = || Mistake::missing_path(path.place().location(), path.raw().unwrap_or_default(), None);
        let mistake = Mistake { condition: None, ..deployment.mistakes.pop().unwrap_or_else(lost) };
        deployment.state =
            State::Failed(Failure { message: mistake.to_string(), location: None, blame: Blame::Changed });
        deployment.mistakes.push(mistake);
        deployment.is_outside &= !new.scope.holds(directory);
    }
}

/// Of a Flux Kustomization, or of an Application with one source.
fn source_and_path(deployer: &Object) -> (Field<'_>, Field<'_>) {
    let spec = deployer.at("spec");
    (spec.get("sourceRef").or(spec.at("source.repoURL")), spec.get("path").or(spec.at("source.path")))
}

fn from_top(path: Field) -> Option<PathBuf> {
    Some(normalise(Path::new(path.text()?.trim_start_matches('/'))))
}

/// A file that held objects at the base and no longer parses has a syntax error. It is not skipped as a
/// template, or as YAML of another sort.
pub fn for_unparsed_files(
    (new, present): (&mut Graph, &Files),
    (old, past): (&Graph, &Files),
    differing: &BTreeSet<PathBuf>,
) {
    let is_lost = |file: &&PathBuf| old.files.contains(*file) && !new.has_loaded(file);
    let had_objects =
        |file: &&PathBuf| past.read(file).is_ok_and(|it| it.flaws.is_empty() && !it.objects.is_empty());
    let lost: HashMap<_, _> = differing
        .iter()
        .filter(is_lost)
        .filter(had_objects)
        .map(|file| (present.workdir().show(file), file))
        .collect();
    new.skipped.retain(|skipped| {
        let is_a_guess = matches!(skipped.code, UncheckedCode::Template | UncheckedCode::NotKubernetes);
        let Some(file) = lost.get(&skipped.file).filter(|_| is_a_guess) else { return true };
        let Ok(contents) = present.read(file) else { return true };
        if contents.flaws.is_empty() || is_encrypted(contents.source.text().as_bytes()) {
            return true;
        }
        new.flaws.extend(contents.flaws.iter().cloned());
        new.templates.remove(*file);
        new.files.insert((*file).clone());
        false
    });
}
