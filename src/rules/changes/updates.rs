//! The objects that a change updates in place.

use crate::finding::Report;
use crate::manifest::{Kind, Object};
use crate::rules::Context;

#[derive(Clone, Copy)]
pub struct Update<'a> {
    pub old: &'a Object,
    pub new: &'a Object,
}

impl<'a> Update<'a> {
    /// `None` for an object that is new, or that its tool deletes and makes anew.
    pub fn of<'c: 'a>(cx: &Context<'c>, new: &'a Object) -> Option<Self> {
        let old = cx.old_version(new)?.object;
        (!cx.plans().iter().any(|plan| plan.recreates(new))).then_some(Self { old, new })
    }

    /// Whether a real upgrade may render either version differently, as where a `lookup` keeps the live
    /// value.
    pub fn varies_with_the_cluster(self) -> bool {
        self.old.varies_with_the_cluster() || self.new.varies_with_the_cluster()
    }
}

/// The changed objects of `kinds`. Also marks the report, so that a finding is dropped if a real upgrade may
/// render its field differently.
pub fn updates<'a>(cx: &Context<'a>, kinds: &[Kind], report: &mut Report) -> Vec<Update<'a>> {
    report.compares_versions = true;
    rendered_updates(cx, kinds, report)
}

/// The changed objects of `kinds`, going only by what we rendered.
pub fn rendered_updates<'a>(cx: &Context<'a>, kinds: &[Kind], report: &mut Report) -> Vec<Update<'a>> {
    let mut objects = kinds.iter().flat_map(|kind| cx.bundle.of_kind(*kind)).peekable();
    if !cx.has_history() && objects.peek().is_some() {
        report.lacks_previous();
    }
    let is_applied = |new: &Object| !cx.plans().iter().any(|plan| plan.never_updates(new));
    let all = objects.filter_map(|new| Update::of(cx, new)).filter(|update| is_applied(update.new));
    all.filter(|Update { old, new }| !old.node().same_value(new.node())).collect()
}
