//! Mutated objects: our verdict against a strict server-side dry run.

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;
use serde_json::Value;

use crate::mutation::mutate;
use crate::plane::Plane;
use crate::support::sandbox::Sandbox;
use crate::trial::objects;

const MUTANTS: u64 = 2000;

/// Our errors on each object, by position. Each has a folder, and so a bundle, of its own.
fn errors_on(objects: &[&Value]) -> BTreeMap<usize, Vec<Value>> {
    let sandbox = Sandbox::with(&[]);
    for (position, object) in objects.iter().enumerate() {
        sandbox.write(&format!("{position}/object.json"), serde_json::to_string_pretty(object).unwrap());
    }
    let run = sandbox.check(&["--select", "schema,values", "--kubernetes-version", "1.34"]);
    assert_ne!(run.code, 2, "{}", run.stderr);
    let mut errors: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for finding in
        run.json()["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] == "error")
    {
        let position = finding["file"].as_str().unwrap().split('/').next().unwrap().parse().unwrap();
        errors.entry(position).or_default().push(finding.clone());
    }
    errors
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn mutants_that_the_server_refuses_are_caught_and_no_others() {
    let first: u64 = std::env::var("KUBEHAZARD_FIRST_MUTANT").map_or(0, |seed| seed.parse().unwrap());
    let plane = Plane::start();
    plane.api.ensure_namespace("shop");
    let valid = objects(include_str!("valid_objects.yaml"));
    valid.iter().for_each(|object| _ = plane.api.dry_run(object).unwrap());
    assert_eq!(errors_on(&valid.iter().collect::<Vec<_>>()), BTreeMap::new());

    // Larger objects have more to get wrong, so they are drawn more often.
    let weighted: Vec<_> =
        valid.iter().flat_map(|object| vec![object; object.to_string().len().div_ceil(200)]).collect();
    let mutant = |seed| {
        let mut rng = Rng::with_seed(seed);
        mutate(weighted[rng.usize(..weighted.len())], &mut rng)
    };
    let mutants: Vec<_> = (first..first + MUTANTS).map(mutant).collect();
    let refusals: Vec<_> = mutants.par_iter().map(|(object, _)| plane.api.dry_run(object).err()).collect();
    let errors = errors_on(&mutants.iter().map(|(object, _)| object).collect::<Vec<_>>());

    let (mut false_alarms, mut missed, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
    for (position, ((_, mistake), refusal)) in mutants.iter().zip(&refusals).enumerate() {
        match (refusal, errors.get(&position)) {
            (None, Some(errors)) => {
                false_alarms.push(format!("{mistake}: {} {}", errors[0]["rule"], errors[0]["message"]))
            }
            (Some(refusal), None) => missed.push(format!("{mistake}: {refusal:.200}")),
            (_, Some(errors)) if errors.len() > 1 => {
                repeated.push(format!(
                    "{mistake}: {}",
                    errors.iter().map(|error| error["rule"].clone()).collect::<Value>()
                ));
            }
            _ => {}
        }
    }
    let refused = refusals.iter().flatten().count();
    missed.sort();
    repeated.sort();
    println!("several findings:\n{}\n\nmissed:\n{}\n", repeated.join("\n"), missed.join("\n"));
    let repeated = repeated.len();
    println!(
        "{} kinds; the server refuses {refused} of {MUTANTS}; we catch {}, {repeated} with several findings",
        valid.len(),
        refused - missed.len()
    );
    assert!(false_alarms.is_empty(), "false alarms:\n{}", false_alarms.join("\n"));
    assert!(missed.len() * 20 <= refused, "fewer than 95% are caught");
}
