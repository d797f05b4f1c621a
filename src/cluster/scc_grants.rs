//! The service accounts that may use more than OpenShift's restricted SCC.

use std::collections::{HashMap, HashSet};

use crate::kube::kinds;
use crate::manifest::{Bundle, Field, Object, is_placeholder};

const ANY: &str = "*";

/// Namespaces by account name. Either may be [`ANY`].
#[derive(Default)]
pub(super) struct Grants(HashMap<String, HashSet<String>>);

fn or_any(name: Option<&str>) -> &str {
    name.filter(|name| !is_placeholder(name)).unwrap_or(ANY)
}

fn is_restricted(scc: &str) -> bool {
    matches!(scc, "restricted" | "restricted-v2" | "restricted-v3")
}

fn lets_use_an_scc(role: &Object) -> bool {
    role.at("rules").items().any(|rule| {
        let lists = |key, wanted: &str| {
            rule.get(key).strings().any(|name| [wanted, ANY].contains(&or_any(Some(name))))
        };
        let names = rule.get("resourceNames");
        lists("verbs", "use")
            && lists("resources", "securitycontextconstraints")
            && (!names.is_empty().is_no() || !names.strings().all(is_restricted))
    })
}

impl Grants {
    pub fn among(layers: [&Bundle; 2]) -> Self {
        let of_kind = |kind| layers.into_iter().flat_map(move |layer| layer.of_kind(kind));
        let roles = of_kind(kinds::ROLE).chain(of_kind(kinds::CLUSTER_ROLE));
        let granting: HashSet<_> =
            roles.filter(|role| lets_use_an_scc(role)).filter_map(Object::name).collect();
        let may_grant = |role: &str| match role.strip_prefix("system:openshift:scc:") {
            Some(scc) => !is_restricted(scc),
            None => granting.contains(role) || role == "cluster-admin" || role.contains("scc"),
        };
        let mut grants = Self::default();
        for binding in of_kind(kinds::ROLE_BINDING).chain(of_kind(kinds::CLUSTER_ROLE_BINDING)) {
            if binding.at("roleRef.name").raw().is_none_or(may_grant) {
                binding.at("subjects").items().for_each(|subject| grants.add_subject(subject));
            }
        }
        for scc in of_kind(kinds::OPENSHIFT_SCC).filter(|scc| !scc.name().is_some_and(is_restricted)) {
            scc.at("users")
                .strings()
                .chain(scc.at("groups").strings())
                .for_each(|name| grants.add_user_or_group(name));
        }
        grants
    }

    pub fn may_reach(&self, namespace: Option<&str>, account: &str) -> bool {
        let namespace = or_any(namespace);
        let reaches = |namespaces: &HashSet<String>| {
            namespace == ANY || namespaces.contains(namespace) || namespaces.contains(ANY)
        };
        [or_any(Some(account)), ANY].iter().filter_map(|name| self.0.get(*name)).any(reaches)
    }

    fn add(&mut self, namespace: Option<&str>, account: Option<&str>) {
        self.0.entry(or_any(account).to_owned()).or_default().insert(or_any(namespace).to_owned());
    }

    fn add_subject(&mut self, subject: Field) {
        let name = subject.get("name").raw();
        match subject.get("kind").raw() {
            Some("ServiceAccount") => {
                let namespace = subject.get("namespace").raw().filter(|name| !name.is_empty());
                self.add(namespace.or(subject.object().namespace()), name);
            }
            _ => self.add_user_or_group(name.unwrap_or_default()),
        }
    }

    fn add_user_or_group(&mut self, name: &str) {
        let mut parts = name.split(':');
        if let (Some("system"), Some("serviceaccount" | "serviceaccounts" | "authenticated")) =
            (parts.next(), parts.next())
        {
            self.add(parts.next(), parts.next());
        }
    }
}
