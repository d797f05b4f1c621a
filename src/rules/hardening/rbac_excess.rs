use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::rbac::{PolicyRule, Role, RoleBinding};
use crate::manifest::Field;
use crate::rules::Context;

/// Resources of the core group, the verbs that are dangerous on them, and what those allow.
const POWERS: [(&str, &[&str], &str); 4] = [
    ("secrets", &["get", "list", "watch"], "reads every Secret"),
    ("pods/exec", &["create", "get"], "runs commands in any pod"),
    ("pods/attach", &["create", "get"], "attaches to any pod"),
    ("pods", &["create"], "creates pods, which can mount any Secret"),
];

pub fn check(cx: &Context, report: &mut Report) {
    for role in Role::all(cx.bundle) {
        advise(
            report,
            format!("{} grants more than most programs need", role.0),
            role.rules().filter_map(weakness),
        );
    }
    for binding in RoleBinding::all(cx.bundle).filter(|it| !it.has_local_role()) {
        let name = binding.role_name();
        if name.text() == Some("cluster-admin") && binding.subjects().next().is_some() {
            let remedy = "bind a narrower role, under a new binding name: a roleRef cannot be edited";
            let weakness = Weakness::new(name, "this role allows everything", remedy);
            advise(report, format!("{} hands out cluster-admin", binding.0), [weakness]);
        }
    }
}

fn weakness(rule: PolicyRule<'_>) -> Option<Weakness<'_>> {
    let items = || [rule.resources, rule.verbs, rule.groups].into_iter().flat_map(Field::items);
    if items().any(|item| item.text().is_none()) || !rule.resources.is_set() || rule.names.is_empty().is_no()
    {
        return None;
    }
    if let Some(wildcard) = items().find(|item| item.text() == Some("*")) {
        return Some(Weakness::new(
            wildcard,
            "this covers all, now and later",
            "replace * with the names that are used",
        ));
    }
    let (resource, _, power) = POWERS.iter().find(|(resource, verbs, _)| {
        rule.may_cover("", resource) && verbs.iter().any(|verb| rule.may_allow(verb))
    })?;
    let remedy = match *resource {
        "secrets" => "list the Secrets that it reads in resourceNames".to_owned(),
        _ => format!("remove this access to {resource}, unless it is the program's job"),
    };
    Some(Weakness::new(rule.resources, format!("this {power}"), remedy))
}
