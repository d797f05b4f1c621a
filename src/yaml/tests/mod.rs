mod decoding;
mod limits;
mod oracle;
mod quick;
mod reading;

use super::{Tree, parse};

fn tree(text: &str) -> Tree {
    parse(text).remove(0).unwrap()
}

/// Each document as compact JSON, or as `error`, joined by spaces.
fn decoded(text: &str) -> String {
    let documents = parse(text).into_iter().map(|document| match document {
        Ok(tree) => tree.root().deserialize::<serde_json::Value>().unwrap().to_string(),
        Err(_) => "error".to_owned(),
    });
    documents.collect::<Vec<_>>().join(" ")
}

fn message(text: &str) -> String {
    parse(text).remove(0).unwrap_err().message
}
