//! Reads what `kubehazard render` prints, and finds where it differs from Argo CD.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};

use super::Deployed;

/// Those that the cases use.
const CLUSTER_SCOPED: [&str; 3] = ["Namespace", "ClusterRole", "CustomResourceDefinition"];
const TRACKING_ANNOTATION: &str = "argocd.argoproj.io/tracking-id";
/// Fields of an Application that are maps or raw JSON in Go, where an empty entry is kept.
const FREE_FORM: [&str; 5] = ["labels", "annotations", "commonLabels", "commonAnnotations", "valuesObject"];

pub fn parse_documents(text: &str) -> Result<Vec<Value>, String> {
    let documents: Result<Vec<_>, _> =
        serde_yaml::Deserializer::from_str(text).map(Value::deserialize).collect();
    let documents = documents.map_err(|error| format!("not YAML: {error}"))?;
    Ok(documents.into_iter().filter(|document| !document.is_null()).collect())
}

/// The bundles that name a deployer. The others are the repository's own files, roots and charts.
pub fn parse_render(output: &str) -> Result<Deployed, String> {
    let mut deployed = Deployed::new();
    for bundle in output.split("---\n# Bundle: ").skip(1) {
        let (_, text) = bundle.split_once('\n').unwrap_or_default();
        if let Some(deployer) = text.lines().next().and_then(|line| line.strip_prefix("# Deployed by: ")) {
            let objects = parse_documents(text)?;
            deployed.entry(deployer.to_owned()).or_default().get_or_insert_default().extend(objects);
        }
    }
    Ok(deployed)
}

/// The repository server leaves the destination's namespace to the application controller.
pub fn with_default_namespace(mut object: Value, namespace: &Value) -> Value {
    let is_namespaced = !CLUSTER_SCOPED.iter().any(|kind| object["kind"] == *kind);
    if is_namespaced && object["metadata"]["namespace"].is_null() && !namespace.is_null() {
        object["metadata"]["namespace"] = namespace.clone();
    }
    object
}

/// Argo CD marks each object as its own. `render` shows what the repository says.
fn without_tracking(object: &Value) -> Value {
    let mut object = object.clone();
    if let Some(metadata) = object["metadata"].as_object_mut()
        && let Some(Value::Object(annotations)) = metadata.get_mut("annotations")
    {
        annotations.remove(TRACKING_ANNOTATION);
        if annotations.is_empty() {
            metadata.remove("annotations");
        }
    }
    object
}

/// What a template decides. The API server and the controller set the rest of the metadata.
fn templated_part(application: &Value) -> Value {
    let metadata: serde_json::Map<_, _> = ["name", "namespace", "labels", "annotations", "finalizers"]
        .into_iter()
        .map(|key| (key.to_owned(), application["metadata"][key].clone()))
        .collect();
    let mut part = json!({"kind": application["kind"], "metadata": metadata, "spec": application["spec"]});
    omit_empty(&mut part);
    part
}

/// Go omits a field that has its zero value. `automated: {}` and its `enabled: false` are pointers,
/// and mean something.
fn omit_empty(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(omit_empty),
        Value::Object(fields) => fields.retain(|key, field| {
            if !FREE_FORM.contains(&key.as_str()) {
                omit_empty(field);
            }
            let is_zero = [json!(false), json!(""), json!([]), json!({})].contains(field);
            !field.is_null() && (!is_zero || key == "automated" || key == "enabled")
        }),
        _ => {}
    }
}

/// Each object under its kind, namespace and name. An object that is there twice stays twice.
fn by_identity(deployer: &str, objects: &[Value]) -> BTreeMap<String, Vec<Value>> {
    let normalise = if deployer.starts_with("ApplicationSet ") { templated_part } else { without_tracking };
    let mut found = BTreeMap::<_, Vec<_>>::new();
    for object in objects.iter().map(normalise) {
        let [kind, namespace, name] =
            [&object["kind"], &object["metadata"]["namespace"], &object["metadata"]["name"]]
                .map(|text| text.as_str().unwrap_or_default());
        found.entry(format!("{kind} {namespace}/{name}")).or_default().push(object);
    }
    found
}

