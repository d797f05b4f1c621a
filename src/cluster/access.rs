//! The accounts, roles and bindings that the facts or any part of the input have.

use foldhash::HashMap;

use super::Surroundings;
use crate::kube::kinds;
use crate::kube::rbac::{NameSet, RoleBinding, Subject};
use crate::kube::workload::Workload;
use crate::manifest::{Bundle, Object, is_placeholder};

#[derive(Default)]
pub struct Access {
    /// ServiceAccounts that are defined, or that a pod runs as.
    pub accounts: NameSet,
    /// ServiceAccounts that a pod runs as.
    pub running: NameSet,
    /// ServiceAccounts that a binding names.
    pub bound: NameSet,
    pub local_roles: NameSet,
    /// The accounts that are bound to each role, by the role's name.
    holders: HashMap<String, NameSet>,
}

/// Skips an entry with neither a known name nor a known namespace, as it would match everything.
fn add(set: &mut NameSet, object: &Object, name: Option<&str>) {
    if [object.namespace(), name].into_iter().flatten().any(|text| !is_placeholder(text)) {
        set.add(object.namespace(), name);
    }
}

impl Access {
    fn among(layers: [&Bundle; 2]) -> Self {
        let mut access = Self::default();
        for layer in layers {
            for object in layer.objects() {
                if object.is(kinds::SERVICE_ACCOUNT) {
                    add(&mut access.accounts, object, object.name());
                } else if object.is(kinds::ROLE) {
                    add(&mut access.local_roles, object, object.name());
                } else if let Some(name) = Workload::of(object, layer).and_then(|it| it.account().name()) {
                    add(&mut access.accounts, object, Some(name));
                    add(&mut access.running, object, Some(name));
                }
            }
            for binding in RoleBinding::all(layer) {
                let role = binding.role_name().raw().unwrap_or_default();
                access.holders.entry(role.to_owned()).or_default().add_subjects(binding);
                // A binding to a whole group doesn't count as a binding of each account in it.
                let named = binding.subjects().filter_map(Subject::accounts).filter(|it| it.name.is_some());
                named.for_each(|it| access.bound.add(it.namespace, it.name));
            }
        }
        access
    }

    /// Whether a binding may give a role of this name to `account`.
    pub fn may_hold_role(&self, account: &Object, role: &str) -> bool {
        let holders = self.holders.get(role).zip(account.name());
        holders.is_some_and(|(holders, name)| holders.may_hold(account.namespace(), name))
    }
}

impl<'a> Surroundings<'a> {
    pub fn service_account(&self, workload: &Workload) -> Option<&'a Object> {
        self.own_or_live(kinds::SERVICE_ACCOUNT, workload.account().name()?, workload.object)
    }

    pub fn access(&self) -> &'a Access {
        let cluster = self.cluster;
        cluster.caches.access.get_or_init(|| Access::among(cluster.facts_and_input()))
    }
}
