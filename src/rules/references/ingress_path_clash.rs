use foldhash::{HashMap, HashSet};

use crate::finding::Report;
use crate::kube::kinds;
use crate::kube::routing::{Claim, Ingress};
use crate::manifest::BundleKind;
use crate::rules::Context;

/// How many earlier claims to one path each is compared with, which keeps the work linear.
const RIVALS: usize = 16;

pub fn check(cx: &Context, report: &mut Report) {
    let mut earlier: HashMap<_, Vec<Claim>> = HashMap::default();
    let ingresses = cx.bundle.of_kind(kinds::INGRESS).filter(|it| !it.is_fragment()).filter_map(Ingress::of);
    for ingress in ingresses.filter(|ingress| !ingress.is_set_apart()) {
        let known = cx.cluster.controller_of(ingress);
        let controller = known.as_ref().map(|known| known.value);
        let Some((class, group)) = ingress.class().zip(ingress.address_group(controller)) else { continue };
        let is_nginx = ingress.seems_for_ingress_nginx(controller);
        let (object, mut reported) = (ingress.object, HashSet::default());
        // With neither a class nor a host, it most likely counts on a load balancer of its own.
        for claim in ingress.claims().filter(|claim| is_nginx || !class.is_empty() || !claim.host.is_empty())
        {
            let rivals = earlier.entry((class, group, claim.host, claim.path, claim.path_type)).or_default();
            let rival = rivals.iter().take(RIVALS).copied().find(|rival| {
                let other = rival.entry.object();
                let is_another =
                    other.differs_in_name_from(object) || other.is_in(object.namespace()).is_no();
                // Two ways to publish one Service, each in its own file, are there to choose from.
                let is_variant = cx.bundle.kind == BundleKind::Loose
                    && !other.shares_file_with(object)
                    && claim.shares_service_with(*rival);
                is_another
                    && !is_variant
                    && !other.is_same(object)
                    && !cx.bundle.are_alternatives(other, object)
                    && claim.backend().wanted().is_some()
                    && (is_nginx || !claim.leads_where(*rival))
            });
            rivals.push(claim);
            let Some(rival) = rival.filter(|rival| reported.insert(rival.entry.object().key())) else {
                continue;
            };
            let other = rival.entry.object();
            let mut conditions = match &known {
                Some(known) if is_nginx => known.doubts.clone(),
                Some(known) => vec![format!("{} serves both at one address", known.value)],
                None => vec![
                    "their controller serves both at one address (the IngressClass in --facts may settle it)"
                        .into(),
                ],
            };
            if cx.bundle.kind == BundleKind::Loose && !other.shares_file_with(object) {
                conditions.push("both files are applied to one cluster".into());
            } else if conditions.is_empty() && !other.is_in(object.namespace()).is_yes() {
                conditions.push("one controller watches both namespaces".into());
            }
            let host = if claim.host.is_empty() { "*" } else { claim.host };
            let place = |claim: Claim| claim.entry.get("path").place();
            report
                .breaks(format!("only one of {object} and {other} will serve {host}{}", claim.path))
                .at(place(claim), "this claims the path")
                .also(place(rival), "so does this, in the same class")
                .only_if(conditions)
                .help(if is_nginx {
                    "remove the path from one; or, to split its requests, annotate one with \
                     nginx.ingress.kubernetes.io/canary: \"true\" and a canary-weight"
                } else {
                    "remove the path from one, or give it another host"
                });
        }
    }
}
