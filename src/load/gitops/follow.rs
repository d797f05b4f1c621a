//! Follows deployers from the top down, so that each is taken as its own deployer leaves it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::{Destinations, is_deployer, is_repeat};
use crate::config::Workdir;
use crate::load::group::Part;
use crate::load::history::{Identity, identity};
use crate::load::unit::{Built, Recipe, Site, Unit};
use crate::manifest::Object;

/// Apps of apps of apps; a chart that keeps making new ones ends here.
const MAX_DEPTH: usize = 8;

#[derive(Default)]
pub struct Deployments {
    pub built: Vec<(Unit, Built)>,
    /// The files and directories that something deploys.
    pub taken: BTreeSet<PathBuf>,
    /// Deployers whose chart isn't in the input.
    pub absent: Vec<Object>,
}

/// A loose file or a root that holds deployers.
struct Holder {
    path: PathBuf,
    /// What they take, going by how they are written.
    claims: BTreeSet<PathBuf>,
}

/// A deployer, and whether it is known to be as it was at `--base`.
type Found = (Object, bool);

/// The deployers that have been followed.
type Seen = HashMap<Identity, Vec<Object>>;

impl Deployments {
    /// Takes the roots that it has to build out of `roots`.
    pub fn follow(loose: &[Part], roots: &mut Vec<Unit>, input: &Destinations) -> Self {
        let site = input.site;
        let of_parts = loose.iter().filter_map(|part| Holder::new(&part.path, &part.objects, input));
        let of_roots =
            roots.iter().filter_map(|root| Holder::new(&root.directory, &root.listed(site), input));
        let mut pending: Vec<_> = of_parts.chain(of_roots).collect();
        let (mut all, mut seen) = (Self::default(), Seen::default());
        let mut plain = Vec::new();
        while !pending.is_empty() {
            let tops = unclaimed(&pending);
            let is_unchanged = |part: &Part| {
                site.options.unchanged_since.is_some_and(|revision| revision.is_unchanged(&part.path))
            };
            let parts = loose.iter().filter(|part| tops.contains(&part.path));
            let mut found: Vec<_> =
                parts.flat_map(|part| deployers(&part.objects, is_unchanged(part))).collect();
            let built =
                Unit::build_all(roots.extract_if(.., |root| tops.contains(&root.directory)).collect(), site);
            found.extend(built.iter().flat_map(|(unit, built)| entry_points(unit, built, input)));
            plain.extend(built);
            all.descend(found, &mut seen, input);
            pending.retain(|holder| !tops.contains(&holder.path) && !all.taken.contains(&holder.path));
        }
        all.name_variants(site);
        all.built.extend(plain.into_iter().filter(|(unit, _)| !all.taken.contains(&unit.directory)));
        all
    }

    fn descend(&mut self, mut found: Vec<Found>, seen: &mut Seen, input: &Destinations) {
        for _ in 0..MAX_DEPTH {
            let mut units = Vec::new();
            for (deployer, is_unchanged) in found {
                let namesakes = seen.entry(identity(&deployer)).or_default();
                if !namesakes.iter().any(|earlier| is_repeat(earlier, &deployer)) {
                    let own = input.units_of(&deployer, &mut self.absent);
                    units.extend(
                        own.into_iter().map(|unit| Unit { has_changed_deployer: !is_unchanged, ..unit }),
                    );
                    namesakes.push(deployer);
                }
            }
            self.taken.extend(units.iter().flat_map(Unit::takes));
            let built = Unit::build_all(units, input.site);
            found = deployers_in(&built).collect();
            self.built.extend(built);
        }
    }

    /// Where several objects deploy one directory, each bundle is named after its own.
    fn name_variants(&mut self, site: Site) {
        let mut by_directory: BTreeMap<_, Vec<&mut Unit>> = BTreeMap::new();
        for (unit, _) in &mut self.built {
            by_directory.entry(unit.directory.clone()).or_default().push(unit);
        }
        for unit in by_directory.into_values().filter(|units| units.len() > 1).flatten() {
            let describe = |deployer: &Object| {
                let file = site.files.workdir().absolute(&deployer.written_at().source.path);
                format!("{deployer} in {}", Workdir::at(&unit.boundary.directory).show(&file))
            };
            unit.variant = unit.deployed_by.as_ref().map(describe);
        }
    }
}

impl Holder {
    fn new(path: &Path, objects: &[Object], input: &Destinations) -> Option<Self> {
        let mut written = objects.iter().filter(|object| is_deployer(object)).peekable();
        written.peek()?;
        let units = written.flat_map(|deployer| input.units_of(deployer, &mut Vec::new()));
        Some(Self { path: path.to_owned(), claims: units.flat_map(|unit| unit.takes()).collect() })
    }
}

/// The holders that no other deploys. A cycle has none, and is entered at its first.
fn unclaimed(holders: &[Holder]) -> BTreeSet<PathBuf> {
    let claimed = holders.iter().flat_map(|holder| holder.claims.iter().filter(|path| **path != holder.path));
    let claimed: BTreeSet<_> = claimed.collect();
    let paths = || holders.iter().map(|holder| holder.path.clone());
    let tops: BTreeSet<_> = paths().filter(|path| !claimed.contains(path)).collect();
    if tops.is_empty() { paths().take(1).collect() } else { tops }
}

fn deployers(objects: &[Object], is_unchanged: bool) -> impl Iterator<Item = Found> {
    objects.iter().filter(|object| is_deployer(object)).map(move |object| (object.clone(), is_unchanged))
}

fn deployers_in(built: &[(Unit, Built)]) -> impl Iterator<Item = Found> {
    built.iter().flat_map(|(unit, built)| {
        deployers(&built.objects, built.is_unchanged).filter(|(deployer, _)| !is_own_deployer(deployer, unit))
    })
}

/// A root that deploys itself, as Flux's own does, hands its other deployers on only as that one leaves
/// them. Until then a variable in their paths would stand for the folders of every cluster.
fn entry_points(root: &Unit, built: &Built, input: &Destinations) -> Vec<Found> {
    let deploys_root = |(deployer, _): &Found| {
        let fills_in = deployer.at("spec.postBuild").is_set() || deployer.at("spec.patches").is_set();
        fills_in
            && matches!(&input.units_of(deployer, &mut Vec::new())[..], [only] if only.directory == root.directory)
    };
    let (own, others): (Vec<_>, _) = deployers(&built.objects, built.is_unchanged).partition(deploys_root);
    if own.is_empty() { others } else { own }
}

/// Whether `deployer` is the one that `unit` was built for, met again in what it deploys.
fn is_own_deployer(deployer: &Object, unit: &Unit) -> bool {
    let is_original = |own: &Object| {
        own.has_identity_of(deployer) && own.written_at().source.path == deployer.written_at().source.path
    };
    unit.deployed_by.as_ref().is_some_and(is_original)
}

impl Unit {
    /// Its directory, and the files and roots that it gathers from there.
    fn takes(&self) -> Vec<PathBuf> {
        let gathered = match &self.recipe {
            Recipe::Root(root) => root.gathered(),
            Recipe::Chart(_) => &[],
        };
        [std::slice::from_ref(&self.directory), gathered].concat()
    }

    fn listed(&self, site: Site) -> Vec<Object> {
        match &self.recipe {
            Recipe::Root(root) => root.listed(site),
            Recipe::Chart(_) => Vec::new(),
        }
    }
}
