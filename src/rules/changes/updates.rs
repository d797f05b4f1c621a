//! The objects that a change updates in place.

use crate::finding::Report;
use crate::kube::kinds;
use crate::manifest::{Kind, Object};
use crate::rules::Context;

#[derive(Clone, Copy)]
pub struct Update<'a> {
    pub old: &'a Object,
    pub new: &'a Object,
}

/// Those of `kinds` whose text differs. An object that its tool deletes and makes anew is no update,
/// and nor is one that an upgrade may render otherwise.
pub fn updates<'a>(cx: &Context<'a>, kinds: &[Kind], report: &mut Report) -> Vec<Update<'a>> {
    let mut objects = kinds.iter().flat_map(|kind| cx.bundle.of_kind(*kind)).peekable();
    if !cx.has_history() && objects.peek().is_some() {
        report.lacks_previous();
    }
    let pairs = objects.filter_map(|new| Some(Update { old: cx.old_version(new)?.object, new }));
    let is_update = |Update { old, new }: &Update| {
        !old.node().same_value(new.node())
            && !may_differ_on_upgrade(new)
            && !cx.plans().iter().any(|plan| plan.recreates(new))
    };
    pairs.filter(is_update).collect()
}

/// In these two a `lookup` keeps a random value, which is unknown already.
fn may_differ_on_upgrade(object: &Object) -> bool {
    !object.is(kinds::SECRET) && !object.is(kinds::CONFIG_MAP) && object.varies_with_the_cluster()
}
