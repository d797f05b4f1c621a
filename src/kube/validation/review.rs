//! Collects refusals, and has the checks that recur across kinds.

use std::hash::Hash;

use foldhash::HashMap;

use super::Subject;
use super::formats::Format;
use crate::kube::features::Feature;
use crate::kube::{Quantity, Version};
use crate::manifest::{Field, Step, is_placeholder};

pub struct Refusal<'a> {
    /// An absent field is shown at its parent.
    pub field: Field<'a>,
    pub problem: String,
    /// A field that the first conflicts with.
    pub other: Option<Field<'a>>,
    pub help: String,
    pub subject: Subject,
    /// What we assume of the cluster's version or feature gates.
    pub condition: Option<String>,
    /// Whether a rule of its own reports it, and has more to say.
    pub has_own_rule: bool,
}

impl<'a> Refusal<'a> {
    pub(super) fn given(&mut self, other: Field<'a>) {
        self.other = other.is_set().then_some(other);
    }

    /// Whether `others` have the same refusal. They are of the same object, with more or fewer of its fields.
    pub fn is_among(&self, others: &[Refusal]) -> bool {
        let route = |refusal: &Refusal| refusal.field.place().route();
        others.iter().any(|other| other.problem == self.problem && route(other) == route(self))
    }
}

pub struct Review<'a> {
    stated: Option<Version>,
    refusals: Vec<Refusal<'a>>,
}

/// Whether the server sees nothing here. To it an empty string or list is no different from none.
pub fn is_unset(field: Field) -> bool {
    field.is_absent().is_yes()
        || field.raw() == Some("")
        || field.node().is_some_and(|node| node.is_seq() && node.items().len() == 0)
}

/// Whether the server surely sees something here: a placeholder may come to nothing.
pub fn is_given(field: Field) -> bool {
    field.is_set() && !is_unset(field) && !field.raw().is_some_and(is_placeholder)
}

pub fn is_mapping(field: Field) -> bool {
    field.node().is_some_and(|node| node.is_map())
}

/// Whether a key of the mapping is only known later, so that none can be called missing.
pub fn has_open_keys(field: Field) -> bool {
    field.entries().any(|(key, _)| is_placeholder(key) || key == "$patch")
}

/// The key that a written field is under.
fn name(field: Field) -> String {
    let key = |step| match step {
        Step::Key(key) => Some(key),
        Step::Item { .. } => None,
    };
    field.place().route().0.into_iter().rev().find_map(key).unwrap_or_else(|| "the object".to_owned())
}

impl<'a> Review<'a> {
    pub fn new(stated: Option<Version>) -> Self {
        Self { stated, refusals: Vec::new() }
    }

    fn version(&self) -> Version {
        self.stated.unwrap_or(Version::NEWEST)
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.version().has(feature)
    }

    /// By default, or with its gate turned on.
    pub fn may_have(&self, feature: Feature) -> bool {
        self.has(feature) || self.version().has_closed_gate(feature)
    }

    /// Runs `check` if the version has `feature`. It is for checks that refuse what an older cluster accepts.
    pub fn since(&mut self, feature: Feature, check: impl FnOnce(&mut Self)) {
        if self.has(feature) {
            let condition = feature.condition_for_having(self.stated);
            self.found_by(check).iter_mut().for_each(|refusal| refusal.condition.clone_from(&condition));
        }
    }

    /// Runs `check` if the version lacks `feature`, which lifts the restriction.
    pub fn without(&mut self, feature: Feature, check: impl FnOnce(&mut Self)) {
        if !self.has(feature) {
            let condition = feature.condition_for_lacking(self.version());
            let upgrade = feature.since().map(|since| format!(", or run Kubernetes {since}"));
            for refusal in self.found_by(check) {
                refusal.condition.clone_from(&condition);
                refusal.help.extend(upgrade.as_deref());
            }
        }
    }

    /// Runs `check`, whose refusals apply to the pods that are made from a template and not to the template.
    pub fn of_pods(&mut self, check: impl FnOnce(&mut Self)) {
        for refusal in self.found_by(check).iter_mut().filter(|it| it.field.object().kind() != "Pod") {
            refusal.subject = Subject::Pods;
        }
    }

    fn found_by(&mut self, check: impl FnOnce(&mut Self)) -> &mut [Refusal<'a>] {
        let earlier = self.refusals.len();
        check(self);
        &mut self.refusals[earlier..]
    }

