//! The rules and policies that an enforced config requires, and the repository's attempts to get round them.

use std::path::Path;

use anyhow::Result;

use super::merge::RawFinding;
use super::selection::{Choice, Selection, severity};
use crate::config::{Config, Level};
use crate::deploy::Graph;
use crate::finding::{Attempt, Finding, Means, Severity};
use crate::kube::policy::{Exception, Policy};
use crate::manifest::{Bundle, Object};
use crate::rules::{self, ATTEMPT_RULE, POLICY_PREFIX, POLICY_RULE};
use crate::vfs::Workdir;

/// No level switches these on. Attempts are always reported, and policies are enforced one by one.
const ALWAYS: [&str; 2] = [ATTEMPT_RULE, POLICY_RULE];

pub struct Enforcement {
    /// What is enforced: rule ids, and `policy/NAME`.
    ids: Vec<String>,
    /// The repository's own config, which can't hide them.
    pub overruled: Config,
    /// The attempts that are reported whatever the check finds.
    attempts: Vec<Attempt>,
    /// The levels that the repository's config sets. Each raises the findings below it, and counts as an
    /// attempt if it would have lowered one.
    levels: Vec<(Severity, Attempt)>,
    workdir: Workdir,
}

/// The names that select the findings of `id`, narrowest first: the id, its rule, its family and `all`.
fn names_of(id: &str) -> Vec<&str> {
    let source = rules::all().find(|(_, rule)| rules::covers(rule.id, id));
    [id].into_iter()
        .chain(source.into_iter().flat_map(|(family, rule)| [rule.id, family.name]))
        .chain(["all"])
        .collect()
}

impl Enforcement {
    /// Also returns the rules to run. A rule is enforced if `config` switches it on, by any of its names.
    pub fn new(
        config: &Config,
        policies: &[&str],
        overruled: Config,
        workdir: &Workdir,
    ) -> Result<(Self, Selection)> {
        let level =
            |config: &Config, id: &str| config.rule_entry(&names_of(id)).map(|entry| entry.setting.level);
        let of_rules = rules::all()
            .map(|(_, rule)| rule.id)
            .filter(|id| !ALWAYS.contains(id) && level(config, id).is_some());
        let of_policies = policies.iter().map(|name| format!("{POLICY_PREFIX}{name}"));
        let mut ids: Vec<_> = of_rules.map(str::to_owned).chain(of_policies).collect();
        ids.retain(|id| level(config, id) != Some(Level::Off));
        let select = [&ids[..], &[ATTEMPT_RULE.to_owned()]].concat();
        let selection = Selection::new(Choice { select: &select, ..Choice::default() }, config)?;
        let (mut attempts, mut levels) = (Vec::new(), Vec::new());
        for id in &ids {
            let Some(entry) = overruled.rule_entry(&names_of(id)) else { continue };
            let attempt = Attempt { id: id.clone(), means: Means::Level, location: entry.place.location() };
            match (entry.setting.level, severity(entry.setting.level)) {
                (Level::On, _) => {}
                (_, Some(own)) if Some(own) >= level(config, id).and_then(severity) => {
                    levels.push((own, attempt))
                }
                _ => attempts.push(attempt),
            }
        }
        Ok((Self { ids, overruled, attempts, levels, workdir: workdir.clone() }, selection))
    }

    /// Gives `finding` the repository's level, if that is higher.
    pub(super) fn raise(&self, finding: &mut Finding) {
        for (level, _) in self.levels.iter().filter(|(_, it)| it.id == finding.rule) {
            let occurrences = finding.occurrences.iter_mut().map(|it| &mut it.severity);
            occurrences.chain([&mut finding.severity]).for_each(|own| *own = (*own).max(*level));
        }
    }

    pub fn covers(&self, id: &str) -> bool {
        id == ATTEMPT_RULE || self.ids.iter().any(|own| own == id)
    }

    /// Takes the enforced rules out of `selection`, so that nothing is reported twice.
    pub fn leave_out_of(&self, selection: &mut Selection) {
        self.ids.iter().for_each(|id| selection.switch_off(id));
        selection.rules.retain(|it| it.setting.is_some() || it.exceptions.values().any(Option::is_some));
    }

    /// Notes the entries of a baseline that would accept what it enforces.
    pub fn overrule_baseline(&mut self, baseline: &Object) {
        for rule in baseline.at("findings").items().map(|entry| entry.get("rule")) {
            if let Some(id) = rule.raw().filter(|id| self.covers(id)) {
                self.attempts.push(Attempt {
                    id: id.to_owned(),
                    means: Means::Baseline,
                    location: rule.place().location(),
                });
            }
        }
    }

    /// Every attempt except ignores, which `Ignores` collects. An exclusion or an exception counts only if it
    /// covers one of the `shown` findings, as it may be meant for other rules.
    pub(super) fn attempts(&self, shown: &[RawFinding], graph: &Graph, policies: &[Object]) -> Vec<Attempt> {
        let mut attempts = self.attempts.clone();
        let lowers = |(level, attempt): &&(Severity, Attempt)| {
            shown.iter().any(|it| it.finding.rule == attempt.id && it.finding.severity > *level)
        };
        attempts.extend(self.levels.iter().filter(lowers).map(|(_, attempt)| attempt.clone()));
        let relative = |file: &Path| self.overruled.relative(&self.workdir.absolute(file));
        for RawFinding { finding, .. } in shown {
            let excluded =
                self.overruled.settings.exclude.position(&relative(&finding.primary.location.source.path));
            if let Some(item) = excluded.and_then(|index| self.overruled.item("exclude", index)) {
                attempts.push(Attempt {
                    id: finding.rule.clone(),
                    means: Means::Exclude,
                    location: item.place().location(),
                });
            }
        }
        let exceptions: Vec<_> =
            graph.bundles.iter().flat_map(Bundle::objects).filter_map(Exception::compile).collect();
        for policy in policies.iter().filter(|_| !exceptions.is_empty()).filter_map(Policy::compile) {
            let id = format!("{POLICY_PREFIX}{}", policy.name());
            let entries = exceptions.iter().flat_map(|it| it.entries_for(&policy));
            for entry in entries.filter(|_| shown.iter().any(|it| it.finding.rule == id)) {
                attempts.push(Attempt {
                    id: id.clone(),
                    means: Means::Exception,
                    location: entry.place().location(),
                });
            }
        }
        attempts
    }
}

impl Selection {
    fn switch_off(&mut self, id: &str) {
        for selected in self.rules.iter_mut().filter(|it| rules::covers(it.rule.id, id)) {
            match id.starts_with(POLICY_PREFIX) {
                true => _ = selected.exceptions.insert(id.to_owned(), None),
                false => selected.setting = None,
            }
        }
    }
}
