//! Runs the rules over every bundle, in every cluster that it goes to.

mod baseline;
mod clusters;
mod coverage;
mod enforcement;
mod ignore;
mod known;
mod merge;
mod precedence;
mod selection;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rayon::prelude::*;

pub use baseline::{Baseline, Key as BaselineKey};
pub use enforcement::Enforcement;
pub use known::keep_new;
pub use selection::{Choice, Selection};

use self::clusters::Members;
use self::ignore::{Checked, Ignores};
use self::merge::RawFinding;
use self::selection::Selected;
use crate::change::{ChangeSet, History};
use crate::cluster::Cluster;
use crate::config::Config;
use crate::deploy::Graph;
use crate::finding::{Hidden, Outcome, Report, Unchecked, UncheckedCode};
use crate::kube::Version;
use crate::manifest::{Bundle, Object, Tool, stand_in};
use crate::rules::{Check, Context, Mutated, POLICY_RULE, PRUNING_RULE, Stage, Stored};

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub config: &'a Config,
    pub selection: &'a Selection,
    /// The facts of each cluster to check against, by its position in the config. `None` stands
    /// for wherever the bundles go that no cluster of the config claims.
    pub facts: &'a BTreeMap<Option<usize>, Vec<Object>>,
    /// The objects of the policy files.
    pub policies: &'a [Object],
    /// Whether piped input goes to the clusters above, although none of them claims it.
    pub adopt_streams: bool,
    /// Overrides what the config or the input says.
    pub tool: Option<Tool>,
    /// The versions that are stated, keyed as the facts are.
    pub versions: &'a BTreeMap<Option<usize>, Version>,
    /// Whether the paths hold all that the config is about.
    pub covers_config: bool,
    /// Set if the config is an enforced one.
    pub enforcement: Option<&'a Enforcement>,
}

/// From this size, one bundle's rules are worth sharing among threads.
const OBJECTS_TO_SHARE: usize = 100;

/// One rule's report on one bundle, or on the input as a whole. It has none if the rule crashed.
struct RuleResult<'a> {
    rule: &'a Selected,
    scope: Option<(&'a Bundle, &'a Cluster<'a>)>,
    report: Option<Report>,
}

impl RuleResult<'_> {
    fn is_informed(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.lacked.is_empty())
    }
}

