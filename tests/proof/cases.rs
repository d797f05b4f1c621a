//! Every case of `testdata/` that has a `# proof:` line.

use crate::dry_run;
use crate::plane::Plane;
use crate::support::case::{Case, PREVIOUS};
use crate::support::sandbox::Sandbox;
use crate::trial::{Method, Observed, Outcome, Trial};

const OUTCOMES: [(&str, Outcome); 8] = [
    ("accepted", Outcome::Accepted),
    ("invalid", Outcome::Invalid),
    ("works", Outcome::Works),
    ("no effect", Outcome::NoEffect),
    ("pending", Outcome::Pending),
    ("stuck", Outcome::Stuck),
    ("pods refused", Outcome::PodsRefused),
    ("refused", Outcome::Refused),
];

/// The outcome that a case states, and text that the cluster's message must hold.
fn claim(case: &Case) -> Option<(Outcome, &str)> {
    let line = case.header("proof")?;
    let (words, text) =
        line.split_once(" \"").map_or((line, ""), |(words, text)| (words, text.strip_suffix('"').unwrap()));
    let known = OUTCOMES.iter().find(|(known, _)| *known == words);
    Some((known.unwrap_or_else(|| panic!("{}: unknown outcome `{words}`", case.name)).1, text))
}

#[test]
fn a_case_that_breaks_has_a_finding_and_one_that_works_has_at_most_a_note() {
    for case in Case::all() {
        if let Some((outcome, _)) = claim(&case) {
            let fails = case.expected().iter().any(|finding| !finding.contains(" note "));
            // The server accepts much that a kubelet or a program then trips over.
            assert!(outcome == Outcome::Accepted || fails == (outcome != Outcome::Works), "{}", case.name);
        }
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
            works.contains(&true) && works.contains(&false),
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
        let Some((outcome, text)) = claim(case) else { continue };
        for observed in observe(&plane, case, outcome) {
            match observed {
                Ok((seen, said)) if seen == outcome && said.contains(text) => {}
                other => {
                    failures.push(format!("{}: expected {outcome:?} {text:?}, but got {other:?}", case.name))
                }
            }
        }
        proven += 1;
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(proven > 0, "no case matches {only:?}");
    println!("{proven} cases proven");
}

/// The two ways to apply differ only where there is an old version to merge with.
fn observe(plane: &Plane, case: &Case, claimed: Outcome) -> Vec<Result<Observed, String>> {
    if matches!(claimed, Outcome::Accepted | Outcome::Invalid) {
        return vec![dry_run::run(plane, case)];
    }
    let methods = if case.file(PREVIOUS).is_some() {
        &[Method::ClientSide, Method::ServerSide][..]
    } else {
        &[Method::Create]
    };
    let relevant = |(first, last): (Observed, Observed)| {
        if claimed == Outcome::Pending { first } else { first.max(last) }
    };
    methods.iter().map(|method| Trial::new(plane, case, *method).run().map(relevant)).collect()
}
