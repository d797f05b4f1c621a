//! Tries the options of the charts that are named or changed, and keeps the findings that hold for any
//! sensible value.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use foldhash::HashSet;
use rayon::prelude::*;

use crate::deploy::{Graph, Options, OtherVersion, OwnChart};
use crate::discover::kustomization::Kustomizations;
use crate::engine::Run;
use crate::finding::{Finding, Outcome, Severity, Unchecked, UncheckedCode};
use crate::kube::kinds;
use crate::manifest::Object;
use crate::render::{Environment, TrialResult, Trials, Wanted};
use crate::text;
use crate::vfs::Files;
use crate::yaml::Span;

/// Rules about a template's text, whose findings hold whatever other values are set.
const OF_TEXT: [&str; 5] = ["render", "misindented-value", "wrong-type", "non-string-scalar", "unread-value"];
/// Rules whose findings may only mean that two options exclude each other.
const OF_CLASHES: [&str; 2] = ["duplicate-key", "unknown-field"];
/// Rules about something missing, which another value may supply.
const OF_OMISSIONS: [&str; 8] = [
    "missing-field",
    "mount-invalid",
    "probe-port-undeclared",
    "named-port-unresolved",
    "name-format",
    "api-removed",
    "operator-refuses",
    "prometheus-rule-invalid",
];
/// Rules whose findings may be caused by a value that we made up.
const OF_VALUES: [&str; 3] = ["invalid-value", "api-refuses", "template-error-text"];

/// How many findings of one chart we try to confirm.
const MAX_CANDIDATES: usize = 24;

/// A finding's rule and line.
type FindingKey = (String, PathBuf, Span);

fn key_of(finding: &Finding) -> FindingKey {
    (finding.rule.clone(), finding.primary.location.source.path.clone(), finding.primary.location.span)
}

struct TrialRunner<'a> {
    chart: &'a OwnChart,
    run: Run<'a>,
    crds: &'a Arc<[Object]>,
}

/// Returns an outcome for each chart, with the objects that its findings quote. `known` holds the findings
/// with the charts' own values, which are not repeated.
pub fn of_charts(
    (graph, known): (&Graph, &Outcome),
    (files, other): (&Files, Option<OtherVersion>),
    run: Run,
    options: Options,
) -> Vec<(Outcome, Vec<Object>)> {
    let subcharts: Vec<_> = graph.charts.values().flat_map(|it| it.touched_subcharts(files, other)).collect();
    let wanted: Vec<_> = graph
        .charts
        .values()
        .chain(&subcharts)
        .filter_map(|it| Some((it, it.wanted(files, other)?)))
        .collect();
    if wanted.is_empty() {
        return Vec::new();
    }
    let selection =
        &run.selection.narrowed_to(&[&OF_TEXT[..], &OF_CLASHES, &OF_OMISSIONS, &OF_VALUES].concat());
    let crds = &graph.bundles.iter().flat_map(|it| it.of_kind(kinds::CRD)).cloned().collect();
    let environment = Environment { files, kustomizations: &Kustomizations::default(), cache: options.cache };
    let known: HashSet<_> = known.findings.iter().map(key_of).collect();
    let of_chart = |(chart, wanted): (&OwnChart, Wanted)| {
        let trials = chart.release.trials(&chart.boundary, environment)?;
        Some(TrialRunner { chart, run: Run { selection, ..run }, crds }.try_all(&trials, &wanted, &known))
    };
    wanted.into_par_iter().filter_map(of_chart).collect()
}

