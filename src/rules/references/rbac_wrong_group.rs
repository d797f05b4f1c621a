use foldhash::{HashMap, HashSet};

use crate::finding::{Report, Severity};
use crate::kube::rbac::{Role, RoleBinding};
use crate::kube::{catalogue, kinds};
use crate::manifest::{Bundle, Field};
use crate::rules::Context;
use crate::schema::groups;

const RETIRED: &str = "extensions";

/// Any other verb is checked by some program of its own, in whichever group it likes.
const API_VERBS: [&str; 8] =
    ["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];

pub fn check(cx: &Context, report: &mut Report) {
    in_another_group(cx, report);
    under_another_name(cx, report);
}

fn in_another_group(cx: &Context, report: &mut Report) {
    let version = cx.cluster.likely_version();
    let mut granted_otherwise = HashMap::default();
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
                let excused = granted_otherwise
                    .entry(resource)
                    .or_insert_with(|| roles_granted_otherwise(cx.bundle, &homes, resource));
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

/// Reports a resource name that the rule's API groups don't have.
fn under_another_name(cx: &Context, report: &mut Report) {
    let mut granted_otherwise = HashMap::default();
    let is_served = |group: &str, resource: &str| {
        !groups::is_closed(group) || groups::serving(resource, cx.cluster.likely_version()).contains(&group)
    };
    let mut resources = HashMap::default();
    for role in Role::all(cx.bundle).filter(|role| !role.0.is_fragment()) {
        for rule in role.rules().filter(|rule| API_VERBS.iter().any(|verb| rule.may_allow(verb))) {
            let Some(named) = rule.groups.items().map(Field::text).collect::<Option<Vec<_>>>() else {
                continue;
            };
            for group in &named {
                resources.entry(*group).or_insert_with(|| cx.cluster.resources_of(group));
            }
            for field in rule.groups.items() {
                with_its_resource(cx, role, field, report);
            }
            // A group of which nothing is known may have any resource.
            if named.iter().any(|group| resources[group].is_empty() && !groups::is_closed(group)) {
                continue;
            }
            let known = || named.iter().flat_map(|group| resources[group].iter().map(move |it| (*group, it)));
            for (field, written) in rule.resources.items().filter_map(|it| Some((it, it.text()?))) {
                let name = groups::without_subresource(written);
                if name == "*" || known().any(|(_, it)| it.plural == name) {
                    continue;
                }
                match known().find(|(group, it)| it.is_meant_by(name) && is_served(group, &it.plural)) {
                    Some((group, meant)) => {
                        let meant = written.replacen(name, &meant.plural, 1);
                        let excused = granted_otherwise
                            .entry((group, meant.to_string()))
                            .or_insert_with(|| roles_granted_otherwise(cx.bundle, &[group], &meant));
                        if !excused.contains(&role.0.name()) {
                            misspelt(cx, role, field, group, &meant, report);
                        }
                    }
                    None if named.len() == 1 && name == written => renamed(cx, role, field, named[0], report),
                    None => {}
                }
            }
        }
    }
}

/// `deployments.apps` is how kubectl names a resource, and no group.
fn with_its_resource(cx: &Context, role: Role, field: Field, report: &mut Report) {
    let Some((resource, group)) = field.text().and_then(|text| text.split_once('.')) else { return };
    if groups::serving(resource, cx.cluster.likely_version()).contains(&group) {
        report
            .breaks(format!("{} grants nothing on {resource}: their API group is {group:?}", role.0))
            .at(field, "this has the resource's name in it")
            .only_if([format!("its holders use {resource}")])
            .help(format!("write {group}, which widens real access"));
    }
}

fn misspelt(cx: &Context, role: Role, field: Field, group: &str, meant: &str, report: &mut Report) {
    let written = field.raw().unwrap_or_default();
    // `in_another_group` reports the name of a built-in resource.
    if !groups::serving(written, cx.cluster.likely_version()).is_empty() || grants(role, &[group], meant) {
        return;
    }
    report
        .breaks(format!("{} grants nothing on {meant}: the API group {group:?} has no {written}", role.0))
        .at(field, format!("did you mean `{meant}`?"))
        .only_if([format!("its holders use {meant} (another role of theirs that grants it would settle it)")])
        .help(format!("remove {written} if it isn't needed; else write {meant}, which widens real access"));
}

/// An operator ships its role and its CRDs together, so they should agree. Other groups are
/// shared, and a bundle may hold just one of their CRDs.
fn renamed(cx: &Context, role: Role, field: Field, group: &str, report: &mut Report) {
    let is_shared = [".k8s.io", ".x-k8s.io", ".openshift.io"].iter().any(|domain| group.ends_with(domain));
    if is_shared || !catalogue::kinds_of(group).is_empty() {
        return;
    }
    let of_group = cx.bundle.of_kind(kinds::CRD).filter(|crd| crd.at("spec.group").text() == Some(group));
    let mut plurals = of_group.filter_map(|crd| {
        let declared = crd.at("spec.names.plural");
        Some((declared, declared.text()?))
    });
    let is_granted = |plural| Role::all(cx.bundle).any(|role| grants(role, &[group], plural));
    let Some((declared, plural)) = plurals.find(|(_, plural)| !is_granted(plural)) else { return };
    let written = field.raw().unwrap_or_default();
    report
        .breaks(format!("{} grants {written}, which no CRD defines, and no role grants {plural}", role.0))
        .at(field, format!("no CRD of {group} in the input has this name"))
        .also(declared, "this resource of the group is granted to nobody")
        .only_if([format!("no other CRD defines {written} (that CRD in --facts would settle it)")])
        .help(format!("if the resource was renamed, write {plural}"));
}

fn grants(role: Role, homes: &[&str], resource: &str) -> bool {
    role.rules().any(|rule| homes.iter().any(|home| rule.may_cover(home, resource)))
}

/// The names of the roles whose subject gets `resource` from some role of the bundle anyway.
fn roles_granted_otherwise<'a>(
    bundle: &'a Bundle,
    homes: &[&str],
    resource: &str,
) -> HashSet<Option<&'a str>> {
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
