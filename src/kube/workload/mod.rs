//! Every kind that makes pods, seen the same way.

mod account;
pub mod arguments;
mod container;
mod dns;
mod env;
mod image;
pub mod image_grammar;
mod index;
mod kind;
mod listening;
mod mounts;
mod pod;
mod probes;
mod programs;
mod projection;
mod quorum;
mod read_once;
mod references;
mod replicas;
mod restart;
mod rollout;
mod script;
mod selected;
mod service_links;
mod token;

use std::sync::OnceLock;

pub use account::SoleField;
pub use container::Container;
pub use dns::{ADDRESS, NOT_DIALLED};
pub use env::{SecretUse, Variable};
pub use image::Image;
pub use index::{PodIndex, Pods};
pub use kind::WorkloadKind;
pub use listening::{Listener, is_loopback};
pub use mounts::Mount;
pub use pod::{Pod, Request, requested};
pub use probes::Probe;
pub use references::{Reference, Referents, Via};
pub use replicas::Replicas;
pub use rollout::{Amount, Rollout};
pub use script::Script;
pub use selected::{Search, Selected};

use super::autoscaler::Autoscaler;
use super::scheduling::Placement;
use super::{Labels, kinds};
use crate::manifest::{Bundle, Field, Object};

pub struct Workload<'a> {
    pub object: &'a Object,
    pub kind: WorkloadKind,
    pub pod: Pod<'a>,
    scaler: Option<Autoscaler<'a>>,
    is_idle: OnceLock<bool>,
    pod_labels: OnceLock<Labels>,
    placement: OnceLock<Placement<'a>>,
}

impl<'a> Workload<'a> {
    pub fn all(bundle: &'a Bundle) -> Vec<Self> {
        let scalers = replicas::AutoscalerIndex::of(bundle);
        let workloads = bundle.objects().iter().filter_map(|object| Self::of(object, bundle));
        workloads.map(|workload| Self { scaler: scalers.of_target(workload.object), ..workload }).collect()
    }

    /// `None` for other kinds, and for a workload whose pod template isn't in `bundle`.
    pub fn of(object: &'a Object, bundle: &'a Bundle) -> Option<Self> {
        let kind = WorkloadKind::of(object)?;
        let template = match object.at("spec.workloadRef.name").raw() {
            Some(name) if kind == WorkloadKind::ArgoRollout => {
                bundle.resolve(kinds::DEPLOYMENT, name, object).one()?.at("spec.template")
            }
            _ => kind.template(object),
        };
        Self::with_template(object, kind, template)
    }

    /// `None` for other kinds, and for a workload with no pod template of its own.
    pub fn alone(object: &'a Object) -> Option<Self> {
        let kind = WorkloadKind::of(object)?;
        Self::with_template(object, kind, kind.template(object))
    }

    fn with_template(object: &'a Object, kind: WorkloadKind, template: Field<'a>) -> Option<Self> {
        let pod = Pod { metadata: template.get("metadata"), spec: template.get("spec") };
        pod.spec.node()?.is_map().then(|| Self {
            object,
            kind,
            pod,
            scaler: None,
            is_idle: OnceLock::new(),
            pod_labels: OnceLock::new(),
            placement: OnceLock::new(),
        })
    }

    pub fn is_kind_of(object: &Object) -> bool {
        WorkloadKind::of(object).is_some()
    }

    /// Whether `object` is a workload that lacks what any cluster would demand, as a patch does.
    pub fn is_partial(object: &Object) -> bool {
        WorkloadKind::of(object).is_some_and(|kind| {
            let containers = kind.template(object).at("spec.containers");
            let lacks_selector = object.group() == "apps" && !object.at("spec.selector").is_set();
            lacks_selector
                || !containers.is_set()
                || containers.items().any(|item| !item.get("image").is_set())
        })
    }

    /// The template's labels, with those that the controller adds.
    pub fn pod_labels(&self) -> &Labels {
        self.pod_labels.get_or_init(|| {
            let mut labels = Labels::of(self.pod.metadata.get("labels"));
            for key in self.kind.revision_labels().iter().chain(self.kind.instance_labels()) {
                labels.set_to_some_value(key);
            }
            for key in self.kind.name_labels() {
                labels.set_default(key, self.object.name().unwrap_or_default());
            }
            labels
        })
    }

    /// The steps from the object to a field of its pod's `spec`.
    pub fn pod_path<'s>(&self, within: &[&'s str]) -> Vec<&'s str> {
        [self.kind.template_path(), &["spec"], within].concat()
    }

    /// The mapping that holds the pod's `metadata` and `spec`.
    pub fn template(&self) -> Field<'a> {
        self.kind.template(self.pod.spec.object())
    }

    pub fn labels_field(&self) -> Field<'a> {
        self.pod.metadata.get("labels")
    }

    /// Whether the workload is a Job that its TTL or its deploy tool removes once it has finished.
    pub fn is_deleted_when_done(&self) -> bool {
        let policies = ["helm.sh/hook-delete-policy", "argocd.argoproj.io/hook-delete-policy"];
        let mut policies = policies.iter().filter_map(|key| self.object.annotation(key).raw());
        self.kind == WorkloadKind::Job
            && (self.object.at("spec.ttlSecondsAfterFinished").is_set()
                || policies.any(|policy| policy.to_lowercase().contains("succeeded")))
    }

    pub fn placement(&self) -> &Placement<'a> {
        self.placement.get_or_init(|| Placement::of(self))
    }

    /// The metadata around the pod template, which pods don't inherit. Knative hands some of it down.
    pub fn outer_metadata(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let paths: &[&str] = match self.kind {
            WorkloadKind::Pod | WorkloadKind::KnativeService => &[],
            WorkloadKind::CronJob => &["metadata", "spec.jobTemplate.metadata"],
            _ => &["metadata"],
        };
        let object = self.object;
        paths.iter().map(move |path| object.at(path))
    }

    /// Whether it is scaled to zero, and so makes no pods.
    pub fn is_idle(&self) -> bool {
        *self.is_idle.get_or_init(|| self.replicas().is_some_and(|replicas| replicas.most == 0))
    }

    /// The pod's volumes, or the claim templates that become volumes of a StatefulSet's pods.
    pub fn volume_lists(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let claims = self.object.at("spec.volumeClaimTemplates");
        let claims = (self.kind == WorkloadKind::StatefulSet).then_some(claims);
        [self.pod.spec.get("volumes")].into_iter().chain(claims)
    }

    /// The `spec` of each claim that is made for its pods, from a claim template or an ephemeral volume.
    pub fn claim_specs(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let volumes = self.volume_lists().flat_map(Field::items);
        volumes
            .map(|item| item.get("spec").or(item.at("ephemeral.volumeClaimTemplate.spec")))
            .filter(|spec| spec.is_set())
    }

    /// "Pod shop/web", or "every pod of Deployment shop/web".
    pub fn pods_in_words(&self) -> String {
        match self.kind {
            WorkloadKind::Pod => self.object.to_string(),
            _ => format!("every pod of {}", self.object),
        }
    }
}
