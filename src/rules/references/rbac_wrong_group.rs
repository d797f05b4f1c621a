use foldhash::{HashMap, HashSet};

use crate::finding::{Report, Severity};
use crate::kube::rbac::{Role, RoleBinding};
use crate::manifest::{Bundle, Field};
use crate::rules::Context;
use crate::schema::groups;

const RETIRED: &str = "extensions";

/// Any other verb is checked by some program of its own, in whichever group it likes.
const API_VERBS: [&str; 8] =
    ["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];

pub fn check(cx: &Context, report: &mut Report) {
    let version = cx.cluster.likely_version();
    let mut made_up_for = HashMap::default();
    for role in Role::all(cx.bundle).filter(|role| !role.0.is_fragment()) {
        for rule in role.rules().filter(|rule| API_VERBS.iter().any(|verb| rule.may_allow(verb))) {
            let named: Option<Vec<_>> = rule.groups.items().map(Field::text).collect();
            let Some(named) = named.filter(|it| !it.is_empty() && it.iter().all(|it| groups::is_closed(it)))
            else {
                continue;
            };
            for (field, resource) in rule.resources.items().filter_map(|it| Some((it, it.text()?))) {
                let homes = groups::serving(resource, version);
                let Some(home) = homes.first().filter(|_| !grants(role, &homes, resource)) else { continue };
                let excused = made_up_for
                    .entry(resource)
                    .or_insert_with(|| roles_made_up_for(cx.bundle, &homes, resource));
                if excused.contains(&role.0.name()) {
                    continue;
                }
                let is_leftover = named == [RETIRED]
                    || (named.contains(&RETIRED) && groups::once_served(RETIRED, resource));
                report
                    .add(
                        if is_leftover { Severity::Note } else { Severity::Error },
                        format!("{} grants nothing on {resource}: they are in the API group {home:?}", role.0),
                    )
                    .at(field, format!("served by {home:?}"))
                    .also(rule.groups, format!("but the rule names only {named:?}"))
                    .only_if((!is_leftover).then(|| {
                        format!("its holders use {resource} (another role of theirs that grants it would settle it)")
                    }))
                    .help(format!(
                        "remove {resource} if it isn't needed; else move it to a rule with apiGroups: [{home:?}], which widens real access"
                    ));
            }
        }
    }
}

fn grants(role: Role, homes: &[&str], resource: &str) -> bool {
    role.rules().any(|rule| homes.iter().any(|home| rule.may_cover(home, resource)))
}

/// The names of the roles that have a subject who gets `resource` from some role of the bundle.
fn roles_made_up_for<'a>(bundle: &'a Bundle, homes: &[&str], resource: &str) -> HashSet<Option<&'a str>> {
    let granting = Role::all(bundle).filter(|role| grants(*role, homes, resource));
    let granting: HashSet<_> = granting.map(|role| role.0.name()).chain([Some("cluster-admin")]).collect();
    let held = || {
        RoleBinding::all(bundle).flat_map(|binding| {
            let subjects =
                binding.subjects().map(|it| (it.accounts().and_then(|it| it.namespace), it.name().raw()));
            subjects.map(move |subject| (subject, binding.role_name().raw()))
        })
    };
    let served: HashSet<_> =
        held().filter(|(_, role)| granting.contains(role)).map(|(subject, _)| subject).collect();
    held().filter(|(subject, _)| served.contains(subject)).map(|(_, role)| role).collect()
}
