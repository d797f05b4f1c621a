//! Tells a template from a manifest with a syntax error. Braces alone prove nothing, as alerts, dashboards
//! and shell commands are full of them.

use std::path::Path;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::names::is_kustomization;
use crate::manifest::{Contents, Flaw, FlawKind, Object, holds_marker};
use crate::source::Source;
use crate::vfs::Files;

const SCAFFOLD_FOLDERS: [&str; 3] = ["template", "skeleton", "boilerplate"];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// Code or an annotation of ytt, which hides in comments. An indented one may be text in a string.
static YTT: LazyLock<Regex> = LazyLock::new(|| {
    let statement = r" +(?:load\(|def \w+\(|(?:if|for)(?:/end)? .*:|\w+ *= )";
    pattern(&format!(r"(?m)^#@(?:{statement}|(?:overlay|data|schema|yaml|assert)/)"))
});

/// An action of Go, Jinja or ERB, a variable, or what may be a [marker](holds_marker).
static ACTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\$?\{\{(?s:.*?)\}\}|\{%(?s:.*?)%\}|\{#.*?#\}|<%(?s:.*?)%>|[$%]\{.*?\}|[%@{\[][[:word:]]+[%@}\]]|\{\{",
    )
});

/// A line of nothing but actions, or the dots by which an excerpt leaves lines out.
static WHOLE_LINE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^[ \t]*(?:x_x[ \t]*)+\r?$|^ +\.\.\.\s*?$"));

/// Whether it is written for ytt, or its template syntax is what stops it from parsing.
pub fn is_template(contents: &Contents) -> bool {
    let source = &contents.source;
    let Some(line) = first_error_line(contents) else {
        return memchr::memmem::find(source.text().as_bytes(), b"#@").is_some()
            && YTT.is_match(source.text());
    };
    let filled_in =
        Contents::read(Source::new(source.path.clone(), source.kind.clone(), fill_in(source.text())));
    // The branches of a conditional need not parse together, so only the first error has to go.
    let is_mended = first_error_line(&filled_in).is_none_or(|later| later > line && has_logic(source.text()));
    is_mended || YTT.is_match(source.text())
}

fn first_error_line(contents: &Contents) -> Option<usize> {
    contents.flaws.iter().find(|flaw| flaw.kind == FlawKind::Syntax).map(|flaw| flaw.location.start().line)
}

fn has_logic(text: &str) -> bool {
    text.lines()
        .any(|line| ["{{", "{%", "<%", "%{"].iter().any(|opening| line.trim_start().starts_with(opening)))
}

/// The text with a plain word in place of each action, and its lines where they were.
fn fill_in(text: &str) -> String {
    let word = |found: &Captures| {
        let action = &found[0];
        // Prometheus fills these in, after the file has been applied.
        let is_of_an_alert =
            ["$labels", "$value", "$externalLabels"].iter().any(|name| action.contains(name));
        let is_plain_brackets = !action.starts_with(['$', '<']) && !action[1..].starts_with(['{', '%', '#']);
        if is_of_an_alert || (is_plain_brackets && !holds_marker(action)) {
            return action.to_owned();
        }
        format!("x_x{}", "\n".repeat(action.matches('\n').count()))
    };
    WHOLE_LINE.replace_all(&ACTION.replace_all(text, word), "").into_owned()
}

/// Whether a folder above `root`, which starts from the repository, is called just `templates` or the like.
pub fn lies_among_scaffolds(root: &Path) -> bool {
    root.iter()
        .filter_map(|name| name.to_str())
        .any(|name| SCAFFOLD_FOLDERS.contains(&name.trim_end_matches('s')))
}

/// Takes the flaws of a scaffold's templates out of `flaws`, and returns whether there were any. `root`
/// starts from the repository. In a root that is used as it is, braces that stop the parser are an error.
pub fn excuse_scaffold(flaws: &mut Vec<Flaw>, root: &Path, files: &Files) -> bool {
    let is_in_template = |flaw: &Flaw| {
        files.read(&files.workdir().absolute(&flaw.location.source.path)).is_ok_and(|it| is_template(&it))
    };
    let root = root.to_string_lossy().to_lowercase();
    let has_second_sign = |flaw: &Flaw| {
        SCAFFOLD_FOLDERS.iter().any(|word| root.contains(word))
            || is_kustomization(&flaw.location.source.path)
    };
    let is_scaffold = flaws.iter().any(|flaw| has_second_sign(flaw) && is_in_template(flaw));
    flaws.retain(|flaw| !(is_scaffold && is_in_template(flaw)));
    is_scaffold
}

/// Some projects make their chart from a root, with a script that replaces markers in its output.
pub fn are_chart_templates(objects: &[Object]) -> bool {
    let asks_helm =
        |text: &str| text.contains("{{") && [".Release.", ".Values."].iter().any(|it| text.contains(it));
    objects
        .iter()
        .flat_map(|object| [object.name(), object.at("metadata.namespace").raw()])
        .flatten()
        .any(asks_helm)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceKind;

    fn judge(text: &str) -> bool {
        is_template(&Contents::read(Source::new("a.yaml".into(), SourceKind::Disk, text.to_owned())))
    }

    #[test]
    fn template_syntax_that_stops_the_parser_makes_a_template() {
        for text in [
            "image: {{ .image }}\n",
            "a:\n  {{- if .b }}\n  b: 1\n  {{- end }}\n",
            "a:\n{% for b in c %}\n  - {{ b }}\n{% endfor %}\n",
            "{{/* two\nlines */}}\na: 1\n",
            "a: {b: ${B}}\n",
            "a: 1\n${MORE}\n",
            "a: %HOST%\n",
            "a:\n  b: 1\n  ...\n  c: 1\n",
            "#@ load(\"@ytt:data\", \"data\")\na: 1\n",
            "#@data/values\n---\na: 1\n",
        ] {
            assert!(judge(text), "{text}");
        }
    }

    #[test]
    fn a_slip_beside_template_syntax_does_not() {
        for text in [
            "a: \"{{ .b }} is down\"\n c: 1\n",
            "a: sh -c 'serve ${PORT}'\n b: 1\n",
            "summary: {{ $labels.instance }} is down\n",
            "a: |\n  {{ range .b }}\n  c\n  {{ end }}\n d: 1\n",
            "#@author ops\na: 1\n",
            "#@author ops\na: 1\n b: 1\n",
            "a: [b]c\n",
            "a: |\n  #@ load(\"b\", \"c\")\n  d: #@ c.d\n",
        ] {
            assert!(!judge(text), "{text}");
        }
    }
}
