//! The container that an injector adds, and how a mesh sends traffic to it.

use serde::Deserialize;

use super::Subject;
use super::switches::{Switches, is_any_on};
use crate::kube::workload::{Container, Workload};
use crate::manifest::{Field, Object};
use crate::text::{OneOrMany, wildcard_match};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Sidecar {
    /// Whether it is an ordinary container in every version, unless the pod asks otherwise.
    #[serde(default)]
    pub ordinary_by_default: bool,
    /// Annotations that choose a native sidecar with "true", and an ordinary one with "false".
    #[serde(default)]
    native_annotations: OneOrMany,
    /// The version that those annotations need, in words.
    native_annotations_need: Option<String>,
    /// Pod annotations with which it is left out, or can be told to exit.
    #[serde(default)]
    ends_with: Switches,
    /// What to write so that a Job can complete.
    pub job_help: Option<String>,
    /// The Deployment whose version and settings choose the kind of sidecar.
    controller: Option<Controller>,
    /// The ConfigMap that chooses the kind of sidecar.
    config_map: Option<Setting>,
    /// The mesh's CNI plugin, which redirects traffic before any container runs.
    pub cni: Option<Cni>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Controller {
    /// Its name, which may hold `*`.
    name: String,
    /// The major and minor version from which sidecars are native by default.
    native_from: [u32; 2],
    /// The variable that overrides the default.
    native_variable: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Setting {
    name: String,
    key: String,
    /// The line, under that key, that chooses ordinary sidecars.
    ordinary_line: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Cni {
    /// The name of its DaemonSet.
    pub daemon_set: String,
    /// The proxy's user, whose traffic isn't redirected.
    pub proxy_user: i64,
    /// Annotations that exempt some outbound traffic. The first takes a list of ports.
    pub exemptions: OneOrMany,
}

impl Sidecar {
    /// The annotation to write for a native sidecar.
    pub fn how_to_go_native(&self) -> Option<String> {
        let key = self.native_annotations.iter().next()?;
        let since = self.native_annotations_need.as_ref().map(|version| format!("  # needs {version}"));
        Some(format!("{key}: \"true\"{}", since.unwrap_or_default()))
    }

    /// The annotation with which the pod, or else its namespace, chooses the kind of sidecar.
    pub fn choice<'a>(&self, subject: &Subject<'a>) -> Option<Field<'a>> {
        subject.annotation_among(&self.native_annotations)
    }

    pub fn may_end(&self, subject: &Subject) -> bool {
        is_any_on(subject.pod.metadata.get("annotations"), &self.ends_with)
    }

    /// For each of the mesh's own objects: the field that makes sidecars ordinary, if one does.
    pub fn ordinary_settings<'a>(
        &self,
        deployments: impl Iterator<Item = Workload<'a>>,
        config_maps: impl Iterator<Item = &'a Object>,
    ) -> Vec<Option<Field<'a>>> {
        let mut settings = Vec::new();
        if let Some(controller) = &self.controller {
            let own =
                deployments.filter(|it| wildcard_match(&controller.name, it.object.name().unwrap_or("")));
            settings.extend(own.map(|deployment| controller.ordinary_setting(&deployment)));
        }
        if let Some(Setting { name, key, ordinary_line }) = &self.config_map {
            let texts = config_maps.filter(|it| it.name() == Some(name)).map(|it| it.at("data").get(key));
            settings.extend(
                texts.map(|field| {
                    field.raw()?.lines().any(|line| line.trim() == ordinary_line).then_some(field)
                }),
            );
        }
        settings
    }
}

impl Controller {
    fn ordinary_setting<'a>(&self, deployment: &Workload<'a>) -> Option<Field<'a>> {
        let container = deployment.pod.main_containers().next()?;
        let variables = container.field.get("env").items();
        if let Some(variable) =
            variables.filter(|it| it.get("name").raw() == Some(&self.native_variable)).last()
        {
            return Some(variable.get("value")).filter(|value| value.text() == Some("false"));
        }
        let is_old = container.image()?.release()? < self.native_from.into();
        (is_old && container.field.get("envFrom").is_empty().is_yes()).then(|| container.field.get("image"))
    }
}

impl Cni {
    /// Whether `container` may run as the proxy's user or group, and so bypass it.
    pub fn may_spare(&self, container: Container) -> bool {
        ["runAsUser", "runAsGroup"].iter().any(|key| {
            container.security_setting(key).or_default(Field::int, -1).is_none_or(|id| id == self.proxy_user)
        })
    }
}
