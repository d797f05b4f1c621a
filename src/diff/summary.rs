//! Shows what is the same in many places once.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::comparison::{Comparison, Entry};
use super::model::{Action, AppliedObject, Change, Diff, Effect, Total};
use crate::finding::Finding;

impl Diff {
    /// `findings` are the new ones.
    pub fn of(comparisons: Vec<Comparison>, findings: &[Finding]) -> Self {
        let (mut entries, mut gaps) = (Vec::new(), Vec::new());
        for comparison in comparisons {
            entries.extend(comparison.entries);
            gaps.extend(comparison.gaps);
        }
        entries.sort_by(|one, other| one.site.cmp(&other.site));
        gaps.sort();
        gaps.dedup();

        let mut refusals: HashMap<_, Vec<_>> = HashMap::default();
        for finding in findings.iter().filter(|finding| finding.is_a_refusal()) {
            for occurrence in &finding.occurrences {
                refusals.entry((&occurrence.bundle, occurrence.object.as_ref())).or_default().push(finding);
            }
        }
        let of_entry = |entry: &Entry| {
            refusals.get(&(&entry.site.bundle, Some(&entry.identity))).cloned().unwrap_or_default()
        };
        let is_refused = |entry: &Entry| of_entry(entry).iter().any(|it| it.condition.is_none());
        let equivalent = entries.iter().filter(|it| it.action.is_none() && it.is_written_otherwise);
        let (refused, others): (Vec<_>, Vec<_>) = findings.iter().partition(|finding| finding.is_a_refusal());
        Self {
            totals: totals(&entries),
            not_compared: gaps,
            restarts: effects(&entries, |it| {
                it.restart.iter().filter(|_| !is_refused(it)).cloned().collect()
            }),
            images: effects(&entries, |it| it.images.clone()),
            deletions: effects(&entries, |it| it.loss.iter().cloned().collect()),
            refusals: refused.into_iter().map(refusal).collect(),
            rights: effects(&entries, |it| it.rights.clone()),
            equivalent: equivalent.map(|it| it.site.clone()).collect(),
            random: entries.iter().filter(|it| it.has_random_values).map(|it| it.site.clone()).collect(),
            other_findings: others.iter().filter(|it| !it.is_an_unchecked_change()).count(),
            changes: changes(entries),
        }
    }
}

fn refusal(finding: &Finding) -> Effect {
    let condition = finding.condition.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
    let sites = finding.occurrences.iter().filter_map(|it| {
        let place = it.cluster.as_ref().unwrap_or(&it.bundle).clone();
        Some(AppliedObject {
            place,
            cluster: it.cluster.clone(),
            bundle: it.bundle.clone(),
            object: it.object.clone()?,
        })
    });
    Effect {
        what: format!("{}: {}{condition}", finding.primary.location, finding.message),
        objects: sites.collect(),
    }
}

fn totals(entries: &[Entry]) -> Vec<Total> {
    let mut by_place: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in entries.iter().filter(|entry| entry.action.is_some()) {
        by_place.entry(entry.site.place.as_str()).or_default().extend(entry.action);
    }
    let total = |(place, actions): (&str, Vec<Action>)| {
        let [added, changed, removed] = [Action::Added, Action::Changed, Action::Removed]
            .map(|wanted| actions.iter().filter(|it| **it == wanted).count());
        Total { place: place.to_owned(), added, changed, removed }
    };
    by_place.into_iter().map(total).collect()
}

fn effects(entries: &[Entry], of: impl Fn(&Entry) -> Vec<String>) -> Vec<Effect> {
    let mut sites: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in entries {
        of(entry).into_iter().for_each(|what| sites.entry(what).or_default().push(entry.site.clone()));
    }
    sites.into_iter().map(|(what, objects)| Effect { what, objects }).collect()
}

/// Removals come first, then what has fields to read, and then what is added.
fn changes(entries: Vec<Entry>) -> Vec<Change> {
    let mut groups: HashMap<_, (Vec<_>, usize)> = HashMap::default();
    for Entry { action, fields, fate, site, folded, .. } in entries {
        let Some(action) = action else { continue };
        let group = groups.entry((action, fields, fate)).or_default();
        group.0.push(site);
        group.1 += folded;
    }
    let change =
        |((action, fields, fate), (objects, folded))| Change { action, objects, fields, folded, fate };
    let mut changes: Vec<_> = groups.into_iter().map(change).collect();
    changes.sort_by_cached_key(|it| {
        (
            it.action,
            it.fields.is_empty(),
            it.objects[0].object.to_string(),
            it.objects[0].clone(),
            it.fields.len(),
        )
    });
    changes
}
