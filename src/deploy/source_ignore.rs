//! The files that Flux leaves out of a source's artifact, after `sourceignore` in fluxcd/pkg.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::memo::Memo;
use crate::vfs::{Boundary, Files, normalise};

const FILE: &str = ".sourceignore";

/// Flux's default patterns, which apply only if the source has none of its own.
static DEFAULTS: LazyLock<Patterns> = LazyLock::new(|| {
    let names = "*.jpg *.jpeg *.gif *.png *.wmv *.flv *.tar.gz *.zip .github/ .circleci/ .travis.yml .gitlab-ci.yml \
        appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml \
        .flux.yaml";
    parse(&names.replace(' ', "\n"))
});

/// One matcher for each pattern, since in Flux the last that matches a file or any folder above it wins. One
/// combined matcher would follow git, where an ignored folder hides all its files.
type Patterns = Arc<Vec<Gitignore>>;

#[derive(Default)]
pub struct IgnoreFiles {
    by_folder: Memo<PathBuf, Patterns>,
    by_text: Memo<String, Patterns>,
    /// By a repository's top: whether it has a pattern in any folder.
    has_patterns: Memo<PathBuf, bool>,
}

#[derive(Clone)]
pub struct SourceIgnore {
    files: Arc<IgnoreFiles>,
    top: PathBuf,
    /// The source's `spec.ignore`.
    own: Patterns,
    /// Its `sparseCheckout`. With no folders it has all.
    only: Vec<PathBuf>,
}

impl SourceIgnore {
    pub fn new(files: &Arc<IgnoreFiles>, top: &Path, text: &str, only: &[&str]) -> Self {
        Self {
            files: files.clone(),
            top: top.to_owned(),
            own: files.by_text.get(text.to_owned(), || parse(text)),
            only: only.iter().map(|folder| normalise(&top.join(folder.trim_start_matches('/')))).collect(),
        }
    }

    pub fn reason_to_leave_out(
        &self,
        file: &Path,
        boundary: &Boundary,
        files: &Files,
    ) -> Option<&'static str> {
        if !self.only.is_empty()
            && !self.only.iter().any(|folder| file.starts_with(folder))
            && file.parent() != Some(&self.top)
        {
            return Some("the source's `sparseCheckout` leaves that out");
        }
        let read = |folder: &Path| {
            let path = folder.join(FILE);
            let is_safe = files.is_file(&path) && boundary.allows_file(&files.real(&path), folder);
            is_safe.then(|| files.source(&path).ok()).flatten().map(|it| parse(it.text())).unwrap_or_default()
        };
        let folders = file.ancestors().skip(1).take_while(|folder| folder.starts_with(&self.top));
        let of_folders =
            folders.map(|folder| (folder, self.files.by_folder.get(folder.to_owned(), || read(folder))));
        let lists: Vec<_> = [(&*self.top, self.own.clone())].into_iter().chain(of_folders).collect();
        let is_ignored = |(folder, patterns): &(&Path, Patterns)| {
            let path = file.strip_prefix(folder).ok()?;
            let mut matches = patterns.iter().rev().map(|it| it.matched_path_or_any_parents(path, false));
            matches.find(|it| !it.is_none()).map(|it| it.is_ignore())
        };
        if lists.iter().any(|(_, patterns)| !patterns.is_empty()) {
            return lists
                .iter()
                .find_map(is_ignored)?
                .then_some(".sourceignore or the source's `ignore` leaves that out");
        }
        let has_patterns = || {
            let mut all =
                files.system.walk(&self.top, &|folder| !folder.ends_with(".git")).into_iter().flatten();
            all.any(|(path, _)| {
                path.ends_with(FILE) && path.parent().is_some_and(|folder| !read(folder).is_empty())
            })
        };
        (is_ignored(&(&self.top, DEFAULTS.clone()))?
            && !self.files.has_patterns.get(self.top.clone(), has_patterns))
        .then_some("Flux leaves out such files unless there is a .sourceignore")
    }
}

fn parse(text: &str) -> Patterns {
    let matcher = |line| GitignoreBuilder::new("").add_line(None, line).ok()?.build().ok();
    Arc::new(text.lines().filter_map(matcher).filter(|it| !it.is_empty()).collect())
}
