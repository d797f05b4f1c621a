//! Roles and their bindings.

use super::review::{Review, is_given, is_unset};
use super::selectors;
use crate::manifest::Field;

const GROUP: &str = "rbac.authorization.k8s.io";

pub fn role<'a>(r: &mut Review<'a>, root: Field<'a>) {
    for rule in root.get("rules").items() {
        r.require(rule, "verbs", "a rule");
        if is_unset(rule.get("nonResourceURLs")) {
            r.require(rule, "apiGroups", "a rule");
            r.require(rule, "resources", "a rule");
        } else if root.object().kind() == "Role" {
            r.forbid(rule, &["nonResourceURLs"], "in a Role, only in a ClusterRole");
        } else if ["apiGroups", "resources", "resourceNames"].iter().any(|key| is_given(rule.get(key))) {
            r.forbid(rule, &["nonResourceURLs"], "in a rule about resources");
        }
    }
    let aggregation = root.get("aggregationRule");
    if aggregation.is_set() {
        r.require(aggregation, "clusterRoleSelectors", "aggregationRule");
        aggregation.get("clusterRoleSelectors").items().for_each(|selector| selectors::labels(r, selector));
    }
}

pub fn binding<'a>(r: &mut Review<'a>, root: Field<'a>) {
    let is_namespaced = root.object().kind() == "RoleBinding";
    r.among(root.at("roleRef.apiGroup"), &[GROUP]);
    r.among(root.at("roleRef.kind"), if is_namespaced { &["Role", "ClusterRole"] } else { &["ClusterRole"] });
    for subject in root.get("subjects").items() {
        r.among(subject.get("kind"), &["ServiceAccount", "User", "Group"]);
        match subject.get("kind").text() {
            Some("ServiceAccount") => {
                r.forbid(subject, &["apiGroup"], "for a ServiceAccount");
                if !is_namespaced {
                    r.require(subject, "namespace", "in a ClusterRoleBinding, a ServiceAccount");
                }
            }
            Some("User" | "Group") => r.among(subject.get("apiGroup"), &[GROUP]),
            _ => {}
        }
    }
}