impl Run<'_> {
    pub fn check(&self, graph: &Graph, change: Option<&ChangeSet>) -> Outcome {
        let history = change.map(|change| &change.history);
        let clusters = self.clusters(graph, history);
        let of_bundles = clusters.par_iter().flat_map(|(cluster, members)| {
            let results = members.checked.par_iter().with_max_len(1).map(|(index, bundle)| {
                let history = history.map(|history| (history, *index));
                let results =
                    self.check_bundle(&self.selection.rules, bundle, cluster, &members.facts, history);
                let uninformed = results.iter().filter(|result| !result.is_informed());
                (Checked { bundle, uninformed: uninformed.map(|it| it.rule.rule.id).collect() }, results)
            });
            results.collect::<Vec<_>>()
        });
        let (checked, results): (Vec<_>, Vec<_>) = of_bundles.unzip();
        let mut results: Vec<_> = results.into_iter().flatten().collect();
        results.extend(self.pruned_from_outside(&clusters, history));
        for rule in &self.selection.rules {
            let report = match (rule.rule.check, change) {
                (Check::Graph(check), _) => guarded(|report| check(graph, report)),
                (Check::Change(check), Some(change)) => guarded(|report| check(change, report)),
                _ => continue,
            };
            results.push(RuleResult { rule, scope: None, report });
        }

        let mut unchecked: Vec<_> = graph.unchecked().collect();
        unchecked.extend(gaps(&results));
        unchecked.extend(
            results.iter().flat_map(|result| &result.report).flat_map(|report| report.unchecked.clone()),
        );
        unchecked.iter_mut().for_each(|gap| stand_in::unmark(&mut gap.reason));
        unchecked.sort();
        unchecked.dedup();
        let is_whole = self.covers_config && !unchecked.iter().any(|gap| gap.code.leaves_a_bundle_out());
        let mutators = results.iter().flat_map(|it| &it.report).flat_map(|it| it.mutators.clone()).collect();
        let (raw_findings, ignored) = self.suppress(results, (graph, &checked), is_whole);
        let bundles = clusters.iter().flat_map(|(_, members)| &members.checked);
        let sizes: BTreeMap<_, _> = bundles.map(|(index, bundle)| (index, bundle.objects().len())).collect();
        Outcome {
            findings: merge::findings(raw_findings),
            unchecked,
            files: graph.files.len(),
            objects: sizes.values().sum(),
            mutators,
            hidden: Hidden { ignored, ..Hidden::default() },
            ..Outcome::default()
        }
    }

    /// A deployer outside the checked paths may delete objects that are inside. No other rule runs there.
    fn pruned_from_outside<'a>(
        &'a self,
        clusters: &'a [(Cluster<'a>, Members<'a>)],
        history: Option<&History>,
    ) -> Vec<RuleResult<'a>> {
        let rule = self.selection.rules.iter().find(|it| it.rule.id == PRUNING_RULE);
        let Some((rule, history)) = rule.map(std::slice::from_ref).zip(history) else { return Vec::new() };
        let mut results = Vec::new();
        for (cluster, members) in clusters {
            for (index, bundle) in &members.pruning {
                results.extend(self.check_bundle(
                    rule,
                    bundle,
                    cluster,
                    &members.facts,
                    Some((history, *index)),
                ));
            }
        }
        results
    }

    fn clusters<'c>(
        &'c self,
        graph: &'c Graph,
        history: Option<&History>,
    ) -> Vec<(Cluster<'c>, Members<'c>)> {
        let mut all = Vec::new();
        let coverage = Arc::new(coverage::of(graph));
        for (position, facts) in self.facts {
            let bundles: Vec<_> =
                graph.bundles.iter().enumerate().filter(|(_, it)| self.goes_to(it, *position)).collect();
            let infers =
                position.is_none_or(|position| self.config.settings.clusters[position].paths.is_empty());
            for members in clusters::split(&bundles, infers, history) {
                let objects = members.facts.iter().flat_map(|bundle| bundle.objects()).cloned().collect();
                let mut cluster = Cluster::new(self.config, *position, facts.clone(), objects);
                cluster.policy_files = Bundle::index(self.policies.to_vec());
                cluster.is_enforced = self.enforcement.is_some();
                cluster.preinstalled = graph.preinstalled.clone();
                cluster.coverage = coverage.clone();
                cluster.version = self.versions.get(position).copied();
                all.push((cluster, members));
            }
        }
        all
    }

    /// Returns the findings that no ignore hides, with those about unused ignores and attempts, and how many
    /// were hidden.
    fn suppress(
        &self,
        results: Vec<RuleResult>,
        (graph, checked): (&Graph, &[Checked]),
        is_whole: bool,
    ) -> (Vec<RawFinding>, usize) {
        let mut ignores = Ignores::new(self.config, self.enforcement.map(|it| &it.overruled));
        let mut raw_findings: Vec<_> = results.into_par_iter().flat_map_iter(RawFinding::all_of).collect();
        if let Some(enforcement) = self.enforcement {
            raw_findings.iter_mut().for_each(|raw| enforcement.raise(&mut raw.finding));
        }
        precedence::keep_most_specific(&mut raw_findings);
        let hidden: Vec<_> = raw_findings.extract_if(.., |raw| ignores.hides(raw)).collect();
        let mut shown = raw_findings;
        for rule in &self.selection.rules {
            let findings_of =
                |report| RawFinding::all_of(RuleResult { rule, scope: None, report }).collect::<Vec<_>>();
            match (rule.rule.check, self.enforcement) {
                (Check::Ignores(check), _) => {
                    let idle = ignores.idle(checked, self.selection, is_whole);
                    let mut found = findings_of(guarded(|report| check(&idle, report)));
                    found.retain_mut(|raw| !ignores.hides(raw));
                    shown.extend(found);
                }
                (Check::Attempts(check), Some(enforcement)) => {
                    let attempts =
                        [enforcement.attempts(&shown, graph, self.policies), ignores.attempts.clone()]
                            .concat();
                    shown.extend(findings_of(guarded(|report| check(&attempts, report))));
                }
                _ => {}
            }
        }
        (shown, merge::findings(hidden).len())
    }

    pub fn goes_to(&self, bundle: &Bundle, cluster: Option<usize>) -> bool {
        match cluster {
            Some(position) => {
                bundle.clusters.contains(&position) || (self.adopt_streams && bundle.is_stream())
            }
            None => bundle.clusters.is_empty(),
        }
    }

    /// Runs `rules` on one bundle. A rule that reports nothing, as most do, has no result.
    fn check_bundle<'a>(
        &'a self,
        rules: &'a [Selected],
        bundle: &'a Bundle,
        cluster: &'a Cluster<'a>,
        peers: &[&Bundle],
        history: Option<(&History, usize)>,
    ) -> Vec<RuleResult<'a>> {
        let of_cluster = cluster.settings().and_then(|settings| settings.applied_by).map(|tool| tool.0);
        let context = Context::new(bundle, cluster, peers, self.tool.or(bundle.tool).or(of_cluster), history);
        // Computed once for all rules. A crash here is dropped, as the rules that need it then crash and
        // report it.
        let mut stored = None;
        guarded(|_| stored = Stored::of(&context));
        let stored = stored.as_ref().map(|stored| (stored, context.as_stored(stored, cluster)));
        let unmutated = stored.as_ref().map_or(&context, |(_, as_stored)| as_stored);
        let mut mutated = None;
        let has_crashed = guarded(|_| mutated = Mutated::of(unmutated)).is_none();
        let mutated = mutated.as_ref().map(|mutated| (mutated, unmutated.as_mutated(mutated, cluster)));
        let per_task = if bundle.objects().len() < OBJECTS_TO_SHARE { rules.len().max(1) } else { 1 };
        let results = rules.par_chunks(per_task).with_max_len(1).flatten_iter().filter_map(|rule| {
            let Check::Bundle(check) = rule.rule.check else { return None };
            let before_mutation = |report: &mut Report| match &stored {
                Some((stored, as_stored)) => stored.check(check, as_stored, &context, report),
                None => check(&context, report),
            };
            let report = guarded(|report| match mutated.as_ref().filter(|_| rule.stage != Stage::Sent) {
                Some((mutated, contexts)) => {
                    let mut unchanged = Report::default();
                    before_mutation(&mut unchanged);
                    mutated.check(
                        check,
                        &contexts[usize::from(rule.stage == Stage::Running)],
                        unchanged,
                        report,
                    );
                }
                None => before_mutation(report),
            });
            let report = report.filter(|_| !(has_crashed && rule.rule.id == POLICY_RULE));
            let is_silent = report.as_ref().is_some_and(|report| {
                report.drafts.is_empty()
                    && report.lacked.is_empty()
                    && report.unchecked.is_empty()
                    && report.mutators.is_empty()
            });
            (!is_silent).then_some(RuleResult { rule, scope: Some((bundle, cluster)), report })
        });
        results.collect()
    }
}

