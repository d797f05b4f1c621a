//! From a rendered object back to its template.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use foldhash::HashMap;
use regex::Regex;

use super::chart::{Chart, is_template};
use super::template::Outline;
use crate::discover::names::CHART_FILE;
use crate::manifest::{Contents, Object, Origin, Route, Step};
use crate::render::flow::{ChartTree, Form, TemplatePosition, ValuePath};
use crate::source::{Location, Source};
use crate::text;
use crate::vfs::Files;

/// Helm prints this before each template's documents, with its path.
const SOURCE_MARK: &str = "---\n# Source: ";

static BLAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([^\s(:]+/templates/[^\s:)]+)(?::(\d+))?").expect("the pattern is valid"));

pub struct Templates {
    chart_file: Arc<Source>,
    /// By their path in the chart.
    sources: HashMap<PathBuf, Arc<Source>>,
    folders: HashMap<String, PathBuf>,
    tree: Arc<ChartTree>,
    has_only_defaults: bool,
}

impl Templates {
    pub fn read(
        directory: &Path,
        chart: &Chart,
        tree: Arc<ChartTree>,
        has_only_defaults: bool,
        files: &Files,
    ) -> Option<Self> {
        let sources =
            chart.files.iter().filter(|(file, _)| is_template(file)).filter_map(|(file, destination)| {
                Some((destination.strip_prefix(directory).ok()?.to_owned(), files.source(file).ok()?))
            });
        Some(Self {
            chart_file: files.source(&directory.join(CHART_FILE)).ok()?,
            sources: sources.collect(),
            folders: chart.folders.clone(),
            tree,
            has_only_defaults,
        })
    }

    /// Helm's paths start with the chart's name.
    fn named(&self, path: &str) -> Option<&Arc<Source>> {
        self.at(path.split_once('/')?.1)
    }

    fn at(&self, path: &str) -> Option<&Arc<Source>> {
        let in_subchart = || {
            let (printed, rest) = path.strip_prefix("charts/")?.split_once('/')?;
            Some(Path::new("charts").join(self.folders.get(printed)?).join(rest))
        };
        self.sources.get(&in_subchart().unwrap_or_else(|| path.into()))
    }

    fn template_of(&self, rendered: &Object) -> Option<&Arc<Source>> {
        self.at(self.path_in_chart(rendered)?)
    }

    pub fn has_source_of(&self, rendered: &Object) -> bool {
        self.template_of(rendered).is_some()
    }

    /// The values in the first guard of the object's template.
    pub fn switches_of(&self, rendered: &Object) -> Vec<&ValuePath> {
        let template =
            self.path_in_chart(rendered).and_then(|path| self.tree.flow().templates.get(Path::new(path)));
        let first = template.and_then(|it| {
            it.branches.iter().find(|branch| {
                branch.guard.is_some()
                    && branch.position.file.ends_with(self.path_in_chart(rendered).unwrap_or_default())
            })
        });
        let guard = first.and_then(|it| it.guard.as_ref()).filter(|it| it.holds);
        let tested = guard.into_iter().flat_map(|it| it.test.alternatives());
        tested.filter_map(|it| if let Form::Value(path) = &**it { Some(path) } else { None }).collect()
    }

    /// The entry of `Chart.yaml` for the subchart that Helm prints under this name.
    pub fn dependency_line(&self, subchart: Option<&str>) -> Location {
        let contents = Contents::read(self.chart_file.clone());
        let mut all = contents.documents.iter().flat_map(|it| it.at("dependencies").items());
        let entry = all.find(|it| it.get("alias").or(it.get("name")).raw() == subchart);
        entry.map_or_else(
            || Location::of_line(&self.chart_file, 1),
            |it| it.get("version").or(it).place().location(),
        )
    }

    pub fn location_of(&self, position: &TemplatePosition) -> Location {
        match self.at(&text::of_path(&position.file)) {
            Some(source) => {
                Location::of_line(source, source.position(position.offset.min(source.text().len())).line)
            }
            None => Location::of_line(&self.chart_file, 1),
        }
    }

    /// The template and line that an error of Helm's names, else `Chart.yaml`.
    pub fn blamed_in(&self, message: &str) -> Location {
        self.template_blamed_in(message).unwrap_or_else(|| Location::of_line(&self.chart_file, 1))
    }

    pub fn template_blamed_in(&self, message: &str) -> Option<Location> {
        let blamed = BLAME.captures_iter(message).filter_map(|found| {
            let line = found.get(2).and_then(|line| line.as_str().parse().ok());
            Some(Location::of_line(self.named(&found[1])?, line.unwrap_or(1)))
        });
        blamed.last()
    }
}

impl Origin for Templates {
    fn has_only_defaults(&self) -> bool {
        self.has_only_defaults
    }

    /// Reads Helm's `# Source:` comment. A template may hold such comments itself, if it was pasted from
    /// another chart's output. Helm's own all start with the chart's name, which the first comment gives.
    fn path_in_chart<'a>(&'a self, rendered: &'a Object) -> Option<&'a str> {
        let before = &rendered.source().text()[..rendered.document_span().end];
        let chart = before.split_once(SOURCE_MARK)?.1.split_once('/')?.0;
        let (_, rest) = before.rsplit_once(&format!("{SOURCE_MARK}{chart}/"))?;
        rest.lines().next().map(str::trim)
    }

    /// `helm template` always renders a first install, in which `lookup` finds nothing.
    fn varies_with_the_cluster(&self, rendered: &Object, route: &Route) -> bool {
        if !self.tree.asks_the_cluster() {
            return false;
        }
        let keys =
            || route.0.iter().filter_map(|step| if let Step::Key(key) = step { Some(key) } else { None });
        let is_on_route = |path: &Vec<Arc<str>>| {
            path.first().is_some_and(|key| &**key == "kind")
                || path.iter().zip(keys()).all(|(own, key)| **own == **key)
        };
        let template =
            self.path_in_chart(rendered).and_then(|path| self.tree.flow().templates.get(Path::new(path)));
        template.is_some_and(|template| template.varying.iter().any(is_on_route))
    }

    fn trace(&self, rendered: &Object, route: &Route) -> Location {
        match self.template_of(rendered) {
            Some(source) => {
                Location::of_line(source, Outline::of(source.text()).line_of(rendered, route).unwrap_or(1))
            }
            None => Location::of_line(&self.chart_file, 1),
        }
    }
}
