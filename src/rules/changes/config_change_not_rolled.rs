use std::collections::BTreeMap;

use foldhash::HashMap;

use super::updates::rendered_updates;
use crate::finding::{Report, Severity};
use crate::kube::apply::namespace_flag;
use crate::kube::workload::WorkloadKind::{DaemonSet, Deployment, StatefulSet};
use crate::kube::{config_data, kinds};
use crate::rules::Context;
use crate::text::{distinct, some_of};

pub fn check(cx: &Context, report: &mut Report) {
    // Updates that depend on `lookup` are included: it mostly preserves a random value, which is unknown
    // anyway, and the other keys still count.
    let mut edits = rendered_updates(cx, &[kinds::CONFIG_MAP, kinds::SECRET], report);
    // The edit of an immutable one is refused.
    edits.retain(|edit| edit.old.at("immutable").bool() != Some(true));
    if edits.is_empty() {
        return;
    }
    let changed_keys = edits.iter().enumerate().map(|(position, edit)| {
        let mut keys = distinct(config_data::keys(edit.new).chain(config_data::keys(edit.old)));
        keys.retain(|key| config_data::changes_key(edit.old, edit.new, key));
        ((edit.new.kind(), edit.new.namespace(), edit.new.name()), (position, keys))
    });
    let changed_keys: HashMap<_, _> = changed_keys.collect();
    let mut readers: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for workload in
        cx.running_workloads().filter(|it| matches!(it.kind, Deployment | StatefulSet | DaemonSet))
    {
        let object = workload.object;
        let keeps_pods = cx
            .old_workload(workload)
            .is_some_and(|old| !old.is_idle() && workload.keeps_template_of(old.object));
        if !keeps_pods || cx.plans().iter().any(|plan| plan.is_hook(object)) {
            continue;
        }
        for read in workload.config_read_once() {
            if let Some((position, keys)) =
                changed_keys.get(&(read.kind.name, object.namespace(), Some(read.name)))
                && let Some(key) = keys.iter().find(|key| read.key.is_none_or(|read| read == **key))
                && !workload.may_be_reloaded_for(edits[*position].new)
                && !cx.bundle.are_alternatives(object, edits[*position].new)
            {
                readers.entry(*position).or_default().push((object, *key, read.field));
            }
        }
    }
    // Reloader can be told to watch workloads that don't ask for it.
    let reloads_all = |text: &str| text.contains("--auto-reload-all") || text.contains("autoReloadAll: true");
    if readers.is_empty() || cx.cluster.any_file(reloads_all) {
        return;
    }
    for (position, readers) in readers {
        let (edit, (first, key, field)) = (edits[position], readers[0]);
        let names = some_of(distinct(readers.iter().map(|(object, ..)| object.to_string())));
        let namespace = namespace_flag(first);
        let target = format!("{}/{}", first.kind().to_lowercase(), first.name().unwrap_or_default());
        report
            .add(Severity::Note, format!("the running pods of {names} won't see this change to {}", edit.new))
            .at(config_data::entry(edit.new, key), format!("{key} changes, but no pod template does"))
            .also(config_data::entry(edit.old, key), "the pods keep what was here until they restart")
            .also(field, "this is read only when a container starts")
            .help(format!(
                "put a checksum of it in an annotation of the pod template, or run after the deploy:\nkubectl rollout restart{namespace} {target}"
            ));
    }
}
