//! What an apply has made of the old version and the new.

use serde_json::Value;

use super::Answer;
use crate::plane::path_of;
use crate::trial::Trial;

pub fn lose_replicas(trial: &Trial) -> Answer {
    let old = trial.previous.first().ok_or("the case has no previous.yaml")?;
    let replicas = trial.plane.api.get(&path_of(old))?["spec"]["replicas"].take();
    Ok((replicas.as_i64() < old["spec"]["replicas"].as_i64(), format!("replicas: {replicas}")))
}

pub fn lack_what_is_stated(trial: &Trial) -> Answer {
    let new = trial.manifest.first().ok_or("the case has no object")?;
    let live = trial.plane.api.get(&path_of(new))?;
    Ok((!holds(&live["spec"], &new["spec"]), live["spec"].to_string()))
}

/// Whether `live` is `stated` with defaults added. Order counts, as the last variable of a name wins.
fn holds(live: &Value, stated: &Value) -> bool {
    match stated {
        Value::Object(fields) => fields.iter().all(|(key, value)| holds(&live[key], value)),
        Value::Array(items) => items.iter().enumerate().all(|(index, item)| holds(&live[index], item)),
        _ => live == stated,
    }
}
