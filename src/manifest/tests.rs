//! Holds a bundle's indexes to their plain definitions, on files that redefine each other's objects.

use fastrand::Rng;

use super::{Bundle, Contents, Found, Kind, Object};
use crate::source::{Source, SourceKind};

const THING: Kind = Kind::new("Thing", &["", "old"]);
const NAMES: [&str; 5] = ["a", "b", "c", "d", "e"];

fn random_bundle(random: &mut Rng) -> Bundle {
    let mut file = |number| {
        let count = random.usize(1..5);
        let mut pick = |among: &[&'static str]| among[random.usize(..among.len())];
        let object = |_| {
            let (version, name) = (pick(&["v1", "v1", "v1", "old/v1", "other/v1"]), pick(&NAMES));
            let (namespace, size) = (pick(&["shop", "shop", "bank", "", "${TEAM}"]), pick(&["1", "1", "2"]));
            format!(
                "---\napiVersion: {version}\nkind: Thing\nmetadata: {{name: {name}, namespace: '{namespace}'}}\nsize: {size}\n"
            )
        };
        let text = (0..count).map(object).collect();
        Contents::read(Source::new(format!("{number}.yaml").into(), SourceKind::Disk, text)).objects
    };
    Bundle::index((0..8).flat_map(&mut file).collect())
}

fn outcome(found: Found) -> Result<usize, &'static str> {
    match found {
        Found::One(object) => Ok(object.key()),
        Found::Unsure => Err("unsure"),
        Found::Nothing => Err("nothing"),
    }
}

#[test]
fn a_name_leads_where_a_search_of_every_object_does() {
    let random = &mut Rng::with_seed(1);
    for bundle in (0..30).map(|_| random_bundle(random)) {
        for (referrer, name) in bundle.objects().iter().flat_map(|it| NAMES.map(|name| (it, name))) {
            let namespace = referrer.namespace();
            let named = || bundle.objects().iter().filter(|it| it.is(THING) && it.name() == Some(name));
            let beside = |object: &&Object| object.shares_file_with(referrer);
            let certain = || named().filter(|it| it.is_in(namespace).is_yes());
            let possible = named().filter(|it| !it.is_in(namespace).is_no()).count();
            let resolved = Found::among(certain().filter(beside))
                .or_else(|| Found::among(certain()))
                .or_else(|| if possible > 0 { Found::Unsure } else { Found::Nothing });
            assert_eq!(outcome(bundle.resolve(THING, name, referrer)), outcome(resolved));
            assert_eq!(bundle.named_in(THING, name, namespace).count(), possible);
            assert_eq!(outcome(bundle.one_named(THING, name)), outcome(Found::among(named())));
            let in_file = Found::among(named().filter(beside));
            assert_eq!(outcome(bundle.one_named_beside(THING, name, referrer)), outcome(in_file));
        }
    }
}

#[test]
fn files_are_alternatives_if_they_define_one_object() {
    let (random, mut left_out) = (&mut Rng::with_seed(2), 0);
    for bundle in (0..30).map(|_| random_bundle(random)) {
        let objects = bundle.objects();
        let file_of =
            |object: &Object| -> Vec<_> { objects.iter().filter(|it| it.shares_file_with(object)).collect() };
        for owner in objects {
            let is_alternative = |other: &Object| {
                !other.shares_file_with(owner)
                    && file_of(owner)
                        .iter()
                        .any(|one| file_of(other).iter().any(|it| it.has_identity_of(one)))
            };
            assert!(
                objects.iter().all(|other| bundle.are_alternatives(owner, other) == is_alternative(other))
            );
            let expected: Vec<_> = objects.iter().filter(|it| !is_alternative(it)).map(Object::key).collect();
            assert_eq!(bundle.applied_with(owner).map(Object::key).collect::<Vec<_>>(), expected);
            left_out += objects.len() - expected.len();
        }
    }
    assert!(left_out > 500, "{left_out}");
}
