//! Which object the API server refuses for a field: the one that holds it, or one made from that.

use crate::kube::Version;
use crate::kube::features::Feature;
use crate::kube::workload::Workload;
use crate::manifest::{Field, Object, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Itself,
    Pods,
    Claims,
    Jobs,
}

impl Subject {
    /// The object that is refused for an invalid value in `field`. `None` where `version` validates
    /// nothing: in some label selectors, and in a volume that a claim template replaces.
    pub fn refused_for(field: Field, version: Version) -> Option<Self> {
        let (object, route) = (field.object(), field.place().route().0);
        let keys: Vec<_> = route
            .iter()
            .filter_map(|step| match step {
                Step::Key(key) => Some(key.as_str()),
                Step::Item { .. } => None,
            })
            .collect();
        let unless = |feature, made| if version.has(feature) { Self::Itself } else { made };
        Some(match (object.group(), object.kind(), &keys[..]) {
            _ if is_unchecked_selector(object, &keys, &route, version) => return None,
            ("apps", "StatefulSet", ["spec", rest @ ..]) => match rest {
                ["template", "spec", "volumes", ..] if is_in_replaced_volume(object, &route) => return None,
                ["serviceName"] => unless(Feature::ChecksStatefulSetService, Self::Pods),
                ["template", "metadata", ..]
                | ["template", "spec", "restartPolicy" | "activeDeadlineSeconds"] => Self::Itself,
                ["volumeClaimTemplates", "metadata", "labels" | "annotations", _, ..] => Self::Claims,
                // A claim template's name is also that of a volume in each pod.
                ["template", ..] | ["volumeClaimTemplates", "metadata", ..] => {
                    unless(Feature::ChecksStatefulSetTemplates, Self::Pods)
                }
                ["volumeClaimTemplates", ..] => unless(Feature::ChecksStatefulSetTemplates, Self::Claims),
                _ => Self::Itself,
            },
            ("apps", "StatefulSet", ["metadata", "name"])
                if field.raw().is_some_and(crate::kube::names::is_dns_subdomain) =>
            {
                unless(Feature::ChecksStatefulSetName, Self::Pods)
            }
            ("batch", "CronJob", ["spec", "jobTemplate", "metadata", ..]) => Self::Jobs,
            _ => Self::Itself,
        })
    }

    /// For an invalid value in a pod's spec. No server validates the template of a custom kind.
    pub fn refused_for_pod(workload: &Workload, version: Version) -> Self {
        if workload.kind.is_built_in() {
            Self::refused_for(workload.pod.spec, version).unwrap_or(Self::Itself)
        } else {
            Self::Pods
        }
    }

    /// The refused object in words, to start a sentence.
    pub fn of(self, object: &Object) -> String {
        match self {
            Self::Itself => object.to_string(),
            Self::Pods => format!("every pod of {object}"),
            Self::Claims => format!("every claim of {object}"),
            Self::Jobs => format!("every Job of {object}"),
        }
    }
}

/// A StatefulSet's claim replaces the volume of its name before validation.
pub fn is_replaced_volume(volume: Field) -> bool {
    let (object, name) = (volume.object(), volume.get("name"));
    let mut claims = object.at("spec.volumeClaimTemplates").items();
    object.kind() == "StatefulSet"
        && name.is_set()
        && claims.any(|it| it.at("metadata.name").same_value(name))
}

fn is_in_replaced_volume(stateful_set: &Object, route: &[Step]) -> bool {
    let [_, _, _, _, Step::Item { index, .. }, ..] = route else { return false };
    stateful_set
        .as_written()
        .at("spec.template.spec.volumes")
        .items()
        .nth(*index)
        .is_some_and(is_replaced_volume)
}

fn is_unchecked_selector(object: &Object, keys: &[&str], route: &[Step], version: Version) -> bool {
    let is_of_spread = keys.windows(2).any(|pair| pair == ["topologySpreadConstraints", "labelSelector"]);
    // These controllers' own selectors are also parsed, which always checked their values.
    let is_parsed = matches!(object.kind(), "Deployment" | "ReplicaSet" | "StatefulSet")
        && keys.starts_with(&["spec", "selector"]);
    let is_value = keys.ends_with(&["matchExpressions", "values"])
        && matches!(route.last(), Some(Step::Item { .. }))
        && !is_parsed;
    (is_of_spread && !version.has(Feature::ChecksSpreadSelector))
        || (is_value && !version.has(Feature::ChecksSelectorValues))
}
