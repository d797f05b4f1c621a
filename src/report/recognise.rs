//! Tells a report of an earlier run from a file that must not be replaced.

use std::sync::LazyLock;

use regex::bytes::RegexSet;

/// How each format begins. With no finding, some are blank.
static OPENINGS: LazyLock<RegexSet> = LazyLock::new(|| {
    let openings = [
        r"\s*\z",
        r"(?:error|warning|note)\[[\w./-]+\]: ",
        r"[^\n]+:\d+:\d+: (?:error|warning|note)\[[\w./-]+\]: ",
        r#"\{\s*"version": \d+,\s*"findings": "#,
        r"::(?:error|warning|notice) title=kubehazard ",
        r#"\{\s*"\$schema": "[^"]*sarif"#,
        r#"\[\s*(?:\]\s*\z|\{\s*"check_name": )"#,
        r#"<\?xml [^>]*>\s*<testsuites name="kubehazard""#,
        r"## kubehazard\n",
    ];
    RegexSet::new(openings.map(|opening| format!(r"(?-u)\A{opening}"))).expect("the patterns are valid")
});

pub fn is_report(content: &[u8]) -> bool {
    OPENINGS.is_match(content)
}
