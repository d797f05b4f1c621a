//! A case of `tests/argocd` as a git repository.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::compare::parse_documents;
use crate::support::case::{Case, project_path};
use crate::support::sandbox::{Run, Sandbox};

/// Stands for the repository's own URL in any file of a case.
const URL_MARKER: &str = "THIS_REPOSITORY";

/// What a case's `# argocd:` line says that Argo CD does.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim<'a> {
    /// How many Applications its ApplicationSets generate, and how many objects all deploy locally.
    Gives { generates: usize, deploys: usize },
    /// Part of the message.
    Fails(&'a str),
}

impl<'a> Claim<'a> {
    pub fn of(case: &'a Case) -> Self {
        let claim = case.header("argocd").and_then(Self::parse);
        claim.unwrap_or_else(|| panic!("{} has no valid `# argocd:` line", case.name))
    }

    fn parse(line: &'a str) -> Option<Self> {
        if let Some(text) = line.strip_prefix("fails \"") {
            return text.strip_suffix('"').map(Self::Fails);
        }
        let (generates, rest) = match line.strip_prefix("generates ") {
            Some(rest) => rest.split_once(", ")?,
            None => ("0", line),
        };
        let deploys = rest.strip_prefix("deploys ")?;
        Some(Self::Gives { generates: generates.parse().ok()?, deploys: deploys.parse().ok()? })
    }
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let mut files: Vec<_> = entries.filter(|path| path.is_file()).collect();
    files.sort();
    files
}

pub fn all_cases() -> Vec<Case> {
    let mut paths = files_below(&project_path("tests/argocd"));
    paths.retain(|path| !path.starts_with(project_path("tests/argocd/common")));
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let read = |path: &PathBuf| {
        Case::parse(&name(path.parent().unwrap()), &name(path), &std::fs::read_to_string(path).unwrap())
    };
    paths.iter().map(read).collect()
}

pub struct Repository(Sandbox);

impl Repository {
    /// The case's files over those of `common`, in one commit on `main`.
    pub fn commit(case: &Case) -> Self {
        let (sandbox, common) = (Sandbox::with(&[]), project_path("tests/argocd/common"));
        let url = format!("file://{}", sandbox.path("").to_str().unwrap().trim_end_matches('/'));
        for path in files_below(&common) {
            let name = path.strip_prefix(&common).unwrap().to_str().unwrap();
            sandbox.write(name, std::fs::read(&path).unwrap());
        }
        // The first is the opening comment.
        for (name, text) in &case.files[1..] {
            sandbox.write(name, text.replace(URL_MARKER, &url));
        }
        for words in [
            &["init", "-q", "-b", "main"][..],
            &["remote", "add", "origin", &url],
            &["add", "--force", "."],
            &["commit", "-qm", "case"],
        ] {
            assert!(sandbox.command("git").args(words).status().unwrap().success());
        }
        Self(sandbox)
    }

    /// What an administrator would apply to Argo CD's own cluster.
    pub fn argocd_objects(&self) -> Vec<Value> {
        let read = |path: &PathBuf| parse_documents(&std::fs::read_to_string(path).unwrap()).unwrap();
        files_below(&self.0.path("argocd")).iter().flat_map(read).collect()
    }

    pub fn render(&self, kubernetes_version: &str) -> Run {
        let mut command = match std::env::var_os("KUBEHAZARD_BINARY") {
            Some(binary) => self.0.command(std::path::absolute(binary).unwrap()),
            None => self.0.kubehazard(),
        };
        command.args(["render", "--show-secrets", "--no-cache", "--kubernetes-version", kubernetes_version]);
        command.output().unwrap().into()
    }
}
