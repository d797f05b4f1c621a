use std::cell::OnceCell;

use foldhash::HashSet;

use crate::finding::{Remedy, Report};
use crate::kube::kinds;
use crate::kube::links::Link;
use crate::kube::near_miss::{NameMiss, NearNames};
use crate::manifest::{BundleKind, Object};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    // Generators and renames have yet to run on a root that wasn't rendered.
    if cx.bundle.kind == BundleKind::Unrendered {
        return;
    }
    let links = Link::all(cx.bundle, cx.workloads());
    let (near, mut reported) = (OnceCell::new(), HashSet::default());
    for link in links.iter().filter(|link| link.name.text().is_some() && !link.name.object().is_fragment()) {
        let (referrer, kind, name) = (link.name.object(), link.kind.name, link.target());
        let Some(failure) = link.failure.filter(|_| !cx.cluster.may_provide(link)) else { continue };
        if !reported.insert((referrer.key(), kind, name)) {
            continue;
        }
        let deleted = cx.removed(link.kind, name).find(|old| !old.is_in(link.namespace).is_no());
        let mut condition =
            format!("nothing outside the input creates {kind} {name} (--facts would settle it)");
        let (other_end, help) = match deleted {
            Some(old) => {
                condition = "the deploy prunes it, or the cluster is a new one".to_owned();
                (
                    Some((old, "this change deletes it")),
                    format!("keep the {kind}, or remove this reference too"),
                )
            }
            None if cx.cluster.has_live(link) => continue,
            None => match near.get_or_init(|| NearNames::of(cx.bundle, &links)).find(link) {
                // The rule about bindings says more of that.
                Some((_, NameMiss::OtherNamespace)) if link.kind == kinds::ROLE => continue,
                Some((object, miss)) => explain(object, &miss),
                None if cx.cluster.is_strict("missing-reference") => {
                    (None, format!("add the {kind}, or pass it with --facts if the cluster has it"))
                }
                None => continue,
            },
        };
        let draft = report
            .breaks(format!("{referrer} {failure}: nothing provides the {kind} {name}"))
            .at(link.name, format!("no {kind} has this name here"))
            .also_each(
                other_end.map(|(object, label)| (object.at("metadata.name").place(), label.to_owned())),
            )
            .only_if([condition])
            .help(help);
        draft.fix(Remedy::guess(
            link.name,
            other_end.and_then(|(near, _)| near.name()).filter(|near| *near != name),
        ));
    }
}

fn explain<'a>(object: &'a Object, miss: &NameMiss) -> (Option<(&'a Object, &'static str)>, String) {
    let (label, help) = match miss {
        NameMiss::Misspelt => {
            ("this one is nearly it", format!("write {}", object.name().unwrap_or_default()))
        }
        NameMiss::OtherNamespace => (
            "this one is in another namespace, where nothing uses it",
            format!("put {object} in the namespace of what uses it"),
        ),
        NameMiss::Unhashed => (
            "Kustomize added a hash to this name, and not to the reference",
            "give the generator and the workload one namespace, in the same kustomization".to_owned(),
        ),
    };
    (Some((object, label)), help)
}
