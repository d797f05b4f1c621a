//! Which distribution a cluster is.

use super::Surroundings;
use crate::config::Platform;
use crate::manifest::Object;

impl Surroundings<'_> {
    /// Whether the config says OpenShift, or says nothing while some object belongs to it.
    pub fn seems_openshift(&self) -> bool {
        let cluster = self.cluster;
        if let Some(platform) = cluster.settings.and_then(|settings| settings.platform) {
            return platform == Platform::OpenShift;
        }
        let belongs = |object: &Object| {
            object.group().ends_with(".openshift.io")
                || object.namespace().is_some_and(|name| name.starts_with("openshift-"))
        };
        let mut objects = cluster.facts.objects().iter().chain(cluster.input.objects());
        *cluster.has_openshift_objects.get_or_init(|| objects.any(belongs))
    }
}
