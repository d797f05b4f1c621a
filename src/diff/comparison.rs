//! Compares two graphs, object by object.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use serde_json::Value;

use super::model::{Action, AppliedObject, FieldChange, Gap};
use super::pairing::{Applied, Pairing};
use super::variables::SecretVariables;
use super::view::Masker;
use super::{fields, gaps, images, restarts, rights};
use crate::change::{ChangeSet, deletions};
use crate::deploy::{Deployment, Graph};
use crate::kube::apply::Plan;
use crate::kube::defaults::json;
use crate::kube::kinds;
use crate::kube::reclaim::{Reclaiming, lost_with};
use crate::kube::storage::Claim;
use crate::manifest::{Answer, Bundle, BundleKind, Identity, Object, Standing, holds_random};
use crate::secrets::Secrets;
use crate::text;
use crate::vfs::Files;

/// The two versions.
pub struct Sides<'a> {
    pub old: (&'a Graph, &'a Files<'a>),
    pub new: (&'a Graph, &'a Files<'a>),
    /// The files that may differ.
    pub differing: &'a BTreeSet<PathBuf>,
    pub change: &'a ChangeSet,
    /// The only cluster that is wanted.
    pub cluster: Option<&'a str>,
}

/// A diff in which nothing is grouped yet.
#[derive(Default)]
pub struct Comparison {
    pub(super) entries: Vec<Entry>,
    pub(super) gaps: Vec<Gap>,
}

/// What happens to one object in one cluster.
pub(super) struct Entry {
    pub site: AppliedObject,
    /// As findings name it.
    pub identity: Identity,
    /// `None` if it stays the same.
    pub action: Option<Action>,
    pub is_written_otherwise: bool,
    pub has_random_values: bool,
    pub fields: Vec<FieldChange>,
    pub folded: usize,
    pub fate: Option<String>,
    pub restart: Option<String>,
    pub loss: Option<String>,
    pub images: Vec<String>,
    pub rights: Vec<String>,
}

impl Comparison {
    pub fn of(sides: &Sides, secrets: &Secrets) -> Self {
        let Sides { old: (old, _), new: (new, present), differing, .. } = *sides;
        let lineages = [old, new].into_iter().flat_map(|graph| &graph.bundles).flat_map(|it| &it.lineages);
        let entry_points = lineages.map(|path| (path.as_path(), present.workdir().show(path))).collect();
        let Pairing { mut pairs, mut removed, mut added } = Pairing::of(old, new, &entry_points);
        let is_wanted = |it: &Applied| {
            it.bundle.standing == Standing::Checked
                && sides.cluster.is_none_or(|name| it.cluster == Some(name))
        };
        // This comes first, as a deployer outside the paths may put objects inside them in doubt.
        let mut withheld = gaps::withhold(&mut removed, sides.new, differing);
        withheld.extend(gaps::withhold(&mut added, sides.old, differing));
        [&mut removed, &mut added, &mut withheld].into_iter().for_each(|objects| objects.retain(is_wanted));
        // A partial build lacks patches that a whole one has, so the two can't be compared.
        let is_partial = |it: &Applied| it.bundle.kind == BundleKind::Unrendered;
        pairs.retain(|[old, new]| (is_wanted(old) || is_wanted(new)) && is_partial(old) == is_partial(new));
        let is_edited = |file: &Path| differing.contains(&present.workdir().absolute(file));
        let mut gaps = gaps::all([old, new], sides.change, is_edited, secrets);
        if gaps.is_empty() {
            let reason = "some of its objects are in one version only, and the other was not read whole";
            gaps.extend(
                text::distinct(withheld.iter().map(|it| &it.bundle.name))
                    .into_iter()
                    .map(|name| Gap { name: name.clone(), reason: reason.to_owned() }),
            );
        }

        let (masker, fates) = (Masker::new(secrets, [old, new]), fates(new, sides.change));
        let mut entries: Vec<_> =
            removed.iter().map(|it| Entry::removed(*it, fates.get(&it.object.key()), &masker)).collect();
        entries.par_extend(added.par_iter().map(|it| Entry::added(*it, &masker)));
        let differs: Vec<_> =
            pairs.iter().map(|[old, new]| !old.object.root().same_value(new.object.root())).collect();
        let edited_pairs = pairs.iter().zip(&differs).filter(|(_, differs)| **differs).map(|(pair, _)| *pair);
        let mut edited: HashMap<_, Vec<_>> = HashMap::default();
        for [_, new] in edited_pairs.clone() {
            edited.entry(&new.bundle.name).or_default().push(new.object);
        }
        let variables = SecretVariables::among(edited_pairs);
        let has_edited_input = |it: &&Deployment| {
            it.inputs.iter().any(|input| {
                differing.range(input.clone()..).next().is_some_and(|file| file.starts_with(input))
            })
        };
        let upgraded: HashSet<_> =
            new.deployments.iter().filter(has_edited_input).map(|it| &it.name).collect();
        entries.par_extend(pairs.par_iter().zip(&differs).filter_map(|(pair, differs)| {
            let (new, changed) = (pair[1], variables.used_by(pair[1]));
            let beside = edited.get(&new.bundle.name);
            let mut entry = if *differs || !changed.is_empty() {
                Entry::edited(*pair, &changed, beside.map_or(&[], Vec::as_slice), &masker)
            } else if beside.is_some() || upgraded.contains(&new.bundle.name) {
                let restart = beside.and_then(|beside| restarts::reason(*pair, &[], beside));
                Entry { restart, ..Entry::of(new, None, &masker) }
            } else {
                return None;
            };
            entry.has_random_values =
                new.bundle.kind == BundleKind::Helm && holds_random(&new.object.root().canonical());
            Some(entry)
        }));
        Self { entries, gaps }
    }
}

/// What becomes of a removed object.
struct Fate {
    words: String,
    is_deleted: bool,
}

/// By [`Object::key`], where a deployer or the config says which tool applies the change.
fn fates(new: &Graph, change: &ChangeSet) -> HashMap<usize, Fate> {
    let mut fates = HashMap::default();
    for (position, bundle) in new.bundles.iter().enumerate() {
        let mut dropped = change.history.dropped_from(position).peekable();
        if dropped.peek().is_none() {
            continue;
        }
        let plan = Plan::all_for(bundle, bundle.tool).swap_remove(0);
        for old in dropped.filter(|old| bundle.deployed_by.is_some() && plan.prunes(old.object).is_none()) {
            let words = format!("{} leaves it in the cluster", plan.tool_name());
            fates.insert(old.object.key(), Fate { words, is_deleted: false });
        }
        let peers: Vec<&Bundle> = new
            .bundles
            .iter()
            .filter(|it| it.may_meet(bundle) && it.standing != Standing::Unlisted)
            .collect();
        for deletion in deletions(&change.history, (position, bundle), &plan, &peers) {
            // Drop the hint in parentheses: it names a flag that only `check` has.
            let condition = deletion
                .pruning
                .condition
                .and_then(|it| it.split(" (").next())
                .map(|it| format!(", if {it}"))
                .unwrap_or_default();
            let words = format!("{} deletes it{condition}", deletion.tool);
            fates.insert(deletion.old.object.key(), Fate { words, is_deleted: true });
        }
    }
    fates
}

impl Entry {
    fn of(applied: Applied, action: Option<Action>, masker: &Masker) -> Self {
        let identity = applied.object.identity().shown();
        let object = Identity {
            name: identity.name.as_deref().map(|it| masker.without_hashes(it)),
            ..identity.clone()
        };
        Self {
            site: AppliedObject {
                place: applied.place.to_owned(),
                cluster: applied.cluster.map(str::to_owned),
                bundle: applied.bundle.name.clone(),
                object,
            },
            identity,
            action,
            is_written_otherwise: false,
            has_random_values: false,
            fields: Vec::new(),
            folded: 0,
            fate: None,
            restart: None,
            loss: None,
            images: Vec::new(),
            rights: Vec::new(),
        }
    }

    fn added(new: Applied, masker: &Masker) -> Self {
        let written = masker.as_written(new.object);
        let mut content = written.clone();
        // The heading says these, and without them the copies in other namespaces are the same change.
        for key in ["name", "namespace"] {
            content.get_mut("metadata").into_iter().for_each(|metadata| _ = json::remove(metadata, key));
        }
        if content["metadata"].as_object().is_some_and(|it| it.is_empty()) {
            json::remove(&mut content, "metadata");
        }
        Self {
            images: images::gained(&Value::Null, &written),
            rights: rights::gained(new.object, &Value::Null, &written),
            fields: vec![FieldChange { path: String::new(), old: Value::Null, new: content }],
            ..Self::of(new, Some(Action::Added), masker)
        }
    }

    fn removed(old: Applied, fate: Option<&Fate>, masker: &Masker) -> Self {
        let erases = match old.object.is(kinds::PERSISTENT_VOLUME_CLAIM) {
            true => Reclaiming::of(&[old.bundle]).deletes_volume_of(Claim(old.object)),
            false => Answer::Yes,
        };
        let loss = lost_with(old.object).filter(|_| !erases.is_no() && fate.is_none_or(|it| it.is_deleted));
        let conditions =
            [(fate.is_none(), ", if it is pruned"), (!erases.is_yes(), ", unless that is retained")];
        Self {
            loss: loss
                .map(|loss| conditions.iter().rev().filter(|it| it.0).fold(loss, |words, it| words + it.1)),
            fate: fate.map(|it| it.words.clone()),
            ..Self::of(old, Some(Action::Removed), masker)
        }
    }

    fn edited([old, new]: [Applied; 2], variables: &[&str], beside: &[&Object], masker: &Masker) -> Self {
        let views = [masker.view(old.object, &[]), masker.view(new.object, variables)];
        let (before, after) = (views[0].root(), views[1].root());
        let differences = fields::differences(new.object, before, after);
        let restart = restarts::reason([old, new], &differences, beside);
        let action = (!differences.is_empty()).then_some(Action::Changed);
        let (folded, shown): (Vec<_>, Vec<_>) =
            differences.into_iter().partition(|it| it.folded_as.is_some());
        Self {
            is_written_otherwise: true,
            fields: shown.into_iter().map(|it| it.field).collect(),
            folded: folded.len(),
            restart,
            images: images::gained(before.shown, after.shown),
            rights: rights::gained(new.object, before.shown, after.shown),
            ..Self::of(new, action, masker)
        }
    }
}
