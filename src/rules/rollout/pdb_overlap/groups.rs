//! Finds a budget's first rival without comparing every pair of budgets on every workload.

use foldhash::{HashMap, HashSet};
use serde_json::Value;

use crate::kube::disruption::DisruptionBudget;
use crate::kube::workload::Workload;
use crate::manifest::{Object, Positions, is_placeholder, stand_in};
use crate::memo::Memo;
use crate::rules::Context;

/// A bundle's budgets, grouped by the workloads that their selectors match, alternatives included.
/// Budgets and workloads go by their positions.
pub struct Groups<'c, 'a> {
    cx: &'c Context<'a>,
    budgets: &'c [DisruptionBudget<'a>],
    groups: Vec<Group>,
    group_of_budget: Vec<usize>,
    /// The groups that match each workload which a drain evicts, in the order of their first budgets.
    matching: HashMap<usize, Vec<usize>>,
}

/// Budgets that match the same workloads. Of those that are interchangeable as rivals, only the first few are
/// kept, as a later one is never the first rival.
#[derive(Default)]
struct Group {
    first_budget: usize,
    /// The matched workloads, in lists that the same groups match, ordered by [`Groups::rank`]. Each list has
    /// only the first workload of any file.
    workloads: Vec<Positions>,
    /// The budgets, by how their selector is written. They are interchangeable if their files have the same
    /// alternatives.
    by_selector: HashMap<Option<Value>, Vec<usize>>,
    /// The budgets, by file. A budget or a workload of the same file is never an alternative to them.
    by_file: HashMap<usize, Vec<usize>>,
}

/// The names of some budgets that are otherwise alike.
#[derive(Default)]
struct Names {
    known: Vec<String>,
    has_placeholder: bool,
    has_unnamed: bool,
}

impl Names {
    /// Adds the name of `object`, and returns whether the budget must be kept: some budget may differ in name
    /// from it, but from none added before. Two known names are enough, as any known name differs from one of
    /// them.
    fn add(&mut self, object: &Object) -> bool {
        match object.name().map(|name| name.replace(stand_in::RELEASE, "release")) {
            None => !std::mem::replace(&mut self.has_unnamed, true),
            Some(name) if is_placeholder(&name) => !std::mem::replace(&mut self.has_placeholder, true),
            Some(name) => {
                let is_new = self.known.len() < 2 && !self.known.contains(&name);
                self.known.extend(is_new.then_some(name));
                is_new
            }
        }
    }
}

impl<'c, 'a> Groups<'c, 'a> {
    pub fn of(cx: &'c Context<'a>, budgets: &'c [DisruptionBudget<'a>]) -> Self {
        let mut all = Self {
            cx,
            budgets,
            groups: Vec::new(),
            group_of_budget: Vec::new(),
            matching: HashMap::default(),
        };
        let group_of = Memo::default();
        let mut of_class: HashMap<_, Names> = HashMap::default();
        let mut of_file: HashMap<_, Names> = HashMap::default();
        for (position, budget) in budgets.iter().enumerate() {
            let (object, file) = (budget.object, budget.object.file_key());
            let matched =
                budget.selector.as_ref().map(|it| cx.pods().matching(it, object)).unwrap_or_default();
            let at = group_of.get(matched.clone(), || all.add_group(position, &matched));
            all.group_of_budget.push(at);
            let (group, selector) = (&mut all.groups[at], budget.selector_field().deserialize::<Value>());
            if of_file.entry((at, selector.clone(), file)).or_default().add(object) {
                group.by_file.entry(file).or_default().push(position);
            }
            if of_class
                .entry((at, selector.clone(), cx.bundle.class_of_file(object)))
                .or_default()
                .add(object)
            {
                group.by_selector.entry(selector).or_default().push(position);
            }
        }
        all.list_workloads();
        all
    }

    fn add_group(&mut self, first_budget: usize, matched: &[usize]) -> usize {
        let (at, workloads) = (self.groups.len(), self.cx.workloads());
        let is_evicted =
            |it: &&usize| !workloads[**it].is_idle() && workloads[**it].kind.is_evicted_by_a_drain();
        matched.iter().filter(is_evicted).for_each(|it| self.matching.entry(*it).or_default().push(at));
        self.groups.push(Group { first_budget, ..Group::default() });
        at
    }

    fn list_workloads(&mut self) {
        let (mut lists, mut seen) = (HashMap::<_, Positions>::default(), HashSet::default());
        for (position, workload) in self.cx.workloads().iter().enumerate() {
            let Some(groups) = self.matching.get(&position) else { continue };
            let key = (groups, workload.kind.runs_to_completion());
            if seen.insert((key, workload.object.file_key())) {
                lists.entry(key).or_default().push(position);
            }
        }
        let mut lists: Vec<_> = lists.into_iter().collect();
        lists.sort_by_key(|(_, list)| self.rank(list[0]));
        for ((groups, _), list) in lists {
            groups.iter().for_each(|at| self.groups[*at].workloads.push(list.clone()));
        }
    }

    /// Sorts long-running workloads before Jobs, as a clash on one is certain to block a drain.
    fn rank(&self, workload: usize) -> (bool, usize) {
        (self.cx.workloads()[workload].kind.runs_to_completion(), workload)
    }

    /// The first workload that the budget at `position` shares with an earlier rival, and the first such rival.
    pub fn first_clash(&self, position: usize) -> Option<(usize, &'c Workload<'a>)> {
        let (pods, budget) = (self.cx.pods(), self.budgets[position].object);
        let mut first: Option<(usize, usize)> = None;
        for list in &self.groups[self.group_of_budget[position]].workloads {
            let is_earlier = |at: &usize| first.is_none_or(|(_, first)| self.rank(*at) < self.rank(first));
            if !is_earlier(&list[0]) {
                break;
            }
            let groups = &self.matching[&list[0]];
            if self.first_rival(position, groups, None).is_some() {
                let clash = |at: usize| {
                    Some((self.first_rival(position, groups, Some(pods.workloads[at].object))?, at))
                };
                let covered = pods.selection_for(budget, list.clone());
                first = covered.positions().take_while(is_earlier).find_map(clash).or(first);
            }
        }
        first.map(|(rival, at)| (rival, &pods.workloads[at]))
    }

    /// The first earlier budget of `groups` that clashes with the one at `position`, and is applied with
    /// `workload` if that is given.
    fn first_rival(&self, position: usize, groups: &[usize], workload: Option<&Object>) -> Option<usize> {
        let (budget, bundle) = (&self.budgets[position], self.cx.bundle);
        let is_variant = |other: &DisruptionBudget| {
            self.cx.may_be_a_choice(other.object, budget.object)
                && other.selector_field().same_value(budget.selector_field())
        };
        let owners = || [budget.object].into_iter().chain(workload);
        let is_rival = |other: &DisruptionBudget| {
            !is_variant(other)
                && other.object.differs_in_name_from(budget.object)
                && owners().all(|owner| !bundle.are_alternatives(other.object, owner))
        };
        let mut first = position;
        for group in groups.iter().map(|at| &self.groups[*at]) {
            if group.first_budget >= first {
                break;
            }
            // If one is a variant, so is every other with that selector, outside the budget's own file.
            let anywhere = group.by_selector.values().filter(|list| !is_variant(&self.budgets[list[0]]));
            for list in anywhere.chain(owners().filter_map(|owner| group.by_file.get(&owner.file_key()))) {
                let mut earlier = list.iter().copied().take_while(|other| *other < first);
                first = earlier.find(|other| is_rival(&self.budgets[*other])).unwrap_or(first);
            }
        }
        (first < position).then_some(first)
    }
}
