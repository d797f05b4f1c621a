//! The header that opens a snapshot. Snapshots are stored, so every version must stay readable.

use serde::{Deserialize, Serialize};

use super::Version;
use crate::manifest::{Kind, Object};

#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SnapshotHeader {
    pub server_version: String,
    /// `None` if the evidence could not be read.
    pub autoscaling: Option<bool>,
    /// Kinds of which the snapshot holds every object.
    #[serde(default)]
    pub complete: Vec<String>,
    /// Kinds that were asked for in vain.
    #[serde(default)]
    pub unknown: Vec<String>,
}

impl SnapshotHeader {
    pub const KIND: Kind = Kind::new("Snapshot", &["kubehazard.io"]);
    pub const API_VERSION: &str = "kubehazard.io/v1";

    pub fn read(header: &Object) -> Result<Self, String> {
        let format = &header.identity().api_version;
        if format != Self::API_VERSION {
            return Err(format!(
                "this snapshot has the format {format}, and this kubehazard reads only {}; upgrade kubehazard",
                Self::API_VERSION
            ));
        }
        let header: Self =
            header.root().deserialize().ok_or("the snapshot's header is damaged; take a new snapshot")?;
        header.server_version.parse::<Version>()?;
        Ok(header)
    }

    /// The readable headers among `objects`.
    pub fn among(objects: &[Object]) -> impl Iterator<Item = Self> {
        objects.iter().filter(|object| object.is(Self::KIND)).flat_map(Self::read)
    }

    pub fn version(&self) -> Option<Version> {
        self.server_version.parse().ok()
    }

    pub fn has_all(&self, kind: Kind) -> bool {
        self.complete.iter().any(|complete| complete == kind.name)
    }
}
