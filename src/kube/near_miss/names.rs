//! The object that a name which leads nowhere was evidently meant for.

use foldhash::{HashMap, HashSet};

use crate::kube::config_data;
use crate::kube::links::{LONGEST_NAME, Link};
use crate::manifest::{Bundle, BundleKind, Object, Positions, is_placeholder};

/// The length of the hash that Kustomize appends to a generated name, with its dash.
const HASH_SUFFIX: usize = 11;
/// Shorter words that differ by a letter are mostly different words: `ca` and `sa`.
const SHORTEST_WORD: usize = 4;

pub enum NameMiss {
    Misspelt,
    OtherNamespace,
    /// Kustomize adds the hash only to references in the generator's own namespace.
    Unhashed,
}

pub struct NearNames<'a> {
    bundle: &'a Bundle,
    used: HashSet<(&'a str, Option<&'a str>, &'a str)>,
    /// By kind, by each spelling that two names share if they are one slip apart, and by reach.
    by_variant: HashMap<(&'a str, String, Reach<'a>), Positions>,
}

/// The links that an object may have been meant by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Reach<'a> {
    Namespace(Option<&'a str>),
    /// Those of any namespace that ask for this name. Only an unused object has such a reach.
    Name(&'a str),
}

fn variants(name: &str) -> impl Iterator<Item = String> {
    let without = |(at, letter): (usize, char)| [&name[..at], &name[at + letter.len_utf8()..]].concat();
    let letters =
        name.char_indices().filter(|(_, letter)| name.len() <= LONGEST_NAME && !letter.is_ascii_digit());
    letters.map(without).chain([name.to_owned()])
}

fn without_hash(name: &str) -> Option<&str> {
    let (base, suffix) = name.split_at_checked(name.len().checked_sub(HASH_SUFFIX)?)?;
    suffix.strip_prefix('-')?.chars().all(|letter| "2456789bcdfghkmt".contains(letter)).then_some(base)
}

fn is_slip(written: &str, present: &str) -> bool {
    let letters = |name: &str| name.replace(['-', '_', '.'], "").to_lowercase();
    let digits = |name: &str| name.matches(char::is_numeric).collect::<String>();
    let mut words = written.split(['-', '.']).zip(present.split(['-', '.']));
    let is_in_long_word =
        words.find(|(one, other)| one != other).is_some_and(|(_, word)| word.len() >= SHORTEST_WORD);
    strsim::osa_distance(written, present) == 1
        && digits(written) == digits(present)
        && (is_in_long_word || letters(written) == letters(present))
}

impl<'a> NearNames<'a> {
    pub fn of(bundle: &'a Bundle, links: &[Link<'a>]) -> Self {
        let used: HashSet<_> =
            links.iter().map(|link| (link.kind.name, link.namespace, link.target())).collect();
        let kinds: HashSet<_> = links.iter().map(|link| link.kind.name).collect();
        let mut by_variant: HashMap<_, Positions> = HashMap::default();
        let objects = bundle.objects().iter().enumerate();
        for (position, object) in objects.filter(|(_, object)| kinds.contains(object.kind())) {
            let name = object.name().unwrap_or_default();
            let mut reaches = vec![Reach::Namespace(object.namespace())];
            if !used.contains(&(object.kind(), object.namespace(), name)) {
                let own = object.known_namespace().map(|_| name);
                reaches.extend(own.into_iter().chain(without_hash(name)).map(Reach::Name));
            }
            for variant in variants(name).chain(without_hash(name).map(str::to_owned)) {
                for reach in &reaches {
                    by_variant.entry((object.kind(), variant.clone(), *reach)).or_default().push(position);
                }
            }
        }
        Self { bundle, used, by_variant }
    }

    /// A similar name proves little, so nothing else may use the object, or it must fit the link.
    pub fn find(&self, link: &Link<'a>) -> Option<(&'a Object, NameMiss)> {
        let (written, referrer) = (link.target(), link.name.object());
        let similar = variants(written).flat_map(|variant| {
            let keys = [Reach::Namespace(link.namespace), Reach::Name(written)]
                .map(|reach| (link.kind.name, variant.clone(), reach));
            Positions::merged(keys.iter().filter_map(|key| self.by_variant.get(key)).cloned().collect())
        });
        similar.map(|position| &self.bundle.objects()[position]).find_map(|object| {
            let name = object.name().filter(|_| object.is(link.kind))?;
            let is_unused = !self.used.contains(&(object.kind(), object.namespace(), name));
            let has_key = |key: &str| config_data::has_key(object, key);
            let fits = !link.keys.is_empty() && link.keys.iter().all(|key| key.raw().is_some_and(has_key));
            let miss = if name == written {
                let is_known = |namespace: Option<&str>| namespace.is_some_and(|name| !is_placeholder(name));
                (is_unused && is_known(link.namespace) && is_known(object.namespace()))
                    .then_some(NameMiss::OtherNamespace)
            } else if without_hash(name) == Some(written) {
                (is_unused && self.bundle.kind == BundleKind::Kustomize).then_some(NameMiss::Unhashed)
            } else {
                ((is_unused || fits) && object.is_in(link.namespace).is_yes() && is_slip(written, name))
                    .then_some(NameMiss::Misspelt)
            };
            miss.filter(|_| !self.bundle.are_alternatives(object, referrer)).map(|miss| (object, miss))
        })
    }
}
