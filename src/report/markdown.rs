//! Markdown, for a job summary or a pull request comment.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::iter;

use super::markup::{code, fence, text};
use super::page::Page;
use super::{Review, Root, Style, diff, plain, prose, summary};
use crate::finding::{Finding, Outcome};

/// The bytes that the findings must leave for the sections after them.
const AFTER_FINDINGS: usize = 12_000;
const AFTER_UNCHECKED: usize = 8_000;

pub fn write(outcome: &Outcome, review: Review, root: &Root, out: &mut dyn Write) -> io::Result<()> {
    let mut page = Page::new(format!(
        "## kubehazard\n\n**{}** {}\n",
        review.verdict.in_words(),
        summary::tally(outcome, Style::default())
    ));
    let (unchecked, mut findings): (Vec<_>, Vec<_>) =
        outcome.findings.iter().partition(|it| it.is_an_unchecked_change());
    findings.sort_by_key(|finding| Reverse(finding.severity));
    page.add(
        "",
        findings.into_iter().map(|finding| section(finding, root)),
        ("finding", "findings"),
        AFTER_FINDINGS,
    );

    let of_the_change = unchecked.iter().map(|it| {
        let help = it.help.as_deref().map(|help| format!("; {help}")).unwrap_or_default();
        format!("{}: {}: {}{help}", it.severity, root.locate(&it.primary.location), it.message)
    });
    let failures = outcome.unchecked.iter().filter(|it| it.code.is_failure()).map(prose::unchecked);
    let gaps = review.diff.into_iter().flat_map(|diff| &diff.not_compared);
    let gaps =
        gaps.filter(|gap| !unchecked.iter().any(|it| it.occurrences.iter().any(|it| it.bundle == gap.name)));
    let items =
        review.failures.iter().cloned().chain(of_the_change).chain(failures).chain(gaps.map(diff::gap));
    page.add(
        "\n### Not checked\n\n",
        items.map(|item| format!("- {}\n", text(&item))),
        ("entry", "entries"),
        AFTER_UNCHECKED,
    );

    review.diff.into_iter().for_each(|own| diff::add_to(&mut page, own));
    let counts = (!outcome.unchecked.is_empty())
        .then(|| format!("\nNot checked in all: {}.\n", summary::not_checked(outcome)));
    out.write_all(page.end_with(&counts.unwrap_or_default()).as_bytes())
}

fn section(finding: &Finding, root: &Root) -> String {
    let mut section =
        format!("\n### {}: {}\n\n{}\n\n", finding.severity, code(&finding.rule), text(&finding.message));
    for label in iter::once(&finding.primary).chain(&finding.related) {
        let item = format!("- {} {}", code(&root.locate(&label.location).to_string()), text(&label.message));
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
