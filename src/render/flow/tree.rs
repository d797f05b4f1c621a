//! A chart with its subcharts, unpacked and analysed once.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use regex::Regex;
use serde_json::Value as Json;

use super::expression::{Key, ValuePath};
use super::facts::Flow;
use super::state::Shared;
use super::walk;
use crate::discover::names::{CHART_FILE, DEPENDENCY_LISTS, is_archive};
use crate::go_template::parse_for_helm;
use crate::manifest::Contents;
use crate::remote::unpack;
use crate::source::{Source, SourceKind};

const MAX_DEPTH: usize = 4;

static MENTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\.Values\b((?:\.\w+)*)").expect("the pattern is valid"));

static API: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""([a-z0-9-]+(?:\.[a-z0-9-]+)+(?:/v[0-9][a-z0-9]*(?:/[A-Za-z0-9]+)?)?)(?:/%s|")"#)
        .expect("the pattern is valid")
});

/// By their paths in the chart.
pub type ChartFiles = BTreeMap<PathBuf, Vec<u8>>;

#[derive(Default)]
pub struct ChartTree {
    /// Each chart comes before its subcharts. A subchart with several aliases appears once for each.
    pub charts: Vec<Member>,
    flow: OnceLock<Flow>,
    asks_the_cluster: OnceLock<bool>,
    apis_in_question: OnceLock<Option<BTreeSet<String>>>,
}

pub struct Member {
    /// The path of this chart's values within the release's.
    pub top: ValuePath,
    /// The chart's folder, as Helm names it in its output.
    folder: PathBuf,
    /// The chart's own files, without its subcharts'.
    pub files: ChartFiles,
    pub dependencies: Vec<Json>,
    defaults: OnceLock<Option<Json>>,
}

impl Member {
    /// The chart's `values.yaml`. `None` if it can't be parsed.
    pub fn defaults(&self) -> Option<&Json> {
        self.defaults.get_or_init(|| yaml(&self.files, "values.yaml")).as_ref()
    }

    pub fn text(&self, file: &Path) -> &str {
        self.files.get(file).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default()
    }

    pub fn templates(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.keys().filter(|file| file.starts_with("templates"))
    }

    /// The files that `tpl` may be given.
    fn other_texts(&self) -> impl Iterator<Item = &str> {
        let is_prose = |file: &Path| file.extension().is_some_and(|it| it == "md" || it == "gotmpl");
        let is_other =
            |file: &Path| !["templates", "ci", "crds", "tests"].iter().any(|it| file.starts_with(it));
        self.files.keys().filter(move |file| is_other(file) && !is_prose(file)).map(|file| self.text(file))
    }
}

impl ChartTree {
    pub fn of(files: ChartFiles) -> Self {
        let mut tree = Self::default();
        tree.add(files, Vec::new(), PathBuf::new());
        tree
    }

    fn add(&mut self, files: ChartFiles, top: ValuePath, folder: PathBuf) {
        let (below, files): (ChartFiles, _) =
            files.into_iter().partition(|(file, _)| file.starts_with("charts"));
        let lists = DEPENDENCY_LISTS.map(|name| yaml(&files, name));
        let dependencies: Vec<_> = lists
            .iter()
            .flatten()
            .filter_map(|it| it["dependencies"].as_array())
            .flatten()
            .cloned()
            .collect();
        self.charts.push(Member {
            top: top.clone(),
            folder: folder.clone(),
            files,
            dependencies: dependencies.clone(),
            defaults: OnceLock::new(),
        });
        for subchart in subcharts(below).into_iter().filter(|_| top.len() < MAX_DEPTH) {
            let own = yaml(&subchart, CHART_FILE).unwrap_or_default();
            let listed = dependencies.iter().filter(|it| it["name"] == own["name"]);
            let mut keys: Vec<_> = listed.filter_map(|it| key_of(it)).collect();
            keys.extend(own["name"].as_str().filter(|_| keys.is_empty()));
            for key in keys {
                self.add(
                    subchart.clone(),
                    [&top[..], &[key.into()]].concat(),
                    folder.join("charts").join(key),
                );
            }
        }
    }

    /// Whether any template might call `lookup`, or ask whether the release is new.
    pub fn asks_the_cluster(&self) -> bool {
        const WORDS: [&str; 4] = ["lookup", ".IsInstall", ".IsUpgrade", ".Revision"];
        *self
            .asks_the_cluster
            .get_or_init(|| self.template_texts().any(|text| WORDS.iter().any(|word| text.contains(word))))
    }

