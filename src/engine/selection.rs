//! Which rules run, from their defaults, the config and the command line.

use anyhow::{Result, anyhow};
use foldhash::HashMap;

use crate::config::{self, Config, Level, RuleEntry};
use crate::finding::Severity;
use crate::rules::{self, Family, POLICY_PREFIX, POLICY_RULE, Rule, Stage};
use crate::text;

/// Rule ids, families or `all`, as the command line gives them.
#[derive(Clone, Copy, Default)]
pub struct Choice<'a> {
    pub select: &'a [String],
    pub extend_select: &'a [String],
    pub ignore: &'a [String],
}

/// `None` if the rule is off. Otherwise the severity that overrides the rule's own, if any.
pub type Setting = Option<Option<Severity>>;

#[derive(Clone)]
pub struct Selected {
    pub rule: &'static Rule,
    pub stage: Stage,
    pub(super) setting: Setting,
    /// For the policies that are named on their own.
    pub(super) exceptions: HashMap<String, Setting>,
}

impl Selected {
    /// The setting for `id`, which is the rule's id or a `policy/NAME`.
    pub fn setting(&self, id: &str) -> Setting {
        self.exceptions.get(id).copied().unwrap_or(self.setting)
    }
}

#[derive(Clone)]
pub struct Selection {
    pub rules: Vec<Selected>,
}

impl Selection {
    pub fn new(choice: Choice, config: &Config) -> Result<Self> {
        for name in choice.select.iter().chain(choice.extend_select).chain(choice.ignore) {
            check_name(name).map_err(|message| anyhow!(message))?;
        }
        for RuleEntry { name, setting, place, .. } in &config.rules {
            let field = Some(place.field());
            check_name(name).map_err(|message| config::error_at(field, message))?;
            if setting.options.strict.is_some() && name != "missing-reference" {
                return Err(config::error_at(
                    field,
                    format!("`{name}` has no option `strict`; missing-reference has"),
                ));
            }
        }
        for (index, entry) in config.settings.ignore.iter().enumerate() {
            let field = config.item("ignore", index).map(|item| item.get("rule"));
            check_name(&entry.rule).map_err(|message| config::error_at(field, message))?;
        }
        let listed = choice.select.iter().chain(choice.extend_select).chain(choice.ignore);
        let policies = listed
            .chain(config.rules.iter().map(|entry| &entry.name))
            .filter(|name| name.starts_with(POLICY_PREFIX));
        let selected = rules::all().filter_map(|(family, rule)| {
            let setting = |id: &str| decide(&[id, rule.id, family.name, "all"], family, choice, config);
            let exceptions =
                policies.clone().filter(|_| rule.id == POLICY_RULE).map(|id| (id.clone(), setting(id)));
            let selected = Selected {
                rule,
                stage: family.stage,
                setting: setting(rule.id),
                exceptions: exceptions.collect(),
            };
            (selected.setting.is_some() || selected.exceptions.values().any(Option::is_some))
                .then_some(selected)
        });
        Ok(Self { rules: selected.collect() })
    }

    pub fn narrowed_to(&self, ids: &[&str]) -> Self {
        Self { rules: self.rules.iter().filter(|it| ids.contains(&it.rule.id)).cloned().collect() }
    }

    /// Whether the rule or policy `id` runs.
    pub fn includes(&self, id: &str) -> bool {
        self.rules
            .iter()
            .any(|selected| rules::covers(selected.rule.id, id) && selected.setting(id).is_some())
    }
}

/// `names` are those that select a rule, narrowest first. The narrowest decides, and `--ignore` wins a tie.
fn decide(names: &[&str], family: &Family, choice: Choice, config: &Config) -> Setting {
    let level = config.rule_entry(names).map(|entry| entry.setting.level);
    let by_default =
        choice.select.is_empty() && level.map_or(family.on_by_default, |level| level != Level::Off);
    let on_command_line = names.iter().find_map(|name| {
        let lists = |list: &[String]| list.iter().any(|listed| listed == name);
        let is_ignored = lists(choice.ignore);
        (is_ignored || lists(choice.select) || lists(choice.extend_select)).then_some(!is_ignored)
    });
    on_command_line.unwrap_or(by_default).then(|| level.and_then(severity))
}

fn check_name(name: &str) -> Result<(), String> {
    if rules::named(name).next().is_some() {
        return Ok(());
    }
    Err(format!("`{name}` is neither a rule nor a family{}", text::suggestion(name, rules::names())))
}

pub(super) fn severity(level: Level) -> Option<Severity> {
    match level {
        Level::Off | Level::On => None,
        Level::Note => Some(Severity::Note),
        Level::Warning => Some(Severity::Warning),
        Level::Error => Some(Severity::Error),
    }
}
