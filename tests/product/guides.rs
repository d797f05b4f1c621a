//! Runs the commands that the guides show, and follows the manual's links.
//!
//! `KUBEHAZARD_UPDATE_GUIDES=1` writes what the commands print into the guides, instead of comparing.

use std::path::{Path, PathBuf};

use regex::Regex;
use walkdir::WalkDir;

use crate::support::case::project_path;
use crate::support::sandbox::{Run, Sandbox};

const UPDATE: &str = "KUBEHAZARD_UPDATE_GUIDES";

#[test]
fn the_kustomize_guide_shows_what_its_commands_print() {
    follow("kustomize");
}

#[test]
#[ignore = "needs helm"]
fn the_flux_guide_shows_what_its_commands_print() {
    follow("flux");
}

#[test]
fn the_argo_cd_guide_shows_what_its_commands_print() {
    follow("argo-cd");
}

#[test]
#[ignore = "needs helm and perl"]
fn the_helm_chart_guide_shows_what_its_commands_print() {
    follow("helm-chart");
}

#[test]
fn the_platform_team_guide_shows_what_its_commands_print() {
    follow("platform-team");
}

/// Runs the `$ ` lines of the guide's `console` blocks in order, in a copy of the example of the same name.
fn follow(guide: &str) {
    let page = project_path(&format!("docs/guides/{guide}.md"));
    let written = std::fs::read_to_string(&page).unwrap();
    let sandbox = copy_of_the_examples();
    let (mut actual, mut in_console, mut last_code) = (String::new(), false, None);
    for line in written.split_inclusive('\n') {
        if line.starts_with("```") {
            in_console = line.trim_end() == "```console";
            actual += line;
        } else if !in_console {
            actual += line;
        } else if let Some(command) = line.strip_prefix("$ ") {
            let run = shell(&sandbox, guide, command, last_code.unwrap_or(0));
            actual += line;
            actual += &run.stdout;
            last_code = Some(run.code);
        }
    }
    assert!(last_code.is_some(), "{guide} has no commands");
    if std::env::var_os(UPDATE).is_some() {
        std::fs::write(page, actual).unwrap();
    } else {
        let difference = diffy::create_patch(&written, &actual);
        assert!(written == actual, "{guide}.md is out of date; {UPDATE}=1 rewrites it\n{difference}");
    }
}

fn copy_of_the_examples() -> Sandbox {
    let (sandbox, examples) = (Sandbox::with(&[]), project_path("docs/guides/examples"));
    for file in files_below(&examples) {
        sandbox.write(file.strip_prefix(&examples).unwrap().to_str().unwrap(), std::fs::read(&file).unwrap());
    }
    sandbox
}

/// Runs one command as at a prompt: both streams go to one place, and `$?` is the last command's exit code.
fn shell(sandbox: &Sandbox, folder: &str, command: &str, last_code: i32) -> Run {
    let binaries = Path::new(env!("CARGO_BIN_EXE_kubehazard")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let script = format!("exec 2>&1; (exit {last_code}); {command}");
    let mut shell = sandbox.command("sh");
    // Perl warns of a locale that is not installed.
    shell.args(["-c", &script]).env("PATH", path).env("PERL_BADLANG", "0");
    shell.current_dir(sandbox.path(folder)).output().unwrap().into()
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let code = Regex::new("`[^`\n]*`").unwrap();
    let link = Regex::new(r"\]\(([^)\s]+)\)").unwrap();
    let pages = ["README.md", "CHANGELOG.md", "docs", "rules"].map(project_path);
    let mut broken = Vec::new();
    for page in pages.iter().flat_map(|path| files_below(path)) {
        if page.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        let prose = lines_outside_code_blocks(&page).join("\n");
        for found in link.captures_iter(&code.replace_all(&prose, "")) {
            if !found[1].contains("://") && !resolves(&page, &found[1]) {
                broken.push(format!("{}: {}", page.display(), &found[1]));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

fn resolves(page: &Path, link: &str) -> bool {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if path.is_empty() { page.to_owned() } else { page.parent().unwrap().join(path) };
    target.exists() && (anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor))
}

/// The anchors that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |line: &String| {
        let title = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        Some(title.chars().filter(|it| it.is_alphanumeric() || matches!(it, '-' | '_')).collect())
    };
    lines_outside_code_blocks(page).iter().filter_map(anchor).collect()
}

fn lines_outside_code_blocks(page: &Path) -> Vec<String> {
    let (mut lines, mut in_code) = (Vec::new(), false);
    for line in std::fs::read_to_string(page).unwrap().lines() {
        if line.trim_start().starts_with("```") {
            in_code = !in_code;
        } else if !in_code {
            lines.push(line.to_owned());
        }
    }
    lines
}

fn files_below(path: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}
