//! A diff for a pull request.

use super::{lines, words};
use crate::diff::{Action, Change, Diff};
use crate::report::markup::{fence, text};
use crate::report::page::Page;

const NAMES: usize = 12;
const LINES: usize = 120;
const LINES_OF_AN_ADDED_OBJECT: usize = 30;
/// No one list takes more of the page than this, in bytes.
const ROOM_OF_A_LIST: usize = 6_000;
/// The bytes that each list leaves for the lists after it.
const RESERVE: usize = 1_000;

/// A page of its own.
pub fn page(diff: &Diff) -> String {
    let mut page = Page::new("## kubehazard diff\n".to_owned());
    add_list(&mut page, "\n**Not compared**\n\n", diff.not_compared.iter().map(words::gap).collect());
    add_list(&mut page, "\n**Refused**\n\n", diff.refusals.iter().map(|it| it.what.clone()).collect());
    add_to(&mut page, diff);
    page.end_with("")
}

/// Adds the diff to a check's page. Gaps and refusals are left out, as that page has them among its findings.
pub fn add_to(page: &mut Page, diff: &Diff) {
    words::no_change(diff).into_iter().for_each(|words| page.push(&format!("\n{words}\n")));
    add_list(page, "\n### What changes\n\n", words::totals(diff));
    for (title, items) in words::effects(diff, NAMES) {
        add_list(page, &format!("\n**{title}**\n\n"), items);
    }
    if !diff.changes.is_empty() {
        let heading = "\n<details>\n<summary>The objects and their fields</summary>\n";
        page.add(heading, diff.changes.iter().map(block), ("change", "changes"), RESERVE / 2);
        page.push("\n</details>\n");
    }
    words::folded(diff)
        .into_iter()
        .for_each(|words| page.add("", [format!("\n{}\n", text(&words))].into_iter(), ("line", "lines"), 0));
}

fn add_list(page: &mut Page, heading: &str, items: Vec<String>) {
    let reserve = page.room().saturating_sub(ROOM_OF_A_LIST).max(RESERVE);
    page.add(heading, items.iter().map(|item| format!("- {}\n", text(item))), ("entry", "entries"), reserve);
}

fn block(change: &Change) -> String {
    let heading = format!("\n{}\n", text(&words::heading(change, NAMES)));
    let lines =
        lines::of(change, if change.action == Action::Added { LINES_OF_AN_ADDED_OBJECT } else { LINES })
            .join("\n");
    let fence = fence(&lines, 3);
    if lines.is_empty() { heading } else { format!("{heading}\n{fence}diff\n{lines}\n{fence}\n") }
}
