//! The rights that a role or a binding gains.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::kube::{kinds, rbac};
use crate::manifest::Object;
use crate::text::some_of;

/// Describes each gained right. `old` is null for an object that is added.
pub fn gained(object: &Object, old: &Value, new: &Value) -> Vec<String> {
    if object.is(kinds::ROLE) || object.is(kinds::CLUSTER_ROLE) {
        [of_rules(old, new), by_aggregation(old, new)].concat()
    } else if object.is(kinds::ROLE_BINDING) {
        of_subjects(old, new, "in its namespace")
    } else if object.is(kinds::CLUSTER_ROLE_BINDING) {
        of_subjects(old, new, "in the whole cluster")
    } else {
        Vec::new()
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

fn strings(list: &Value) -> impl Iterator<Item = &str> + Clone {
    items(list).filter_map(Value::as_str)
}

fn of_rules(old: &Value, new: &Value) -> Vec<String> {
    let lists = |list: &Value, wanted: &str| strings(list).any(|own| rbac::covers(own, wanted));
    let mut verbs_by_target: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for rule in items(&new["rules"]) {
        let names = &rule["resourceNames"];
        let covers_names = |old: &&Value| {
            let own = &old["resourceNames"];
            own.is_null()
                || (!names.is_null() && strings(names).all(|name| strings(own).any(|it| it == name)))
        };
        for verb in strings(&rule["verbs"]) {
            let before = items(&old["rules"]).filter(covers_names).filter(|old| lists(&old["verbs"], verb));
            let mut add = |target: String| _ = verbs_by_target.entry(target).or_default().insert(verb);
            for (group, resource) in strings(&rule["apiGroups"])
                .flat_map(|group| strings(&rule["resources"]).map(move |it| (group, it)))
            {
                if !before
                    .clone()
                    .any(|old| lists(&old["apiGroups"], group) && lists(&old["resources"], resource))
                {
                    let group = if group.is_empty() { String::new() } else { format!(".{group}") };
                    let named = if names.is_null() {
                        String::new()
                    } else {
                        format!(" ({})", some_of(strings(names)))
                    };
                    add(format!("{resource}{group}{named}"));
                }
            }
            let urls = strings(&rule["nonResourceURLs"]);
            urls.filter(|url| {
                !before
                    .clone()
                    .any(|old| strings(&old["nonResourceURLs"]).any(|own| rbac::covers_url(own, url)))
            })
            .for_each(|url| add(url.to_owned()));
        }
    }
    let mut targets_by_verbs: BTreeMap<_, Vec<_>> = BTreeMap::new();
    verbs_by_target
        .into_iter()
        .for_each(|(target, verbs)| targets_by_verbs.entry(Vec::from_iter(verbs)).or_default().push(target));
    targets_by_verbs
        .iter()
        .map(|(verbs, targets)| format!("allows {} on {}", verbs.join(", "), targets.join(", ")))
        .collect()
}

fn by_aggregation(old: &Value, new: &Value) -> Vec<String> {
    let labels = new["metadata"]["labels"].as_object().into_iter().flatten();
    let joined = labels.filter(|(key, value)| *value == "true" && old["metadata"]["labels"][key] != **value);
    let joined = joined.filter_map(|(key, _)| {
        Some(format!("adds its rules to the role {}", key.split_once("/aggregate-to-")?.1))
    });
    let selectors = |role| items(role).cloned().collect::<Vec<_>>();
    let [before, after] = [old, new].map(|role| selectors(&role["aggregationRule"]["clusterRoleSelectors"]));
    let selects_more = after.iter().any(|selector| !before.contains(selector));
    joined.chain(selects_more.then(|| "takes in the rules of more roles".to_owned())).collect()
}

fn of_subjects(old: &Value, new: &Value, reach: &str) -> Vec<String> {
    let named = |reference: &Value| {
        let [kind, namespace, name] =
            ["kind", "namespace", "name"].map(|key| reference[key].as_str().unwrap_or_default());
        if namespace.is_empty() { format!("{kind} {name}") } else { format!("{kind} {namespace}/{name}") }
    };
    let role = named(&new["roleRef"]);
    let had_it = |subject: &String| {
        named(&old["roleRef"]) == role && items(&old["subjects"]).any(|it| named(it) == *subject)
    };
    let subjects = items(&new["subjects"]).map(named).filter(|subject| !had_it(subject));
    subjects.map(|subject| format!("gives {role} to {subject}, {reach}")).collect()
}
