//! The header of a snapshot. Users keep their snapshots, so every format must stay readable.
//!
//! Format 2 is one document, with the objects nested in it so that no tool can apply them. In
//! format 1, each object follows the header as a document of its own.

use serde::{Deserialize, Serialize};

use super::Version;
use crate::manifest::{Field, Kind, Object, Place};
use crate::yaml::Node;

#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SnapshotHeader {
    pub server_version: String,
    /// Whether the cluster has a node autoscaler. `None` if the evidence could not be read.
    pub autoscaling: Option<bool>,
    /// Kinds of which the snapshot holds every object.
    #[serde(default)]
    pub complete: Vec<String>,
    /// Kinds that could not be listed.
    #[serde(default)]
    pub unknown: Vec<String>,
}

impl SnapshotHeader {
    pub const KIND: Kind = Kind::new("Snapshot", &["kubehazard.io"]);
    pub const API_VERSION: &str = "kubehazard.io/v2";
    const FORMAT_1: &str = "kubehazard.io/v1";
    /// Not `items`, which kubectl, Kustomize and Argo CD would unwrap and apply.
    pub const OBJECTS: &str = "objects";

    pub fn read(header: &Object) -> Result<Self, String> {
        let format = header.identity().api_version.as_str();
        if ![Self::API_VERSION, Self::FORMAT_1].contains(&format) {
            return Err(format!(
                "this snapshot has the format {format}, and this kubehazard reads up to {}; upgrade kubehazard",
                Self::API_VERSION
            ));
        }
        let header: Self =
            header.root().deserialize().ok_or("the snapshot's header is damaged; take a new snapshot")?;
        header.server_version.parse::<Version>()?;
        Ok(header)
    }

    pub fn is_format_1(header: &Object) -> bool {
        header.identity().api_version == Self::FORMAT_1
    }

    /// The objects that are nested in a snapshot, or else the place where it is damaged.
    pub fn nested_objects(header: &Object) -> Result<Vec<Object>, Place> {
        if Self::is_format_1(header) {
            return Ok(Vec::new());
        }
        let list = header.root().get(Self::OBJECTS);
        if !list.node().is_some_and(Node::is_seq) {
            return Err(list.place());
        }
        let is_whole = |object: &Object| {
            !object.identity().api_version.is_empty() && !object.kind().is_empty() && object.name().is_some()
        };
        let nested = |item: Field| item.node().map(|node| header.nested(node)).filter(is_whole);
        list.items().map(|item| nested(item).ok_or_else(|| item.place())).collect()
    }

    /// The readable headers among `objects`.
    pub fn among(objects: &[Object]) -> impl Iterator<Item = Self> {
        objects.iter().filter(|object| object.is(Self::KIND)).flat_map(Self::read)
    }

    /// Whether `object` is from a snapshot, which keeps only some of its fields.
    pub fn has_trimmed(object: &Object) -> bool {
        object.document_node().get("kind").and_then(Node::as_str) == Some(Self::KIND.name)
            || object
                .source()
                .text()
                .lines()
                .take(20)
                .any(|line| line.strip_prefix("apiVersion: ") == Some(Self::FORMAT_1))
    }

    pub fn version(&self) -> Option<Version> {
        self.server_version.parse().ok()
    }

    pub fn has_all(&self, kind: Kind) -> bool {
        self.complete.iter().any(|complete| complete == kind.name)
    }
}
