//! Finds a budget's first rival without comparing every pair of budgets on every workload.

use foldhash::{HashMap, HashSet};
use serde_json::Value;

use crate::kube::disruption::DisruptionBudget;
use crate::kube::workload::Workload;
use crate::manifest::{Object, is_placeholder, stand_in};
use crate::memo::Memo;
use crate::rules::Context;

/// A bundle's budgets, grouped by the workloads that they cover. A budget goes by its position.
pub struct Groups<'c, 'a> {
    groups: Vec<Group<'c, 'a>>,
    group_of_budget: Vec<usize>,
    /// The groups that cover each workload, in the order of their first budgets.
    covering: HashMap<usize, Vec<usize>>,
}

/// Of budgets that are alike as rivals, only the first few are kept: a later one is never the first rival.
struct Group<'c, 'a> {
    first_budget: usize,
    /// Those that a drain evicts. Of workloads that the same groups cover, only the first.
    workloads: Vec<&'c Workload<'a>>,
    /// For a budget of any file. They are alike if their selectors and their files' alternatives are.
    budgets: Vec<usize>,
    /// For a budget of the same file, to which only their names matter.
    budgets_of_file: HashMap<usize, Vec<usize>>,
}

/// The names of some budgets that are otherwise alike.
#[derive(Default)]
struct Names {
    known: Vec<String>,
    has_placeholder: bool,
    has_unnamed: bool,
}

impl Names {
    /// Whether some budget differs in name from `object` but from none of those added before.
    /// Any known name differs from one of two known names.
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
    pub fn of(cx: &'c Context<'a>, budgets: &[DisruptionBudget]) -> Self {
        let mut all = Self { groups: Vec::new(), group_of_budget: Vec::new(), covering: HashMap::default() };
        let group_of = Memo::default();
        let mut alike: HashMap<_, Names> = HashMap::default();
        let mut of_file: HashMap<_, Names> = HashMap::default();
        for (position, budget) in budgets.iter().enumerate() {
            let (covered, object) = (budget.covers(cx.pods()), budget.object);
            let at = group_of.get(covered.clone(), || all.add_group(position, covered.running()));
            all.group_of_budget.push(at);
            let (group, file) = (&mut all.groups[at], object.file_key());
            let selector = budget.selector_field().deserialize::<Value>();
            if alike.entry((at, selector, cx.bundle.class_of_file(object))).or_default().add(object) {
                group.budgets.push(position);
            }
            if of_file.entry((at, file)).or_default().add(object) {
                group.budgets_of_file.entry(file).or_default().push(position);
            }
        }
        let mut numbers = HashMap::default();
        let mut number_of = |groups| {
            let next = numbers.len();
            *numbers.entry(groups).or_insert(next)
        };
        let cover: HashMap<_, _> =
            all.covering.iter().map(|(key, groups)| (*key, number_of(groups))).collect();
        for group in &mut all.groups {
            let mut seen = HashSet::default();
            group.workloads.retain(|workload| seen.insert(cover[&workload.object.key()]));
        }
        all
    }

    fn add_group(&mut self, first_budget: usize, covered: impl Iterator<Item = &'c Workload<'a>>) -> usize {
        let mut workloads: Vec<_> = covered.filter(|it| it.kind.is_evicted_by_a_drain()).collect();
        // A lasting workload proves more than a Job.
        workloads.sort_by_key(|workload| workload.kind.runs_to_completion());
        let at = self.groups.len();
        workloads.iter().for_each(|it| self.covering.entry(it.object.key()).or_default().push(at));
        self.groups.push(Group {
            first_budget,
            workloads,
            budgets: Vec::new(),
            budgets_of_file: HashMap::default(),
        });
        at
    }

    /// The first workload that the budget at `position` shares with an earlier rival, and the first
    /// such rival. `file` is the budget's own.
    pub fn first_clash(
        &self,
        position: usize,
        file: usize,
        is_rival: impl Fn(usize) -> bool,
    ) -> Option<(usize, &'c Workload<'a>)> {
        self.groups[self.group_of_budget[position]].workloads.iter().find_map(|workload| {
            let mut first = position;
            for group in self.covering[&workload.object.key()].iter().map(|at| &self.groups[*at]) {
                if group.first_budget >= first {
                    break;
                }
                for budgets in [Some(&group.budgets), group.budgets_of_file.get(&file)].into_iter().flatten()
                {
                    let mut earlier = budgets.iter().copied().take_while(|other| *other < first);
                    first = earlier.find(|other| is_rival(*other)).unwrap_or(first);
                }
            }
            (first < position).then_some((first, *workload))
        })
    }
}
