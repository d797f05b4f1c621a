mod fix;
mod namespaces;

use crate::finding::{Condition, Report, on_unseen_namespace};
use crate::kube::admission::{Injector, MetadataOwner, Stray};
use crate::kube::workload::Workload;
use crate::manifest::Field;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    namespaces::check(cx, report);
    for workload in cx.running_workloads().filter(|workload| !workload.object.is_fragment()) {
        let outer = workload.outer_metadata().map(|metadata| (metadata, MetadataOwner::Workload));
        for (metadata, holder) in outer.chain([(workload.pod.metadata, MetadataOwner::Pod)]) {
            for injector in cx.cluster.injectors().iter() {
                for stray in injector.strays(metadata, holder) {
                    judge(cx, workload, injector, (metadata, &stray), report);
                }
            }
        }
    }
}

fn judge<'a>(
    cx: &Context<'a>,
    workload: &Workload<'a>,
    injector: &Injector,
    (metadata, stray): (Field, &Stray),
    report: &mut Report,
) {
    let subject = cx.cluster.subject(workload);
    let opt_in = injector.opt_in_like(&subject, stray.key);
    if injector.may_be_settled(&subject, stray.key)
        || stray.is_on == opt_in.is_some()
        || is_selected_by(cx, stray)
    {
        return;
    }
    let mut conditions = conditions(injector, stray);
    let namespace = cx.cluster.namespace_of(workload.object);
    if let Some(opt_in) = opt_in {
        conditions.extend(cx.cluster.doubts_about_opt_in(injector, workload, opt_in));
    } else if injector.reads(MetadataOwner::Namespace) && namespace.is_seen_whole() {
        conditions.extend(namespace.definitions.doubts);
    } else if injector.reads(MetadataOwner::Namespace) {
        if stray.is_sometimes_read {
            return;
        }
        conditions.push(on_unseen_namespace("its namespace does not opt in"));
    } else if injector.reads(MetadataOwner::ServiceAccount)
        && subject.account.is_none_or(|it| it.is_fragment())
    {
        conditions.push("its ServiceAccount does not opt in (the account in --facts would settle it)".into());
    }
    let fate = if stray.is_on { "will start without" } else { "will still get" };
    let (pods, name, Stray { key, home, .. }) = (workload.pods_in_words(), &injector.name, stray);
    let other_end = match opt_in {
        Some(opt_in) => (opt_in.place(), format!("this opts the pod in to {name}")),
        None => (workload.pod.metadata.place(), "nothing here opts the pod in".to_owned()),
    };
    report
        .breaks(format!("{pods} {fate} {name} injection: {key} is read from {home}"))
        .at(stray.field, format!("{name} does not look here"))
        .also_each([other_end])
        .only_if(conditions)
        .help(help(stray))
        .fix((home.holder == MetadataOwner::Pod).then(|| fix::moved(workload, metadata, stray)));
}

/// Whether a known webhook selects by this key as a label, and so gives it a meaning of its own.
fn is_selected_by(cx: &Context, stray: &Stray) -> bool {
    stray.home.map != "labels"
        && cx.cluster.mutating_webhooks().iter().any(|webhook| webhook.value.selects_by_label(stray.key))
}

fn conditions(injector: &Injector, stray: &Stray) -> Vec<Condition> {
    if stray.is_sometimes_read {
        return vec![format!("the cluster's {} does not act on this annotation, as some do", injector.name)];
    }
    injector.opt_in_needed_if.iter().filter(|_| stray.is_on).map(Condition::from).collect()
}

fn help(Stray { key, value, home, .. }: &Stray) -> String {
    let target = match home.holder {
        MetadataOwner::Pod | MetadataOwner::Workload => {
            "the metadata of the pod or its template, and not to a selector"
        }
        MetadataOwner::Namespace => "the Namespace's metadata, where it acts on all of its pods",
        MetadataOwner::ServiceAccount => "the metadata of the pod's ServiceAccount",
    };
    format!("move it to {target}:\n{}:\n  {key}: \"{value}\"", home.map)
}
