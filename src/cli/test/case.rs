//! A case: manifests with the expected findings marked on their lines.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, bail};
use clap::Parser;

use crate::finding::Severity;
use crate::kube::Version;
use crate::manifest::Tool;
use crate::source::Source;
use crate::workspace::{MARK, NEXT_FILE};

/// What `# args:` may hold. None of these reads or writes a file.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
pub struct Flags {
    #[arg(long)]
    pub kubernetes_version: Option<Version>,
    #[arg(long, short)]
    pub namespace: Option<String>,
    #[arg(long)]
    pub applied_by: Option<Tool>,
    #[arg(long)]
    pub together: bool,
}

pub struct Case {
    /// The path, as messages show it.
    pub name: String,
    pub flags: Flags,
    /// The name of a file of facts that several cases share.
    pub cluster: Option<String>,
    pub files: Vec<CaseFile>,
    pub marks: Vec<Mark>,
}

pub struct CaseFile {
    pub path: PathBuf,
    pub text: String,
    /// How many lines of the case come before it.
    pub offset: usize,
}

pub struct Mark {
    /// Counted from the top of the case, not of the file within it.
    pub line: usize,
    pub severity: Severity,
    pub rule: Option<String>,
}

impl Case {
    pub fn read(source: &Source) -> Result<Self> {
        let (name, text) = (source.name(), source.text());
        let mut files = vec![CaseFile { path: "manifest.yaml".into(), text: String::new(), offset: 0 }];
        let mut marks = Vec::new();
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            if let Some(path) = line.strip_prefix(NEXT_FILE).map(|path| Path::new(path.trim())) {
                if path.as_os_str().is_empty()
                    || !path.components().all(|part| matches!(part, Component::Normal(_)))
                {
                    bail!(
                        "{name}:{number}: a file of a case needs a path below the case, such as facts.yaml"
                    );
                }
                files.push(CaseFile { path: path.to_owned(), text: String::new(), offset: number });
            } else if let Some(file) = files.last_mut() {
                file.text.push_str(line);
            }
            for mark in line.split(MARK.trim_end()).skip(1) {
                let Some(mark) = Mark::read(mark, number) else {
                    bail!(
                        "{name}:{number}: write a mark as `{MARK}error`, `warning` or `note`, and then maybe a rule's id"
                    );
                };
                marks.push(mark);
            }
        }
        let header = |key: &str| {
            let comments = text.lines().map_while(|line| line.strip_prefix('#')).zip(1..);
            comments
                .filter_map(|(line, number)| {
                    Some((line.trim().strip_prefix(key)?.strip_prefix(':')?.trim(), number))
                })
                .next()
        };
        let (words, line) = header("args").unwrap_or(("", 1));
        let Ok(flags) = Flags::try_parse_from(words.split_whitespace()) else {
            bail!(
                "{name}:{line}: `args` takes --kubernetes-version, --namespace, --applied-by and --together"
            );
        };
        let cluster = header("cluster");
        if let Some((_, line)) = cluster.filter(|(name, _)| name.contains(['/', '\\'])) {
            bail!("{name}:{line}: `cluster` takes the name of a file in the folder clusters");
        }
        Ok(Self { name, flags, cluster: cluster.map(|(name, _)| name.to_owned()), files, marks })
    }
}

impl Mark {
    fn read(text: &str, line: usize) -> Option<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        let (severity, rule) = words.split_first().filter(|(_, rest)| rest.len() <= 1)?;
        let severity = serde_json::from_value((*severity).into()).ok()?;
        Some(Self { line, severity, rule: rule.first().map(|rule| (*rule).to_owned()) })
    }
}
