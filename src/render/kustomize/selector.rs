//! The `target` of a patch, and the `select` and `reject` of a replacement.

use std::sync::LazyLock;

use regex::Regex;

use super::fault::{Fault, Result};
use super::pattern::Pattern;
use super::resource::{Id, Resource};
use super::setting::{as_text, entry};
use crate::kube::Version;
use crate::kube::name_rules::Grammar;
use crate::manifest::Field;
use crate::render::value::Value;

/// The parts of an identity, in the order of [`Selector::patterns`].
pub const PARTS: [&str; 5] = ["group", "version", "kind", "name", "namespace"];

/// One requirement of a label selector, and the comma after it.
static REQUIREMENT: LazyLock<Regex> = LazyLock::new(|| {
    let word = r"[^\s!=<>(),]";
    let test = format!(r"\s*(==|=|!=|<|>)\s*({word}*)|\s+(in|notin)\s*\(([^()]*)\)");
    Regex::new(&format!(r"^\s*(?:!\s*({word}+)|({word}+)(?:{test})?)\s*(,|$)")).expect("the pattern is valid")
});

pub struct Selector<'a> {
    pub field: Field<'a>,
    pub patterns: [Pattern; 5],
    /// The label selector and the annotation selector. Kustomize reports an invalid one only when it has to
    /// use it.
    pairs: [Result<Vec<Requirement>>; 2],
}

struct Requirement {
    key: String,
    operator: String,
    values: Vec<String>,
}

impl<'a> Selector<'a> {
    pub fn of(field: Field<'a>) -> Result<Self> {
        let mut patterns = PARTS.map(|_| Pattern::Name(String::new()));
        for (pattern, key) in patterns.iter_mut().zip(PARTS) {
            let part = entry(field, key);
            let message = || format!("`{key}` is a regular expression here, and this one is not valid");
            *pattern = Pattern::new(&as_text(part)).ok_or_else(|| Fault::new(part, message()))?;
        }
        let pairs = ["labelSelector", "annotationSelector"].map(|key| {
            let part = entry(field, key);
            parse(&as_text(part)).ok_or_else(|| Fault::in_content(part, format!("this is not a valid {key}")))
        });
        Ok(Self { field, patterns, pairs })
    }

    pub fn has_id(&self) -> bool {
        !self.patterns.iter().all(Pattern::is_empty)
    }

    pub fn has_pairs(&self) -> bool {
        !self.pairs.iter().all(|all| all.as_ref().is_ok_and(Vec::is_empty))
    }

    pub fn matches_id(&self, id: Id) -> bool {
        self.patterns.iter().zip(parts_of(id)).all(|(pattern, part)| pattern.matches(part))
    }

    pub fn matches_pairs(&self, resource: &Resource) -> Result<bool> {
        for (requirements, key) in self.pairs.iter().zip(["labels", "annotations"]) {
            let pairs = || resource.metadata(key);
            if !requirements.as_ref().map_err(Fault::clone)?.iter().all(|it| it.holds(pairs())) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether `resource` matches one of the [`PARTS`] of a patch's target. A name or a namespace may be the
    /// original one or the current one.
    pub fn part_holds(&self, part: usize, resource: &Resource) -> bool {
        let holds = |id| self.patterns[part].matches(parts_of(id)[part]);
        match PARTS[part] {
            _ if self.patterns[part].is_empty() => true,
            "kind" => self.patterns[part].matches(resource.kind()),
            "name" | "namespace" => holds(resource.id()) || resource.former_ids().next().is_some_and(holds),
            _ => self.patterns[part].matches(resource.gvk()[part]),
        }
    }

    /// The positions of the resources that a patch applies to.
    pub fn select(&self, resources: &[Resource]) -> Result<Vec<usize>> {
        let mut selected = Vec::new();
        for (position, resource) in resources.iter().enumerate() {
            if [2, 3, 0, 1, 4].into_iter().all(|part| self.part_holds(part, resource))
                && self.matches_pairs(resource)?
            {
                selected.push(position);
            }
        }
        Ok(selected)
    }
}

pub fn parts_of(id: Id<'_>) -> [&str; 5] {
    [id.group, id.version, id.kind, id.name, id.namespace]
}

fn parse(mut selector: &str) -> Option<Vec<Requirement>> {
    let mut requirements = Vec::new();
    let mut goes_on = !selector.trim().is_empty();
    while goes_on {
        let found = REQUIREMENT.captures(selector)?;
        let part = |groups: [usize; 2]| {
            groups.into_iter().find_map(|group| found.get(group)).map_or("", |it| it.as_str())
        };
        let operator = if found.get(1).is_some() { "!" } else { part([3, 5]) };
        let values: Vec<_> = part([4, 6]).split(',').map(|value| value.trim().to_owned()).collect();
        let is_valid = Grammar::QualifiedName.allows(part([1, 2]), Version::NEWEST)
            && values.iter().all(|value| Grammar::LabelValue.allows(value, Version::NEWEST))
            && (!matches!(operator, "<" | ">") || values[0].parse::<i64>().is_ok());
        requirements.push(is_valid.then(|| Requirement {
            key: part([1, 2]).to_owned(),
            operator: operator.to_owned(),
            values,
        })?);
        (selector, goes_on) = (&selector[found[0].len()..], !found[7].is_empty());
    }
    Some(requirements)
}

impl Requirement {
    /// A `${VARIABLE}` is plain text to Kustomize, so the answer is never unknown.
    fn holds(&self, pairs: Option<&Value>) -> bool {
        let own = pairs.and_then(|pairs| pairs.get(&self.key)).map(Value::text);
        let is_listed = own.is_some_and(|own| self.values.iter().any(|value| value == own));
        let numbers = own.and_then(|own| own.parse::<i64>().ok()).zip(self.values[0].parse::<i64>().ok());
        match &*self.operator {
            "" => own.is_some(),
            "!" => own.is_none(),
            "!=" | "notin" => !is_listed,
            "<" => numbers.is_some_and(|(own, bound)| own < bound),
            ">" => numbers.is_some_and(|(own, bound)| own > bound),
            _ => is_listed,
        }
    }
}
