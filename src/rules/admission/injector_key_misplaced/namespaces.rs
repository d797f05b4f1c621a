//! Keys on a Namespace that its injector doesn't read there.

use foldhash::HashMap;

use super::{conditions, help, is_selected_by};
use crate::finding::Report;
use crate::kube::admission::{MetadataOwner, Stray};
use crate::kube::kinds;
use crate::kube::workload::Workload;
use crate::rules::Context;

pub fn check<'a>(cx: &Context<'a>, report: &mut Report) {
    let mut residents: HashMap<_, Vec<&Workload<'a>>> = HashMap::default();
    for workload in cx.running_workloads() {
        residents.entry(workload.object.namespace()).or_default().push(workload);
    }
    for namespace in cx.bundle.of_kind(kinds::NAMESPACE).filter(|it| !it.is_fragment() && it.name().is_some())
    {
        let residents = residents.get(&namespace.name()).map_or(&[][..], Vec::as_slice);
        for injector in cx.cluster.injectors().iter() {
            let strays = injector.strays(namespace.at("metadata"), MetadataOwner::Namespace);
            let Some(stray) = strays.iter().find(|stray| stray.is_on && !is_selected_by(cx, stray)) else {
                continue;
            };
            let is_settled = |workload: &&Workload<'a>| {
                let subject = cx.cluster.subject(workload);
                injector.may_be_settled(&subject, stray.key)
                    || injector.opt_in_like(&subject, stray.key).is_some()
            };
            // A pod's key on a Namespace is often a mere copy of what its pods say.
            let may_be_a_copy = residents.is_empty() && stray.home.holder != MetadataOwner::Namespace;
            if may_be_a_copy || injector.is_addressed_by(namespace) || residents.iter().any(is_settled) {
                continue;
            }
            let (name, Stray { key, home, .. }) = (&injector.name, stray);
            let example = residents.first().map(|workload| {
                (workload.pod.metadata.place(), format!("{} does not opt in by itself", workload.object))
            });
            report
                .breaks(format!(
                    "pods in {namespace} will start without {name} injection: {key} is read from {home}"
                ))
                .at(stray.field, format!("{name} does not look here"))
                .also_each(example)
                .only_if(conditions(injector, stray))
                .only_if(residents.is_empty().then_some("its pods do not opt in by themselves"))
                .help(help(stray));
        }
    }
}
