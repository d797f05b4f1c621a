//! Whether an object that refuses pods, such as a quota, is there when a workload's pods come.

use crate::kube::workload::Workload;
use crate::manifest::Object;
use crate::rules::Context;

/// Whether `gate` is in force when the pods of `object` are created. A Pod or a Job that is applied before it
/// gets in. Any other workload makes more pods later.
pub fn stands_before(cx: &Context, gate: &Object, object: &Object) -> bool {
    let is_long_lived = Workload::of(object, cx.bundle).is_some_and(|workload| workload.kind.is_long_lived());
    let comes_too_late =
        || cx.plans().iter().any(|plan| plan.is_after(gate, object)) && !cx.cluster.already_has(gate);
    (is_long_lived || !comes_too_late()) && !cx.bundle.are_alternatives(gate, object)
}
