//! One source of a release's values.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::config::Workdir;
use crate::load::Files;
use crate::load::render::{Failure, Stage};
use crate::load::unit::{Site, Unit};
use crate::manifest::Field;
use crate::source::{self, Source, SourceKind};

#[derive(Clone, Debug)]
pub enum Values {
    /// A file of the command line, or of the config, which has checked where it lies.
    Trusted(PathBuf),
    /// A file that the repository under review names.
    Untrusted(PathBuf),
    Url(String),
    Text(String),
    Parameter {
        pair: String,
        as_string: bool,
    },
}

impl Values {
    /// A file named on the command line. A pipe is read at once, as it may serve several renders.
    pub fn given(path: &Path, workdir: &Workdir) -> io::Result<Self> {
        if path.metadata()?.is_file() {
            return Ok(Self::Trusted(workdir.absolute(path)));
        }
        let source = Source::decode(path.to_owned(), SourceKind::Disk, source::read_file(path)?);
        Ok(Self::Text(source.text().to_owned()))
    }

    /// Values that are written into an object, as a mapping or as YAML text.
    pub fn of(field: Field) -> Option<Self> {
        let as_json = || Some(field.deserialize::<serde_json::Value>()?.to_string());
        field.raw().map(str::to_owned).or_else(as_json).map(Self::Text)
    }

    pub(super) fn file(&self) -> Option<&PathBuf> {
        match self {
            Self::Trusted(path) | Self::Untrusted(path) => Some(path),
            Self::Url(_) | Self::Text(_) | Self::Parameter { .. } => None,
        }
    }

    /// As YAML text, unless they are still to be downloaded.
    pub fn source(&self, files: &Files) -> Option<Arc<Source>> {
        let inline = |text| Some(Source::new(PathBuf::new(), SourceKind::Rendered, text));
        match self {
            Self::Trusted(path) if !files.is_file(path) => {
                Some(Source::decode(path.clone(), SourceKind::Disk, source::read_file(path).ok()?))
            }
            Self::Trusted(path) | Self::Untrusted(path) => files.source(path).ok(),
            Self::Url(_) => None,
            Self::Text(text) => inline(text.clone()),
            Self::Parameter { pair, .. } => {
                let (path, value) = pair.split_once('=')?;
                let leaf = serde_json::Value::from(value.replace("\\,", ","));
                inline(path.rsplit('.').fold(leaf, |inner, key| serde_json::json!({key: inner})).to_string())
            }
        }
    }

    /// Refuses those that Helm may not be given.
    pub(super) fn check(&self, unit: &Unit, site: Site) -> Result<(), Failure> {
        match self {
            Self::Url(url) if !site.options.renderer.allow_network => Err(Failure::needs(url)),
            Self::Untrusted(path) if !unit.boundary.allows_file(path, &unit.directory) => {
                Err(Failure::refused("a values file lies outside the repository"))
            }
            _ => Ok(()),
        }
    }

    /// A chart may pass any value through `tpl`.
    pub(super) fn may_hold_template(&self, files: &Files) -> bool {
        match self {
            Self::Text(text) | Self::Parameter { pair: text, .. } => text.contains("{{"),
            Self::Trusted(path) | Self::Untrusted(path) => {
                files.source(path).is_ok_and(|source| source.text().contains("{{"))
            }
            Self::Url(_) => true,
        }
    }

    /// The flag that gives them to Helm, after writing any file that it names to `stage`.
    pub(super) fn flag(&self, position: usize, stage: &Stage, files: &Files) -> io::Result<String> {
        let staged = |text: &str| {
            let name = format!("values-{position}.yaml");
            stage.write(&name, text).map(|()| format!("--values={name}"))
        };
        match self {
            Self::Parameter { pair, as_string: true } => Ok(format!("--set-string={pair}")),
            Self::Parameter { pair, as_string: false } => Ok(format!("--set={pair}")),
            Self::Url(url) => Ok(format!("--values={url}")),
            Self::Text(text) => staged(text),
            // The user's own file may be newer than the revision, or outside git.
            Self::Trusted(path) if !files.is_file(path) => {
                staged(Source::decode(path.clone(), SourceKind::Disk, source::read_file(path)?).text())
            }
            Self::Trusted(path) | Self::Untrusted(path) => staged(files.read(path)?.source.text()),
        }
    }
}
