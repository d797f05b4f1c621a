use crate::finding::Report;
use crate::kube::workload::WorkloadKind;
use crate::rules::Context;
use crate::text::count;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let terms = workload.terms_repelling_siblings(|| cx.cluster.namespace_of(workload.object).labels());
        if terms.is_empty() {
            continue;
        }
        let replicas = workload.replicas();
        let wanted = match replicas {
            Some(replicas) => Some(replicas.least),
            None if workload.kind == WorkloadKind::DaemonSet => {
                cx.cluster.eligible_nodes(workload).and_then(|(nodes, _)| nodes.len().try_into().ok())
            }
            None => continue,
        };
        let rooms = cx.cluster.rooms(workload, &terms);
        let tightest = rooms.iter().find(|room| !room.is_partial).and_then(|room| Some((room, room.pods?)));
        let (Some(wanted), Some((room, pods))) = (wanted, tightest) else {
            report.lacks_facts("the cluster's nodes");
            continue;
        };
        if wanted <= pods {
            continue;
        }
        let noun = room.term.domain_noun();
        let message = format!(
            "{} of {} will stay Pending: it wants {wanted}, one to a {noun}, and there is room in {}",
            count(wanted - pods, "pod"),
            workload.object,
            room.in_words(),
        );
        let repels = format!("no two of its pods may share a {noun}");
        let draft = match replicas.filter(|replicas| replicas.field.is_set()) {
            Some(replicas) => report
                .breaks(message)
                .at(replicas.field, format!("this needs {}", count(wanted, &noun)))
                .also(room.term.key_field(), repels),
            None => report.breaks(message).at(room.term.key_field(), repels),
        };
        if let Some((least, _)) = replicas.and_then(|replicas| replicas.scaled_by) {
            draft.also(least, format!("the autoscaler keeps at least {wanted}"));
        }
        draft.also_each(room.evidence.clone()).only_if(&room.doubts).help(format!(
            "run at most {pods} (a surging rollout then needs maxUnavailable: 1), or replace the term with \
             topologySpreadConstraints, which let pods share a {noun} once each has one"
        ));
    }
}
