//! Renders one template many times in one run of Helm, each time with other values.
//!
//! A template of our own includes it, and hands back its text unparsed. That is close to a real render,
//! but not the same, so it only picks the trials that deserve one.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rayon::prelude::*;
use regex::Regex;
use serde_json::Value as Json;

use crate::render::failure::Failure;
use crate::render::flow::is_helpers_file;
use crate::render::helm::run::Run;
use crate::text;

const FILE: &str = "templates/zz-kubehazard-trials.yaml";
const PER_RUN: usize = 100;
const MARK: &str = "- t:";

/// The helpers are all on one line, so that trial `n` is on line `n + FIRST_LINE`.
const HEAD: &str = concat!(
    r#"{{- define "kubehazard.merge" }}{{ range $key, $value := .from }}"#,
    r#"{{ if and (kindIs "map" $value) (kindIs "map" (index $.into $key)) }}"#,
    r#"{{ include "kubehazard.merge" (dict "into" (index $.into $key) "from" $value) }}"#,
    r#"{{ else }}{{ $_ := set $.into $key $value }}{{ end }}{{ end }}{{ end }}"#,
    r#"{{- define "kubehazard.try" }}{{ $values := deepCopy .top.Values }}"#,
    r#"{{ include "kubehazard.merge" (dict "into" $values "from" (b64dec .values | fromJson)) }}"#,
    r#"{{ $name := print .top.Template.BasePath "/" (b64dec .file) }}"#,
    r#"{{ include $name (set (omit .top "Values") "Values" $values) | b64enc }}{{ end }}"#,
    "results:\n",
);
const FIRST_LINE: usize = 2;

static LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"zz-kubehazard-trials\.yaml:(\d+)").expect("the pattern is valid"));

pub struct Job<'a> {
    pub template: &'a Path,
    pub values: Json,
    pub api_versions: &'a BTreeSet<String>,
}

/// The text, or Helm's error. `None` if there were no runs left for it.
pub type Outcome = Option<Result<String, String>>;

/// Renders the jobs in batches. An error ends a run of Helm, which is then repeated without the failed job,
/// up to `runs` times a batch. `fails_alike(failed, other)` tells whether `other` would only repeat the
/// error.
pub fn render(
    run: &Run,
    jobs: &[Job],
    runs: usize,
    fails_alike: impl Fn(usize, usize) -> bool + Sync,
) -> Vec<Outcome> {
    let positions: Vec<_> = (0..jobs.len()).collect();
    let of_batch = |batch: &[usize]| {
        let (mut outcomes, mut left): (Vec<Outcome>, _) = (vec![None; batch.len()], batch.to_vec());
        for _ in 0..runs {
            match render_once(run, &left.iter().map(|at| &jobs[*at]).collect::<Vec<_>>()) {
                Ok(texts) => {
                    left.iter().zip(texts).for_each(|(at, text)| outcomes[at - batch[0]] = Some(Ok(text)));
                    break;
                }
                Err(message) => {
                    let line = LINE.captures(&message).and_then(|found| found[1].parse::<usize>().ok());
                    let Some(&failed) = line.and_then(|line| left.get(line.checked_sub(FIRST_LINE)?)) else {
                        break;
                    };
                    for at in left.extract_if(.., |at| *at == failed || fails_alike(failed, *at)) {
                        outcomes[at - batch[0]] = Some(Err(message.clone()));
                    }
                }
            }
        }
        outcomes
    };
    positions.par_chunks(PER_RUN).flat_map_iter(of_batch).collect()
}

fn render_once(run: &Run, jobs: &[&Job]) -> Result<Vec<String>, String> {
    if jobs.is_empty() {
        return Ok(Vec::new());
    }
    let mut text = HEAD.to_owned();
    for job in jobs {
        let file = text::of_path(job.template.strip_prefix("templates").unwrap_or(job.template));
        let [file, values] = [file, job.values.to_string()].map(|it| STANDARD.encode(it));
        text += &format!(
            r#"{MARK} x{{{{ include "kubehazard.try" (dict "top" $ "file" "{file}" "values" "{values}") }}}}"#
        );
        text.push('\n');
    }
    let mut request = run.request(&run.release.values).map_err(|_| String::new())?;
    // The other templates are rendered too, and may refuse values that only a trial completes.
    let own = request.target.join("templates");
    for (file, bytes) in request.files.iter_mut().filter(|(file, _)| file.starts_with(&own)) {
        if !is_helpers_file(file) {
            *bytes = only_when_included(bytes);
        }
    }
    request.files.insert(request.target.join(FILE), text.into());
    let apis: BTreeSet<_> = jobs.iter().flat_map(|job| job.api_versions).collect();
    let options = apis.into_iter().map(|name| format!("--api-versions={name}"));
    request.options.splice(0..0, options.chain([format!("--show-only={FILE}")]));
    let output = run.environment.render(&request).map_err(|failure| match failure {
        Failure::Broken(message) => message,
        _ => String::new(),
    })?;
    let decode = |line: &str| STANDARD.decode(line.strip_prefix(MARK)?.strip_prefix(" x")?).ok();
    let texts = output.lines().filter_map(decode);
    Ok(texts.map(|bytes| String::from_utf8_lossy(&bytes).replace("<no value>", "")).collect())
}

/// Wraps a template so that it prints only when our own includes it. A template that defines helpers can't go
/// inside an `if`.
fn only_when_included(template: &[u8]) -> Vec<u8> {
    if memchr::memmem::find(template, b"define ").is_some() {
        return template.to_vec();
    }
    [br#"{{ if hasSuffix "zz-kubehazard-trials.yaml" .Template.Name }}"#, template, b"{{ end }}"].concat()
}
