//! Roles, their rules, and the bindings that hand them to subjects.

use foldhash::{HashMap, HashSet};

use super::kinds;
use crate::manifest::{Bundle, Field, Object, is_placeholder};

const ANY: &str = "*";

/// A Role or a ClusterRole.
#[derive(Clone, Copy)]
pub struct Role<'a>(pub &'a Object);

/// An item of a role's `rules`. It grants every combination of its lists.
#[derive(Clone, Copy)]
pub struct PolicyRule<'a> {
    pub groups: Field<'a>,
    pub resources: Field<'a>,
    pub verbs: Field<'a>,
    pub names: Field<'a>,
}

/// A RoleBinding or a ClusterRoleBinding.
#[derive(Clone, Copy)]
pub struct RoleBinding<'a>(pub &'a Object);

#[derive(Clone, Copy)]
pub struct Subject<'a>(Field<'a>);

/// One service account or many. What is `None` may be anything.
#[derive(Clone, Copy)]
pub struct Accounts<'a> {
    pub namespace: Option<&'a str>,
    pub name: Option<&'a str>,
}

impl<'a> Role<'a> {
    pub fn all(bundle: &'a Bundle) -> impl Iterator<Item = Self> {
        bundle.of_kind(kinds::ROLE).chain(bundle.of_kind(kinds::CLUSTER_ROLE)).map(Self)
    }

    pub fn rules(self) -> impl Iterator<Item = PolicyRule<'a>> {
        self.0.at("rules").items().map(|rule| PolicyRule {
            groups: rule.get("apiGroups"),
            resources: rule.get("resources"),
            verbs: rule.get("verbs"),
            names: rule.get("resourceNames"),
        })
    }
}

impl PolicyRule<'_> {
    pub fn may_allow(self, verb: &str) -> bool {
        may_list(self.verbs, verb)
    }

    /// `resource` may have a subresource, which `*/scale` matches too.
    pub fn may_name(self, resource: &str) -> bool {
        self.resources.strings().any(|own| covers(or_any(Some(own)), resource))
    }

    pub fn may_cover(self, group: &str, resource: &str) -> bool {
        // The server decodes a null item as the empty text.
        let is_null_core = group.is_empty() && self.groups.items().any(|item| !item.is_set());
        (is_null_core || may_list(self.groups, group)) && self.may_name(resource)
    }
}

/// Whether an item of a rule's verbs, groups or resources stands for `wanted`. Only a whole name may be `*`.
pub fn covers(item: &str, wanted: &str) -> bool {
    let is_of_any = |(_, subresource)| item.strip_prefix("*/") == Some(subresource);
    item == ANY || item == wanted || wanted.split_once('/').is_some_and(is_of_any)
}

/// The same for `nonResourceURLs`, in which a final `*` stands for the rest of the path.
pub fn covers_url(item: &str, wanted: &str) -> bool {
    item == wanted || (item.ends_with('*') && wanted.starts_with(item.trim_end_matches('*')))
}

fn may_list(list: Field, wanted: &str) -> bool {
    list.strings().any(|item| [wanted, ANY].contains(&or_any(Some(item))))
}

fn or_any(name: Option<&str>) -> &str {
    name.filter(|name| !is_placeholder(name)).unwrap_or(ANY)
}

impl<'a> RoleBinding<'a> {
    pub fn all(bundle: &'a Bundle) -> impl Iterator<Item = Self> {
        bundle.of_kind(kinds::ROLE_BINDING).chain(bundle.of_kind(kinds::CLUSTER_ROLE_BINDING)).map(Self)
    }

    pub fn role_name(self) -> Field<'a> {
        self.0.at("roleRef.name")
    }

    /// Whether the binding's role is a Role of its own namespace.
    pub fn has_local_role(self) -> bool {
        self.0.is(kinds::ROLE_BINDING)
            && self.0.at("roleRef.kind").text() == Some("Role")
            && !self.0.at("roleRef.namespace").is_set()
    }

    pub fn subjects(self) -> impl Iterator<Item = Subject<'a>> {
        self.0.at("subjects").items().map(Subject)
    }
}

impl<'a> Subject<'a> {
    pub fn name(self) -> Field<'a> {
        self.0.get("name")
    }

    /// The field that states an account's namespace. `None` if the subject takes the binding's.
    pub fn stated_namespace(self) -> Option<Field<'a>> {
        let field = if self.is_service_account() { self.0.get("namespace") } else { self.name() };
        (field.is_set() && field.raw() != Some("")).then_some(field)
    }

    /// The ServiceAccounts that the subject stands for. `None` for other users and groups.
    pub fn accounts(self) -> Option<Accounts<'a>> {
        if !self.is_service_account() {
            return Accounts::of_user_or_group(self.name().raw()?);
        }
        let namespace = self.stated_namespace().map_or(self.0.object().namespace(), Field::raw);
        Some(Accounts { namespace, name: self.name().raw() })
    }

    fn is_service_account(self) -> bool {
        self.0.get("kind").raw() == Some("ServiceAccount")
    }
}

impl<'a> Accounts<'a> {
    pub fn of_user_or_group(name: &'a str) -> Option<Self> {
        let mut parts = name.strip_prefix("system:")?.split(':');
        matches!(parts.next()?, "serviceaccount" | "serviceaccounts" | "authenticated")
            .then(|| Self { namespace: parts.next(), name: parts.next() })
    }
}

/// Names of accounts or roles, each with its namespaces. What is unknown matches anything.
#[derive(Default)]
pub struct NameSet(HashMap<String, HashSet<String>>);

impl NameSet {
    pub fn add(&mut self, namespace: Option<&str>, name: Option<&str>) {
        self.0.entry(or_any(name).to_owned()).or_default().insert(or_any(namespace).to_owned());
    }

    pub fn add_subjects(&mut self, binding: RoleBinding) {
        binding.subjects().filter_map(Subject::accounts).for_each(|it| self.add(it.namespace, it.name));
    }

    pub fn may_hold(&self, namespace: Option<&str>, name: &str) -> bool {
        let namespace = or_any(namespace);
        let reaches = |namespaces: &HashSet<String>| {
            namespace == ANY || namespaces.contains(namespace) || namespaces.contains(ANY)
        };
        [or_any(Some(name)), ANY].iter().filter_map(|name| self.0.get(*name)).any(reaches)
    }
}
