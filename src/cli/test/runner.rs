//! Checks one case, in memory, and compares its findings with its marks.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::CLUSTERS;
use super::case::{Case, Mark};
use crate::config::{self, Config};
use crate::deploy::Options;
use crate::discover::Target;
use crate::finding::{Finding, Outcome, UncheckedCode};
use crate::fix::Edited;
use crate::render::Cache;
use crate::rules::{self, POLICY_PREFIX, POLICY_RULE};
use crate::vfs::{Files, Memory};
use crate::workspace::{OldVersion, Settings, Versions, Workspace};

/// Without these, a case or a policy that doesn't parse would pass.
const ALWAYS: [&str; 2] = ["syntax", "invalid-policy"];

pub struct Runner<'a> {
    files: &'a Files<'a>,
    cache: &'a Cache<'a>,
    policies: Vec<PathBuf>,
    pub policy_names: Vec<String>,
}

#[derive(Default)]
pub struct CaseResult {
    pub mismatches: Vec<String>,
    /// What could not be evaluated.
    pub remarks: Vec<String>,
    /// The names of the policies that refused or changed something.
    pub exercised: Vec<String>,
}

impl<'a> Runner<'a> {
    pub fn new(files: &'a Files<'a>, cache: &'a Cache<'a>, policies: Vec<PathBuf>) -> Result<Self> {
        let mut runner = Self { files, cache, policies, policy_names: Vec::new() };
        let folder = files.workdir().path().join("no.case");
        runner.policy_names =
            runner.in_workspace(&folder, &[], Settings::default(), |workspace| workspace.named_policies())?;
        Ok(runner)
    }

    /// Runs `work` with the `held` files placed in `folder`, in memory. The config is empty unless they hold
    /// one.
    fn in_workspace<T>(
        &self,
        folder: &Path,
        held: &[(&Path, &str)],
        settings: Settings,
        work: impl FnOnce(&mut Workspace) -> T,
    ) -> Result<T> {
        let all = [(Path::new(config::FILE_NAME), "")].into_iter().chain(held.iter().copied());
        let system = Memory {
            files: all.map(|(path, text)| (folder.join(path), text.into())).collect(),
            below: Some(self.files.system),
        };
        let files = self.files.in_version(&system);
        let (settings, targets) =
            (Settings { policies: self.policies.clone(), ..settings }, vec![Target::Path(folder.to_owned())]);
        let (versions, no_config) = (Versions::open(&settings, &targets, &files)?, Config::default());
        let progress = Options::plain(&no_config, self.cache).progress;
        let mut workspace = Workspace::open(&settings, targets, &files, &versions, self.cache, progress)?;
        let result = work(&mut workspace);
        if !workspace.failures.is_empty() {
            bail!(workspace.failures.join("; "));
        }
        Ok(result)
    }

    /// The rule or the policy that the folder of a case is named after.
    fn subject(&self, file: &Path) -> Option<String> {
        let name = file.parent()?.file_name()?.to_str()?;
        let policy = self.policy_names.iter().any(|it| it == name).then(|| format!("{POLICY_PREFIX}{name}"));
        policy.or_else(|| Some(rules::by_id(name)?.id.to_owned()))
    }

    pub fn run(&self, file: &Path, case: &Case) -> Result<CaseResult> {
        let (folder, subject) = (file.with_extension("case"), self.subject(file));
        let own =
            |name: &str| case.files.iter().any(|it| it.path == Path::new(name)).then(|| folder.join(name));
        let shared = case.cluster.as_ref().map(|name| {
            let mut all = file.ancestors().map(|above| above.join(CLUSTERS).join(format!("{name}.yaml")));
            all.find(|it| self.files.is_file(it))
                .with_context(|| format!("{}: there is no {CLUSTERS}/{name}.yaml above it", case.name))
        });
        let named = case.marks.iter().filter_map(|mark| mark.rule.clone()).chain(ALWAYS.map(str::to_owned));
        let settings = Settings {
            select: named.chain([subject.clone().unwrap_or(POLICY_RULE.to_owned())]).collect(),
            facts: shared.transpose()?.into_iter().chain(own("facts.yaml")).collect(),
            old: own("previous.yaml").map(OldVersion::Manifests),
            version: case.flags.kubernetes_version,
            namespace: case.flags.namespace.clone(),
            tool: case.flags.applied_by,
            together: case.flags.together,
            ..Settings::default()
        };
        let held: Vec<_> = case.files.iter().map(|it| (it.path.as_path(), it.text.as_str())).collect();
        let outcome =
            self.in_workspace(&folder, &held, settings, |workspace| workspace.check(&Edited::new()).outcome);
        let line_of = |finding: &Finding| {
            let location = &finding.primary.location;
            let path = self.files.workdir().absolute(&location.source.path);
            case.files
                .iter()
                .find(|it| folder.join(&it.path) == path)
                .map(|it| it.offset + location.start().line)
        };
        Ok(compare(case, outcome.with_context(|| case.name.clone())?, subject.as_deref(), line_of))
    }
}

/// `line_of` gives the line of the case that a finding is on, unless it is in another file.
fn compare(
    case: &Case,
    outcome: Outcome,
    subject: Option<&str>,
    line_of: impl Fn(&Finding) -> Option<usize>,
) -> CaseResult {
    let (mut result, mut marks) = (CaseResult::default(), case.marks.iter().collect::<Vec<_>>());
    // A mark that names its rule has the first pick.
    marks.sort_by_key(|mark| mark.rule.is_none());
    for finding in &outcome.findings {
        let is_for_it = |mark: &&Mark| {
            let rule = mark.rule.as_deref().or(subject).unwrap_or(POLICY_RULE);
            Some(mark.line) == line_of(finding)
                && mark.severity == finding.severity
                && rules::covers(rule, &finding.rule)
        };
        result.exercised.extend(finding.rule.strip_prefix(POLICY_PREFIX).map(str::to_owned));
        if let Some(position) = marks.iter().position(is_for_it) {
            marks.remove(position);
            continue;
        }
        let at = line_of(finding)
            .map_or_else(|| finding.primary.location.to_string(), |line| format!("{}:{line}", case.name));
        result
            .mismatches
            .push(format!("{at}: unmarked {}[{}]: {}", finding.severity, finding.rule, finding.message));
    }
    for Mark { line, severity, rule } in marks {
        let rule = rule.as_deref().or(subject).unwrap_or("a policy");
        result.mismatches.push(format!("{}:{line}: missing {severity} of {rule}", case.name));
    }
    if outcome.objects == 0 && outcome.findings.is_empty() {
        result.mismatches.push(format!("{}: it holds no object that can be checked", case.name));
    }
    let unknown = outcome.unchecked.iter().filter(|it| it.code == UncheckedCode::NotEvaluated);
    result.remarks = unknown.map(|it| format!("{}: not evaluated: {}", case.name, it.reason)).collect();
    result.exercised.extend(outcome.mutators);
    result
}
