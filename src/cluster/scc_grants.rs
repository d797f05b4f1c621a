//! The service accounts that may use more than OpenShift's restricted SCC.

use foldhash::HashSet;

use crate::kube::kinds;
use crate::kube::rbac::{Accounts, NameSet, Role, RoleBinding};
use crate::manifest::Bundle;

fn is_restricted(scc: &str) -> bool {
    matches!(scc, "restricted" | "restricted-v2" | "restricted-v3")
}

fn lets_use_an_scc(role: &Role) -> bool {
    role.rules().any(|rule| {
        rule.may_allow("use")
            && rule.may_name("securitycontextconstraints")
            && (!rule.names.is_empty().is_no() || !rule.names.strings().all(is_restricted))
    })
}

pub(super) fn among(layers: [&Bundle; 2]) -> NameSet {
    let roles = layers.into_iter().flat_map(Role::all);
    let granting: HashSet<_> = roles.filter(lets_use_an_scc).filter_map(|role| role.0.name()).collect();
    let may_grant = |role: &str| match role.strip_prefix("system:openshift:scc:") {
        Some(scc) => !is_restricted(scc),
        None => granting.contains(role) || role == "cluster-admin" || role.contains("scc"),
    };
    let mut grants = NameSet::default();
    for binding in layers.into_iter().flat_map(RoleBinding::all) {
        if binding.role_name().raw().is_none_or(may_grant) {
            grants.add_subjects(binding);
        }
    }
    let sccs = layers.into_iter().flat_map(|layer| layer.of_kind(kinds::OPENSHIFT_SCC));
    for scc in sccs.filter(|scc| !scc.name().is_some_and(is_restricted)) {
        let names = scc.at("users").strings().chain(scc.at("groups").strings());
        names.filter_map(Accounts::of_user_or_group).for_each(|it| grants.add(it.namespace, it.name));
    }
    grants
}
