//! The cluster generator, after applicationset/generators/cluster.go.

use serde_json::{Map, Value as Json};

use super::parameters::{Parameters, Syntax, Templating};
use crate::deploy::generated::{Result, Stop};
use crate::deploy::object_index::{View, is_cluster_secret};
use crate::go_template::normalize;
use crate::kube::config_data::secret_value;
use crate::kube::gitops::{LOCAL_CLUSTER, LOCAL_SERVER};
use crate::kube::{Lookup, Requirement, kinds};
use crate::manifest::{Answer, Object};
use crate::render::value::Value;

/// The name of a cluster that we know nothing of. In angle brackets it is an unknown value.
pub const STAND_IN: &str = "unseen-cluster";

/// Which clusters a set is expanded for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clusters {
    InView,
    StandIn,
}

pub fn stand_in(generator: &Value, templating: Templating) -> Result<Vec<Parameters>> {
    let unknown = |key: &str| (key.to_owned(), format!("<{STAND_IN}>").into());
    let parameters =
        Parameters::of(["name", "nameNormalized", "server", "project"].into_iter().map(unknown).collect());
    let has_a_list = generator.text_of("flatList") == "true";
    Ok(if has_a_list { Vec::new() } else { vec![parameters.with_values(generator, templating)?] })
}

/// If there may be further clusters that we can't see, that is added to `stops`.
pub fn generate(
    generator: &Value,
    set: &Object,
    view: View,
    templating: Templating,
    stops: &mut Vec<Stop>,
) -> Result<Vec<Parameters>> {
    let requirements = generator.get("selector").map(requirements).unwrap_or_default();
    let mut secrets = view.list(kinds::SECRET, set.namespace());
    secrets.retain(|secret| is_cluster_secret(secret));
    let mut is_open = secrets.is_empty();
    let mut all = Vec::new();
    for secret in secrets {
        let label =
            |key: &str| secret.at("metadata.labels").get(key).raw().map_or(Lookup::Absent, Lookup::Set);
        let label = |key: &str| if secret.is(kinds::SECRET) { label(key) } else { Lookup::Unknown };
        let is_selected = Answer::all(requirements.iter().map(|it| it.accepts(label(&it.key))));
        match of_secret(secret, templating.syntax) {
            _ if is_selected.is_no() => {}
            Some(parameters) if is_selected.is_yes() => all.push(parameters),
            _ => is_open = true,
        }
    }
    if requirements.is_empty() && !all.iter().any(|it| it.map["server"] == LOCAL_SERVER) {
        all.push(of_cluster(LOCAL_CLUSTER, LOCAL_SERVER, ""));
    }
    if is_open {
        let stop = Stop::Unknown(
            "its clusters are known only to Argo CD; give their Secrets in the input or as facts".to_owned(),
        );
        if all.is_empty() {
            return Err(stop);
        }
        stops.push(stop);
    }
    let all = all.into_iter().map(|it| it.with_values(generator, templating)).collect::<Result<Vec<_>>>()?;
    if generator.text_of("flatList") != "true" {
        return Ok(all);
    }
    let list: Json = all.into_iter().map(|parameters| Json::from(parameters.map)).collect();
    Ok(vec![Parameters::of(Map::from_iter([("clusters".to_owned(), list)]))])
}

pub fn requirements(selector: &Value) -> Vec<Requirement> {
    let labels = selector.get("matchLabels").into_iter().flat_map(Value::entries);
    let expressions = selector.get("matchExpressions").into_iter().flat_map(Value::items).map(|expression| {
        let values =
            expression.get("values").map(|all| all.items().iter().map(|it| it.text().to_owned()).collect());
        Requirement::expression(expression.text_of("key").to_owned(), expression.text_of("operator"), values)
    });
    labels.map(|entry| Requirement::equals(&entry.key, entry.value.text())).chain(expressions).collect()
}

fn of_cluster(name: &str, server: &str, project: &str) -> Parameters {
    let entries =
        [("name", name), ("nameNormalized", &normalize(name)), ("server", server), ("project", project)];
    Parameters::of(entries.into_iter().map(|(key, text)| (key.to_owned(), text.into())).collect())
}

/// `None` if it is encrypted, or is yet to be made. Its credentials are never read.
fn of_secret(secret: &Object, syntax: Syntax) -> Option<Parameters> {
    let text = |key| Some(secret_value(secret, key)?.text);
    let mut parameters = of_cluster(&text("name")?, &text("server")?, &text("project").unwrap_or_default());
    let mut metadata = Map::new();
    for key in ["labels", "annotations"] {
        let pairs = secret.at("metadata").get(key).entries();
        // kubectl's record of an apply repeats the credentials.
        let pairs = pairs.filter(|(name, _)| !name.ends_with("/last-applied-configuration"));
        let pairs: Map<_, _> =
            pairs.filter_map(|(name, field)| Some((name.to_owned(), field.raw()?.into()))).collect();
        if syntax.is_flat() {
            parameters
                .map
                .extend(pairs.into_iter().map(|(name, value)| (format!("metadata.{key}.{name}"), value)));
        } else if !pairs.is_empty() {
            metadata.insert(key.to_owned(), pairs.into());
            parameters.typed.push(format!("metadata.{key}"));
        }
    }
    parameters.map.extend((!syntax.is_flat()).then(|| ("metadata".to_owned(), metadata.into())));
    Some(parameters)
}
