use crate::finding::Report;
use crate::kube::gitops::{Purpose, Reference, is_suspended, references};
use crate::kube::{config_data, kinds};
use crate::manifest::{Object, is_placeholder};
use crate::rules::Context;
use crate::rules::references::dangling::UNLISTED;
use crate::text;

pub fn check(cx: &Context, report: &mut Report) {
    let deployers =
        cx.bundle.of_kind(kinds::FLUX_KUSTOMIZATION).chain(cx.bundle.of_kind(kinds::FLUX_HELM_RELEASE));
    for deployer in deployers.filter(|it| !it.is_fragment() && !is_suspended(it)) {
        for reference in references(deployer) {
            let Some(namespace) = reference.namespace.filter(|it| !is_placeholder(it)) else { continue };
            let is_elsewhere =
                reference.purpose == Purpose::HealthCheck && deployer.at("spec.kubeConfig").is_set();
            if reference.is_optional || is_placeholder(reference.name) || is_elsewhere {
                continue;
            }
            if cx.cluster.may_have(&reference) {
                check_key(cx, deployer, &reference, report);
            } else {
                check_absent(cx, deployer, (&reference, namespace), report);
            }
        }
    }
}

fn check_absent(
    cx: &Context,
    deployer: &Object,
    (reference, namespace): (&Reference, &str),
    report: &mut Report,
) {
    let Reference { kind, name, purpose, entry, .. } = *reference;
    let near = cx.cluster.near_miss_of(reference, cx.gitops()).filter(|near| !near.has_identity_of(deployer));
    let removed = cx.removed(kind, name).find(|old| old.namespace() == Some(namespace));
    let unlisted = cx.cluster.unlisted_provider(kind, entry.get("name"), name, Some(namespace));
    // Anything may make a Secret or a workload, but only a manifest makes one of Flux's own objects.
    let input_has_all =
        kinds::is_of_flux(kind) && cx.cluster.input_would_define_flux_object(reference, cx.gitops());
    // Suggest a merely similar name only for a deployer that is itself deployed, and only if no other
    // deployer uses the same reference. Otherwise the object may well be defined elsewhere.
    let is_odd_one_out = || {
        cx.bundle.deployed_by.is_some()
            && kinds::is_of_flux(kind)
            && !cx.gitops().has_many_referrers(reference)
    };
    let near = near.or_else(|| {
        (input_has_all || is_odd_one_out())
            .then(|| cx.cluster.resembling(reference, input_has_all))
            .flatten()
            .cloned()
    });
    let near = near.or_else(|| cx.cluster.likely_meant_data(reference));
    let is_certain = cx.cluster.lists_all(kind) && cx.gitops().unseen.is_empty();
    if near.is_none() && unlisted.is_none() && removed.is_none() && !input_has_all && !is_certain {
        return;
    }
    let outcome = if purpose == Purpose::HealthCheck { "never becomes ready" } else { "is never applied" };
    let why = if removed.is_some() { "this change removes" } else { "there is no" };
    let draft = report
        .breaks(format!("{deployer} {outcome}: {why} {} {namespace}/{name}", kind.name))
        .at(entry.get("name"), "it waits for this")
        .only_if((!is_certain).then_some("nothing outside the input creates it"));
    if let Some(object) = unlisted {
        draft.also(object.at("metadata.name"), UNLISTED.0).help(UNLISTED.1);
        return;
    }
    let reads_own_namespace = matches!(purpose, Purpose::Values | Purpose::Variables);
    match near {
        Some(maker) if !maker.is(kind) => draft
            .also(maker.at("metadata.name"), format!("nothing uses the {} that this makes", kind.name))
            .help("give both one name"),
        Some(near) if near.name() != Some(name) => draft
            .also(near.at("metadata.name"), "this has nearly that name")
            .help(format!("write {}", near.name().unwrap_or_default())),
        Some(near) => {
            let other = near.namespace().unwrap_or_default();
            draft.also(near.at("metadata.name"), format!("this one is in {other}")).help(
                if reads_own_namespace {
                    format!("Flux reads it only from {namespace}: create it there too")
                } else {
                    format!("write namespace: {other} beside the name")
                },
            )
        }
        None => draft.help("name one that is deployed, or remove the reference"),
    };
}

fn check_key(cx: &Context, deployer: &Object, reference: &Reference, report: &mut Report) {
    let holder = cx.cluster.named_by(reference).filter(|_| reference.purpose == Purpose::Values);
    let field = reference.entry.get("valuesKey");
    let Some((holder, key)) = holder.zip(field.text_or("values.yaml")) else { return };
    if !config_data::may_have(holder, key) {
        let keys: Vec<_> = config_data::keys(holder).collect();
        report
            .breaks(format!("{deployer} is never applied: {holder} has no key {key}"))
            .at(field.or(reference.entry.get("name")), "it takes its values from this")
            .also(config_data::holder(holder), "these are its keys")
            .help(format!(
                "as valuesKey, {}",
                text::pick_one_of(text::nearest(key, keys.iter().copied()), &keys)
            ));
    }
}
