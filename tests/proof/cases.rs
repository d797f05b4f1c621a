//! Every case of `testdata/` that has a `# proof:` line.

use crate::plane::Plane;
use crate::support::case::{Case, PREVIOUS};
use crate::trial::{Method, Outcome, Trial};

const OUTCOMES: [(&str, Outcome); 6] = [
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
            assert_eq!(fails, outcome != Outcome::Works, "{}", case.name);
        }
    }
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn each_case_has_the_outcome_that_it_states() {
    let only = std::env::var("KUBEHAZARD_CASES").unwrap_or_default();
    let plane = Plane::start();
    let (mut proven, mut failures) = (0, Vec::new());
    for case in Case::all().iter().filter(|case| case.name.contains(&only)) {
        let Some((outcome, text)) = claim(case) else { continue };
        // The two methods merge differently, which matters only where there is something to merge.
        let server_side = case.file(PREVIOUS).is_some().then_some(Method::ServerSide);
        for method in [Method::ClientSide].into_iter().chain(server_side) {
            let observed = Trial::new(&plane, case, method).run();
            match observed
                .map(|(first, last)| if outcome == Outcome::Pending { first } else { first.max(last) })
            {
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
