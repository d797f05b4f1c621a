//! What any deployer deploys, whichever tool it is for.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::destinations::Destinations;
use super::object_index::{ObjectIndex, Provenance, View};
use super::plan::{Gap, Plan};
use super::{argocd, flux};
use crate::discover::objects::is_deployer;
use crate::kube::gitops::{Purpose, references};
use crate::kube::kinds;
use crate::manifest::Object;

/// One entry for each source, and for each folder that a path with a variable may mean.
pub fn deployed_by(deployer: &Object, input: &Destinations, view: View) -> Vec<Result<Plan, Gap>> {
    let each = |result: Result<Vec<Plan>, Gap>| {
        result.map_or_else(|gap| vec![Err(gap)], |all| all.into_iter().map(Ok).collect())
    };
    let mut all = if deployer.is(kinds::FLUX_KUSTOMIZATION) {
        each(flux::kustomization(deployer, input, view))
    } else if deployer.is(kinds::FLUX_HELM_RELEASE) {
        each(flux::helm_release(deployer, input, view))
    } else if deployer.is(kinds::FLUX_RESOURCE_SET) {
        vec![Ok(flux::resource_set(deployer, view).into_plan(deployer, input))]
    } else if deployer.is(kinds::ARGO_APPLICATION_SET) {
        vec![Ok(argocd::application_set(deployer, input, view).into_plan(deployer, input))]
    } else {
        argocd::application(deployer, input)
    };
    all.iter_mut().flatten().for_each(|plan| plan.deployer = Some(deployer.clone()));
    all
}

/// The files and folders that `deployer` deploys, before any patch or variable is applied. Those of the
/// deployers that it generates count too.
pub fn claims(deployer: &Object, input: &Destinations, depth: usize) -> BTreeSet<PathBuf> {
    const MAX_DEPTH: usize = 2;
    let view = View { index: &ObjectIndex::default(), provenance: &Provenance::default(), facts: &[] };
    let plans: Vec<_> = deployed_by(deployer, input, view).into_iter().flatten().collect();
    let generated = plans.iter().flat_map(Plan::generated).filter(|it| depth < MAX_DEPTH && is_deployer(it));
    let below = generated.flat_map(|object| claims(object, input, depth + 1));
    below.chain(plans.iter().flat_map(|plan| plan.takes.clone())).collect()
}

/// The objects that `deployer` reads from its cluster. `None` stands for one that has not been found, and for
/// a list, which may yet grow.
pub fn inputs<'a>(deployer: &Object, view: View<'a>) -> Vec<Option<&'a Object>> {
    let is_read = |purpose| matches!(purpose, Purpose::Source | Purpose::Values | Purpose::Variables);
    let named =
        references(deployer).into_iter().filter(|it| is_read(it.purpose) && ObjectIndex::holds(it.kind));
    let listed = if deployer.is(kinds::ARGO_APPLICATION_SET) {
        argocd::lists_clusters(deployer).then_some(kinds::SECRET)
    } else {
        deployer.at("spec.inputsFrom").is_set().then_some(kinds::FLUX_INPUT_PROVIDER)
    };
    let listed = listed
        .into_iter()
        .flat_map(|kind| view.list(kind, deployer.namespace()).into_iter().map(Some).chain([None]));
    named.map(|it| view.find(it.kind, it.name, it.namespace)).chain(listed).collect()
}

/// Whether both deploy the same thing in the same way, as one object does in several overlays.
pub fn is_repeat(one: &Object, other: &Object) -> bool {
    one.has_identity_of(other) && one.at("spec").same_value(other.at("spec"))
}
