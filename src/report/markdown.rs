//! Markdown, for a job summary or a pull request comment.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::iter;

use super::{Root, Style, plain, prose, summary};
use crate::finding::{Finding, Outcome};

// GitHub drops a step's summary that passes 1 MiB. These leave room for the headings.
const FINDINGS_BYTES: usize = 896 * 1024;
const UNCHECKED_BYTES: usize = 120 * 1024;

pub fn write(outcome: &Outcome, root: &Root, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "## kubehazard\n\n{}", summary::tally(outcome, Style::default()))?;
    let mut findings: Vec<_> = outcome.findings.iter().collect();
    findings.sort_by_key(|finding| Reverse(finding.severity));
    let sections = findings.into_iter().map(|finding| section(finding, root));
    write_within(FINDINGS_BYTES, sections, ("finding", "findings"), out)?;
    if !outcome.unchecked.is_empty() {
        writeln!(out, "\n### Not checked\n\n{}.\n", summary::not_checked(outcome))?;
        let items = outcome.unchecked.iter().map(|entry| format!("- {}\n", text(&prose::unchecked(entry))));
        write_within(UNCHECKED_BYTES, items, ("entry", "entries"), out)?;
    }
    Ok(())
}

/// Writes the blocks that fit in `room`, and says how many didn't.
fn write_within(
    mut room: usize,
    blocks: impl Iterator<Item = String>,
    nouns: (&str, &str),
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut left_out = 0;
    for block in blocks {
        if block.len() <= room {
            room -= block.len();
            out.write_all(block.as_bytes())?;
        } else {
            left_out += 1;
        }
    }
    if left_out > 0 {
        let count = summary::counted(left_out, nouns);
        writeln!(out, "\n**Left out for size: {count}.** `--format json` has them all.")?;
    }
    Ok(())
}

fn section(finding: &Finding, root: &Root) -> String {
    let mut section =
        format!("\n### {}: {}\n\n{}\n\n", finding.severity, code(&finding.rule), text(&finding.message));
    for label in iter::once(&finding.primary).chain(&finding.related) {
        let item = format!("- {} {}", code(&root.spot(&label.location).to_string()), text(&label.message));
        section += item.trim_end();
        section += "\n";
    }
    let mut help = finding.help.as_deref().unwrap_or_default().lines();
    let found_in = prose::occurrences(finding);
    let remarks = [
        ("Condition", finding.condition.as_deref()),
        ("Found in", found_in.as_deref()),
        ("Help", help.next()),
    ];
    for (title, remark) in remarks {
        section.extend(remark.map(|remark| format!("\n**{title}:** {}\n", text(remark))));
    }
    let snippet = help.map(plain).collect::<Vec<_>>().join("\n");
    if !snippet.is_empty() {
        let fence = fence(&snippet, 3);
        section += &format!("\n{fence}\n{snippet}\n{fence}\n");
    }
    section
}

/// One line of prose in which nothing is markup.
fn text(text: &str) -> String {
    let line = plain(text);
    let words = line.split_whitespace().enumerate().map(|(index, word)| {
        // GitHub makes mentions, links and emoji even of escaped text, but never of code.
        let is_magic = word.contains(['@', '#', '$']) || word.contains("://") || word.contains("www.");
        if is_magic || word.matches(':').count() > 1 {
            return code(word);
        }
        let opens_block = index == 0 && !word.contains(char::is_alphabetic);
        word.chars().fold(String::new(), |mut escaped, character| {
            if "\\`*_[]<>&|~".contains(character) || (opens_block && character.is_ascii_punctuation()) {
                escaped.push('\\');
            }
            escaped.push(character);
            escaped
        })
    });
    words.collect::<Vec<_>>().join(" ")
}

fn code(text: &str) -> String {
    let fence = fence(text, 1);
    let padding = if text.contains('`') { " " } else { "" };
    format!("{fence}{padding}{}{padding}{fence}", plain(text))
}

/// More backticks than any run in `text`.
fn fence(text: &str, at_least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or_default();
    "`".repeat(at_least.max(longest + 1))
}
