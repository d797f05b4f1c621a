use foldhash::HashMap;

use crate::finding::Report;
use crate::kube::apply::Basis;
use crate::kube::kinds;
use crate::manifest::Object;
use crate::rules::Context;
use crate::schema::Definition;

pub fn check(cx: &Context, report: &mut Report) {
    let mut definitions: HashMap<_, Vec<&Object>> = HashMap::default();
    for crd in cx.bundle.of_kind(kinds::CRD) {
        definitions.entry(Definition(crd).defines()).or_default().push(crd);
    }
    if definitions.is_empty() {
        return;
    }
    // Helm 3 and 4 look kinds up alike.
    let plan = &cx.plans()[0];
    if plan.basis == Basis::Guessed && !plan.is_helm() {
        return;
    }
    for instance in cx.bundle.objects().iter().filter(|object| !object.is_fragment()) {
        let key = Some((instance.group(), instance.kind()));
        let is_missed = |crds: &Vec<&Object>| crds.iter().all(|crd| plan.misses_definition(crd, instance));
        if !definitions.get(&key).is_some_and(is_missed) {
            continue;
        }
        // One finding for each CRD is enough, as one change fixes all of its instances.
        let Some(&[crd, ..]) = definitions.remove(&key).as_deref() else { continue };
        if cx.is_deployed(crd) || cx.is_deployed(instance) || cx.bundle.are_alternatives(crd, instance) {
            continue;
        }
        let (deploy, condition, help) = if plan.is_helm() && crd.root().place().is_foreign() {
            let condition = "Helm installs it, and nothing applies what `helm template` gives";
            let help = format!("install {instance} in a later release");
            ("every install", cx.bundle.deployed_by.is_none().then_some(condition), help)
        } else if plan.is_helm() {
            let help = "move the CRD to the chart's crds/ folder, which Helm never upgrades, or to an earlier release";
            ("every install", None, help.to_owned())
        } else {
            let name = crd.name().unwrap_or_default();
            let help = format!(
                "apply the CRD in an earlier step, then:\nkubectl wait --for=condition=Established crd/{name}"
            );
            ("the first apply", Some("the cluster lacks the CRD (the CRD in --facts would settle it)"), help)
        };
        report
            .breaks(format!("{deploy} fails: the kind of {instance} is looked up before its CRD is created"))
            .at(instance.at("kind"), "the cluster doesn't know this kind yet")
            .also(crd.at("spec.names.kind"), "it is defined in the same deploy")
            .only_if(condition)
            .help(help);
    }
}
