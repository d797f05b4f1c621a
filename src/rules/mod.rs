//! The rules. Each is one file, one page, one folder of cases and one line in its family's list.

mod admission;
mod changes;
mod context;
mod gitops;
mod hardening;
#[cfg(test)]
mod index_tests;
mod mutated;
mod policy;
mod references;
mod refusal;
mod rollout;
mod schema;
mod stored;
mod submissions;
mod values;

pub use context::Context;
pub use mutated::{Mutated, Stage};
pub use stored::Stored;

use crate::change::ChangeSet;
use crate::deploy::Graph;
use crate::finding::{Attempt, IdleIgnore, Report};

/// A policy's findings go by `policy/NAME`, and come from this rule.
pub const POLICY_PREFIX: &str = "policy/";
/// Reports what would weaken an enforced config.
pub const ATTEMPT_RULE: &str = "enforced-rule-weakened";
pub const POLICY_RULE: &str = "admission-policy";
/// Reports the data that a change deletes.
pub const PRUNING_RULE: &str = "data-pruned";

pub struct Rule {
    pub id: &'static str,
    pub page: &'static str,
    pub check: Check,
}

#[derive(Clone, Copy)]
pub enum Check {
    /// Looks at each bundle, in each cluster that it goes to.
    Bundle(fn(&Context, &mut Report)),
    /// Looks once at what could not be made into bundles.
    Graph(fn(&Graph, &mut Report)),
    /// Looks once at the change as a whole, if there is an old version.
    Change(fn(&ChangeSet, &mut Report)),
    /// Looks at the ignores that the other rules' findings left unused.
    Ignores(fn(&[IdleIgnore], &mut Report)),
    /// Looks at what an enforced config has overruled.
    Attempts(fn(&[Attempt], &mut Report)),
}

pub struct Family {
    pub name: &'static str,
    pub on_by_default: bool,
    pub stage: Stage,
    pub rules: &'static [Rule],
}

/// Declares a family's rules, each as `"id" => Bundle(module)`.
macro_rules! rules {
    ($($id:literal => $scope:ident($module:ident),)*) => {
        pub const RULES: &[$crate::rules::Rule] = &[$($crate::rules::Rule {
            id: $id,
            page: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/rules/", $id, ".md")),
            check: $crate::rules::Check::$scope($module::check),
        }),*];
    };
}
use rules;

pub const FAMILIES: &[Family] = &[
    Family { name: "rollout", on_by_default: true, stage: Stage::Running, rules: rollout::RULES },
    Family { name: "admission", on_by_default: true, stage: Stage::Running, rules: admission::RULES },
    Family { name: "references", on_by_default: true, stage: Stage::Running, rules: references::RULES },
    Family { name: "gitops", on_by_default: true, stage: Stage::Sent, rules: gitops::RULES },
    Family { name: "changes", on_by_default: true, stage: Stage::Sent, rules: changes::RULES },
    Family { name: "values", on_by_default: true, stage: Stage::Running, rules: values::RULES },
    Family { name: "schema", on_by_default: true, stage: Stage::Stored, rules: schema::RULES },
    Family { name: "policy", on_by_default: true, stage: Stage::Stored, rules: policy::RULES },
    Family { name: "hardening", on_by_default: false, stage: Stage::Running, rules: hardening::RULES },
];

pub fn all() -> impl Iterator<Item = (&'static Family, &'static Rule)> {
    FAMILIES.iter().flat_map(|family| family.rules.iter().map(move |rule| (family, rule)))
}

/// Whether `name` stands for the findings that go by `id`.
pub fn covers(name: &str, id: &str) -> bool {
    name == id || (!name.starts_with(POLICY_PREFIX) && named(name).any(|rule| rule.id == source_of(id)))
}

fn source_of(id: &str) -> &str {
    if id.starts_with(POLICY_PREFIX) { POLICY_RULE } else { id }
}

/// The rules that `name` stands for: an id, a family or `all`.
pub fn named(name: &str) -> impl Iterator<Item = &'static Rule> {
    let name = source_of(name);
    all().filter(move |(family, rule)| [rule.id, family.name, "all"].contains(&name)).map(|(_, rule)| rule)
}

pub fn names() -> impl Iterator<Item = &'static str> {
    all().map(|(_, rule)| rule.id).chain(FAMILIES.iter().map(|family| family.name)).chain(["all"])
}

pub fn by_id(id: &str) -> Option<&'static Rule> {
    all().map(|(_, rule)| rule).find(|rule| rule.id == id)
}

impl Rule {
    /// Whether the rule's page says that a real control plane confirms it. A test keeps that true.
    pub fn is_proven(&self) -> bool {
        self.page.contains("\n## Proof\n\nProven ")
    }

    /// The sentence under the page's title.
    pub fn summary(&self) -> &'static str {
        self.page.lines().nth(2).unwrap_or_default()
    }
}