impl TrialRunner<'_> {
    fn try_all(
        &self,
        trials: &Trials,
        wanted: &Wanted,
        known: &HashSet<FindingKey>,
    ) -> (Outcome, Vec<Object>) {
        let (mut tried, mut untried) = trials.screen(wanted);
        tried.sort_by_key(TrialResult::size);
        let mut candidates = BTreeMap::new();
        for (position, findings) in self.findings(&tried.iter().collect::<Vec<_>>()).into_iter().enumerate() {
            let own = &tried[position];
            let is_repeat = || tried[..position].iter().any(|it| it.failure.is_some() && own.extends(it));
            if own.failure.is_none() || !is_repeat() {
                for finding in findings.iter().filter(|it| !known.contains(&key_of(it))) {
                    candidates.entry(key_of(finding)).or_insert(own);
                }
            }
        }
        let candidates: Vec<_> = candidates.into_iter().collect();
        untried += candidates.len().saturating_sub(MAX_CANDIDATES);
        let confirmed = candidates
            .par_iter()
            .take(MAX_CANDIDATES)
            .filter_map(|(key, tried)| self.confirm(trials, tried, key));
        let (mut findings, objects): (Vec<_>, Vec<_>) = confirmed.unzip();

        let mut defaults = Graph::default();
        defaults.deployments.push(self.chart.deployment(self.chart.name.clone()));
        defaults.deployments[0].keys = trials.unread_defaults();
        findings.extend(self.run.check(&defaults, None).findings);
        let unchecked = (untried > 0).then(|| Unchecked {
            code: UncheckedCode::OptionsUntried,
            file: self.chart.home.path.as_deref().map(text::of_path).unwrap_or_default(),
            reason: format!("{} of its templates could not be tried", text::count(untried, "option")),
        });
        (
            Outcome { findings, unchecked: unchecked.into_iter().collect(), ..Outcome::default() },
            objects.concat(),
        )
    }

    /// The findings of each trial.
    fn findings(&self, tried: &[&TrialResult]) -> Vec<Vec<Finding>> {
        let graph =
            self.chart.graph_of(tried.iter().enumerate().map(|(at, it)| (at.to_string(), *it)), self.crds);
        let mut all = vec![Vec::new(); tried.len()];
        for finding in self
            .run
            .check(&graph, None)
            .findings
            .into_iter()
            .filter(|it| it.severity > Severity::Note || it.rule == "duplicate-key")
        {
            for position in finding.occurrences.iter().filter_map(|it| it.bundle.parse::<usize>().ok()) {
                all[position].push(finding.clone());
            }
        }
        all
    }

    /// Whether any of `others` renders, and lacks the finding.
    fn is_avoided_by(&self, others: &[Option<TrialResult>], wanted: &FindingKey) -> bool {
        let rendered: Vec<_> =
            others.iter().flatten().filter(|it| it.failure.is_none() && !it.objects.is_empty()).collect();
        self.findings(&rendered).iter().any(|findings| !findings.iter().any(|it| key_of(it) == *wanted))
    }

    /// The finding as a real render gives it, unless other values avoid it.
    fn confirm<'t>(
        &self,
        trials: &'t Trials,
        tried: &TrialResult<'t>,
        wanted: &FindingKey,
    ) -> Option<(Finding, Vec<Object>)> {
        let is_of = |rules: &[&str]| rules.contains(&&*wanted.0);
        let may_lack_a_value = is_of(&OF_OMISSIONS) || is_of(&OF_VALUES);
        if (may_lack_a_value && (tried.blanks_a_value() || trials.has_unknown_options(tried)))
            || (is_of(&OF_VALUES) && (!tried.only_switches() || tried.takes_a_type_from_values()))
            || (is_of(&["unknown-field", "missing-field"]) && tried.takes_its_kind_from_values())
            || self.is_avoided_by(&trials.variants(tried), wanted)
            || (!is_of(&OF_TEXT) && self.is_avoided_by(&trials.with_other_options(tried), wanted))
        {
            return None;
        }
        let confirmed = trials.confirm(tried)?;
        let graph = self.chart.graph_of([(self.chart.name.clone(), &confirmed)].into_iter(), self.crds);
        let mut finding =
            self.run.check(&graph, None).findings.into_iter().find(|it| key_of(it) == *wanted)?;
        finding.message = format!("with {}, {}", confirmed.options, finding.message);
        let own = if self.chart.is_deployed { "its release's values and " } else { "" };
        let shown = format!("to see it, run `helm template` with {own}{}", confirmed.flags);
        finding.help = Some(finding.help.map_or(shown.clone(), |help| format!("{help}\n{shown}")));
        finding.occurrences.iter_mut().for_each(|it| it.remedy = None);
        if self.chart.is_deployed && finding.severity == Severity::Error {
            finding.severity = Severity::Warning;
            finding.occurrences.iter_mut().for_each(|it| it.severity = Severity::Warning);
            finding.condition = Some("a release sets that".to_owned());
        }
        Some((finding, confirmed.objects))
    }
}
