//! The ServiceAccount token, whose mount also creates a pod's `volumes` and `volumeMounts`.

use super::Workload;
use crate::manifest::{Field, Object};

impl<'a> Workload<'a> {
    /// The field that turns the token off. The pod's own overrides its ServiceAccount's.
    pub fn token_switched_off_by(&self, account: impl FnOnce() -> Option<&'a Object>) -> Option<Field<'a>> {
        let own = self.pod.spec.get("automountServiceAccountToken");
        let deciding =
            if own.is_absent().is_yes() { account()?.at("automountServiceAccountToken") } else { own };
        (deciding.bool() == Some(false)).then_some(deciding)
    }

    /// The API drops an empty list. A StatefulSet's claim templates become volumes.
    pub fn lacks_volumes(&self) -> bool {
        self.volume_lists().all(|list| list.is_empty().is_yes())
    }

    pub fn container_without_mounts(&self) -> Option<Field<'a>> {
        self.pod.containers().find(|container| container.get("volumeMounts").is_empty().is_yes())
    }
}
