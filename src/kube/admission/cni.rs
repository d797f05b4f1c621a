//! A mesh's CNI plugin, which redirects a pod's traffic before any container runs.

use serde::Deserialize;

use crate::kube::workload::Container;
use crate::manifest::{Field, Object};
use crate::text::{OneOrMany, wildcard_match};
use crate::yaml;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Cni {
    /// The name of its DaemonSet.
    pub daemon_set: String,
    /// The proxy's user, whose traffic isn't redirected.
    pub proxy_user: i64,
    /// Only that user bypasses the proxy, and not the group of the same number.
    #[serde(default)]
    redirects_group: bool,
    /// Annotations that exempt some outbound traffic. The first takes a list of ports.
    pub exemptions: OneOrMany,
    /// The setting with which the injector leaves redirection to the plugin.
    used_if: Option<CniSwitch>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct CniSwitch {
    /// The name of a ConfigMap, which may hold `*`.
    config_map: String,
    /// Its key that holds YAML or JSON.
    key: String,
    /// Dotted paths in that text, of which one must be true.
    paths: OneOrMany,
}

impl Cni {
    /// Whether `container` may run as the proxy's user or group, and so bypass the proxy.
    pub fn may_spare(&self, container: Container) -> bool {
        let may_be_proxy = |key| {
            container.security_setting(key).or_default(Field::int, -1).is_none_or(|id| id == self.proxy_user)
        };
        may_be_proxy("runAsUser") || (!self.redirects_group && may_be_proxy("runAsGroup"))
    }

    /// Whether `config_map` tells the injector to use the plugin. `None` if it doesn't say. Without the
    /// plugin, the injector adds an init container of its own, and the plugin skips such a pod.
    pub fn is_used_by(&self, config_map: &Object) -> Option<bool> {
        let switch = self.used_if.as_ref()?;
        config_map.name().filter(|name| wildcard_match(&switch.config_map, name))?;
        let tree = yaml::parse(config_map.at("data").get(&switch.key).raw()?).into_iter().next()?.ok()?;
        let value = |path: &str| path.split('.').try_fold(tree.root(), |node, key| node.get(key))?.as_bool();
        switch.paths.iter().filter_map(value).max()
    }
}
