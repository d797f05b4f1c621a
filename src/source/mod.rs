//! Text by name, with a line index: from disk, stdin, a git revision or a renderer.

mod inside;
mod lines;
mod location;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

pub use lines::Position;
pub use location::Location;

use crate::yaml::Span;
use lines::LineIndex;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SourceKind {
    Disk,
    Stdin,
    /// The file as it is in git's index, which differs from the disk.
    Staged,
    /// The file as it is in a git revision, such as `HEAD`.
    Revision(String),
    /// What Kustomize or Helm made of the path.
    Rendered,
}

pub struct Source {
    /// As shown to the user: relative to the working directory, or `<stdin>`.
    pub path: PathBuf,
    pub kind: SourceKind,
    /// Where a renderer has copied a Secret's value to, in order.
    pub copied_secrets: OnceLock<Vec<Span>>,
    text: String,
    /// Most files have no finding, and never need one.
    lines: OnceLock<LineIndex>,
}

impl Source {
    pub fn new(path: PathBuf, kind: SourceKind, text: String) -> Arc<Self> {
        Arc::new(Self { path, kind, copied_secrets: OnceLock::new(), text, lines: OnceLock::new() })
    }

    /// Decodes as kubectl does: UTF-16 if a byte order mark says so, else UTF-8, never failing.
    pub fn decode(path: PathBuf, kind: SourceKind, bytes: Vec<u8>) -> Arc<Self> {
        let convert = |bytes: &[u8]| encoding_rs::UTF_8.decode(bytes).0.into_owned();
        let text = if encoding_rs::Encoding::for_bom(&bytes).is_some() {
            convert(&bytes)
        } else {
            String::from_utf8(bytes).unwrap_or_else(|error| convert(error.as_bytes()))
        };
        Self::new(path, kind, text)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Those of [`Self::copied_secrets`] that overlap `span`.
    pub fn copied_secrets_in(&self, span: Span) -> impl Iterator<Item = Span> {
        let all = self.copied_secrets.get().map_or(&[][..], Vec::as_slice);
        let later = all[all.partition_point(|it| it.end <= span.start)..].iter().copied();
        later.take_while(move |it| it.start < span.end)
    }

    /// The path, with forward slashes on every system.
    pub fn name(&self) -> String {
        crate::text::of_path(&self.path)
    }

    /// The name, marked where the text is not what the file of that name holds now.
    pub fn title(&self) -> String {
        match &self.kind {
            SourceKind::Disk | SourceKind::Stdin => self.name(),
            SourceKind::Staged => format!("{} (staged)", self.name()),
            SourceKind::Revision(revision) => format!("{revision}:{}", self.name()),
            SourceKind::Rendered => format!("{} (rendered)", self.name()),
        }
    }

    /// An offset past the end counts as the end.
    pub fn position(&self, offset: usize) -> Position {
        self.lines().position(&self.text, offset)
    }

    /// A line, counted from 1, without its line end. Past the last line it is empty.
    pub fn line_span(&self, line: usize) -> Span {
        self.lines().line_span(&self.text, line)
    }

    /// A final line end starts no further line.
    pub fn line_count(&self) -> usize {
        self.lines().len() - usize::from(self.text.ends_with('\n'))
    }

    fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(&self.text))
    }
}

/// Leaves out the text, which may be large or secret.
impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Source").field(&self.title()).finish()
    }
}
