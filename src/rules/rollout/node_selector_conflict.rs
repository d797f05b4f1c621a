mod nodes;

use serde_json::json;

use self::nodes::{can_tell, on_nodes, without_nodes};
use crate::finding::{Condition, Remedy, Report};
use crate::kube::kinds;
use crate::kube::scheduling::DefaultSelector;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::{Field, Place};
use crate::rules::Context;

struct Conflict<'a> {
    message: String,
    field: Field<'a>,
    label: &'static str,
    nodes: Option<(Place, String)>,
    doubts: Vec<Condition>,
}

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some(known) = cx.cluster.default_selector(workload.object) else {
            if workload.placement().chooses_nodes() && !cx.cluster.describes(kinds::NAMESPACE) {
                report.lacks_facts("the cluster's default node selector");
            }
            continue;
        };
        let default = &known.value;
        let conflict = in_spec_alone(workload, default).or_else(|| match cx.cluster.nodes() {
            Some(nodes) if can_tell(cx, workload, nodes) => on_nodes(cx, workload, default, nodes),
            _ => {
                report.lacks_facts("the cluster's nodes");
                without_nodes(workload, default)
            }
        });
        if let Some(conflict) = conflict {
            let draft = report.breaks(conflict.message).at(conflict.field, conflict.label);
            draft.also_each([default.label()]).also_each(conflict.nodes);
            draft.only_if(conflict.doubts).only_if(&known.doubts).help(help(workload, default));
            draft.fix(opt_out(cx, workload, default));
        }
    }
}

impl<'a> Conflict<'a> {
    fn new(message: String, field: Field<'a>, label: &'static str) -> Self {
        Self { message, field, label, nodes: None, doubts: Vec::new() }
    }
}

/// Conflicts that the pod's spec shows by itself, with no nodes known.
fn in_spec_alone<'a>(workload: &Workload<'a>, default: &DefaultSelector) -> Option<Conflict<'a>> {
    let (placement, pods, text) = (workload.placement(), workload.pods_in_words(), &default.text);
    if !default.is_valid {
        let message = format!("{pods} will be refused: the default node selector `{text}` is invalid");
        return Some(Conflict::new(
            message,
            workload.pod.spec,
            "admission can't merge the default into this",
        ));
    }
    if let Some(demand) = default.clash(placement) {
        let message = format!(
            "{pods} will be refused: {} conflicts with the default node selector {text}",
            demand.requirement
        );
        return Some(Conflict::new(message, demand.field, "the default gives this key another value"));
    }
    let affinity = placement.affinity_field().filter(|_| placement.contradiction(&[]).is_none())?;
    placement.contradiction(&default.requirements)?;
    let message =
        format!("{pods} will stay Pending: its affinity contradicts the default node selector {text}");
    Some(Conflict::new(message, affinity, "no node can match both this and the default"))
}

/// A fix that opts the Namespace out. `None` if the selector is the Namespace's own, which is deliberate, or
/// if the Namespace isn't in the bundle.
fn opt_out(cx: &Context, workload: &Workload, default: &DefaultSelector) -> Option<Remedy> {
    let namespace = cx.bundle.one_named(kinds::NAMESPACE, workload.object.namespace()?).one()?;
    let annotations = json!({"annotations": {default.plugin.annotation(): ""}});
    let remedy = Remedy::choice(format!("opt {namespace} out of the default"));
    (!default.of_namespace).then(|| remedy.merge(namespace.at("metadata"), annotations))
}

fn help(workload: &Workload, default: &DefaultSelector) -> String {
    let annotation = default.plugin.annotation();
    let opt_out =
        format!("use a Namespace that opts out of the default:\nannotations:\n  {annotation}: \"\"");
    if !default.is_valid {
        format!("write the default as key=value[,key=value], or {opt_out}")
    } else if workload.kind == WorkloadKind::DaemonSet {
        format!("repeat {} in the nodeSelector to keep to those nodes, or {opt_out}", default.text)
    } else {
        format!("choose nodes that have {}, or {opt_out}", default.text)
    }
}
