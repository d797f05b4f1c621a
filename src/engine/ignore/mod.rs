//! Suppression by comment, by annotation and in the config, and the ignores that do nothing.

mod comments;

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use self::comments::Comments;
use super::Selection;
use super::merge::RawFinding;
use crate::config::{Config, IgnoreConfig};
use crate::finding::{Attempt, IdleIgnore, Label, Means};
use crate::manifest::{Bundle, BundleKind, Object};
use crate::rules;
use crate::source::Location;

const ANNOTATION: &str = "kubehazard.io/ignore";

/// One id of one ignore, and where it is written.
type Key = (String, usize, String);

fn key(location: &Location, id: &str) -> Key {
    (location.source.name(), location.span.start, id.to_owned())
}

/// A bundle that was checked, and the rules that lacked something there.
pub struct Checked<'a> {
    pub bundle: &'a Bundle,
    pub uninformed: Vec<&'static str>,
}

pub struct Ignores<'a> {
    config: &'a Config,
    /// If `config` is enforced: the repository's own, whose ignores count no more than its comments do.
    overruled: Option<&'a Config>,
    pub attempts: Vec<Attempt>,
    comments: Comments,
    used: HashSet<Key>,
}

fn annotated_ids(object: &Object) -> impl Iterator<Item = &str> {
    let text = object.annotation(ANNOTATION).raw().unwrap_or_default();
    text.split([',', ' ', '\n']).filter(|id| !id.is_empty())
}

fn configured(config: &Config) -> impl Iterator<Item = (&IgnoreConfig, Location)> {
    let entries = config.settings.ignore.iter().enumerate();
    entries.filter_map(|(index, entry)| {
        Some((entry, config.item("ignore", index)?.get("rule").place().location()))
    })
}

impl<'a> Ignores<'a> {
    pub fn new(config: &'a Config, overruled: Option<&'a Config>) -> Self {
        Self {
            config,
            overruled,
            attempts: Vec::new(),
            comments: Comments::default(),
            used: HashSet::default(),
        }
    }

    pub fn hides(&mut self, raw: &mut RawFinding) -> bool {
        let (finding, object) = (&mut raw.finding, raw.object.as_ref());
        let mut candidates = self.comments.covering(&finding.primary.location, true);
        candidates.extend(raw.holder.iter().flat_map(|holder| self.comments.covering(holder, true)));
        if let Some(object) = object {
            candidates.extend(self.comments.covering(&object.written_at(), false));
            candidates.extend(
                annotated_ids(object)
                    .map(|id| (id.to_owned(), object.annotation(ANNOTATION).place().location())),
            );
        }
        let (id, object) = (&finding.rule, finding.object.as_ref());
        let matching =
            |config| configured(config).filter(|(it, _)| it.matches(object) && rules::covers(&it.rule, id));
        candidates.retain(|(name, _)| rules::covers(name, id));
        candidates.extend(
            self.overruled.into_iter().flat_map(matching).map(|(it, location)| (it.rule.clone(), location)),
        );
        let attempts = if self.overruled.is_some() { std::mem::take(&mut candidates) } else { Vec::new() };
        let mut expired = Vec::new();
        for (entry, location) in matching(self.config) {
            self.used.insert(key(&location, &entry.rule));
            match entry.expired_on() {
                Some(day) => expired.push(Label {
                    location,
                    message: format!("this ignore expired on {day}"),
                    rendered: None,
                }),
                None => candidates.push((entry.rule.clone(), location)),
            }
        }
        self.used.extend(candidates.iter().map(|(id, location)| key(location, id)));
        if candidates.is_empty() {
            // The repository may extend the enforced config, and so hold its entries too.
            let own =
                attempts.into_iter().filter(|(name, location)| !self.used.contains(&key(location, name)));
            self.attempts.extend(own.map(|(_, location)| Attempt {
                id: id.clone(),
                means: Means::Ignore,
                location,
            }));
        }
        finding.related.extend(expired);
        !candidates.is_empty()
    }

    /// Ignores with an unknown id, and those that hid nothing although their rule ran. Those of the config
    /// are reported only if the run `is_whole`.
    pub fn idle(&mut self, checked: &[Checked], selection: &Selection, is_whole: bool) -> Vec<IdleIgnore> {
        // For each ignore, whether its rule had all it needed everywhere that the ignore applies.
        let mut all: BTreeMap<Key, (IdleIgnore, bool)> = BTreeMap::new();
        let mut add = |id: &str, location: Location, was_tested: bool| {
            let ignore = || (IdleIgnore { id: id.to_owned(), location: location.clone() }, true);
            all.entry(key(&location, id)).or_insert_with(ignore).1 &= was_tested;
        };
        let ran = selection.rules.iter().filter(|it| !matches!(it.rule.check, rules::Check::Ignores(_)));
        let ran: HashSet<_> = ran.map(|it| it.rule.id).collect();
        let mut comments_by_file: HashMap<&Path, _> = HashMap::default();
        // Few files and objects have an ignore, and the search for them is most of the work.
        let found = checked.par_iter().map(|Checked { bundle, .. }| {
            let sources = bundle.sources.iter().filter(|source| comments::may_be_in(source));
            let objects = bundle.objects().par_iter().with_min_len(1000);
            let objects = objects.filter(|object| object.annotation(ANNOTATION).is_set());
            (sources.collect::<Vec<_>>(), objects.collect::<Vec<_>>())
        });
        for (Checked { bundle, uninformed }, (sources, objects)) in
            checked.iter().zip(found.collect::<Vec<_>>())
        {
            // With other values, a chart may give the finding that an ignore is meant for.
            let is_complete =
                bundle.kind != BundleKind::Helm && !bundle.objects().iter().any(Object::is_fragment);
            // A policy may come with flags that this run lacks.
            let is_informed = |rule: &rules::Rule| {
                ran.contains(rule.id) && !uninformed.contains(&rule.id) && rule.id != rules::POLICY_RULE
            };
            let tests = |id: &str| is_complete && rules::named(id).all(is_informed);
            for source in sources {
                for (id, location) in
                    &*comments_by_file.entry(&source.path).or_insert_with(|| self.comments.all_in(source))
                {
                    add(id, location.clone(), tests(id));
                }
            }
            for object in objects {
                for id in annotated_ids(object) {
                    add(id, object.annotation(ANNOTATION).place().location(), tests(id));
                }
            }
            for (entry, location) in configured(self.config) {
                let is_concerned =
                    bundle.objects().iter().any(|object| entry.matches(Some(object.identity())));
                // The object of that rule's findings is one that the input no longer has.
                let is_whole = is_whole && entry.rule != rules::PRUNING_RULE;
                // An entry of an extended or enforced config may be for another repository.
                let is_whole = is_whole && self.config.is_written_at(&location);
                add(&entry.rule, location, is_whole && (!is_concerned || tests(&entry.rule)));
            }
        }
        let is_idle = |key: &Key, was_tested: bool| {
            rules::named(&key.2).next().is_none() || (was_tested && !self.used.contains(key))
        };
        all.into_iter()
            .filter(|(key, (_, was_tested))| is_idle(key, *was_tested))
            .map(|(_, (ignore, _))| ignore)
            .collect()
    }
}
