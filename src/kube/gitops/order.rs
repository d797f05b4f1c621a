//! What each Flux Kustomization and HelmRelease waits for, before it is applied and before it is ready.

use foldhash::{HashMap, HashSet};

use super::references::{Purpose, references};
use crate::kube::kinds;
use crate::manifest::{Bundle, Object, Place};

type Key = (String, Option<String>, Option<String>);

/// The graph of waits. Deployer `n` has two states: `2n` is "applied", and `2n + 1` is "ready".
#[derive(Default)]
pub struct Order {
    deployers: Vec<Object>,
    positions: HashMap<Key, usize>,
    /// For each state, what it waits for.
    waits: Vec<Vec<Wait>>,
}

#[derive(Clone)]
struct Wait {
    state: usize,
    /// The line that causes the wait, and a label for it.
    cause: Option<(Place, String)>,
    /// Whether the wait applies only on the first install, until the deployer has been created.
    is_only_at_first: bool,
}

pub struct Cycle {
    /// The waits in order, each with a label. The first is an item of some `dependsOn`.
    pub steps: Vec<(Place, String)>,
    /// Whether the cycle blocks only a first install, and not a cluster that already has all
    /// of the deployers.
    pub is_only_at_first: bool,
}

fn key_of(deployer: &Object) -> Key {
    (deployer.kind().to_owned(), deployer.namespace().map(str::to_owned), deployer.name().map(str::to_owned))
}

fn deployers_of(bundle: &Bundle) -> impl Iterator<Item = &Object> {
    bundle.of_kind(kinds::FLUX_KUSTOMIZATION).chain(bundle.of_kind(kinds::FLUX_HELM_RELEASE))
}

impl Order {
    /// A deployer that is defined twice is left out, as the two may be for different clusters.
    pub fn of(bundles: &[&Bundle]) -> Self {
        let mut definitions: HashMap<_, usize> = HashMap::default();
        let all = || bundles.iter().flat_map(|bundle| deployers_of(bundle).map(move |it| (*bundle, it)));
        all().for_each(|(_, deployer)| *definitions.entry(key_of(deployer)).or_default() += 1);
        let known: Vec<_> =
            all().filter(|(_, it)| definitions[&key_of(it)] == 1 && !it.is_fragment()).collect();
        let mut order = Self {
            deployers: known.iter().map(|(_, deployer)| (*deployer).clone()).collect(),
            positions: known.iter().zip(0..).map(|((_, deployer), at)| (key_of(deployer), at)).collect(),
            waits: vec![Vec::new(); 2 * known.len()],
        };
        for (position, (bundle, deployer)) in known.into_iter().enumerate() {
            order.add(position, deployer, bundle.deployed_by.as_ref());
        }
        order
    }

    fn add(&mut self, position: usize, deployer: &Object, parent: Option<&Object>) {
        let (applied, ready) = (2 * position, 2 * position + 1);
        let wait = |state, cause| Wait { state, cause, is_only_at_first: false };
        self.waits[ready].push(wait(applied, None));
        for reference in references(deployer) {
            let key = (
                reference.kind.name.to_owned(),
                reference.namespace.map(str::to_owned),
                Some(reference.name.to_owned()),
            );
            let Some(&other) = self.positions.get(&key) else { continue };
            let place = reference.entry.get("name").place();
            match reference.purpose {
                // An expression may accept a dependency that isn't ready.
                Purpose::Dependency if !reference.entry.get("readyExpr").is_set() => {
                    let cause = (place, format!("{deployer} depends on {}", self.deployers[other]));
                    self.waits[applied].push(wait(2 * other + 1, Some(cause)));
                }
                Purpose::HealthCheck if other != position => {
                    let cause =
                        (place, format!("{deployer} is not ready until {} is", self.deployers[other]));
                    self.waits[ready].push(wait(2 * other + 1, Some(cause)));
                }
                _ => {}
            }
        }
        let above =
            parent.and_then(|parent| self.positions.get(&key_of(parent))).filter(|above| **above != position);
        let Some((&above, parent)) = above.zip(parent) else { return };
        let cause = (deployer.root().place(), format!("{deployer} is created by {parent}"));
        self.waits[applied].push(Wait { is_only_at_first: true, ..wait(2 * above, Some(cause)) });
        let mut custom = parent.at("spec.healthCheckExprs").items();
        if parent.at("spec.wait").bool() == Some(true)
            && !custom.any(|it| it.get("kind").raw() == Some(deployer.kind()))
        {
            let cause =
                (parent.at("spec.wait").place(), format!("{parent} is not ready until {deployer} is"));
            self.waits[2 * above + 1].push(wait(ready, Some(cause)));
        }
    }

    /// Whether `earlier` has been applied by the time that `later` is. `None` if either is unknown.
    pub fn precedes(&self, earlier: &Object, later: &Object) -> Option<bool> {
        let [goal, start] = [earlier, later].map(|it| self.positions.get(&key_of(it)).map(|at| 2 * at));
        let (goal, mut pending, mut seen) = (goal?, vec![start?], HashSet::default());
        while let Some(state) = pending.pop() {
            pending.extend(self.waits[state].iter().map(|wait| wait.state).filter(|it| seen.insert(*it)));
        }
        Some(seen.contains(&goal))
    }

    pub fn cycles(&self) -> Vec<Cycle> {
        let mut visited = vec![false; self.waits.len()];
        let mut found = self.find_cycles(false, &mut visited);
        found.extend(self.find_cycles(true, &mut visited));
        found
    }

    /// Every state that is never reached waits for another such state, so following those waits ends in a
    /// cycle. `at_first` includes the waits of a first install.
    fn find_cycles(&self, at_first: bool, visited: &mut [bool]) -> Vec<Cycle> {
        let waits =
            |state: usize| self.waits[state].iter().filter(move |wait| at_first || !wait.is_only_at_first);
        let mut open: Vec<_> = (0..self.waits.len()).map(|state| waits(state).count()).collect();
        let mut waiters = vec![Vec::new(); open.len()];
        (0..open.len()).for_each(|state| waits(state).for_each(|wait| waiters[wait.state].push(state)));
        let mut reached: Vec<_> = (0..open.len()).filter(|state| open[*state] == 0).collect();
        while let Some(state) = reached.pop() {
            for &waiter in &waiters[state] {
                open[waiter] -= 1;
                reached.extend((open[waiter] == 0).then_some(waiter));
            }
        }
        let walk = |mut state: usize| {
            let mut trail: Vec<(usize, &Wait)> = Vec::new();
            while !std::mem::replace(&mut visited[state], open[state] > 0) {
                let wait = waits(state).find(|wait| open[wait.state] > 0)?;
                trail.push((state, wait));
                state = wait.state;
            }
            let mut cycle = trail.split_off(trail.iter().position(|(own, _)| *own == state)?);
            let dependencies =
                cycle.iter().enumerate().filter(|(_, (own, it))| own % 2 == 0 && !it.is_only_at_first);
            let (start, _) = dependencies.min_by_key(|(_, (own, _))| self.deployers[own / 2].identity())?;
            cycle.rotate_left(start);
            let steps = cycle.iter().filter_map(|(_, wait)| wait.cause.clone()).collect();
            Some(Cycle { steps, is_only_at_first: cycle.iter().any(|(_, wait)| wait.is_only_at_first) })
        };
        (0..self.waits.len()).filter_map(walk).collect()
    }
}
