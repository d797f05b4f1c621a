//! Which objects are referenced. An unused one is likely what a wrong name was meant for.

use foldhash::{HashMap, HashSet};

use crate::kube::links::{LONGEST_NAME, Link, hosts_of, walk};
use crate::kube::resources::is_built_in;
use crate::kube::workload::Workload;
use crate::kube::{config_data, kinds};
use crate::manifest::{Bundle, Kind, Object};

type Name = (Option<String>, String);

#[derive(Default)]
pub struct Uses {
    /// For each object, the files that link to it.
    linked: HashMap<(Kind, Name), HashSet<usize>>,
    /// Names in places that may be links, although we don't know them to be.
    mentioned: HashSet<Name>,
}

/// Whether a setting with this key is likely to name an object.
fn may_name_one(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    ["secret", "config", "claim", "pvc", "account", "service", "cert", "cred", "role"]
        .iter()
        .any(|it| key.contains(it))
}

impl Uses {
    /// `may_use_more` tells the objects whose settings may hold links that we don't know.
    pub fn among(objects: &Bundle, may_use_more: impl Fn(&Object) -> bool) -> Self {
        let mut uses = Self::default();
        let workloads = Workload::all(objects);
        let of_pods = workloads.iter().flat_map(|workload| hosts_of(workload.object, Some(workload), false));
        let of_others = objects.objects().iter().flat_map(|object| hosts_of(object, None, false));
        for link in Link::all(objects, &workloads).into_iter().chain(of_pods).chain(of_others) {
            let name = (link.namespace.map(str::to_owned), link.target.to_owned());
            uses.linked.entry((link.kind, name)).or_default().insert(link.referrer().file_key());
        }
        for workload in &workloads {
            let settings = workload.pod.every_container().flat_map(|container| container.settings());
            for (_, field) in settings.filter(|(setting, _)| may_name_one(setting)) {
                uses.mention(workload.object.namespace(), field.raw());
            }
        }
        for object in objects.objects() {
            if may_use_more(object) {
                let target = object.at("spec.targetNamespace").or(object.at("spec.destination.namespace"));
                let namespace = target.raw().or(object.namespace());
                walk(object.at("spec"), &mut |key, field| {
                    // A string may hold a whole file of values.
                    let is_file = field.raw().is_some_and(|text| text.contains('\n'));
                    if may_name_one(key) || is_file || key.contains("Ref") || key.contains("From") {
                        uses.mention(namespace, field.raw().or(field.get("name").raw()));
                    }
                });
            } else if object.is(kinds::SECRET) {
                uses.mention(
                    object.namespace(),
                    object.annotation("kubernetes.io/service-account.name").raw(),
                );
            } else if !is_built_in(object) {
                walk(object.at("spec"), &mut |key, field| {
                    if key.starts_with("serviceAccount") {
                        let namespace = field.get("namespace").raw().or(object.namespace());
                        uses.mention(namespace, field.raw().or(field.get("name").raw()));
                    }
                });
            } else if object.is(kinds::ROLE) {
                for name in object.at("rules").items().flat_map(|rule| rule.get("resourceNames").strings()) {
                    uses.mention(object.namespace(), Some(name));
                }
            } else if object.is(kinds::INGRESS) {
                for (_, field) in
                    object.at("metadata.annotations").entries().filter(|(key, _)| may_name_one(key))
                {
                    uses.mention(object.namespace(), field.raw());
                }
            }
        }
        uses
    }

    fn mention(&mut self, namespace: Option<&str>, text: Option<&str>) {
        let words =
            text.unwrap_or_default().split(|it: char| !it.is_ascii_alphanumeric() && !"-.".contains(it));
        for word in words.filter(|word| !word.is_empty() && word.len() <= LONGEST_NAME) {
            self.mentioned.insert((namespace.map(str::to_owned), word.to_owned()));
        }
    }

    /// In how many files something links to this object.
    pub fn count(&self, kind: Kind, namespace: Option<&str>, name: &str) -> usize {
        self.linked.get(&(kind, (namespace.map(str::to_owned), name.to_owned()))).map_or(0, HashSet::len)
    }

    /// Whether anything but a binding may use a ServiceAccount, such as a token's Secret or an operator.
    pub fn has_a_user(&self, account: &Object) -> bool {
        self.may_mention(account, account.name().unwrap_or_default())
    }

    /// Whether something may find `object`, or what it makes, by `name` or by a label.
    pub fn may_mention(&self, object: &Object, name: &str) -> bool {
        config_data::is_found_by_label(object)
            || self.mentioned.contains(&(object.namespace().map(str::to_owned), name.to_owned()))
    }
}
