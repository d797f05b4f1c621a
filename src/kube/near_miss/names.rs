//! Guesses the object that a dangling reference was meant to name.

use std::sync::Arc;

use foldhash::HashMap;

use super::uses::Uses;
use super::words::{is_one_word_off, is_typo, resembles, variants, words_in};
use crate::kube::config_data;
use crate::kube::links::{Link, MadeKeys, Origin, Products, Reach, Target};
use crate::manifest::{Bundle, Kind, Object, Place, is_placeholder};
use crate::memo::Memo;

/// The length of the hash that Kustomize appends to a generated name, with its dash.
const HASH_SUFFIX: usize = 11;
/// The most candidates to keep under one [`Likeness`].
const MOST_ALIKE: usize = 24;

/// How a candidate differs from the reference, from the strongest evidence of a mistake to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameMiss {
    /// Kustomize adds the hash only to references in the generator's own namespace.
    Unhashed,
    OtherKind,
    Misspelt,
    OtherNamespace,
    /// The name has words added or left out.
    Resembles,
    /// One word or number differs, as in a name that was copied from another application.
    OneWordOff,
}

/// An object that is written, or that a producer makes.
#[derive(Clone)]
pub struct Candidate {
    pub kind: Kind,
    pub name: String,
    pub namespace: Option<String>,
    /// The field that gives it its name.
    pub place: Place,
    pub is_used: bool,
}

/// An index of the names in a bundle, or in a whole cluster. Every call must pass the objects
/// that it was built from.
pub struct NearNames {
    uses: Uses,
    products: Products,
    by_kind: Memo<Kind, Arc<Candidates>>,
}

#[derive(Default)]
struct Candidates {
    all: Vec<Candidate>,
    by_likeness: HashMap<Likeness, Vec<usize>>,
}

/// A key for looking up candidates: something that similar names have in common.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Name(String),
    /// A [variant](variants), in a namespace.
    Spelling(String, Option<String>),
    Word(String, Option<String>),
}

fn without_hash(name: &str) -> Option<&str> {
    let (base, suffix) = name.split_at_checked(name.len().checked_sub(HASH_SUFFIX)?)?;
    suffix.strip_prefix('-')?.chars().all(|letter| "2456789bcdfghkmt".contains(letter)).then_some(base)
}

fn likenesses(name: &str, namespace: Option<&str>) -> impl Iterator<Item = Likeness> {
    let home = move || namespace.map(str::to_owned);
    let names = [name].into_iter().chain(without_hash(name)).map(|name| Likeness::Name(name.to_owned()));
    let spellings = variants(name).map(move |variant| Likeness::Spelling(variant, home()));
    names.chain(spellings).chain(words_in(name).map(move |word| Likeness::Word(word.to_owned(), home())))
}

impl Candidate {
    /// The object itself, or its producer.
    pub fn object(&self) -> &Object {
        self.place.object()
    }

    /// Whether the candidate has every key that `link` asks for.
    fn fits(&self, link: &Link) -> bool {
        let made = MadeKeys::of(self.object(), &self.name);
        let has_key = |key: &str| {
            config_data::has_key(self.object(), key)
                || made.as_ref().is_some_and(|made| made.keys.contains(&key))
        };
        !link.keys.is_empty() && link.keys.iter().all(|key| key.raw().is_some_and(has_key))
    }