    /// Leaves out what lies in a field that the version doesn't validate.
    pub fn finish(mut self) -> Vec<Refusal<'a>> {
        let version = self.version();
        self.refusals.retain_mut(|refusal| {
            let subject = Subject::refused_for(refusal.field, version);
            if refusal.subject == Subject::Itself {
                refusal.subject = subject.unwrap_or(Subject::Itself);
            }
            subject.is_some()
        });
        self.refusals
    }

    pub fn refuse(
        &mut self,
        field: Field<'a>,
        problem: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Refusal<'a> {
        let position = self.refusals.len();
        let (problem, help) = (problem.into(), help.into());
        self.refusals.push(Refusal {
            field,
            problem,
            other: None,
            help,
            subject: Subject::Itself,
            condition: None,
            has_own_rule: false,
        });
        &mut self.refusals[position]
    }

    /// `who` is what needs the field at `path`, such as "a container".
    pub fn require(&mut self, parent: Field<'a>, path: &str, who: &str) {
        if is_unset(parent.at(path)) && !has_open_keys(parent) {
            self.refuse(parent.at(path), format!("{who} needs `{path}`"), format!("add {path}"));
        }
    }

    /// `when` completes "can't be set …".
    pub fn forbid(&mut self, parent: Field<'a>, keys: &[&str], when: &str) {
        for key in keys.iter().filter(|key| is_given(parent.at(key))) {
            self.refuse(parent.at(key), format!("`{key}` can't be set {when}"), format!("remove {key}"));
        }
    }

    pub fn at_most_one(&mut self, parent: Field<'a>, keys: &[&str]) {
        let mut given = parent.entries().filter(|(key, field)| keys.contains(key) && is_given(*field));
        if let (Some((first, other)), Some((second, field))) = (given.next(), given.next()) {
            self.refuse(field, format!("`{first}` and `{second}` can't both be set"), "remove one of them")
                .given(other);
        }
    }

    pub fn at_least_one(&mut self, parent: Field<'a>, keys: &[&str], who: &str) {
        if keys.iter().all(|key| is_unset(parent.get(key))) && !has_open_keys(parent) {
            // To suggest the key that the server has just dropped would only confuse.
            let is_dropped = |key| !is_unset(parent.place().field().get(key));
            let keys: Vec<_> = keys.iter().copied().filter(|key| !is_dropped(key)).collect();
            self.refuse(parent, format!("{who} needs one of {}", keys.join(", ")), "add one of them");
        }
    }

    /// Demands nothing of an absent `parent`.
    pub fn exactly_one(&mut self, parent: Field<'a>, keys: &[&str], who: &str) {
        if parent.is_set() {
            self.at_least_one(parent, keys, who);
            self.at_most_one(parent, keys);
        }
    }

    /// `what` is what the key stands for, such as "container name".
    pub fn unique_by<K: Hash + Eq>(&mut self, fields: impl Iterator<Item = (K, Field<'a>)>, what: &str) {
        let mut seen = HashMap::default();
        for (key, field) in fields {
            if let Some(earlier) = seen.insert(key, field) {
                self.refuse(field, format!("the same {what} is used twice"), "change or remove one of them")
                    .given(earlier);
            }
        }
    }

    pub fn unique_texts(&mut self, fields: impl Iterator<Item = Field<'a>>, what: &str) {
        self.unique_by(fields.filter_map(|field| Some((field.text()?, field))), what);
    }

    pub fn unique_names(&mut self, items: impl Iterator<Item = Field<'a>>, what: &str) {
        let names = items.map(|item| item.get("name")).filter(|name| is_given(*name));
        self.unique_texts(names, what);
    }

    /// `demand` completes "must …".
    pub fn must(&mut self, field: Field<'a>, demand: &str) -> &mut Refusal<'a> {
        let name = name(field);
        self.refuse(field, format!("`{name}` must {demand}"), format!("change {name}: it must {demand}"))
    }

    /// Checks a text against `format`. An empty text passes, as the server takes it for unset.
    pub fn format(&mut self, field: Field<'a>, format: Format) {
        if field.text().is_some_and(|text| !text.is_empty() && !(format.accepts)(text)) {
            self.must(field, format.demand);
        }
    }

    /// Checks each item of `list` against `format`, even an empty one.
    pub fn each(&mut self, list: Field<'a>, format: Format) {
        for item in list.items().filter(|item| item.text().is_some_and(|text| !(format.accepts)(text))) {
            self.must(item, format.demand);
        }
    }

    /// For the few fields in which the server tells an empty text from none.
    pub fn not_blank(&mut self, field: Field<'a>) {
        if field.raw() == Some("") {
            self.must(field, "not be an empty text");
        }
    }

    pub fn among(&mut self, field: Field<'a>, allowed: &[&str]) {
        if field.text().is_some_and(|text| !text.is_empty() && !allowed.contains(&text)) {
            self.must(field, &format!("be {}", allowed.join(" or ")));
        }
    }

    pub fn not_negative(&mut self, amount: Field<'a>) {
        let is_negative = |text: &str| {
            text.strip_prefix('-').and_then(Quantity::parse).is_some_and(|size| size > Quantity::default())
        };
        if amount.text().is_some_and(is_negative)
            || amount.deserialize::<f64>().is_some_and(|number| number < 0.0)
        {
            self.must(amount, "not be negative");
        }
    }

    pub fn positive(&mut self, amount: Field<'a>) {
        self.not_negative(amount);
        if Quantity::of(amount) == Some(Quantity::default()) {
            self.must(amount, "be more than 0");
        }
    }

    pub fn port(&mut self, port: Field<'a>) {
        if port.int().is_some_and(|number| !(1..=65535).contains(&number)) {
            self.must(port, "be from 1 to 65535");
        }
    }

    /// A number of pods, or a share of them.
    pub fn count_or_percent(&mut self, field: Field<'a>, may_pass_100: bool) {
        match field.text().map(percent) {
            Some(None) => _ = self.must(field, "be a number without quotes, or a percentage such as 25%"),
            Some(Some(share)) if share > 100 && !may_pass_100 => _ = self.must(field, "be at most 100%"),
            Some(Some(_)) => {}
            None => self.not_negative(field),
        }
    }
}

pub fn percent(text: &str) -> Option<i64> {
    text.strip_suffix('%').filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?.parse().ok()
}
