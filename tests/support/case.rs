//! A case: manifests with the expected findings marked on their lines.
//! docs/contributing/adding-a-rule.md describes the format.

use std::path::{Path, PathBuf};

use super::sandbox::{Run, Sandbox};

pub const FACTS: &str = "facts.yaml";
pub const PREVIOUS: &str = "previous.yaml";

pub struct Case {
    pub name: String,
    pub rule: String,
    text: String,
    /// Each file's name and text, in order.
    pub files: Vec<(String, String)>,
}

pub fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

impl Case {
    pub fn parse(rule: &str, name: &str, text: &str) -> Self {
        let mut files = vec![("manifest.yaml".to_owned(), String::new())];
        for line in text.split_inclusive('\n') {
            match line.strip_prefix("--- # file: ") {
                Some(name) => files.push((name.trim().to_owned(), String::new())),
                None => files.last_mut().unwrap().1.push_str(line),
            }
        }
        Self { name: format!("{rule}/{name}"), rule: rule.to_owned(), text: text.to_owned(), files }
    }

    pub fn all() -> Vec<Self> {
        let mut paths: Vec<_> = walkdir::WalkDir::new(project_path("testdata"))
            .min_depth(2)
            .into_iter()
            .map(|entry| entry.unwrap().into_path())
            .collect();
        paths.retain(|path| !path.parent().unwrap().ends_with("clusters"));
        paths.sort();
        let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
        let read = |path: &PathBuf| {
            Self::parse(&name(path.parent().unwrap()), &name(path), &std::fs::read_to_string(path).unwrap())
        };
        paths.iter().map(read).collect()
    }

    /// The value of a `# key: value` line of the opening comment.
    pub fn header(&self, key: &str) -> Option<&str> {
        let mut comments = self.text.lines().map_while(|line| line.strip_prefix('#'));
        comments.find_map(|line| line.trim().strip_prefix(key)?.strip_prefix(": "))
    }

    pub fn file(&self, name: &str) -> Option<&str> {
        self.files.iter().find(|(own, _)| own == name).map(|(_, text)| text.as_str())
    }

    pub fn shared_cluster(&self) -> Option<PathBuf> {
        self.header("cluster").map(|name| project_path(&format!("testdata/clusters/{name}.yaml")))
    }

    /// The marked findings, in the form of [`Run::findings`].
    pub fn expected(&self) -> Vec<String> {
        let mut expected = Vec::new();
        for (name, text) in &self.files {
            for (index, line) in text.lines().enumerate() {
                if let Some((_, severity)) = line.split_once("# expect: ") {
                    let (severity, rule) =
                        severity.trim().split_once(' ').unwrap_or((severity.trim(), &self.rule));
                    expected.push(format!("{name}:{} {severity} {rule}", index + 1));
                }
            }
        }
        expected.sort();
        expected
    }

    /// Runs the case's rule on it.
    pub fn check(&self) -> Run {
        self.check_with(&[]).0
    }

    /// The case after all of its rule's fixes.
    pub fn fixed(&self) -> Self {
        let (_, sandbox) = self.check_with(&["--fix", "--unsafe-fixes"]);
        let files = self.files.iter().map(|(name, _)| (name.clone(), sandbox.read(name))).collect();
        Self { name: self.name.clone(), rule: self.rule.clone(), text: self.text.clone(), files }
    }

    fn check_with(&self, flags: &[&str]) -> (Run, Sandbox) {
        let files: Vec<_> = self.files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
        let cluster = self.shared_cluster();
        // An ignore is idle only if its own rule runs.
        let selected = if self.rule == "unused-ignore" { "all" } else { &self.rule };
        let mut arguments = vec![".", "--select", selected];
        if selected == "all" {
            arguments.extend(["--ignore", "hardening"]);
        }
        arguments.extend(cluster.iter().flat_map(|path| ["--facts", path.to_str().unwrap()]));
        arguments.extend(self.file(FACTS).iter().flat_map(|_| ["--facts", FACTS]));
        arguments.extend(self.file(PREVIOUS).iter().flat_map(|_| ["--previous", PREVIOUS]));
        arguments.extend(self.header("args").unwrap_or_default().split_whitespace());
        let sandbox = Sandbox::with(&files);
        if let Some(new) = self.header("new") {
            let others = format!(":!{new}");
            for words in [&["init", "-q"][..], &["add", ".", &others], &["commit", "-qm", "old"]] {
                assert!(sandbox.command("git").args(words).status().unwrap().success());
            }
            arguments.extend(["--base", "HEAD"]);
        }
        (sandbox.check(&[&arguments, flags].concat()), sandbox)
    }
}
