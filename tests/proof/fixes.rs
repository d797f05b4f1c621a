//! What `--fix --unsafe-fixes` makes of a case that breaks must work.

use crate::plane::Plane;
use crate::support::case::{Case, PREVIOUS};
use crate::trial::{Method, Outcome, Trial};

const RULES: [&str; 5] = [
    "antiaffinity-surge",
    "hostport-surge",
    "rwo-rolling-update",
    "service-account-sticks",
    "token-off-breaks-injector",
];
const CASES_PER_RULE: usize = 4;

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn a_fixed_case_works() {
    let (plane, cases) = (Plane::start(), Case::all());
    for rule in RULES {
        let breaks = |case: &&Case| case.header("proof").is_some_and(|outcome| outcome != "works");
        let broken = cases
            .iter()
            .filter(|case| case.rule == rule)
            .filter(breaks)
            .filter(|it| it.check().fixable() > 0);
        let fixed = broken.map(Case::fixed).filter(|fixed| fixed.check().findings().is_empty());
        let fixed: Vec<_> = fixed.take(CASES_PER_RULE).collect();
        assert!(!fixed.is_empty(), "no case of {rule} is fixed");
        for case in fixed {
            let method = if case.file(PREVIOUS).is_some() { Method::ClientSide } else { Method::Create };
            let (install, rollout) = Trial::new(&plane, &case, method).run().unwrap();
            assert_eq!(install.max(rollout), (Outcome::Works, String::new()), "{}", case.name);
        }
    }
}
