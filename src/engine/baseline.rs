//! A baseline: the findings that a team has accepted for now, in a file that it can review.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::finding::{Finding, FindingId, Occurrence, Outcome, Severity};
use crate::source::{Source, SourceKind};
use crate::vfs::{Files, Workdir, normalise};

const VERSION: u32 = 1;

/// One occurrence: its [`FindingId`], and where it is.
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

    pub fn read(path: &Path, files: &Files) -> Result<Self> {
        let name = files.workdir().show(path);
        let bytes = files.system.read(path).with_context(|| format!("cannot read the baseline {name}"))?;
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
        let FindingId { rule, cluster, object, field } = FindingId::of(finding, occurrence);
        let (path, bundle) = (occurrence.home.path.as_ref().map(from_here), occurrence.home.label.clone());
        Key {
            rule,
            path,
            bundle,
            cluster,
            object,
            field: occurrence.masked_lasting_field.clone().unwrap_or(field),
        }
    }

    /// Each key under which a baseline may hold this occurrence. Some baselines have the field unmasked, or
    /// with positions in lists, or name a policy's whole expression.
    fn stored_keys(&self, finding: &Finding, it: &Occurrence, workdir: &Workdir) -> Vec<Key> {
        let key = self.key(finding, it, workdir);
        let fields = [&key.field, &it.lasting_field]
            .into_iter()
            .chain(&it.masked_field)
            .chain([&it.field])
            .chain(&it.whole_field);
        fields.map(|field| Key { field: field.clone(), ..key.clone() }).collect()
    }

    /// Takes the accepted findings out of `outcome`, unless they have become more severe. Each match uses up
    /// an entry, so those that are left no longer occur.
    pub fn hide_from(&mut self, outcome: &mut Outcome, files: &Files) {
        let workdir = files.workdir();
        outcome.retain_occurrences(|finding, occurrence| {
            let keys = self.stored_keys(finding, occurrence, workdir);
            let accepted = keys.iter().find_map(|key| {
                let stored = self.entries.get_mut(key)?.pop()?;
                // Older versions wrote no cause for a root that doesn't build, and rated it a note. Such an
                // entry accepts today's warning.
                let is_of_a_root = key.rule == "render" && key.field.is_empty();
                Some(if is_of_a_root { stored.max(Severity::Warning) } else { stored })
            });
            accepted.is_none_or(|accepted| accepted < occurrence.severity)
        });

        // If a folder has gained deployers since the baseline was written, each finding now occurs once for
        // each deployer, and in its namespace. One old entry accepts them all.
        let mut shared = BTreeMap::new();
        outcome.retain_occurrences(|finding, occurrence| {
            let mut bare = occurrence.clone();
            bare.home.label = None;
            let mut keys = self.stored_keys(finding, &bare, workdir);
            bare.object.iter_mut().for_each(|object| object.namespace = None);
            keys.extend(self.stored_keys(finding, &bare, workdir));
            let accepted = keys.into_iter().find_map(|key| {
                let taken = self.entries.get_mut(&key).and_then(Vec::pop);
                shared.extend(taken.map(|severity| (key.clone(), (severity, occurrence.bundle.clone()))));
                let (severity, first) = shared.get(&key)?;
                (taken.is_some() || *first != occurrence.bundle).then_some(*severity)
            });
            accepted.is_none_or(|accepted| accepted < occurrence.severity)
        });
        self.entries.retain(|_, severities| !severities.is_empty());

        // An entry whose folder is gone may match anywhere, as the folder may have been renamed.
        let anywhere = |key: &Key| Key { path: None, bundle: None, ..key.clone() };
        let mut homeless: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for key in self.within(|_, path| path.is_some_and(|path| !files.exists(path))) {
            homeless.entry(anywhere(&key)).or_default().push(key);
        }
        outcome.retain_occurrences(|finding, occurrence| {
            let keys =
                if homeless.is_empty() { Vec::new() } else { self.stored_keys(finding, occurrence, workdir) };
            // With neither an object nor a cause, nothing shows that it is the same finding.
            let keys = keys.iter().filter(|key| key.object.is_some() || !key.field.is_empty());
            let mut candidates = keys.filter_map(|key| homeless.get(&anywhere(key))).flatten();
            let mut accept =
                |key| self.entries.get_mut(key)?.pop_if(|accepted| *accepted >= occurrence.severity);
            candidates.find_map(&mut accept).is_none()
        });
        self.entries.retain(|_, severities| !severities.is_empty());
    }

    /// The entries that a run would have met, given each one's key and directory.
    pub fn within(&self, was_checked: impl Fn(&Key, Option<&Path>) -> bool) -> Vec<Key> {
        let path = |key: &Key| key.path.as_ref().map(|path| normalise(&self.directory.join(path)));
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
