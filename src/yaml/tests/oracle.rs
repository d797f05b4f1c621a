//! Compares the reader with kubectl's on a folder of files. docs/contributing/testing.md has the command.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use rayon::prelude::*;
use serde_json::{Value, json};

use super::parse;

const LABEL: &str = "kubehazard-oracle";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    SameObjects,
    BothRefuseTheSyntax,
    BothFindANonObject,
    Disagree,
}

#[test]
#[ignore = "needs kubectl"]
fn the_reader_agrees_with_kubectl() {
    let files = files();
    assert!(!files.is_empty(), "the folder holds no YAML or JSON file");
    let home = tempfile::tempdir().unwrap();
    let results: Vec<_> = files.par_iter().map(|path| compare(path, home.path())).collect();
    let mut counts = BTreeMap::from([(Verdict::Disagree, 0)]);
    for (verdict, _) in &results {
        *counts.entry(*verdict).or_default() += 1;
    }
    let objects: usize = results.iter().map(|(_, objects)| objects).sum();
    println!("{} files: {counts:?}; {objects} equal objects", files.len());
    assert_eq!(counts[&Verdict::Disagree], 0);
}

fn files() -> Vec<PathBuf> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = match std::env::var_os("KUBEHAZARD_ORACLE_DIR") {
        Some(folder) => vec![folder.into()],
        None => vec![project.join("examples"), project.join("testdata/clusters")],
    };
    let is_data = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        path.is_file() && ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    let entries = folders.into_iter().flat_map(walkdir::WalkDir::new);
    entries.map(|entry| entry.unwrap().into_path()).filter(is_data).collect()
}

/// The verdict on a file, and how many of its objects were found equal.
fn compare(path: &Path, home: &Path) -> (Verdict, usize) {
    let output = kubectl_label(path, home);
    let complaint = String::from_utf8_lossy(&output.stderr);
    let refuses_syntax = complaint.contains("error parsing");
    let ours = read(path).map(objects);
    match ours {
        None if refuses_syntax => return (Verdict::BothRefuseTheSyntax, 0),
        Some(ours) if output.status.success() => {
            let printed = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
            let theirs = objects(printed.map(Result::unwrap).collect());
            if ours == theirs {
                return (Verdict::SameObjects, ours.len());
            }
        }
        Some(ours) if !refuses_syntax && !ours.iter().all(is_object) => {
            return (Verdict::BothFindANonObject, 0);
        }
        _ => {}
    }
    println!("{}: the readers disagree. {}", path.display(), complaint.trim());
    (Verdict::Disagree, 0)
}

fn kubectl_label(path: &Path, home: &Path) -> Output {
    Command::new("kubectl")
        .args(["label", "--local", "-o", "json", &format!("{LABEL}=yes"), "-f", "-"])
        // As an argument, a name with a comma would be taken for two files.
        .stdin(std::fs::File::open(path).unwrap())
        .env("KUBECONFIG", home.join("no-such-file"))
        .env("HOME", home)
        .env_remove("KUBERNETES_SERVICE_HOST")
        .output()
        .expect("kubectl is on PATH")
}

/// Every document, or nothing if one doesn't parse.
fn read(path: &Path) -> Option<Vec<Value>> {
    let bytes = std::fs::read(path).unwrap();
    let documents = parse(&encoding_rs::UTF_8.decode(&bytes).0);
    documents.into_iter().map(|tree| Some(tree.ok()?.root().deserialize().unwrap())).collect()
}

fn objects(documents: Vec<Value>) -> Vec<Value> {
    documents.into_iter().flat_map(list_items).map(without_labelling).collect()
}

fn list_items(document: Value) -> Vec<Value> {
    let Some(kind) = document["kind"].as_str() else { return vec![document] };
    let mut items = match document.get("items") {
        Some(Value::Array(items)) => items.clone(),
        Some(Value::Null) => Vec::new(),
        _ => return vec![document],
    };
    for item in items.iter_mut().filter(|item| item.is_object() && item["kind"].is_null()) {
        item["kind"] = json!(kind.trim_end_matches("List"));
        item["apiVersion"] = document["apiVersion"].clone();
    }
    items
}

/// Labelling adds a label and the maps above it, and turns a null label into an empty one.
fn without_labelling(mut object: Value) -> Value {
    if is_object(&object) {
        let labels = &mut object["metadata"]["labels"];
        labels[LABEL] = json!("yes");
        let values = labels.as_object_mut().unwrap().values_mut();
        values.filter(|value| value.is_null()).for_each(|value| *value = json!(""));
    }
    object
}

fn is_object(value: &Value) -> bool {
    let metadata = &value["metadata"];
    let is_text = |value: &Value| value.is_string() || value.is_null();
    let labels = &metadata["labels"];
    value["apiVersion"].is_string()
        && value["kind"].is_string()
        && (metadata.is_null() || metadata.is_object())
        && is_text(&metadata["name"])
        && (labels.is_null() || labels.as_object().is_some_and(|labels| labels.values().all(is_text)))
}