    /// The API groups, versions and kinds in quotes in the templates that look at what the cluster serves.
    /// `None` if none does.
    pub fn apis_in_question(&self) -> Option<&BTreeSet<String>> {
        let find = || {
            let asking: Vec<_> = self.template_texts().filter(|text| text.contains("APIVersions")).collect();
            let found =
                asking.iter().flat_map(|text| API.captures_iter(text)).map(|found| found[1].to_owned());
            (!asking.is_empty()).then(|| found.collect())
        };
        self.apis_in_question.get_or_init(find).as_ref()
    }

    /// The text of every template, the subcharts' included.
    pub fn template_texts(&self) -> impl Iterator<Item = &str> {
        self.charts.iter().flat_map(|chart| chart.templates().map(|file| chart.text(file)))
    }

    pub fn flow(&self) -> &Flow {
        self.flow.get_or_init(|| self.follow())
    }

    fn follow(&self) -> Flow {
        let mut flow = Flow::default();
        let mut parsed = Vec::new();
        // A parent's helper takes the place of its subchart's.
        for chart in self.charts.iter().rev() {
            for file in chart.templates() {
                match parse_for_helm(chart.text(file)) {
                    Ok(template) => {
                        parsed.push((chart, Arc::<Path>::from(chart.folder.join(file)), template))
                    }
                    Err(_) => flow.whole.extend([Vec::new()]),
                }
            }
            chart.other_texts().for_each(|text| flow.whole.extend(mentions(text, &chart.top)));
        }
        let defined =
            || parsed.iter().flat_map(|(chart, file, it)| it.defined.iter().map(move |it| (chart, file, it)));
        let helpers = defined().map(|(_, file, (name, body))| (&**name, (file.clone(), &body[..]))).collect();
        let mut shared = Shared { flow, helpers, included: Default::default(), includes_by_variable: false };
        for (chart, file, template) in parsed.iter().rev() {
            if !is_helpers_file(file) {
                let followed = walk::follow(file.clone(), &template.body, &chart.top, &mut shared);
                shared.flow.templates.insert(file.to_path_buf(), followed);
            }
        }
        // A helper that no template includes by name may still be included from a value, or by a computed
        // name.
        let texts: Vec<_> =
            self.charts.iter().flat_map(Member::other_texts).filter(|it| it.contains("{{")).collect();
        for (chart, file, (name, body)) in defined() {
            let is_wanted = shared.includes_by_variable || texts.iter().any(|text| text.contains(&**name));
            if !shared.included.contains(&**name) && (is_wanted || chart.top.is_empty()) {
                for top in (0..=chart.top.len()).map(|length| chart.top[..length].to_vec()) {
                    walk::follow(file.clone(), body, &top, &mut shared);
                }
            }
        }
        shared.flow.helpers = shared.helpers.keys().map(|name| (*name).to_owned()).collect();
        shared.flow
    }
}

/// Whether Helm takes only the helpers of this template, and renders nothing from it.
pub fn is_helpers_file(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"_"))
}

/// The name under which a dependency's values lie.
pub fn key_of(dependency: &Json) -> Option<&str> {
    dependency["alias"].as_str().or(dependency["name"].as_str())
}

/// The values that `text` names, if it is run as a template of the chart whose values lie at `top`.
pub fn mentions<'t>(text: &'t str, top: &[Key]) -> Vec<ValuePath> {
    let path = |keys: &str| top.iter().cloned().chain(keys.split('.').skip(1).map(Key::from)).collect();
    let lines = text.lines().filter(|line| line.contains(".Values") && !line.trim_start().starts_with('#'));
    // In an action, a bare `.Values` may lead to any of them.
    let of_line = |line: &'t str| {
        MENTION.captures_iter(line).filter(move |it| !it[1].is_empty() || line.contains("{{"))
    };
    lines.flat_map(of_line).map(|found| path(&found[1])).collect()
}

fn yaml(files: &ChartFiles, name: &str) -> Option<Json> {
    let Some(bytes) = files.get(Path::new(name)) else { return Some(Json::Null) };
    let contents = Contents::read(Source::decode(name.into(), SourceKind::Rendered, bytes.clone()));
    match contents.documents.first() {
        Some(document) => document.root().deserialize(),
        None => contents.flaws.is_empty().then_some(Json::Null),
    }
}

fn subcharts(files: ChartFiles) -> Vec<ChartFiles> {
    let (mut packed, mut unpacked) = (Vec::new(), BTreeMap::<_, ChartFiles>::new());
    for (path, bytes) in files {
        let mut names = path.iter();
        match (names.nth(1), names.as_path()) {
            (Some(folder), rest) if rest != Path::new("") => {
                unpacked.entry(folder.to_owned()).or_default().insert(rest.to_owned(), bytes);
            }
            _ if is_archive(&path) => packed.extend(unpack(&bytes)),
            _ => {}
        }
    }
    packed.into_iter().chain(unpacked.into_values()).collect()
}
