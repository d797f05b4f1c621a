//! Text that is too long, or that would act on a terminal or a CI runner.

use insta::assert_snapshot;

use super::*;

const ACTIVE: &str = "::error::a \x1b[2J\x07\u{9b}\u{202e} ##[group]b\r::error::c\n  ::error::d";

#[test]
fn users_text_is_inert_in_every_format() {
    let source = file(ACTIVE, ACTIVE);
    let outcome = outcome(vec![Finding {
        message: format!("{ACTIVE} {}", ":: ".repeat(40)),
        condition: Some(ACTIVE.into()),
        help: Some(ACTIVE.into()),
        ..finding(label(&source, "##[group]", ACTIVE))
    }]);
    let style = Style { color: false, width: Some(80) };
    for format in crate::report::FORMATS.map(|(_, format)| format) {
        for line in written(format, &outcome, style).split('\n') {
            let line = line.strip_prefix("::error title=kubehazard some-rule,").unwrap_or(line);
            assert!(!line.contains(|c: char| c.is_control() || c == '\u{202e}'), "{line:?}");
            assert!(!line.trim_start().starts_with("::") && !line.contains("##["), "{line:?}");
        }
    }
    let json: serde_json::Value = serde_json::from_str(&written(Format::Json, &outcome, style)).unwrap();
    assert_eq!(json["findings"][0]["help"], ACTIVE);
}

#[test]
fn underlines_follow_escapes_tabs_and_wide_characters() {
    let source = file("a.yaml", "a: 1\r\nb:\t[中文, \x1b, here]\r\nc:\r\n");
    let end = source.text().len();
    assert_snapshot!(pretty(vec![
        finding(label(&source, "here", "this")),
        finding(label(&source, "1\r\nb", "only the first line")),
        finding(label_at(&source, Span::new(end - 2, end - 2), "after the key")),
        finding(label_at(&file("empty.yaml", ""), Span::default(), "")),
    ]));
}

#[test]
fn a_long_line_is_clipped_round_each_label() {
    let filler = "é".repeat(250_000);
    let source = file("a.json", &format!("{filler} one two {filler} three\n{filler}"));
    let related = vec![label(&source, "two", "near"), label(&source, "three", "far")];
    assert_snapshot!(pretty(vec![Finding { related, ..finding(label(&source, "one", "first")) }]));
}

#[test]
fn no_span_is_out_of_range() {
    let source = file("a.yaml", "kind: Secret\r\n\ndata: {é: 中}\n---\n");
    for start in 0..source.text().len() + 2 {
        for end in start..source.text().len() + 2 {
            assert!(pretty(vec![finding(label_at(&source, Span::new(start, end), "here"))]).contains("here"));
        }
    }
}

/// Anything quadratic here would run for minutes.
#[test]
fn many_findings_in_a_large_file() {
    for (open, separator, close) in [("", "\n---\n", ""), ("[", ",", "{}]")] {
        let object = format!("{{\"kind\": \"Pod\", \"a\": \"{}\"}}{separator}", "x".repeat(480));
        let source = file("a.yaml", &format!("{open}{}{close}", object.repeat(10_000)));
        let starts = (0..10_000).map(|n| n * object.len());
        let findings = starts.map(|start| finding(label_at(&source, Span::new(start, start + 7), "here")));
        assert_eq!(pretty(findings.collect()).matches("here").count(), 10_000);
    }
}
