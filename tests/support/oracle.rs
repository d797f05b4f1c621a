//! Compares `kubehazard render` with `kustomize build` on one root.

use std::path::Path;
use std::process::{Command, Output};

use serde_yaml::Value;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Same,
    BothFail,
    Differs(String),
}

/// `kustomize` is the program, with anything that confines it. It may read files outside a root's
/// folder, as under Flux.
pub fn compare(kustomization: &Path, mut kubehazard: Command, mut kustomize: Command) -> Outcome {
    let folder = kustomization.parent().unwrap();
    kustomize.args(["build", "--enable-helm", "--load-restrictor=LoadRestrictionsNone"]).arg(folder);
    kubehazard.args(["render", "--show-secrets", "--no-cache"]).arg(kustomization);
    let (theirs, ours) = (kustomize.output().unwrap(), kubehazard.output().unwrap());
    let said =
        |output: &Output| String::from_utf8_lossy(&output.stderr).chars().take(2000).collect::<String>();
    let our_text = String::from_utf8_lossy(&ours.stdout);
    let built = our_text.strip_prefix("---\n# Bundle: ").and_then(|rest| Some(rest.split_once('\n')?.1));
    match (built, theirs.status.success()) {
        _ if !matches!(ours.status.code(), Some(0 | 2)) || said(&ours).contains("panicked") => {
            Outcome::Differs(format!("kubehazard crashes: {}", said(&ours)))
        }
        (None, false) => Outcome::BothFail,
        (None, true) => Outcome::Differs(format!("only kubehazard fails: {}", said(&ours))),
        (Some(_), false) => Outcome::Differs(format!("only kustomize fails: {}", said(&theirs))),
        (Some(ours), true) => difference_in(ours, &String::from_utf8_lossy(&theirs.stdout))
            .map_or(Outcome::Same, Outcome::Differs),
    }
}

fn difference_in(ours: &str, theirs: &str) -> Option<String> {
    let [ours, theirs] = [ours, theirs].map(|text| text.split_inclusive("\n---\n").collect::<Vec<_>>());
    if ours.len() != theirs.len() {
        return Some(format!("{} objects against {}", ours.len(), theirs.len()));
    }
    let parse = |text: &str| serde_yaml::from_str::<Value>(text.strip_suffix("---\n").unwrap_or(text));
    ours.into_iter().zip(theirs).filter(|(ours, theirs)| ours != theirs).find_map(|(ours, theirs)| {
        match (parse(ours), parse(theirs)) {
            (Ok(ours), Ok(theirs)) => {
                let name = format!("{:?} {:?}: ", theirs["kind"], theirs["metadata"]["name"]);
                difference(&ours, &theirs).map(|difference| name + &difference)
            }
            (ours, theirs) => Some(format!("no YAML: {:?} against {:?}", ours.err(), theirs.err())),
        }
    })
}

/// The path to the first one, and what each side has there.
fn difference(ours: &Value, theirs: &Value) -> Option<String> {
    match (ours, theirs) {
        _ if ours == theirs => None,
        (Value::Mapping(own), Value::Mapping(other)) => own.keys().chain(other.keys()).find_map(|key| {
            let below = match (own.get(key), other.get(key)) {
                (Some(ours), Some(theirs)) => difference(ours, theirs)?,
                (ours, theirs) => format!(" is {ours:?} against {theirs:?}"),
            };
            Some(format!(".{}{below}", key.as_str().unwrap_or("?")))
        }),
        (Value::Sequence(own), Value::Sequence(other)) if own.len() == other.len() => {
            let mut pairs = own.iter().zip(other).enumerate();
            pairs.find_map(|(index, (ours, theirs))| Some(format!("[{index}]{}", difference(ours, theirs)?)))
        }
        _ => Some(format!(" is {ours:?} against {theirs:?}")),
    }
}
