use foldhash::{HashMap, HashSet};

use crate::cluster::Binding;
use crate::finding::Report;
use crate::kube::apply::overrides_claim_health;
use crate::kube::kinds;
use crate::kube::workload::Referents;
use crate::manifest::{Field, Tool};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let claims = || cx.bundle.of_kind(kinds::PERSISTENT_VOLUME_CLAIM);
    if claims().next().is_none() || cx.plans()[0].tool != Tool::ArgoCd {
        return;
    }
    let (plan, referents) = (&cx.plans()[0], Referents::of(cx.bundle));
    let mut uses: HashMap<usize, Vec<Field>> = HashMap::default();
    for reference in cx.workloads().iter().flat_map(|workload| workload.references()) {
        if let [object] = referents.get(&reference) {
            uses.entry(object.key()).or_default().push(reference.name);
        }
    }
    let early = claims().filter_map(|claim| {
        let uses = uses.get(&claim.key())?;
        let first = uses.iter().reduce(|a, b| if plan.is_after(a.object(), b.object()) { b } else { a })?;
        uses.iter()
            .all(|name| !name.object().is_fragment() && plan.holds_back(claim, name.object()))
            .then_some((claim, *first))
    });
    let early: Vec<_> = early.filter(|(claim, _)| !cx.is_deployed(claim)).collect();
    if early.is_empty() || cx.cluster.any_file(overrides_claim_health) {
        return;
    }
    // An operator may start a pod for a custom resource that names the claim.
    let mut named_by_operators = HashSet::default();
    for object in cx.bundle.objects().iter().filter(|object| object.group().contains('.')) {
        collect_texts(object.at("spec"), &mut named_by_operators);
    }
    let reserved = cx.cluster.claims_with_a_reserved_volume();
    for (claim, name) in early {
        let consumer = name.object();
        let binding = cx.cluster.binding_of(claim);
        if matches!(binding, Binding::Independent)
            || reserved.contains(&claim.name())
            || named_by_operators.contains(&claim.name())
            || cx.bundle.are_alternatives(claim, consumer)
        {
            continue;
        }
        let draft = report
            .breaks(format!("the first sync cannot finish: {claim} waits for {consumer}, of a later wave"))
            .at(claim, "Argo CD waits until this is bound")
            .also(name, "its first pod comes only after that")
            .only_if(plan.doubts(claim, consumer))
            .help(if plan.is_hook(consumer) {
                "give the claim a storageClassName whose volumeBindingMode is Immediate".to_owned()
            } else if plan.is_hook(claim) {
                format!("remove the claim's hook annotation, and set:\n{}", plan.argo_wave_of(consumer))
            } else {
                format!("put the claim in the wave of its first pod:\n{}", plan.argo_wave_of(consumer))
            });
        match binding {
            Binding::AfterFirstPod(mode) => {
                draft.also(mode.value, "and its class binds it only for a pod").only_if(mode.doubts)
            }
            _ => draft.only_if([
                "its class has volumeBindingMode: WaitForFirstConsumer (the StorageClass in --facts would settle it)",
            ]),
        };
    }
}

fn collect_texts<'a>(field: Field<'a>, texts: &mut HashSet<Option<&'a str>>) {
    texts.insert(field.raw());
    field.items().chain(field.entries().map(|(_, value)| value)).for_each(|part| collect_texts(part, texts));
}
