use foldhash::HashSet;

use crate::cluster::{NamespaceSign, destination};
use crate::finding::{Remedy, Report, Severity};
use crate::kube::kinds;
use crate::kube::resources::is_namespaced;
use crate::manifest::{BundleKind, Field, Object};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    // A release's namespace is reported on its deployer, and a root that wasn't rendered may still set
    // another.
    let is_a_release = cx.bundle.kind == BundleKind::Helm && cx.bundle.deployed_by.is_some();
    if is_a_release || cx.bundle.kind == BundleKind::Unrendered {
        return;
    }
    let mut seen = HashSet::default();
    for object in cx.bundle.objects().iter().filter(|object| !object.is_fragment()) {
        let is_local = !object.at("spec.kubeConfig").is_set() && !is_sent_elsewhere(object);
        let target = destination(object).filter(|_| is_local && has_a_chart(object)).map(|(field, _)| field);
        let own = object.known_namespace().filter(|_| lives_in_one(cx, object));
        let own = own.map(|name| (name, object.at("metadata.namespace")));
        for (name, field) in own.into_iter().chain(target.and_then(|field| Some((field.text()?, field)))) {
            if !name.is_empty() && seen.insert(name) && !cx.cluster.may_have_namespace(name) {
                check_absent(cx, name, field, report);
            }
        }
    }
}

fn lives_in_one(cx: &Context, object: &Object) -> bool {
    cx.cluster.is_namespaced_by_crd(object).unwrap_or_else(|| !is_namespaced(object).is_no())
}

fn has_a_chart(deployer: &Object) -> bool {
    !deployer.is(kinds::ARGO_APPLICATION)
        || crate::kube::gitops::sources_of(deployer).iter().all(|it| it.get("chart").is_set())
}

fn is_sent_elsewhere(deployer: &Object) -> bool {
    let target = deployer.at("spec.destination");
    let is_here = |it: &str| it == "in-cluster" || it.contains("kubernetes.default");
    target.is_set() && !target.get("server").or(target.get("name")).text().is_some_and(is_here)
}

fn check_absent(cx: &Context, name: &str, field: Field, report: &mut Report) {
    let (object, signs) = (field.object(), cx.cluster.signs_against_namespace(name));
    let deleted = cx.removed(kinds::NAMESPACE, name).next();
    if signs.is_empty() && deleted.is_none() {
        return;
    }
    let near = signs
        .iter()
        .find_map(|sign| if let NamespaceSign::Misspelt(near) = sign { Some(*near) } else { None });
    let is_certain = matches!(signs.first(), Some(NamespaceSign::NotInSnapshot))
        && cx.cluster.has_rendered_all_folders()
        && cx.bundle.kind != BundleKind::Helm;
    let by_argo = [Some(object), cx.bundle.deployed_by.as_ref()]
        .into_iter()
        .flatten()
        .any(|it| it.is(kinds::ARGO_APPLICATION));
    let help = match near {
        Some(near) => format!("write {near}"),
        None if by_argo => {
            "add the Namespace, or CreateNamespace=true to the syncOptions of the Application that goes there"
                .to_owned()
        }
        None => "add the Namespace, or name one that exists".to_owned(),
    };
    // A namespace that is in use already was evidently made by hand.
    let deployer = Some(object).filter(|it| destination(it).is_some()).or(cx.bundle.deployed_by.as_ref());
    let created_it =
        deployer.and_then(|it| destination(cx.old_version(it)?.object)).is_some_and(|(_, creates)| creates);
    let is_new = cx.has_history() && (created_it || !cx.is_deployed(object));
    let is_a_note = matches!(signs[..], [NamespaceSign::CreatesTheOthers]) && deleted.is_none() && !is_new;
    report
        .add(
            if is_a_note { Severity::Note } else { Severity::Error },
            format!("{object} can't be deployed: nothing creates the namespace {name}"),
        )
        .at(field, "the API server refuses what is sent here")
        .also_each(deleted.map(|old| (old.at("metadata.name").place(), "this change deletes it".to_owned())))
        .only_if((!is_certain).then(|| {
            format!("nothing outside the input creates {name} (a snapshot in --facts would settle it)")
        }))
        .help(help)
        .fix(Remedy::guess(field, near));
}
