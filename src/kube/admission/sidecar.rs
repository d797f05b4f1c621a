//! The container that an injector adds, and what chooses its kind.

use std::sync::LazyLock;

use serde::Deserialize;

use super::controller::{Controller, Setting};
use super::native_values::NativeValues;
use super::switches::{Switches, is_any_on, switch_for};
use super::{Cni, Injector, Mode, Subject};
use crate::kube::Version;
use crate::kube::workload::{Pod, Workload};
use crate::manifest::{Field, Object};
use crate::text::OneOrMany;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Sidecar {
    /// The annotation that asks for it, if not every injected pod gets it.
    added_by: Option<String>,
    /// Its name, for a pod that was injected ahead of time and so holds it already.
    container: Option<String>,
    /// Whether it is an ordinary container in every version, unless something asks otherwise.
    #[serde(default)]
    pub ordinary_by_default: bool,
    /// The major and minor version of Kubernetes before which it is ordinary by default.
    native_from_kubernetes: Option<[u32; 2]>,
    /// Annotations that choose a native sidecar with "true", and an ordinary one with "false".
    #[serde(default)]
    native_annotations: OneOrMany,
    /// The version that those annotations need, in words.
    native_annotations_need: Option<String>,
    /// Newer annotations that win over those, the strongest first, even from the namespace.
    #[serde(default)]
    overridden_by: OneOrMany,
    /// How the values of all those annotations are read.
    native_values: Option<NativeValues>,
    /// Those annotations, and the plugin's exemptions, have no effect on a namespace.
    #[serde(default)]
    pod_only: bool,
    /// Pod annotations with which it is left out, or can be told to exit.
    #[serde(default)]
    ends_with: Switches,
    /// The same on the namespace, for a pod that lacks the key.
    #[serde(default)]
    namespace_ends_with: Switches,
    /// What to write so that a Job can complete.
    pub job_help: Option<String>,
    /// The Deployment whose version and settings choose the kind of sidecar.
    controller: Option<Controller>,
    /// The ConfigMap that chooses the kind of sidecar.
    config_map: Option<Setting>,
    /// The mesh's CNI plugin, which redirects traffic before any container runs.
    pub cni: Option<Cni>,
}

/// The annotation with which a pod, or its namespace, chooses the kind of sidecar.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    key: &'a str,
    pub mode: Mode<Field<'a>>,
}

impl Injector {
    /// The label or annotation that gets the pod this injector's sidecar.
    pub fn sidecar_opt_in<'a>(&self, subject: &Subject<'a>) -> Option<Field<'a>> {
        let sidecar = self.sidecar.as_ref()?;
        match &sidecar.added_by {
            _ if sidecar.written_in(subject.pod).is_some() => self.request(subject, None),
            Some(key) if self.independent_keys => self.opt_in_like(subject, key),
            Some(key) => self.opt_in(subject).and(Some(subject.pod.annotation(key))).filter(|it| it.is_set()),
            None => self.opt_in(subject),
        }
    }
}

