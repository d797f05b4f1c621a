//! The examples that the comments of a `values.yaml` give for its empty keys.

use serde_json::Value as Json;

const MAX_EXAMPLE_LINES: usize = 30;

/// Parses the example that comments give for the empty `key` on line `at`: right below it, or above it under
/// its own name.
pub fn example_around(key: &str, at: usize, lines: &[&str]) -> Option<Json> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_comment = |line: &&&str| line.trim_start().starts_with('#');
    let bare = |line: &&str| line.replacen("##", "#", 1).replacen('#', " ", 1);
    let below: Vec<_> = lines.get(at + 1..)?.iter().take_while(is_comment).take(MAX_EXAMPLE_LINES).collect();
    let above = lines[..at].iter().rev().take_while(is_comment).count();
    let longest = |block: &[String]| {
        let first = indent(block.first()?);
        let length = block.iter().take_while(|line| indent(line) >= first).take(MAX_EXAMPLE_LINES).count();
        (1..=length).rev().find_map(|length| serde_yaml::from_str::<Json>(&block[..length].join("\n")).ok())
    };
    let under_its_name = |block: Vec<String>| {
        let start = block.iter().position(|line| line.trim_start().starts_with(&format!("{key}:")))?;
        longest(&block[start..])?.get(key).filter(|it| !it.is_null()).cloned()
    };
    let unnamed = || {
        let block: Vec<_> = below.iter().copied().map(bare).collect();
        let first = block.first()?.trim_start();
        // A comment at the key's own depth may be about the next key.
        let is_deeper = indent(&block[0]) > indent(lines[at]) + 2;
        let is_yaml = first.starts_with("- ") || (is_deeper && first.split(' ').next()?.ends_with(':'));
        longest(&block).filter(|_| is_yaml && !below[0].contains("##"))
    };
    under_its_name(below.iter().copied().map(bare).collect())
        .or_else(unnamed)
        .or_else(|| under_its_name(lines[at - above..at].iter().map(bare).collect()))
}
