//! Every case of `testdata/` that has a `# proof:` line.

use serde_json::Value;

use crate::dry_run;
use crate::plane::Plane;
use crate::sequels::{SEQUELS, Sequel};
use crate::support::case::{Case, FACTS, PREVIOUS};
use crate::support::sandbox::Sandbox;
use crate::trial::{Method, Observed, Outcome, Trial};
use crate::verdict::Verdict;

const OUTCOMES: [(&str, Outcome); 11] = [
    ("accepted", Outcome::Accepted),
    ("invalid", Outcome::Invalid),
    ("works", Outcome::Works),
    ("no effect", Outcome::NoEffect),
    ("pending", Outcome::Pending),
    ("stuck", Outcome::Stuck),
    ("pods refused", Outcome::PodsRefused),
    ("refused", Outcome::Refused),
    ("installs", Outcome::Installs),
    ("install fails", Outcome::InstallFails),
    ("install deletes", Outcome::InstallDeletes),
];

#[derive(Clone, Copy)]
enum Claim {
    Outcome(Outcome),
    /// Whether the hazard shows when this is asked of the installed case.
    Sequel(&'static Sequel, bool),
}

/// What a case states, and text that the cluster's message must hold.
fn claim(case: &Case) -> Option<(Claim, &str)> {
    let line = case.header("proof")?;
    let (words, text) =
        line.split_once(" \"").map_or((line, ""), |(words, text)| (words, text.strip_suffix('"').unwrap()));
    let outcomes = OUTCOMES.iter().map(|(words, outcome)| (*words, Claim::Outcome(*outcome)));
    let sequels = SEQUELS
        .iter()
        .flat_map(|it| [(it.breaks, Claim::Sequel(it, true)), (it.works, Claim::Sequel(it, false))]);
    let known = outcomes.chain(sequels).find(|(known, _)| *known == words);
    Some((known.unwrap_or_else(|| panic!("{}: unknown outcome `{words}`", case.name)).1, text))
}

#[test]
fn a_case_that_breaks_has_a_finding_and_one_that_works_has_at_most_a_note() {
    for case in Case::all() {
        let breaks = match claim(&case) {
            // The server accepts much that a kubelet or a program then trips over.
            None | Some((Claim::Outcome(Outcome::Accepted), _)) => continue,
            // An edit that is ignored isn't refused, and to be ignored is another rule's finding.
            Some((Claim::Outcome(Outcome::NoEffect), _)) => case.rule != "job-template-changed",
            Some((Claim::Outcome(outcome), _)) => !matches!(outcome, Outcome::Works | Outcome::Installs),
            Some((Claim::Sequel(_, breaks), _)) => breaks,
        };
        assert_eq!(
            case.expected().iter().any(|finding| !finding.contains(" note ")),
            breaks,
            "{}",
            case.name
        );
    }
}

#[test]
fn a_rule_is_called_proven_exactly_if_it_has_proofs_of_both_kinds() {
    let cases = Case::all();
    for rule in Sandbox::with(&[]).run(&["rules", "--format", "json"]).json().as_array().unwrap() {
        let proofs = cases.iter().filter(|case| rule["id"] == *case.rule && claim(case).is_some());
        let works: Vec<_> = proofs.map(|case| case.expected().is_empty()).collect();
        assert_eq!(
            rule["proof"] == "proven",
            // Its proofs are the suite of policies.rs.
            (works.contains(&true) && works.contains(&false)) || rule["id"] == "admission-policy",
            "{}",
            rule["id"]
        );
    }
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn each_case_has_the_outcome_that_it_states() {
    let only = std::env::var("KUBEHAZARD_CASES").unwrap_or_default();
    let plane = Plane::start();
    let (mut proven, mut failures) = (0, Vec::new());
    for case in Case::all().iter().filter(|case| only.split(',').any(|part| case.name.contains(part))) {
        let Some((claim, text)) = claim(case) else { continue };
        let disagreements = match claim {
            Claim::Outcome(outcome) => disagreements(observe(&plane, case, outcome), outcome, text),
            Claim::Sequel(sequel, breaks) => {
                let answers = methods(case).iter().map(|method| ask(&plane, case, *method, sequel));
                disagreements(answers.collect(), breaks, text)
            }
        };
        let stated = case.header("proof").unwrap();
        failures.extend(
            disagreements.iter().map(|got| format!("{}: expected {stated}, but got {got}", case.name)),
        );
        proven += 1;
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(proven > 0, "no case matches {only:?}");
    println!("{proven} cases proven");
}

fn disagreements<T: PartialEq + std::fmt::Debug>(
    observed: Vec<Result<(T, String), String>>,
    claimed: T,
    text: &str,
) -> Vec<String> {
    let differs = |seen: &&Result<(T, String), _>| {
        !seen.as_ref().is_ok_and(|(seen, said)| *seen == claimed && said.contains(text))
    };
    observed.iter().filter(differs).map(|seen| format!("{seen:?}")).collect()
}

/// The two ways to apply differ only where there is an old version to merge with.
fn methods(case: &Case) -> &'static [Method] {
    if case.file(PREVIOUS).is_none() {
        return &[Method::Create];
    }
    let mut arguments = case.header("args").unwrap_or_default().split_whitespace();
    match arguments.find(|word| *word == "--applied-by").and_then(|_| arguments.next()) {
        Some("kubectl") => &[Method::ClientSide],
        Some("kubectl-server-side") => &[Method::ServerSide],
        _ => &[Method::ClientSide, Method::ServerSide],
    }
}

fn ask(plane: &Plane, case: &Case, method: Method, sequel: &Sequel) -> Result<(bool, String), String> {
    let trial = Trial::new(plane, case, method);
    match trial.install()?.0 {
        (Outcome::Refused, message) => Err(message),
        _ => (sequel.ask)(&trial),
    }
}

fn observe(plane: &Plane, case: &Case, claimed: Outcome) -> Vec<Result<Observed, String>> {
    if matches!(claimed, Outcome::Installs | Outcome::InstallFails | Outcome::InstallDeletes) {
        return vec![crate::install::run(plane, case, claimed, claim(case).map_or("", |(_, text)| text))];
    }
    if matches!(claimed, Outcome::Accepted | Outcome::Invalid) {
        return vec![dry_run::run(plane, case)];
    }
    let relevant = |(first, last): (Observed, Observed)| {
        if claimed == Outcome::Pending { first } else { first.max(last) }
    };
    methods(case).iter().map(|method| Trial::new(plane, case, *method).run().map(relevant)).collect()
}

/// Our findings for the version of the server, rather than for the one that the case states.
fn findings_for(case: &Case, minor: u32) -> Vec<Value> {
    let files: Vec<_> = case.files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    let version = format!("1.{minor}");
    let mut arguments = vec!["manifest.yaml", "--select", "schema,values", "--kubernetes-version", &version];
    arguments.extend(case.file(FACTS).iter().flat_map(|_| ["--facts", FACTS]));
    Sandbox::with(&files).check(&arguments).json()["findings"].as_array().unwrap().clone()
}

/// A case's own words are those of the newest server. Whatever another does, we must say the same.
#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn cases_of_schema_and_values_get_the_verdict_of_the_servers_version() {
    let rules = Sandbox::with(&[]).run(&["rules", "--format", "json"]).json();
    let is_chosen = |case: &&Case| {
        let rule = rules.as_array().unwrap().iter().find(|rule| rule["id"] == *case.rule).unwrap();
        rule["family"] == "schema" || rule["family"] == "values"
    };
    let plane = Plane::start();
    let (minor, mut compared, mut failures) = (plane.minor(), 0, Vec::new());
    for case in Case::all().iter().filter(is_chosen) {
        let Some((Claim::Outcome(outcome), _)) = claim(case) else { continue };
        let disagreements = if matches!(outcome, Outcome::Accepted | Outcome::Invalid) {
            let findings = findings_for(case, minor);
            let is_refused = findings.iter().any(|finding| Verdict::claimed_by(finding) == Verdict::Refused);
            let ours = if is_refused { Outcome::Invalid } else { Outcome::Accepted };
            disagreements(vec![dry_run::run(&plane, case)], ours, "")
        } else {
            disagreements(observe(&plane, case, outcome), outcome, "")
        };
        failures.extend(disagreements.iter().map(|got| format!("{}: the server gives {got}", case.name)));
        compared += 1;
    }
    assert!(failures.is_empty(), "on 1.{minor}:\n{}", failures.join("\n"));
    assert!(compared > 0);
    println!("1.{minor}: {compared} cases agree");
}
