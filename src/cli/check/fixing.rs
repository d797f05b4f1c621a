//! `--fix` and `--diff`.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, bail};

use super::baseline::BaselineFile;
use super::{Arguments, overwriting};
use crate::cli::{output, say};
use crate::finding::{Edit, Fix, Outcome};
use crate::fix::{Edited, Fixed, Rewrite};
use crate::report::plain;
use crate::text::{self, count};
use crate::vfs::Files;
use crate::workspace::{Checked, Wanted, Workspace};

/// The unchanged lines on each side of a change in a patch.
const CONTEXT_LINES: usize = 3;

/// Applies or prints the fixes, and updates `checked` to match. Returns an error for each file that could not
/// be written.
pub fn run(
    arguments: &Arguments,
    workspace: &mut Workspace,
    baseline: Option<&BaselineFile>,
    checked: &mut Checked,
    files: &Files,
) -> Result<Vec<String>> {
    let fixed = workspace.fix(&Wanted {
        with_choices: arguments.unsafe_fixes,
        hide: &|outcome| baseline.iter().for_each(|baseline| baseline.hide_from(outcome)),
        objection: &|fix, shown| {
            (arguments.diff && shows_a_secret(fix, shown))
                .then_some("its patch would show a secret value; --fix applies it")
        },
    })?;
    // Trying the fixes has read more files, and a report must not replace those either.
    overwriting::refuse(arguments, files)?;

    let mut failures = Vec::new();
    let tally = format!("{} in {}", count(fixed.count, "finding"), count(fixed.files.len(), "file"));
    if arguments.diff {
        print_diff(&fixed)?;
        say(&format!("would fix {tally}"));
    } else if fixed.count > 0 {
        // The commit still holds the findings until the fixes are staged.
        let awaits_staging = workspace.ignores_edits_on_disk();
        let mut recheck = |edited: &Edited| {
            if !awaits_staging {
                *checked = workspace.check(edited);
            }
        };
        // The old version takes unchanged files from the disk, so this comes before any is written.
        let mut edited = fixed.edited();
        recheck(&edited);
        for (path, rewrite) in &fixed.files {
            if let Err(error) = write(path, rewrite, files) {
                failures.push(format!("{error:#}"));
                edited.remove(path);
            }
        }
        if failures.is_empty() {
            say(&format!(
                "fixed {tally}{}",
                if awaits_staging { " on disk; stage that with `git add`" } else { "" }
            ));
        } else {
            recheck(&edited);
            say(&format!("fixed {} of {}", edited.len(), count(fixed.files.len(), "file")));
        }
    }
    withdraw(&fixed, &mut checked.outcome);
    Ok(failures)
}

/// Whether the patch for `fix` would show a secret. Masking it is no option, as the patch would not apply.
fn shows_a_secret(fix: &Fix, shown: &Outcome) -> bool {
    // One line extra: next to an identical line, the diff may place a change one line off.
    let is_near = |edit: &Edit| shown.secrets.are_near(&edit.location, CONTEXT_LINES + 1);
    fix.writes_a_secret || fix.edits.iter().any(is_near)
}

/// Says why each fix was left out, and no longer offers it.
fn withdraw(fixed: &Fixed, outcome: &mut Outcome) {
    for finding in &mut outcome.findings {
        if let Some(reason) = fixed.withheld.get(&finding.key_in_file()) {
            let location = &finding.primary.location;
            say(&format!("not fixed: {}:{}: {reason}", location.source.name(), location.start().line));
            finding.fix = None;
        }
    }
}

fn write(path: &Path, rewrite: &Rewrite, files: &Files) -> Result<()> {
    if files.bytes(path).ok().as_ref() != Some(&rewrite.before) {
        bail!("{} changed while it was checked, so it is left alone", path.display());
    }
    if output::is_read_only(path) {
        bail!("{} is read-only, so it is left alone", path.display());
    }
    output::to_file(path, |out| out.write_all(&rewrite.after))
}

fn print_diff(fixed: &Fixed) -> Result<()> {
    let mut patch = Vec::new();
    for (path, rewrite) in &fixed.files {
        let name = text::of_path(path);
        let mut options = diffy::DiffOptions::new();
        options.set_context_len(CONTEXT_LINES);
        options.set_original_filename(format!("a/{name}")).set_modified_filename(format!("b/{name}"));
        patch.extend(options.create_patch_bytes(&rewrite.before, &rewrite.after).to_bytes());
    }
    output::to_stdout(|out| {
        if !io::stdout().is_terminal() {
            return out.write_all(&patch);
        }
        String::from_utf8_lossy(&patch).lines().try_for_each(|line| writeln!(out, "{}", plain(line)))
    })
}
