//! What the targets of `.fuzz/` do with their bytes. What they find goes to `.fuzz/regressions/`.

use std::path::Path;

use clap::Parser;

use super::{Arguments, Command, check};
use crate::source::{Source, SourceKind};
use crate::yaml::{self, Node};

/// Takes the place of libFuzzer's hook, which aborts even on the panics that the reader expects.
pub fn start() {
    super::crash::watch();
}

/// Both readers build the same trees, and every span lies in the text, on character boundaries.
pub fn read(bytes: &[u8]) {
    fn visit(node: Node, text: &str) {
        assert!(text.get(node.span().start..node.span().end).is_some(), "{node:?}");
        if node.definition().id() == node.id() {
            node.items().chain(node.entries().flat_map(<[_; 2]>::from)).for_each(|child| visit(child, text));
        }
    }
    let source = Source::decode("fuzz.yaml".into(), SourceKind::Disk, bytes.to_vec());
    yaml::assert_readers_agree(source.text());
    for document in yaml::parse(source.text()) {
        match document {
            Ok(tree) => visit(tree.root(), source.text()),
            Err(error) => assert!(source.text().get(error.span.start..error.span.end).is_some(), "{error:?}"),
        }
    }
}

/// No rule and no format crashes. The bytes are a case, with its facts and its old version.
pub fn check(bytes: &[u8]) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let mut flags = lay_out(bytes, folder.path());
    let formats = ["pretty", "json", "sarif", "github", "gitlab", "junit", "markdown", "short"];
    flags.push(format!("--format={}=/dev/null", formats[bytes.len() % formats.len()]));
    flags.push("--select=all".to_owned());
    run(&flags);
}

/// Fixing converges, and every document that parsed still does.
pub fn fix(bytes: &[u8]) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let mut flags = lay_out(bytes, folder.path());
    flags.extend(["--fix", "--unsafe-fixes", "--format=short=/dev/null"].map(str::to_owned));
    let manifest = || std::fs::read(folder.path().join("manifest.yaml")).expect("it is still there");
    let parsed = |bytes: Vec<u8>| {
        let source = Source::decode("fuzz.yaml".into(), SourceKind::Disk, bytes);
        yaml::parse(source.text()).iter().map(Result::is_ok).collect::<Vec<_>>()
    };
    let original = manifest();
    run(&flags);
    let fixed = manifest();
    if fixed != original {
        assert_eq!(parsed(original), parsed(fixed.clone()));
        run(&flags);
        assert!(manifest() == fixed, "a second run changes the file again");
    }
}

/// Only three fixed names are written, so the bytes can't make a chart, a root or a config.
fn lay_out(bytes: &[u8], folder: &Path) -> Vec<String> {
    let mut flags = vec![folder.join("manifest.yaml").display().to_string()];
    let (mut files, mut current) = ([Vec::new(), Vec::new(), Vec::new()], 0);
    for line in bytes.split_inclusive(|byte| *byte == b'\n') {
        match line.strip_prefix(b"--- # file: ") {
            Some(name) if name.starts_with(b"facts") => current = 1,
            Some(name) if name.starts_with(b"previous") => current = 2,
            _ => files[current].extend(line),
        }
    }
    for (name, bytes) in ["manifest", "facts", "previous"].into_iter().zip(files) {
        let path = folder.join(format!("{name}.yaml"));
        if name != "manifest" && !bytes.is_empty() {
            flags.push(format!("--{name}={}", path.display()));
        }
        std::fs::write(path, bytes).expect("a scratch file");
    }
    flags
}

fn run(flags: &[String]) {
    let words = ["kubehazard", "check"].into_iter().chain(flags.iter().map(String::as_str));
    let Command::Check(arguments) = Arguments::parse_from(words).command else { unreachable!() };
    // Bad input may well be refused outright. What is checked must be checked whole.
    let outcome = check::run(&arguments);
    assert!(!super::crash::has_happened(), "{:?}", outcome.err());
}
