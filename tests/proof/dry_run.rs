//! Claims about validation alone, which a strict server-side dry run settles.

use serde_json::Value;

use crate::plane::{Plane, path_of, wait_for};
use crate::support::case::{Case, FACTS};
use crate::trial::{Observed, Outcome, objects};

/// kubectl gets the text as it is written, since how it reads that may be the very point.
pub fn run(plane: &Plane, case: &Case) -> Result<Observed, String> {
    ["default", "shop", "platform", "staging", "tools"]
        .iter()
        .for_each(|name| plane.api.ensure_namespace(name));
    let facts = objects(case.file(FACTS).unwrap_or_default());
    for fact in &facts {
        install(plane, fact)?;
    }
    let arguments = ["apply", "--dry-run=server", "--validate=strict", "--output=yaml", "-f", "-"];
    let run = plane.kubectl(&arguments, case.file("manifest.yaml").unwrap());
    for fact in &facts {
        plane.api.remove(&path_of(fact));
        wait_for("a fact to go", || plane.api.get(&path_of(fact)).err())?;
    }
    Ok(if run.code == 0 {
        (Outcome::Accepted, run.stderr + &run.stdout)
    } else {
        (Outcome::Invalid, run.stderr)
    })
}

/// Creates `object`. If it is a CRD, waits until kubectl can find its kind.
pub fn install(plane: &Plane, object: &Value) -> Result<(), String> {
    plane.api.create(object)?;
    await_served(plane, object)
}

pub fn await_served(plane: &Plane, object: &Value) -> Result<(), String> {
    if object["kind"] != "CustomResourceDefinition" {
        return Ok(());
    }
    let name = object["metadata"]["name"].as_str().unwrap();
    let is_listed =
        || plane.kubectl(&["api-resources", "--output=name"], "").stdout.lines().any(|line| line == name);
    wait_for("a CRD to be served", || is_listed().then_some(()))
}
