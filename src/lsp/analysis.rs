//! The result of one check, and the editor's documents.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};
use url::Url;

use super::positions::Range;
use crate::deploy::Graph;
use crate::fix::Edited;
use crate::manifest::Bundle;
use crate::secrets::Secrets;
use crate::source::{Location, Source, SourceKind};
use crate::vfs::Workdir;
use crate::workspace::Checked;

pub struct Analysis {
    pub checked: Checked,
    /// What could not be done as asked.
    pub failures: Vec<String>,
    /// The ids of the enforced rules, whose findings no ignore comment hides.
    pub enforced: Vec<String>,
    pub secrets: OnceLock<Secrets>,
}

#[derive(Clone)]
pub struct Document {
    /// As the editor spells it.
    pub uri: String,
    pub version: i64,
    /// Its path is relative to the working directory, as in a finding.
    pub source: Arc<Source>,
}

/// What the editor has open.
#[derive(Clone)]
pub struct Documents {
    /// By their real paths.
    pub open: BTreeMap<PathBuf, Document>,
    pub workdir: Workdir,
}

impl Analysis {
    pub fn bundles(&self) -> impl Iterator<Item = (&Graph, &Bundle)> {
        self.checked.graphs.iter().flat_map(|graph| graph.bundles.iter().map(move |it| (graph, it)))
    }

    pub fn secrets(&self) -> &Secrets {
        self.secrets.get_or_init(|| self.checked.secrets())
    }
}

impl Documents {
    pub fn get(&self, path: &Path) -> Option<&Document> {
        self.open.get(&self.workdir.absolute(path))
    }

    pub fn edited(&self) -> Edited {
        self.open.iter().map(|(path, it)| (path.clone(), it.source.text().into())).collect()
    }

    pub fn uri(&self, path: &Path) -> Option<String> {
        let of_disk = || Url::from_file_path(self.workdir.absolute(path)).ok().map(String::from);
        self.get(path).map(|document| document.uri.clone()).or_else(of_disk)
    }

    /// `None` for text that is in no file, such as a renderer's output.
    pub fn uri_of(&self, location: &Location) -> Option<String> {
        self.uri(&location.source.path).filter(|_| location.source.kind == SourceKind::Disk)
    }

    /// An LSP `Location`.
    pub fn location(&self, location: &Location) -> Option<Value> {
        Some(json!({"uri": self.uri_of(location)?, "range": Range::of(location)}))
    }

    /// Whether nothing has been typed in the file since `source` was read.
    pub fn is_current(&self, source: &Source) -> bool {
        self.get(&source.path).is_none_or(|document| document.source.text() == source.text())
    }
}
