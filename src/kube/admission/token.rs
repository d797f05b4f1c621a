//! How an injector that needs a ServiceAccount token can get one while the automatic one is off.

use super::Injector;
use crate::kube::workload::Pod;
use crate::manifest::{Answer, same_text};
use crate::text::wildcard_match;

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
    pub fn finds_other_token(&self, pod: Pod) -> Answer {
        let named = self.token_volume_annotation.iter().map(|key| {
            let volumes = pod.spec.get("volumes").items().filter_map(|volume| volume.get("name").raw());
            pod.annotation(key)
                .raw()
                .map_or(Answer::No, |named| Answer::any(volumes.map(|name| same_text(name, named))))
        });
        let mounts = || pod.containers().flat_map(|container| container.get("volumeMounts").items());
        let mounted = self.token_mount_path.iter().flat_map(|pattern| {
            mounts()
                .map(|mount| mount.get("mountPath").text().map(|path| wildcard_match(pattern, path)).into())
        });
        let found = Answer::any(named.chain(mounted));
        if pod.spec.object().is_fragment() { found.or(Answer::Unknown) } else { found }
    }
}
