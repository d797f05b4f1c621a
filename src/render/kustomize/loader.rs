//! Reads what a kustomization names, and nothing outside the repository.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::documents::Documents;
use super::fault::{Fault, NO_SUCH_FILE, Result};
use super::setting::as_text;
use crate::discover::kustomization::is_url;
use crate::discover::objects::is_encrypted;
use crate::manifest::{Contents, Field, Place};
use crate::memo::Memo;
use crate::render::environment::Environment;
use crate::render::failure::Failure;
use crate::render::origins;
use crate::source::{Location, Source, SourceKind};
use crate::text;
use crate::vfs::{Boundary, Files, Kind};
use crate::yaml::NodeId;

/// Caches the resources of each file and inline text, by the address of its owner. An entry keeps its owner
/// alive, so no address is reused.
pub type Parsed = Memo<(usize, Option<NodeId>), Arc<Documents>>;

#[derive(Clone, Copy)]
pub struct Loader<'a> {
    pub environment: Environment<'a>,
    pub parsed: &'a Parsed,
    /// The repository's, or those of a remote base.
    pub files: &'a Files<'a>,
    pub boundary: &'a Boundary,
    /// The kustomization's folder.
    pub directory: &'a Path,
    /// The entry that names the remote base which is being read, if one is.
    pub remote: Option<&'a Place>,
}

