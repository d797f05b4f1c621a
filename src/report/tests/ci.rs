//! The limits and escapes that each CI service's format sets.

use serde_json::Value;

use super::*;
use crate::finding::{Unchecked, UncheckedCode};

fn one(format: Format, finding: Finding) -> String {
    written(format, &outcome(vec![finding]), Style::default())
}

fn parsed(format: Format, finding: Finding) -> Value {
    serde_json::from_str(&one(format, finding)).unwrap()
}

fn saying(message: &str) -> Finding {
    Finding { message: message.into(), ..finding(label(&file("a.yaml", "a"), "a", "")) }
}

#[test]
fn github_escapes_properties_and_gives_columns_only_within_a_line() {
    let source = file("a,b:%\r\n.yaml", "a: 1\nb: 2\n");
    let line = one(Format::Github, finding(label(&source, "1\nb", "25%0A")));
    assert!(line.contains(",file=a%2Cb%3A%25%0D%0A.yaml,line=1,endLine=2::it breaks%0A"), "{line}");
    assert!(line.ends_with("25%250A\n"), "{line}");
}

#[test]
fn only_a_file_on_disk_is_given_as_one() {
    for (kind, name) in [
        (SourceKind::Stdin, "<a.yaml>"),
        (SourceKind::Rendered, "a.yaml (rendered)"),
        (SourceKind::Revision("HEAD".into()), "HEAD:a.yaml"),
    ] {
        let finding = finding(label(&Source::new("a.yaml".into(), kind, "a".into()), "a", ""));
        let github = one(Format::Github, finding.clone());
        assert!(!github.contains("file=") && github.contains(name), "{github}");
        assert_eq!(parsed(Format::Gitlab, finding.clone())[0]["location"]["path"], name);
        let sarif = parsed(Format::Sarif, finding);
        let location = &sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
        assert_ne!(location["artifactLocation"]["uri"], "a.yaml");
        assert!(location.get("region").is_none());
    }
}

#[test]
fn a_sarif_message_has_no_placeholder_or_link() {
    for (message, escaped) in [("{0} a[0]", "{{0}} a[0]"), (r"\[a](1)", r"\\\[a\](1)")] {
        let sarif = parsed(Format::Sarif, saying(message));
        assert_eq!(sarif["runs"][0]["results"][0]["message"]["text"], format!("{escaped}\na.yaml:1"));
    }
}

#[test]
fn junit_is_well_formed_and_a_clean_run_has_a_case() {
    let odd = one(Format::Junit, saying("\0\u{ffff}\"&"));
    assert!(roxmltree::Document::parse(&odd).is_ok(), "{odd}");
    let clean = written(Format::Junit, &Outcome::default(), Style::default());
    let clean = roxmltree::Document::parse(&clean).unwrap();
    assert_eq!(clean.descendants().filter(|node| node.has_tag_name("testcase")).count(), 1);
}

#[test]
fn markdown_makes_no_markup_of_users_text() {
    let help = Some("write:\n```\n<b>".into());
    let page = one(Format::Markdown, Finding { help, ..saying("1. @team ![a](b) `c` https://a.example") });
    assert!(page.contains(r"1\. `@team` !\[a\](b) \`c\` `https://a.example`"), "{page}");
    assert!(page.ends_with("\n````\n```\n<b>\n````\n"), "{page}");
}

#[test]
fn markdown_fits_a_comment_and_keeps_the_errors() {
    let long = "x".repeat(10_000);
    let mut findings = vec![Finding { severity: Severity::Note, ..saying(&long) }; 150];
    findings.push(saying(&long));
    let entry = Unchecked { code: UncheckedCode::Unreadable, file: "t.yaml".into(), reason: long };
    let outcome = Outcome { unchecked: vec![entry; 50], ..outcome(findings) };
    let page = written(Format::Markdown, &outcome, Style::default());
    assert!(page.len() < 65_000 && page.contains("### error"));
    assert!(page.contains(&format!("size: {} findings.", 150 - page.matches("### note").count())));
    assert!(page.contains(&format!("size: {} entries.", 50 - page.matches("- t.yaml").count())));
}
