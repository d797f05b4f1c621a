//! The files that Flux leaves out of a source's artifact, after `sourceignore` in fluxcd/pkg.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::memo::Memo;
use crate::vfs::{Boundary, Files};

const FILE: &str = ".sourceignore";

/// They hold only while the source has no pattern of its own.
static DEFAULTS: LazyLock<Patterns> = LazyLock::new(|| {
    let names = "*.jpg *.jpeg *.gif *.png *.wmv *.flv *.tar.gz *.zip .github/ .circleci/ .travis.yml .gitlab-ci.yml \
        appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml \
        .flux.yaml";
    parse(&names.replace(' ', "\n"))
});

/// One matcher for each, since the last that matches a file or any folder above it wins. In git a
/// folder that is ignored takes all its files along.
type Patterns = Arc<Vec<Gitignore>>;

#[derive(Default)]
pub struct IgnoreFiles {
    by_folder: Memo<PathBuf, Patterns>,
    by_text: Memo<String, Patterns>,
}

#[derive(Clone)]
pub struct SourceIgnore {
    files: Arc<IgnoreFiles>,
    top: PathBuf,
    /// The source's `spec.ignore`.
    own: Patterns,
}

impl SourceIgnore {
    pub fn new(files: &Arc<IgnoreFiles>, top: &Path, text: &str) -> Self {
        Self {
            files: files.clone(),
            top: top.to_owned(),
            own: files.by_text.get(text.to_owned(), || parse(text)),
        }
    }

    pub fn leaves_out(&self, file: &Path, boundary: &Boundary, files: &Files) -> bool {
        let read = |folder: &Path| {
            let path = folder.join(FILE);
            let is_safe = files.is_file(&path) && boundary.allows_file(&files.real(&path), folder);
            is_safe.then(|| files.source(&path).ok()).flatten().map(|it| parse(it.text())).unwrap_or_default()
        };
        let folders = file.ancestors().skip(1).take_while(|folder| folder.starts_with(&self.top));
        let of_folders =
            folders.map(|folder| (folder, self.files.by_folder.get(folder.to_owned(), || read(folder))));
        let mut lists: Vec<_> = [(&*self.top, self.own.clone())].into_iter().chain(of_folders).collect();
        if lists.iter().all(|(_, patterns)| patterns.is_empty()) {
            lists = vec![(&self.top, DEFAULTS.clone())];
        }
        let verdict = |(folder, patterns): &(&Path, Patterns)| {
            let path = file.strip_prefix(folder).ok()?;
            let mut verdicts = patterns.iter().rev().map(|it| it.matched_path_or_any_parents(path, false));
            verdicts.find(|it| !it.is_none()).map(|it| it.is_ignore())
        };
        lists.iter().find_map(verdict).unwrap_or(false)
    }
}

fn parse(text: &str) -> Patterns {
    let matcher = |line| GitignoreBuilder::new("").add_line(None, line).ok()?.build().ok();
    Arc::new(text.lines().filter_map(matcher).filter(|it| !it.is_empty()).collect())
}
