//! Which rules run, from their defaults, the config and the command line.

use anyhow::{Result, anyhow};

use crate::config::{self, Config, Level};
use crate::finding::Severity;
use crate::rules::{self, Family, Rule};
use crate::text;

/// Rule ids, families or `all`, as the command line gives them.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub select: &'a [String],
    pub extend_select: &'a [String],
    pub ignore: &'a [String],
}

pub struct Selected {
    pub rule: &'static Rule,
    /// Replaces the severity of each of its findings.
    pub level: Option<Severity>,
}

pub struct Selection {
    pub rules: Vec<Selected>,
}

impl Selection {
    pub fn new(choice: Choice, config: &Config) -> Result<Self> {
        for name in choice.select.iter().chain(choice.extend_select).chain(choice.ignore) {
            check_name(name).map_err(|message| anyhow!(message))?;
        }
        for (name, setting) in &config.settings.rules {
            let field = config.field("rules").map(|rules| rules.get(name));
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
        let selected = rules::all().filter_map(|(family, rule)| {
            let configured = names(family, rule).into_iter().find_map(|name| config.settings.rules.get(name));
            let level = configured.map(|setting| setting.level);
            let by_default =
                choice.select.is_empty() && level.map_or(family.on_by_default, |level| level != Level::Off);
            // The narrowest name decides, and `--ignore` wins a tie.
            let on_command_line = names(family, rule).into_iter().find_map(|name| {
                let lists = |list: &[String]| list.iter().any(|listed| listed == name);
                let is_ignored = lists(choice.ignore);
                (is_ignored || lists(choice.select) || lists(choice.extend_select)).then_some(!is_ignored)
            });
            on_command_line.unwrap_or(by_default).then(|| Selected { rule, level: level.and_then(severity) })
        });
        Ok(Self { rules: selected.collect() })
    }
}

/// What a rule answers to, narrowest first.
fn names(family: &Family, rule: &Rule) -> [&'static str; 3] {
    [rule.id, family.name, "all"]
}

fn check_name(name: &str) -> Result<(), String> {
    if rules::named(name).next().is_some() {
        return Ok(());
    }
    Err(format!("`{name}` is neither a rule nor a family{}", text::suggestion(name, rules::names())))
}

fn severity(level: Level) -> Option<Severity> {
    match level {
        Level::Off | Level::On => None,
        Level::Note => Some(Severity::Note),
        Level::Warning => Some(Severity::Warning),
        Level::Error => Some(Severity::Error),
    }
}
