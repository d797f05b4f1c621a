//! Where output goes, and how it looks there.
#![expect(clippy::disallowed_methods, reason = "output always goes to the disk")]

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result};
use clap::ColorChoice;

use crate::interrupt;
use crate::report::{Format, Style};

/// `NAME` or `NAME=FILE`.
#[derive(Clone)]
pub struct Destination {
    pub format: Format,
    pub file: Option<PathBuf>,
}

impl FromStr for Destination {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('=') {
            Some((_, "")) => Err("a file name must follow `=`".to_owned()),
            Some((name, file)) => Ok(Self { format: name.parse()?, file: Some(file.into()) }),
            None => Ok(Self { format: text.parse()?, file: None }),
        }
    }
}

pub fn style(choice: ColorChoice, stream: &impl IsTerminal) -> Style {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let color = match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => stream.is_terminal() && !is_set("NO_COLOR") && !is_dumb,
    };
    let size = stream.is_terminal().then(terminal_size::terminal_size).flatten();
    Style { color, width: size.map(|(width, _)| width.0.into()) }
}

/// A closed pipe, as with `| head`, is not an error.
pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Replaces the file whole or not at all. A stream is only added to, even where it leads to a
/// plain file, such as a log.
pub fn to_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    if path == Path::new("/dev/stdout") {
        return to_stdout(write);
    }
    let attempt = || {
        let mut content = Vec::new();
        write(&mut content)?;
        if path == Path::new("/dev/stderr") {
            io::stderr().write_all(&content)
        } else if is_stream(path) {
            File::options().append(true).open(path)?.write_all(&content)
        } else {
            replace(path, &content)
        }
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Whether writing to `path` adds to it, and replaces nothing.
pub fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|stream| path.starts_with(stream))
        || path.metadata().is_ok_and(|metadata| !metadata.is_file())
}

pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.permissions().readonly())
}

/// Keeps the file's mode and owner, and any link to it.
fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let target = std::path::absolute(path.canonicalize().as_deref().unwrap_or(path))?;
    interrupt::uninterrupted(|| {
        let mut file = temporary_in(target.parent().unwrap_or(&target))?;
        if let Ok(old) = target.metadata() {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // This succeeds only for root, which is the case that matters: in a container, root would
                // otherwise become the file's owner.
                let _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
            }
            file.as_file().set_permissions(old.permissions())?;
        }
        file.write_all(content)?;
        file.as_file().sync_all()?;
        file.persist(&target).map(drop).map_err(io::Error::from)
    })
}

/// Unlike a plain temporary file, this one gets the mode that the umask allows.
pub fn temporary_in(directory: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().make_in(directory, |path| File::create_new(path))
}