impl Sidecar {
    /// The name of the sidecar among the pod's own ordinary containers.
    pub fn written_in<'a>(&self, pod: Pod<'a>) -> Option<Field<'a>> {
        let name = self.container.as_deref()?;
        pod.containers().map(|it| it.get("name")).find(|it| it.raw() == Some(name))
    }

    /// The annotation to write for a native sidecar, in place of the present `choice`.
    pub fn how_to_go_native(&self, choice: Option<Choice>) -> Option<String> {
        if let Some(Choice { key, .. }) = choice.filter(|it| self.overridden_by.contains(it.key)) {
            return Some(format!("{key}: \"true\""));
        }
        let key = self.native_annotations.iter().next()?;
        let since = self.native_annotations_need.as_ref().map(|version| format!("  # needs {version}"));
        Some(format!("{key}: \"true\"{}", since.unwrap_or_default()))
    }

    pub fn choice<'a>(&'a self, subject: &Subject<'a>) -> Option<Choice<'a>> {
        let newer = self.overridden_by.iter().find_map(|key| self.first_of(subject, &[key]));
        let (key, field) =
            newer.or_else(|| self.first_of(subject, &Vec::from_iter(self.native_annotations.iter())))?;
        let mode = match field.text().map_or(Some(true), |text| self.values().is_native(text)) {
            Some(true) => Mode::MayBeNative,
            Some(false) => Mode::Ordinary(field),
            None => Mode::Default,
        };
        Some(Choice { key, mode })
    }

    /// The first Kubernetes version on which the sidecar may be native by default.
    pub fn native_from_kubernetes(&self) -> Option<Version> {
        self.native_from_kubernetes.map(|[_, minor]| Version { minor })
    }

    pub fn may_end(&self, subject: &Subject) -> bool {
        let own = subject.pod.metadata.get("annotations");
        let is_overridden =
            own.entries().any(|(key, _)| switch_for(&self.namespace_ends_with, key).is_some());
        let by_namespace = |it: &&Object| is_any_on(it.at("metadata.annotations"), &self.namespace_ends_with);
        is_any_on(own, &self.ends_with) || (!is_overridden && subject.namespace.iter().any(by_namespace))
    }

    /// Whether an annotation keeps some of the pod's outbound traffic from the proxy.
    pub fn has_exemption(&self, subject: &Subject) -> bool {
        let keys: Vec<_> = self.cni.iter().flat_map(|cni| cni.exemptions.iter()).collect();
        self.first_of(subject, &keys).is_some()
    }

    /// Whether a setting of the injector's controller can make sidecars native.
    pub fn can_be_set_native(&self) -> bool {
        self.controller.as_ref().is_some_and(Controller::describes_native_setting)
    }

    /// The mode that each of the injector's own Deployments and ConfigMaps among these chooses.
    pub fn modes<'a>(
        &self,
        deployments: &[Workload<'a>],
        config_maps: impl Iterator<Item = &'a Object>,
    ) -> Vec<Mode<Field<'a>>> {
        let controller =
            self.controller.as_ref().filter(|_| !self.ordinary_by_default || self.can_be_set_native());
        let by_controller =
            deployments.iter().filter_map(|it| Some(controller?.mode(controller?.container_of(it)?)));
        by_controller.chain(config_maps.filter_map(|it| self.config_map.as_ref()?.mode(it))).collect()
    }

    /// The controller's image, if all of its revisions are too old to read a pod's choice.
    pub fn image_ignoring_annotations<'a>(&self, deployments: &[Workload<'a>]) -> Option<Field<'a>> {
        let controller = self.controller.as_ref()?;
        let mut containers = deployments.iter().filter_map(|it| controller.container_of(it));
        let image = containers.clone().next()?.field.get("image");
        containers.all(|it| controller.ignores_annotations(it)).then_some(image)
    }

    /// The values that the injector acts on, if it reads the annotation `key` on a namespace.
    pub(super) fn namespace_setting(&self, key: &str) -> Option<&OneOrMany> {
        static ANY: LazyLock<OneOrMany> = LazyLock::new(|| "*".into());
        let is_choice = self.native_annotations.contains(key) || self.overridden_by.contains(key);
        let is_exemption = self.cni.as_ref().is_some_and(|cni| cni.exemptions.contains(key));
        let inherited = if is_choice { Some(&self.values().ordinary) } else { is_exemption.then_some(&*ANY) };
        inherited.filter(|_| !self.pod_only).or_else(|| switch_for(&self.namespace_ends_with, key))
    }

    fn values(&self) -> &NativeValues {
        NativeValues::or_default(self.native_values.as_ref())
    }

    /// The first of these annotations on the pod, or else on its namespace where that counts.
    fn first_of<'a, 'k>(&self, subject: &Subject<'a>, keys: &[&'k str]) -> Option<(&'k str, Field<'a>)> {
        let namespace = subject.namespace.iter().filter(|_| !self.pod_only).map(|it| it.at("metadata"));
        let holders = [subject.pod.metadata].into_iter().chain(namespace);
        let mut fields =
            holders.flat_map(|holder| keys.iter().map(move |key| (*key, holder.get("annotations").get(key))));
        fields.find(|(_, field)| field.is_set())
    }
}
