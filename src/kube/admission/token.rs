//! How an injector that needs a ServiceAccount token can get one while the automatic one is off.

use serde::Deserialize;

use super::switches::is_any_on;
use super::{Injector, Injectors, Subject};
use crate::kube::workload::Pod;
use crate::manifest::{Answer, Field, same_text};
use crate::text::wildcard_match;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) enum VolumeCheck {
    /// Any volume of the pod.
    Present,
    /// A projected volume with a `serviceAccountToken` source.
    ProjectedToken,
}

impl Injector {
    /// What to write, with the automatic token kept off where the injector allows that.
    pub fn how_to_give_token(&self) -> String {
        const VOLUME: &str = "volumes:\n  - name: injector-token\n    projected:\n      sources:\n        - serviceAccountToken: {path: token}\n        - configMap: {name: kube-root-ca.crt}";
        let lead = "keep the automatic token off, and give the injector one of its own:";
        match (&self.token_volume_annotation, &self.token_mount_path) {
            (Some(key), _) => format!("{lead}\nannotations:\n  {key}: injector-token\n{VOLUME}"),
            (None, Some(path)) if !path.contains('*') => {
                format!(
                    "{lead}\n{VOLUME}\nvolumeMounts:  # in one container\n  - {{name: injector-token, mountPath: {path}}}"
                )
            }
            _ => "switch the token on for this pod:\nautomountServiceAccountToken: true".to_owned(),
        }
    }

    /// Whether the pod offers a token in another way that this injector takes.
    pub fn finds_other_token(&self, subject: &Subject, others: Injectors) -> Answer {
        let pod = subject.pod;
        if self.refused_token_volume(pod).is_some() {
            return Answer::No;
        }
        let mounts = || pod.containers().flat_map(|container| container.get("volumeMounts").items());
        let mounted = self.token_mount_path.iter().flat_map(|pattern| {
            mounts()
                .map(|mount| mount.get("mountPath").text().map(|path| wildcard_match(pattern, path)).into())
        });
        let found = self.has_token_volume(pod).or(Answer::any(mounted));
        let lends_token = |other: &Injector| {
            let paths = self.token_mount_path.as_ref().zip(other.mounts_token_at.as_ref());
            paths.is_some_and(|(pattern, path)| wildcard_match(pattern, path)) && other.may_inject(subject)
        };
        let may_get_one = pod.spec.object().is_fragment()
            || is_any_on(pod.metadata.get("annotations"), &self.token_may_come_with)
            || others.iter().any(lends_token);
        if may_get_one { found.or(Answer::Unknown) } else { found }
    }

    /// The annotation, if it names a volume for which the injector refuses the pod.
    pub fn refused_token_volume<'a>(&self, pod: Pod<'a>) -> Option<Field<'a>> {
        self.token_volume_must_be?;
        let annotation = pod.annotation(self.token_volume_annotation.as_ref()?);
        let is_named = annotation.text().is_some_and(|name| !name.is_empty());
        (is_named && !pod.spec.object().is_fragment() && self.has_token_volume(pod).is_no())
            .then_some(annotation)
    }

    fn has_token_volume(&self, pod: Pod) -> Answer {
        let annotation = self.token_volume_annotation.as_ref().and_then(|key| pod.annotation(key).raw());
        let Some(named) = annotation else { return Answer::No };
        let is_fit = |volume: &Field| {
            self.token_volume_must_be != Some(VolumeCheck::ProjectedToken)
                || volume.at("projected.sources").items().any(|it| it.get("serviceAccountToken").is_set())
        };
        let names = pod.spec.get("volumes").items().filter(is_fit).filter_map(|it| it.get("name").raw());
        Answer::any(names.map(|name| same_text(name, named)))
    }
}