fn value_difference(path: &str, real: Option<&Value>, ours: Option<&Value>) -> Option<String> {
    match (real, ours) {
        _ if real == ours => None,
        (Some(Value::Object(real)), Some(Value::Object(ours))) => real
            .keys()
            .chain(ours.keys())
            .find_map(|key| value_difference(&format!("{path}.{key}"), real.get(key), ours.get(key))),
        (Some(Value::Array(real)), Some(Value::Array(ours))) => (0..real.len().max(ours.len()))
            .find_map(|at| value_difference(&format!("{path}[{at}]"), real.get(at), ours.get(at))),
        _ => {
            let show = |value: Option<&Value>| value.map_or("nothing".to_owned(), Value::to_string);
            Some(format!("at {path} Argo CD has {}, and render has {}", show(real), show(ours)))
        }
    }
}

fn objects_difference(deployer: &str, real: &[Value], ours: &[Value]) -> Option<String> {
    let (real, ours) = (by_identity(deployer, real), by_identity(deployer, ours));
    let names = |objects: &BTreeMap<String, Vec<Value>>| {
        let each = objects.iter().flat_map(|(name, copies)| copies.iter().map(move |_| name.as_str()));
        each.collect::<Vec<_>>().join(", ")
    };
    if names(&real) != names(&ours) {
        return Some(format!("Argo CD gives [{}], and render gives [{}]", names(&real), names(&ours)));
    }
    real.iter().find_map(|(name, copies)| {
        let mut pairs = copies.iter().zip(&ours[name]);
        let difference = pairs.find_map(|(real, ours)| value_difference("", Some(real), Some(ours)))?;
        Some(format!("{name}: {difference}"))
    })
}

pub fn first_difference(real: &Deployed, ours: &Deployed) -> Option<String> {
    let mut deployers: Vec<_> = real.keys().chain(ours.keys()).collect::<BTreeSet<_>>().into_iter().collect();
    // A wrong Application explains its wrong objects, so it comes first.
    deployers.sort_by_key(|deployer| !deployer.starts_with("ApplicationSet "));
    deployers.into_iter().find_map(|deployer| {
        let Some(real) = real.get(deployer) else {
            return Some(format!("render has {deployer}, and Argo CD does not"));
        };
        let ours = ours.get(deployer).and_then(Option::as_deref).unwrap_or_default();
        Some(format!("{deployer}: {}", objects_difference(deployer, real.as_ref()?, ours)?))
    })
}

#[test]
fn only_what_argo_cd_adds_or_omits_is_overlooked() {
    let application = json!({
        "kind": "Application", "metadata": {"name": "web", "uid": "1", "labels": {"tier": ""}},
        "spec": {"syncPolicy": {"automated": {}}},
    });
    let settings = json!({
        "kind": "ConfigMap", "metadata": {"name": "web", "annotations": {TRACKING_ANNOTATION: "web"}},
        "data": {"motd": "hello\n"},
    });
    let real = Deployed::from([
        ("ApplicationSet argocd/shop".to_owned(), Some(vec![application])),
        ("Application argocd/web".to_owned(), Some(vec![settings])),
    ]);
    let output = "---\n# Bundle: web\n# Deployed by: Application argocd/web\n\
        kind: ConfigMap\nmetadata: {name: web}\ndata:\n  motd: |\n    hello\n\
        ---\n# Bundle: files\nkind: Service\n\
        ---\n# Bundle: shop\n# Deployed by: ApplicationSet argocd/shop\n\
        kind: Application\nmetadata: {name: web, labels: {tier: ''}}\n\
        spec: {syncPolicy: {automated: {prune: false}}}\n";
    let difference = |output: &str| first_difference(&real, &parse_render(output).unwrap());
    assert_eq!(difference(output), None);
    for (old, new) in [
        ("hello", "goodbye"),
        ("tier: ''", ""),
        ("automated: {prune: false}", ""),
        ("prune", "enabled"),
        ("# Deployed by: Application argocd/web\n", ""),
        ("files\n", "files\n# Deployed by: Application argocd/web\n"),
        ("files\n", "files\n# Deployed by: Application argocd/other\n"),
    ] {
        assert!(difference(&output.replace(old, new)).is_some(), "{old:?} as {new:?}");
    }
}
