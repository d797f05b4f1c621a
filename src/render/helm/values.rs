//! One source of a release's values.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::manifest::{Contents, Field, FlawKind, Place};
use crate::render::environment::Environment;
use crate::render::failure::Failure;
use crate::render::origins;
use crate::render::request::Request;
use crate::source::{Source, SourceKind};
use crate::vfs::{self, Boundary, Files};

#[derive(Clone)]
pub enum Values {
    /// A file from the command line, or from the config, which has already checked its path.
    Trusted(PathBuf),
    /// A file that the repository under review names.
    Untrusted(PathBuf),
    Url(String),
    Text(String),
    /// A mapping in an object, or in the YAML text that one holds.
    Written(Place),
    /// What Kustomize makes of a values file and `valuesInline`.
    Merged {
        text: String,
        from: Vec<Place>,
    },
    /// From a pipe that is named on the command line.
    Piped(String),
    Parameter {
        pair: String,
        as_string: bool,
    },
    /// For `--set-json`.
    Json {
        pair: String,
    },
    /// One value, taken as the text that it is.
    Literal {
        key: String,
        text: String,
    },
}

impl Values {
    /// A file named on the command line. A pipe is read at once, as it may serve several renders.
    pub fn given(path: &Path, files: &Files) -> io::Result<Self> {
        if files.is_file(path) {
            return Ok(Self::Trusted(files.real(path)));
        }
        let source = Source::decode(path.to_owned(), SourceKind::Disk, vfs::read_file(path)?);
        Ok(Self::Piped(source.text().to_owned()))
    }

    /// Values that are written into an object, as a mapping or as YAML text.
    pub fn of(field: Field) -> Option<Self> {
        let Some(text) = field.raw() else { return field.is_set().then(|| Self::Written(field.place())) };
        let contents = origins::inline(field, text.to_owned());
        // Text that isn't one valid document goes to Helm as it is.
        Some(match &contents.documents[..] {
            [only] if contents.flaws.iter().all(|flaw| flaw.kind != FlawKind::Syntax) => {
                Self::Written(only.into())
            }
            _ => Self::Text(text.to_owned()),
        })
    }

    /// The top mapping of each source that a finding can point into.
    pub fn trees(&self, files: &Files) -> Vec<Place> {
        let in_file = || match &files.read(self.file()?).ok()?.documents[..] {
            [only] => Some(only.into()),
            _ => None,
        };
        match self {
            Self::Written(place) => vec![place.clone()],
            Self::Merged { from, .. } => from.clone(),
            _ => in_file().into_iter().collect(),
        }
    }

    pub fn json(&self, files: &Files) -> Option<serde_json::Value> {
        Contents::read(self.source(files)?).documents.first()?.root().deserialize()
    }

    pub fn holds_variable(&self) -> bool {
        match self {
            Self::Text(text) => text.contains("${"),
            Self::Written(place) => place.field().canonical().contains("${"),
            _ => false,
        }
    }

    pub fn file(&self) -> Option<&PathBuf> {
        match self {
            Self::Trusted(path) | Self::Untrusted(path) => Some(path),
            _ => None,
        }
    }

    /// As YAML text, unless they are still to be downloaded.
    pub fn source(&self, files: &Files) -> Option<Arc<Source>> {
        let inline = |text| Some(Source::new(PathBuf::new(), SourceKind::Rendered, text));
        let nested = |path: &str, leaf: &str| {
            path.rsplit('.')
                .fold(leaf.into(), |inner: serde_json::Value, key| serde_json::json!({key: inner}))
                .to_string()
        };
        match self {
            Self::Trusted(path) | Self::Untrusted(path) => files.source(path).ok(),
            Self::Url(_) | Self::Json { .. } => None,
            Self::Written(place) => inline(place.field().canonical()),
            Self::Text(text) | Self::Piped(text) | Self::Merged { text, .. } => inline(text.clone()),
            Self::Parameter { pair, .. } => {
                let (path, value) = pair.split_once('=')?;
                inline(nested(path, &value.replace("\\,", ",")))
            }
            Self::Literal { key, text } => inline(nested(key, text)),
        }
    }

    /// As one would type it in a shell, if it is a single parameter.
    pub(super) fn as_flag(&self) -> Option<String> {
        let (flag, pair) = match self {
            Self::Parameter { pair, as_string: true } => ("--set-string", pair),
            Self::Parameter { pair, as_string: false } => ("--set", pair),
            Self::Json { pair } => ("--set-json", pair),
            _ => return None,
        };
        Some(format!("{flag} {}", crate::text::for_a_shell(pair)))
    }

    /// Fails for values that would be unsafe to pass to Helm.
    pub(super) fn check(&self, chart: &Path, boundary: &Boundary) -> Result<(), Failure> {
        match self {
            Self::Untrusted(path) if !boundary.allows_file(path, chart) => {
                Err(Failure::refused("a values file lies outside the repository"))
            }
            // Helm would take what follows for the path of a further file.
            Self::Literal { key, .. } if key.contains('=') => {
                Err(Failure::refused("the name of a value holds `=`"))
            }
            _ => Ok(()),
        }
    }

    /// A chart may pass any value through `tpl`.
    pub(super) fn may_hold_template(&self, files: &Files) -> bool {
        match self {
            Self::Text(text)
            | Self::Piped(text)
            | Self::Merged { text, .. }
            | Self::Parameter { pair: text, .. }
            | Self::Json { pair: text }
            | Self::Literal { text, .. } => text.contains("{{"),
            Self::Trusted(path) | Self::Untrusted(path) => {
                files.source(path).is_ok_and(|source| source.text().contains("{{"))
            }
            Self::Url(_) => true,
            Self::Written(place) => place.field().canonical().contains("{{"),
        }
    }

    pub(super) fn is_from_repository(&self, is_inside: impl Fn(&Path) -> bool) -> bool {
        match self {
            Self::Trusted(path) | Self::Untrusted(path) => is_inside(path),
            Self::Piped(_) => false,
            _ => true,
        }
    }

    /// Adds the flag that gives them to Helm, and any file that it names.
    pub(super) fn add_to(&self, request: &mut Request, environment: Environment) -> Result<(), Failure> {
        let files = environment.files;
        let name = format!("values-{}.yaml", request.options.len());
        let mut in_file = |flag: &str, text: &str| {
            request.files.insert(name.clone().into(), text.into());
            format!("{flag}={name}")
        };
        let flag = match self {
            Self::Parameter { pair, as_string: true } => format!("--set-string={pair}"),
            Self::Parameter { pair, as_string: false } => format!("--set={pair}"),
            Self::Json { pair } => format!("--set-json={pair}"),
            Self::Url(url) => in_file("--values", &String::from_utf8_lossy(&environment.fetched_file(url)?)),
            Self::Written(place) => in_file("--values", &place.field().canonical()),
            Self::Text(text) | Self::Piped(text) | Self::Merged { text, .. } => in_file("--values", text),
            Self::Literal { key, text } => in_file(&format!("--set-file={key}"), text),
            Self::Trusted(path) | Self::Untrusted(path) => in_file("--values", files.source(path)?.text()),
        };
        request.options.push(flag);
        Ok(())
    }
}
