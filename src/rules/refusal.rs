//! The conditions of "will be refused", for every rule that says so of an invalid value.

use super::{Context, stored};
use crate::kube::Version;
use crate::kube::features::{Dropped, Feature};
use crate::kube::validation::{self, Refusal, Subject};
use crate::manifest::{Field, Object};
use crate::schema;

/// The conditions under which validation refuses `subject` for the value at `field`.
pub fn conditions(cx: &Context, field: Field, subject: Subject) -> Vec<String> {
    let version = version_that_keeps(cx, field.object(), |gone, _| gone.iter().any(|it| it.holds(field)));
    version.into_iter().chain(condition_if_idle(cx, field, subject)).collect()
}

/// Like [`conditions`], for a refusal that may also follow from a field other than its own.
pub fn conditions_of(cx: &Context, refusal: &Refusal) -> Vec<String> {
    let is_gone = |_: &[&Dropped], left: &[Refusal]| !refusal.is_among(left);
    let version =
        refusal.condition.clone().or_else(|| version_that_keeps(cx, refusal.field.object(), is_gone));
    version.into_iter().chain(condition_if_idle(cx, refusal.field, refusal.subject)).collect()
}

/// A workload that is scaled to zero or suspended makes no pods, so none is refused until that changes.
fn condition_if_idle(cx: &Context, field: Field, subject: Subject) -> Option<String> {
    let workload = cx.workload_of(field.object())?;
    let event = if workload.is_idle() {
        "it is scaled up from 0 replicas"
    } else if workload.kind.runs_to_completion() && workload.object.at("spec.suspend").bool() == Some(true) {
        "it is no longer suspended"
    } else {
        return None;
    };
    if subject != Subject::Itself {
        return Some(event.to_owned());
    }
    let was_accepted = Subject::refused_for(field, Version::OLDEST).is_some_and(|it| it != Subject::Itself);
    (was_accepted && cx.cluster.version().is_none()).then(|| {
        format!("{event}, or the cluster is new enough to validate this at once (--kubernetes-version would settle it)")
    })
}

/// Where no version is stated, the cluster may be one that drops the invalid field and accepts the rest.
/// `is_mended` is given what such a version drops, and the refusals that are left.
fn version_that_keeps(
    cx: &Context,
    object: &Object,
    is_mended: impl Fn(&[&Dropped], &[Refusal]) -> bool,
) -> Option<String> {
    if cx.cluster.version().is_some() || object.is_live() {
        return None;
    }
    let mut dropped =
        schema::check_built_in(object.as_written(), Version::NEWEST, &Feature::was_ever_closed)?.dropped;
    dropped.retain(|dropped| dropped.from == Subject::Itself);
    let mut gates: Vec<_> =
        dropped.iter().filter_map(|it| it.gate).filter(|it| it.since().is_some()).collect();
    gates.sort_by_key(|gate| gate.since());
    gates.dedup_by_key(|gate| gate.since());
    let newest_that_mends = gates.into_iter().rfind(|gate| {
        let is_gone =
            |it: &&Dropped| it.gate.and_then(Feature::since).is_none_or(|since| Some(since) >= gate.since());
        let gone: Vec<_> = dropped.iter().filter(is_gone).collect();
        let rest = stored::without(object, gone.iter().copied());
        let (before, left) = (validation::refusals(object, None), validation::refusals(&rest, None));
        // What is left may be invalid in turn, as a hook is without its `sleep`.
        is_mended(&gone, &left) && left.iter().all(|refusal| refusal.is_among(&before))
    });
    newest_that_mends?.condition_for_having(None)
}

/// The field, of those that are `dropped` from the refused object, whose loss leads to `refusal`.
pub fn cause_of<'d, 'a>(
    cx: &Context,
    refusal: &Refusal,
    dropped: &'d [Dropped<'a>],
) -> Option<&'d Dropped<'a>> {
    let stands_without = |lost: &[Dropped]| {
        let object = stored::without(refusal.field.object(), lost);
        refusal.is_among(&validation::refusals(&object, cx.cluster.version()))
    };
    if dropped.is_empty() || stands_without(&[]) {
        return None;
    }
    (0..dropped.len()).find(|last| stands_without(&dropped[..=*last])).map(|last| &dropped[last])
}

/// A part of the dropped field for which the server would refuse the object if it kept the field.
pub fn invalid_part<'a>(cx: &Context, dropped: &Dropped<'a>) -> Option<Field<'a>> {
    let (written, version) = (dropped.parent.object(), cx.cluster.likely_version().nearest_known());
    let problems = schema::check_built_in(written, version, &|_| false)?.problems.into_iter();
    let refusals = validation::refusals(written, cx.cluster.version()).into_iter();
    let certain = refusals.filter(|refusal| refusal.condition.is_none()).map(|refusal| refusal.field);
    certain.chain(problems.map(|problem| problem.field)).find(|field| dropped.holds(*field))
}
