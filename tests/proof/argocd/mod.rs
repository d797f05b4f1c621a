//! The repositories of `tests/argocd`, given to the real Argo CD and to `kubehazard render`.

mod compare;
mod repository;
mod server;

use std::collections::BTreeMap;

use serde_json::Value;

use self::compare::{first_difference, parse_render};
use self::repository::{Claim, Repository, all_cases};
use self::server::ArgoCd;
use crate::support::case::Case;
use crate::support::sandbox::Run;

/// Fewer means that cases were lost.
const LEAST_CASES: usize = 50;

/// The objects of each deployer, which is named as in `Application argocd/web`. An Application for
/// another cluster has `None`, since Argo CD would ask that cluster for its version.
type Deployed = BTreeMap<String, Option<Vec<Value>>>;

/// Whether Argo CD did what the case says. If not, agreeing with it would prove nothing.
fn check_claim(claim: Claim, real: &Result<Deployed, String>) -> Result<(), String> {
    let count = |deployed: &Deployed, kind: &str| {
        let of_kind = deployed.iter().filter(|(deployer, _)| deployer.split(' ').next() == Some(kind));
        of_kind.flat_map(|(_, objects)| objects.iter().flatten()).count()
    };
    match (claim, real) {
        (Claim::Fails(text), Err(message)) if message.contains(text) => Ok(()),
        (_, Err(message)) => Err(format!("the case is wrong: Argo CD fails with: {message}")),
        (_, Ok(deployed)) => {
            let (generates, deploys) = (count(deployed, "ApplicationSet"), count(deployed, "Application"));
            if claim == (Claim::Gives { generates, deploys }) {
                Ok(())
            } else {
                Err(format!("the case is wrong: Argo CD generates {generates}, deploys {deploys}"))
            }
        }
    }
}

fn check_agreement(real: &Result<Deployed, String>, ours: &Run) -> Result<(), String> {
    match (real, ours.code) {
        (Err(_), 2) => Ok(()),
        (Err(message), code) => Err(format!("render exits {code}, but Argo CD fails with: {message}")),
        (Ok(real), 0) => first_difference(real, &parse_render(&ours.stdout)?).map_or(Ok(()), Err),
        (Ok(_), code) => Err(format!("render exits {code}, but Argo CD succeeds: {}", ours.stderr.trim())),
    }
}

fn try_case(argo: &ArgoCd, case: &Case, show: bool) -> Result<(), String> {
    let (repository, version) = (Repository::commit(case), argo.kubernetes_version());
    let (real, ours) = std::thread::scope(|scope| {
        let ours = scope.spawn(|| repository.render(&version));
        (argo.deploy(&repository.argocd_objects()), ours.join().unwrap())
    });
    if show {
        let real = real.as_ref().map_or_else(Clone::clone, |real| serde_yaml::to_string(real).unwrap());
        println!("=== {}: Argo CD\n{real}", case.name);
        println!("=== {}: render\n{}{}", case.name, ours.stdout, ours.stderr);
    }
    check_claim(Claim::of(case), &real)?;
    check_agreement(&real, &ours)
}

#[test]
fn every_repository_states_what_argo_cd_does_with_it() {
    let cases = all_cases();
    assert!(cases.len() >= LEAST_CASES, "only {} cases", cases.len());
    for case in &cases {
        let is_empty =
            matches!(Claim::of(case), Claim::Fails("") | Claim::Gives { generates: 0, deploys: 0 });
        assert!(!is_empty, "{} claims nothing", case.name);
    }
}

#[test]
#[ignore = "needs a control plane and Argo CD; run scripts/prove"]
fn render_agrees_with_argo_cd() {
    let mut cases = all_cases();
    let wanted = std::env::var("KUBEHAZARD_CASES").ok();
    if let Some(wanted) = &wanted {
        cases.retain(|case| wanted.split(',').any(|text| case.name.contains(text)));
    }
    assert!(cases.len() >= if wanted.is_some() { 1 } else { LEAST_CASES }, "only {} cases", cases.len());

    let argo = ArgoCd::start();
    let disagreement = |case: &Case| {
        let difference = try_case(&argo, case, wanted.is_some()).err()?;
        Some(format!("{}: {difference}", case.name))
    };
    let wrong: Vec<_> = cases.iter().filter_map(disagreement).collect();
    println!("{} of {} cases agree", cases.len() - wrong.len(), cases.len());
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