impl Loader<'_> {
    pub fn show(&self, path: &Path) -> String {
        self.files.workdir().show(path)
    }

    /// Resolves the path `text`, which is written at `entry`. The target need not exist.
    pub fn resolve(&self, text: &str, entry: Field) -> Result<PathBuf> {
        let path = self.files.join(self.directory, text);
        // The OS resolves an absolute path itself, and follows links before it applies `..`.
        let nearest = path.ancestors().find(|above| self.files.exists(above)).filter(|above| *above != path);
        let is_inside = self.boundary.allows_directory(&path)
            // A path that doesn't exist may still pass through a link, so check its nearest existing
            // ancestor.
            && nearest.is_none_or(|above| self.boundary.allows_directory(&self.files.real(above)))
            && (!Path::new(text).has_root()
                || self.boundary.allows_directory(&self.files.real(Path::new(text))));
        if is_inside { Ok(path) } else { Err(outside(text, entry)) }
    }

    fn file(&self, text: &str, entry: Field) -> Result<PathBuf> {
        let path = self.resolve(text, entry)?;
        match self.files.kind(&path) {
            None => Err(self.missing(&path, entry)),
            Some(_) if !self.boundary.allows_file(&path, self.directory) => Err(outside(text, entry)),
            Some(Kind::Directory) => {
                Err(Fault::new(entry, format!("{} is a folder, and a file is wanted here", self.show(&path))))
            }
            Some(_) => Ok(path),
        }
    }

    /// Resolves the folder of a base or a component.
    pub fn folder(&self, text: &str, entry: Field) -> Result<PathBuf> {
        let path = self.resolve(text, entry)?;
        match self.files.kind(&path) {
            None => Err(self.missing(&path, entry)),
            _ if Path::new(text).has_root() => {
                Err(Fault::new(entry, "the path of a folder must be relative"))
            }
            Some(Kind::Directory) => Ok(path),
            Some(_) => {
                Err(Fault::new(entry, format!("{} is a file, and a folder is wanted here", self.show(&path))))
            }
        }
    }

    pub fn first_line(&self, file: &Path) -> Location {
        let unread = || Source::new(self.files.workdir().relative(file), SourceKind::Disk, String::new());
        Location::of_line(&self.files.source(file).unwrap_or_else(|_| unread()), 1)
    }

    pub fn missing(&self, path: &Path, entry: Field) -> Fault {
        let shown = self.show(path);
        if self.files.system.is_unstaged(path) {
            return Fault::new(entry, format!("{shown} has not been added to git, so no clone will have it"));
        }
        if shown.contains('*') {
            return Fault::new(entry, format!("{shown}: Kustomize expands no wildcard, so list each file"));
        }
        let absent = path.ancestors().take_while(|above| !self.files.exists(above)).last().unwrap_or(path);
        let siblings =
            absent.parent().and_then(|folder| self.files.system.children(folder).ok()).unwrap_or_default();
        let names = siblings.iter().filter_map(|(path, _)| path.file_name()?.to_str());
        // Don't suggest a file that the kustomization already names.
        let names = names.filter(|name| {
            !entry.object().source().text().split([' ', '/', '\n', '\r', ',', '[', ']']).any(|it| it == *name)
        });
        let suggestion = text::suggestion(&absent.file_name().unwrap_or_default().to_string_lossy(), names);
        Fault::new(entry, format!("{shown}: {NO_SUCH_FILE}{suggestion}"))
    }

    pub fn bytes(&self, text: &str, entry: Field) -> Result<Vec<u8>> {
        if is_url(text) {
            return self.environment.fetched_file(text).map_err(|it| Fault::of(entry, it));
        }
        self.files.bytes(&self.file(text, entry)?).map_err(|error| Fault::of(entry, Failure::from(error)))
    }

    /// The file that `text` names, if it is the repository's own.
    pub fn own_source(&self, text: &str, entry: Field) -> Option<Arc<Source>> {
        if self.remote.is_some() || is_url(text) {
            return None;
        }
        self.files.source(&self.file(text, entry).ok()?).ok()
    }

    pub fn contents(&self, text: &str, entry: Field) -> Result<Arc<Contents>> {
        if is_url(text) {
            let source = Source::decode(PathBuf::new(), SourceKind::Rendered, self.bytes(text, entry)?);
            return Ok(Arc::new(origins::brought_in(&Contents::read(source), &entry.place())));
        }
        self.read(&self.file(text, entry)?).map_err(|failure| Fault::of(entry, failure))
    }

    /// `path` is known to be inside the repository.
    pub fn read(&self, path: &Path) -> std::result::Result<Arc<Contents>, Failure> {
        let contents = self.files.read(path)?;
        let text = contents.source.text();
        if is_encrypted(text.as_bytes()) {
            return Err(locked(&self.show(path)));
        }
        let is_mangled = |bytes: Vec<u8>| std::str::from_utf8(&bytes).is_err();
        if let Some(offset) =
            text.find(char::REPLACEMENT_CHARACTER).filter(|_| self.files.bytes(path).is_ok_and(is_mangled))
        {
            let (line, file) = (contents.source.position(offset).line, self.show(path));
            return Err(Failure::Broken(format!(
                "line {line} of {file} is not UTF-8: save the file as UTF-8"
            )));
        }
        Ok(self.remote.map_or(contents.clone(), |remote| Arc::new(origins::brought_in(&contents, remote))))
    }

    pub fn documents(&self, text: &str, entry: Field) -> Result<Arc<Documents>> {
        self.contents(text, entry).map(|contents| self.parse(contents))
    }

    fn parse(&self, contents: Arc<Contents>) -> Arc<Documents> {
        self.parsed.get((Arc::as_ptr(&contents).addr(), None), || Arc::new(Documents::of(contents)))
    }

    /// The resources that are written in the string `holder`.
    pub fn inline(&self, holder: Field) -> Arc<Documents> {
        self.inline_as(holder, || as_text(holder).into_owned())
    }

    /// The same for an item of `patches`, whose text Kustomize trims. Its lines keep their numbers.
    pub fn trimmed_inline(&self, holder: Field) -> Arc<Documents> {
        self.inline_as(holder, || {
            let text = as_text(holder);
            let blank = &text[..text.len() - text.trim_start().len()];
            blank.matches('\n').chain([text.trim()]).collect()
        })
    }

    fn inline_as(&self, holder: Field, text: impl Fn() -> String) -> Arc<Documents> {
        let parse = || Arc::new(Documents::of(Arc::new(origins::inline(holder, text()))));
        // Only a document keeps its holder alive, so an empty result must not be cached by the holder's
        // address.
        let parse_some = || Some(parse()).filter(|it| !it.contents.documents.is_empty()).ok_or(());
        let key = (holder.object().key(), holder.node().map(|node| node.id()));
        self.parsed.try_get(key, parse_some).unwrap_or_else(|()| parse())
    }
}

pub fn outside(text: &str, entry: Field) -> Fault {
    Fault::of(entry, Failure::refused(format!("it reads {text}, which is outside the repository")))
}

pub fn locked(file: &str) -> Failure {
    Failure::refused(format!("{file} is encrypted with git-crypt"))
}