    /// How `link` misses this candidate, if it likely meant it. A similar name proves little, so the
    /// candidate must also be unused, have the link's keys, or be of a kind that many share.
    fn miss(&self, link: &Link) -> Option<NameMiss> {
        let (wanted, own) = (Target::of(link.kind), Target::of(self.kind));
        let is_there =
            self.namespace.as_deref() == link.namespace || wanted.is_cluster_wide || own.is_cluster_wide;
        let is_free = !self.is_used || self.fits(link);
        if self.kind != link.kind {
            let holds_data = config_data::is_config_map_or_secret(link.kind);
            return (self.name == link.target && is_there && (is_free || !holds_data))
                .then_some(NameMiss::OtherKind);
        }
        let may_be_shared = wanted.serves_many() || matches!(link.reach, Reach::Host(_));
        if self.name == link.target {
            let is_known = |namespace: Option<&str>| namespace.is_some_and(|name| !is_placeholder(name));
            let are_known = is_known(link.namespace) && is_known(self.namespace.as_deref());
            let may_cross = may_be_shared && link.reach != Reach::Own;
            (are_known && (!self.is_used || may_cross)).then_some(NameMiss::OtherNamespace)
        } else if without_hash(&self.name) == Some(link.target) {
            (!self.is_used).then_some(NameMiss::Unhashed)
        } else if is_there && is_typo(link.target, &self.name) {
            (is_free || may_be_shared).then_some(NameMiss::Misspelt)
        } else {
            let name = without_hash(&self.name).unwrap_or(&self.name);
            // An application often has one Secret from the repository and others made by hand, so a
            // similar name means little. That is rare among users of ExternalSecrets, where a shared
            // first word is enough.
            let is_fetched = self.object().kind() == "ExternalSecret";
            let has_its_words = match wanted.origin {
                Origin::Anywhere => {
                    words_in(link.target).eq(words_in(name))
                        || (is_fetched && words_in(link.target).next() == words_in(name).next())
                }
                _ => resembles(link.target, name),
            };
            let is_alike = has_its_words || (!self.is_used && self.fits(link));
            let is_a_copy =
                !self.is_used && wanted.origin == Origin::Application && is_one_word_off(link.target, name);
            is_alike
                .then_some(NameMiss::Resembles)
                .or(is_a_copy.then_some(NameMiss::OneWordOff))
                .filter(|_| is_there)
        }
    }
}

impl NearNames {
    pub fn of(objects: &Bundle, uses: Uses) -> Self {
        Self { uses, products: Products::of(objects.objects()), by_kind: Memo::default() }
    }

    pub fn uses(&self) -> &Uses {
        &self.uses
    }

    fn candidates(&self, objects: &Bundle, kind: Kind) -> Arc<Candidates> {
        self.by_kind.get(kind, || {
            let is_cluster_wide = Target::of(kind).is_cluster_wide;
            let written = objects.of_kind(kind).filter(|object| !object.is_fragment());
            let written =
                written.filter_map(|it| Some((it.name()?, it.namespace(), it.at("metadata.name").place())));
            let made = self.products.of_kind(kind).iter().filter(|product| !product.name.ends_with('*'));
            let made = made.map(|it| (it.name.as_str(), it.place.object().namespace(), it.place.clone()));
            let mut candidates = Candidates::default();
            for (name, namespace, place) in written.chain(made) {
                let namespace = namespace.filter(|_| !is_cluster_wide);
                for likeness in likenesses(name, namespace) {
                    let alike = candidates.by_likeness.entry(likeness).or_default();
                    if alike.len() < MOST_ALIKE {
                        alike.push(candidates.all.len());
                    }
                }
                let is_used =
                    self.uses.count(kind, namespace, name) > 0 || self.uses.may_mention(place.object(), name);
                let (name, namespace) = (name.to_owned(), namespace.map(str::to_owned));
                candidates.all.push(Candidate { kind, name, namespace, place, is_used });
            }
            Arc::new(candidates)
        })
    }

    /// The candidates that `link` may have meant, the likeliest first.
    pub fn find(&self, objects: &Bundle, link: &Link) -> Vec<(Candidate, NameMiss)> {
        let others = Target::of(link.kind).mistaken_for.iter().filter_map(|name| Target::named(name));
        let mut found = Vec::new();
        for kind in [link.kind].into_iter().chain(others.map(|other| other.kind)) {
            let candidates = self.candidates(objects, kind);
            let alike =
                likenesses(link.target, link.namespace).filter_map(|it| candidates.by_likeness.get(&it));
            for position in crate::text::distinct(alike.flatten()) {
                let candidate = &candidates.all[*position];
                found.extend(candidate.miss(link).map(|miss| (candidate.clone(), miss)));
            }
        }
        found.sort_by_cached_key(|(it, miss)| {
            (*miss, it.is_used, strsim::osa_distance(&it.name, link.target))
        });
        found
    }
}
