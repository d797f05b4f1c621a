//! Generated cases: our verdict against the control plane's, in both directions.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::generator;
use crate::plane::Plane;
use crate::support::case::Case;
use crate::trial::{Method, Outcome, Trial};

const AT_ONCE: usize = 4;

/// `KUBEHAZARD_SEEDS`, written as `FIRST..END`.
fn seeds() -> std::ops::Range<u64> {
    let range = std::env::var("KUBEHAZARD_SEEDS").unwrap_or("0..48".to_owned());
    let (first, end) = range.split_once("..").expect("KUBEHAZARD_SEEDS is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

/// The control plane's outcome, or a disagreement as a case that is ready for `testdata/`.
fn compare(plane: &Plane, seed: u64) -> Result<Outcome, String> {
    let text = generator::case(seed);
    let case = Case::parse("rollout", "generated", &text);
    let mut findings = case.check().findings();
    // Its condition is what the author meant, which no fact about the cluster settles.
    findings.retain(|finding| !finding.ends_with("warning antiaffinity-misses-self"));
    let errors = |rule: &str| findings.iter().any(|finding| finding.ends_with(&format!("error {rule}")));
    let cannot_run =
        ["node-selector-conflict", "no-eligible-node", "replicas-exceed-domains"].into_iter().any(errors);
    let (install, rollout) =
        Trial::new(plane, &case, Method::Create).run().map_err(|error| format!("{text}# {error}"))?;
    let outcome = if install.0 == Outcome::Works { &rollout } else { &install };
    // Where the install fails, the controllers differ in whether a rollout even starts.
    let agrees = cannot_run == (install.0 != Outcome::Works)
        && (cannot_run || errors("antiaffinity-surge") == (rollout.0 != Outcome::Works));
    if agrees && !findings.iter().any(|finding| finding.contains(" warning ")) {
        return Ok(outcome.0);
    }
    let proof = format!("{:?}", outcome.0).replace("PodsRefused", "pods refused").to_lowercase();
    Err(format!("# We said {findings:?}; the cluster said {:?}.\n# proof: {proof}\n{text}", outcome.1))
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn generated_cases_get_the_verdict_of_the_control_plane() {
    let plane = Plane::start();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(AT_ONCE).build().unwrap();
    let results: Vec<_> =
        pool.install(|| seeds().into_par_iter().map(|seed| compare(&plane, seed)).collect());
    let mut counts = BTreeMap::new();
    results.iter().flatten().for_each(|outcome| *counts.entry(outcome).or_insert(0) += 1);
    println!("agreed on {counts:?}");
    let disagreements: Vec<_> = results.iter().filter_map(|result| result.as_ref().err().cloned()).collect();
    assert!(
        disagreements.is_empty(),
        "{} disagreements:\n\n{}",
        disagreements.len(),
        disagreements.join("\n\n")
    );
}
