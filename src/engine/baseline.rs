//! A baseline: the findings that a team has accepted for now, in a file that it can review.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::config::Workdir;
use crate::finding::{Finding, Occurrence, Outcome, Severity};
use crate::source::{self, Source, SourceKind};

const VERSION: u32 = 1;

/// One occurrence. Nothing in it depends on a line number, a message or the working directory.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Key {
    pub rule: String,
    /// The bundle's directory, from the baseline's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    /// What else names the bundle: a set of values, a deployer, or its name in the config.
    #[serde(skip_serializing_if = "Option::is_none")]
    bundle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cluster: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    object: Option<String>,
    field: String,
}

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    key: Key,
    severity: Severity,
}

#[derive(Clone, Deserialize)]
struct Stored {
    findings: Vec<Entry>,
}

#[derive(Clone, Deserialize)]
struct Header {
    #[serde(rename = "kubehazardBaseline")]
    version: u32,
}

#[derive(Clone)]
pub struct Baseline {
    directory: PathBuf,
    entries: BTreeMap<Key, Vec<Severity>>,
}

impl Baseline {
    pub fn empty(path: &Path) -> Self {
        Self { directory: path.parent().unwrap_or(path).to_owned(), entries: BTreeMap::new() }
    }

    pub fn read(path: &Path, workdir: &Workdir) -> Result<Self> {
        let name = workdir.show(path);
        let bytes = source::read_file(path).with_context(|| format!("cannot read the baseline {name}"))?;
        let source = Source::decode(path.to_owned(), SourceKind::Disk, bytes);
        let invalid = || format!("{name} is not a kubehazard baseline");
        let Header { version } = serde_json::from_str(source.text()).with_context(invalid)?;
        if version != VERSION {
            bail!("{name} is a baseline of version {version}, and this kubehazard reads version {VERSION}");
        }
        let mut baseline = Self::empty(path);
        for entry in serde_json::from_str::<Stored>(source.text()).with_context(invalid)?.findings {
            baseline.entries.entry(entry.key).or_default().push(entry.severity);
        }
        Ok(baseline)
    }

    fn key(&self, finding: &Finding, occurrence: &Occurrence, workdir: &Workdir) -> Key {
        let from_here = |path: &PathBuf| Workdir::at(&self.directory).show(&workdir.absolute(path));
        Key {
            rule: finding.rule.clone(),
            path: occurrence.home.path.as_ref().map(from_here),
            bundle: occurrence.home.label.clone(),
            cluster: occurrence.cluster.clone(),
            object: occurrence.object.as_ref().map(ToString::to_string),
            field: occurrence.masked_field.as_ref().unwrap_or(&occurrence.field).clone(),
        }
    }

    /// Takes its findings out of `outcome`, unless they have become more severe. The entries
    /// that are left over are those that no longer occur.
    pub fn hide_from(&mut self, outcome: &mut Outcome, workdir: &Workdir) {
        outcome.retain_occurrences(|finding, occurrence| {
            let key = self.key(finding, occurrence, workdir);
            // Baselines are stored, and some hold the field unmasked.
            let unmasked = Key { field: occurrence.field.clone(), ..key.clone() };
            let accepted = [key, unmasked].iter().find_map(|key| self.entries.get_mut(key)?.pop());
            accepted.is_none_or(|accepted| accepted < occurrence.severity)
        });
        self.entries.retain(|_, severities| !severities.is_empty());
    }

    /// The entries that a run would have met, given each one's key and directory.
    pub fn within(&self, was_checked: impl Fn(&Key, Option<&Path>) -> bool) -> Vec<Key> {
        let path =
            |key: &Key| key.path.as_ref().map(|path| crate::config::normalise(&self.directory.join(path)));
        self.entries.keys().filter(|key| was_checked(key, path(key).as_deref())).cloned().collect()
    }

    /// Puts the findings of `outcome` in place of `outdated`. Other entries stay.
    pub fn replace(&mut self, outdated: &[Key], outcome: &Outcome, workdir: &Workdir) {
        let mut current: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for finding in &outcome.findings {
            for occurrence in &finding.occurrences {
                current.entry(self.key(finding, occurrence, workdir)).or_default().push(occurrence.severity);
            }
        }
        for key in outdated {
            self.entries.remove(key);
        }
        self.entries.extend(current);
    }

    /// One entry a line, so that a diff shows what was accepted.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{{\n  \"kubehazardBaseline\": {VERSION},\n  \"findings\": [")?;
        let entries = self.entries.iter().flat_map(|(key, severities)| {
            severities.iter().map(|severity| Entry { key: key.clone(), severity: *severity })
        });
        for (index, entry) in entries.enumerate() {
            write!(out, "{}\n    {}", if index == 0 { "" } else { "," }, serde_json::to_string(&entry)?)?;
        }
        writeln!(out, "\n  ]\n}}")
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rule)?;
        [("on", &self.object), ("in", &self.path), ("of", &self.bundle), ("for cluster", &self.cluster)]
            .iter()
            .try_for_each(|(word, part)| part.iter().try_for_each(|part| write!(f, " {word} {part}")))
    }
}
