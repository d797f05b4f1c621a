//! Which trials to make of one chart.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use foldhash::HashSet;
use rayon::prelude::*;

use super::choice::{Choice, Setting, is_truthy};
use super::partial::needs_a_dependency;
use crate::render::flow::{Form, Guard, Role, Template, ValuePath};
use crate::render::helm::value_problems;
use crate::render::output::Keys;

use super::guards::Guards;
use super::render::Trials;
use super::trial::{Trial, TrialResult, Wanted, join, wanted_branches};

const MAX_TRIALS: usize = 2_000;
/// Runs of Helm for each batch of a hundred trials.
const MAX_RUNS: usize = 8;
const MAX_VARIANTS: usize = 24;
const MAX_PAIRS: usize = 4;

impl Trials<'_> {
    /// The defaults that no template reads.
    pub fn unread_defaults(&self) -> Keys {
        value_problems::among_defaults(&self.run, &self.templates, value_problems::Defaults::LeftOver)
    }

    /// Runs one trial for each branch. Also returns how many branches could not be tried.
    pub fn screen(&self, wanted: &Wanted) -> (Vec<TrialResult<'_>>, usize) {
        let own = self.run.tree.flow().templates.iter().filter(|(path, _)| path.starts_with("templates"));
        let plans: Vec<_> =
            own.collect::<Vec<_>>().into_par_iter().map(|(path, it)| self.plan(path, it, wanted)).collect();
        let mut untried: usize = plans.iter().map(|(_, untried)| untried).sum();
        let mut trials: Vec<_> = plans.into_iter().flat_map(|(trials, _)| trials).collect();
        untried += trials.drain(MAX_TRIALS.min(trials.len())..).count();
        let mut tried: Vec<_> = self.render(&trials, MAX_RUNS).into_iter().flatten().collect();
        let is_an_option = |it: &&Trial| it.choice != Choice::default();
        untried += trials.iter().filter(is_an_option).count()
            - tried.iter().map(|it| &it.trial).filter(is_an_option).count();
        tried.extend(self.clashing_pairs(&tried));
        (tried, untried)
    }

    fn plan<'t>(
        &'t self,
        path: &'t Path,
        template: &'t Template,
        wanted: &Wanted,
    ) -> (Vec<Trial<'t>>, usize) {
        let (reach, mut trials, mut untried) = (self.reach(template), Vec::new(), HashSet::default());
        let (before, mut seen) = (reach.running(&Choice::default()), HashSet::default());
        let is_wanted = wanted_branches(path, template, wanted);
        let branches =
            template.branches.iter().enumerate().filter(|(_, it)| !it.refuses).map(|(at, _)| (at, None));
        let printed = template.uses.iter().filter(|it| matches!(it.role, Role::Yaml(_)));
        for (branch, used) in
            branches.chain(printed.map(|it| (it.branch, Some(it)))).filter(|(at, _)| is_wanted[*at])
        {
            let choice = reach.enter(branch, Choice::default()).and_then(|mut choice| {
                if let Some(used) = used.filter(|it| !is_truthy(&choice.value(&it.path, &self.shapes))) {
                    choice.settings.entry(used.path.clone()).or_insert(Setting::Sample(None));
                }
                reach.complete(choice, &before)
            });
            match choice.filter(|it| self.run.is_whole || !needs_a_dependency(reach, it, &self.run.tree)) {
                Some(choice) if choice == Choice::default() && self.run.renders_as_it_is() => {}
                Some(choice) => {
                    let position = used.map(|it| &it.position);
                    trials.extend(seen.insert(choice.clone()).then_some(Trial {
                        path,
                        template,
                        branch,
                        position,
                        choice,
                    }));
                }
                None if template.branches[branch]
                    .guard
                    .as_ref()
                    .is_some_and(|it| it.test.mentions_a_value()) =>
                {
                    untried.insert(&template.branches[branch].position);
                }
                None => {}
            }
        }
        (trials, untried.len())
    }

    /// Two options that are each sound give broken YAML together if they indent one collection differently.
    fn clashing_pairs<'t>(&'t self, tried: &[TrialResult<'t>]) -> Vec<TrialResult<'t>> {
        let mut by_collection: BTreeMap<_, BTreeMap<_, Vec<_>>> = BTreeMap::new();
        for TrialResult { trial, columns, .. } in tried {
            for (collection, column) in columns {
                by_collection
                    .entry((trial.path, collection))
                    .or_default()
                    .entry(column)
                    .or_default()
                    .push(trial);
            }
        }
        let pair = |by_column: &BTreeMap<_, Vec<&Trial<'t>>>| {
            let (mut groups, mut pairs) = (Vec::from_iter(by_column.values()), Vec::new());
            groups.sort_by_key(|group| group.len());
            let (odd, usual) = (groups.first()?, groups.last().filter(|_| groups.len() > 1)?);
            pairs.extend(usual.iter().filter_map(|other| join(other, odd[0])).take(MAX_PAIRS));
            Some(pairs)
        };
        let pairs: Vec<_> = by_collection.values().filter_map(pair).flatten().collect();
        self.render(&pairs, MAX_RUNS / 2).into_iter().flatten().filter(|it| it.is_no_yaml).collect()
    }

    /// Repeats the trial with other kinds for the values whose kind was guessed. A variant with no usable
    /// result is `None`.
    pub fn variants<'t>(&'t self, tried: &TrialResult<'t>) -> Vec<Option<TrialResult<'t>>> {
        let trial = &tried.trial;
        let guessed = trial.choice.values(&self.shapes).1;
        let nth = |path: &ValuePath, at: usize| {
            Some((path.clone(), *trial.choice.kinds_of(path, &self.shapes).get(at)?))
        };
        let together =
            [1, 2].map(|at| guessed.iter().filter_map(|path| nth(path, at)).collect::<BTreeMap<_, _>>());
        let singly = [1, 2].into_iter().flat_map(|at| guessed.iter().filter_map(move |path| nth(path, at)));
        let all: BTreeSet<_> =
            singly.map(|it| BTreeMap::from([it])).chain(together).filter(|it| !it.is_empty()).collect();
        let vary = |kinds| Trial { choice: Choice { kinds, ..trial.choice.clone() }, ..trial.clone() };
        let filled = tried.is_no_yaml.then(|| self.with_empty_values_filled(trial)).flatten();
        self.render(
            &all.into_iter().take(MAX_VARIANTS).map(vary).chain(filled).collect::<Vec<_>>(),
            MAX_RUNS / 2,
        )
    }

    /// The trial with its empty lists and mappings filled in. An option may be meant to go with one of them,
    /// whose empty default gives invalid YAML where it is printed.
    fn with_empty_values_filled<'t>(&'t self, trial: &Trial<'t>) -> Option<Trial<'t>> {
        let (running, mut choice) = (self.reach(trial.template).running(&trial.choice), trial.choice.clone());
        let printed = trial.template.uses.iter().filter(|it| matches!(it.role, Role::Yaml(_)));
        for used in printed.filter(|it| running[it.branch] == Some(true)) {
            if !is_truthy(&trial.choice.value(&used.path, &self.shapes)) {
                choice.settings.entry(used.path.clone()).or_insert(Setting::Sample(None));
            }
        }
        (choice != trial.choice).then(|| Trial { choice, ..trial.clone() })
    }

    /// Whether the trial's template has a branch that no value is known to control. That branch may print
    /// what the output lacks.
    pub fn has_unknown_options(&self, tried: &TrialResult) -> bool {
        let Trial { template, choice, .. } = &tried.trial;
        let is_unknown = |guard: &Guard| {
            guard.test.alternatives().iter().any(|it| matches!(***it, Form::Unknown))
                || matches!(*guard.test, Form::Choice(_))
        };
        let mut branches = template.branches.iter().zip(self.reach(template).running(choice));
        branches.any(|(branch, runs)| {
            runs.is_none()
                && *branch.position.file == *tried.trial.path
                && branch.guard.as_ref().is_some_and(is_unknown)
        })
    }

    /// Repeats the trial with each other option of its template switched on, or off, in turn. Another option
    /// may print what the output lacks, or may be the one that this trial's is meant to replace.
    pub fn with_other_options<'t>(&'t self, tried: &TrialResult<'t>) -> Vec<Option<TrialResult<'t>>> {
        let own @ Trial { path, template, branch, .. } = &tried.trial;
        let (reach, others) = (self.reach(template), self.plan(path, template, &Wanted::All).0);
        let running = reach.running(&own.choice);
        let is_beside = |at: &usize| {
            !template.chain(*at).any(|it| it == *branch) && !template.chain(*branch).any(|it| it == *at)
        };
        let without = |at: usize| {
            let guard = template.branches[at].guard.as_ref().filter(|_| running[at] == Some(true))?;
            let choice = Guards(&self.shapes)
                .satisfy(&Guard { holds: !guard.holds, ..guard.clone() }, own.choice.clone())?;
            (reach.running(&choice)[*branch] != Some(false)).then(|| Trial { choice, ..own.clone() })
        };
        let switched_on = others.iter().filter_map(|other| join(other, own));
        let all: Vec<_> =
            switched_on.chain((0..running.len()).filter(is_beside).filter_map(without)).collect();
        self.render(&all, MAX_RUNS / 2)
    }
}