/// A fault in one rule must not take the other findings with it.
fn guarded(check: impl FnOnce(&mut Report)) -> Option<Report> {
    let mut report = Report::default();
    catch_unwind(AssertUnwindSafe(|| check(&mut report))).ok().map(|()| report)
}

/// What the rules lacked, once for each rule and missing input.
fn gaps(results: &[RuleResult]) -> Vec<Unchecked> {
    let mut bundles_by_gap: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for result in results {
        let fault = [(UncheckedCode::InternalFault, "")];
        for (code, what) in result.report.as_ref().map_or(&fault[..], |report| &report.lacked) {
            let bundle = result.scope.map_or(".", |(bundle, _)| &bundle.name);
            bundles_by_gap.entry((*code, result.rule.rule.id, *what)).or_default().push(bundle);
        }
    }
    let gaps = bundles_by_gap.into_iter().map(|((code, rule, what), mut bundles)| {
        bundles.sort_unstable();
        bundles.dedup();
        let others = match bundles.len() - 1 {
            0 => String::new(),
            more => format!(", here and in {}", crate::text::count(more, "other bundle")),
        };
        let reason = match code {
            UncheckedCode::InternalFault => format!("{rule} crashed{others}; this is a fault in kubehazard"),
            _ => format!("{rule} lacked {what}{others}"),
        };
        Unchecked { code, file: bundles[0].to_owned(), reason }
    });
    gaps.collect()
}
