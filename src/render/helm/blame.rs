//! Traces a chart's output and Helm's errors back to the user's values.

use std::sync::LazyLock;

use regex::Regex;

use super::trace::Templates;
use crate::manifest::{Field, Object, Origin, Place, Route, Step};
use crate::render::flow::{Key, ValuePath};
use crate::source::Location;

/// A shorter text may match a value by chance.
const MIN_DISTINCTIVE_LENGTH: usize = 3;

/// One line of a schema validation error, in the form of Helm 3.18.5 and later or of earlier versions. The
/// path lacks any subchart's name, which is on the line above.
static COMPLAINT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"- (?:at '([^']*)'|([^\s:]+)): (?:[Aa]dditional propert\w+ '?([^\s']+))?")
        .expect("the pattern is valid")
});
static VALUE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\.Values((?:\.\w+)+)").expect("the pattern is valid"));

/// The values that the user wrote. Later ones win.
#[derive(Default)]
pub struct Written {
    pub given: Vec<Place>,
    /// The chart's own `values.yaml`, and the names of its subcharts. Only the keys for those, and `global`,
    /// count.
    pub defaults: Option<(Place, Vec<String>)>,
}

/// Decides where a finding on a rendered field is shown. For the user's own template, that is the template's
/// line. For someone else's, it is the value at fault, or else the line that brings the chart in.
pub struct Blame {
    pub templates: Templates,
    pub written: Written,
    /// For a chart from elsewhere, the line that names it.
    pub release: Option<Place>,
    /// Whether the chart is one of Kustomize's `helmCharts`, whose objects lose their templates' paths.
    pub is_inflated: bool,
}

type Entry<'a> = (Vec<&'a str>, Field<'a>);

impl Written {
    /// Every field at any depth, with its path of keys, in order of precedence.
    fn fields(&self) -> Vec<Entry<'_>> {
        let given = self.given.iter().rev().flat_map(|top| top.field().entries());
        let defaults = self.defaults.iter().flat_map(|(top, subcharts)| {
            top.field().entries().filter(|(key, _)| *key == "global" || subcharts.iter().any(|it| it == key))
        });
        let (mut all, mut next): (Vec<_>, _) =
            (given.chain(defaults).map(|(key, it)| (vec![key], it)).collect(), 0);
        while let Some((keys, field)) = all.get(next).cloned() {
            all.extend(field.entries().map(|(key, child)| ([&keys[..], &[key]].concat(), child)));
            all.extend(field.items().map(|item| (keys.clone(), item)));
            next += 1;
        }
        all
    }

    /// The key that Helm's message, or the template's line, is about.
    pub fn refused(&self, message: &str, line: &str) -> Option<Entry<'_>> {
        let complaints = COMPLAINT.captures_iter(message).map(|found| {
            let path = found.get(1).or(found.get(2)).map_or("", |it| it.as_str());
            let parts = path
                .split(if found.get(1).is_some() { '/' } else { '.' })
                .chain(found.get(3).map(|it| it.as_str()));
            parts.filter(|part| !matches!(*part, "" | "(root)") && part.parse::<usize>().is_err()).collect()
        });
        let mentions = |text| {
            VALUE.captures_iter(text).filter_map(|it| Some(it.get(1)?.as_str()[1..].split('.').collect()))
        };
        let fields = self.fields();
        let find = |path: &[&str]| {
            fields
                .iter()
                .find(|(keys, _)| !path.is_empty() && keys.ends_with(path) && keys.len() <= path.len() + 1)
        };
        let nearest = |paths: Vec<Vec<&str>>| {
            let above = |path: &Vec<&str>| (1..path.len()).rev().find_map(|length| find(&path[..length]));
            paths.iter().find_map(|path| find(path)).or_else(|| paths.iter().find_map(above))
        };
        // The message of a `fail` or a `required` may quote the value, or spell out its key.
        let own_words = message.rsplit_once("): ").map_or("", |(_, words)| words);
        let words: Vec<_> = own_words
            .split(|it: char| it.is_whitespace() || "'\"`,()".contains(it))
            .map(|it| it.trim_end_matches([':', '.']))
            .collect();
        let is_quoted = |(keys, field): &&Entry| {
            (keys.len() > 1 && words.contains(&&*keys.join(".")))
                || field
                    .raw()
                    .is_some_and(|text| text.len() >= MIN_DISTINCTIVE_LENGTH && words.contains(&text))
        };
        let found = nearest(complaints.chain(mentions(message)).collect())
            .or_else(|| fields.iter().rfind(is_quoted))
            .or_else(|| nearest(mentions(line).collect()));
        found.cloned()
    }

    /// The value that `field`, which `route` leads to, was most likely made from.
    fn source_of(&self, field: Field, route: &Route, subchart: Option<&str>) -> Option<Place> {
        let own = route
            .0
            .iter()
            .rev()
            .filter_map(|step| if let Step::Key(key) = step { Some(&**key) } else { None });
        let own: Vec<_> = own.collect();
        let text = field.raw().unwrap_or_default();
        let is_seen = |(keys, _): &Entry| subchart.is_none_or(|it| [it, "global"].contains(&keys[0]));
        let scored = self.fields().into_iter().filter(is_seen).filter_map(|(keys, value)| {
            let shared = keys
                .iter()
                .rev()
                .zip(&own)
                .take_while(|(one, other)| one.eq_ignore_ascii_case(other))
                .count();
            let is_part = value
                .raw()
                .filter(|part| part.len() >= MIN_DISTINCTIVE_LENGTH)
                .is_some_and(|part| text.contains(part));
            let is_equal = field.is_set() && field.same_value(value);
            let is_named_in_it = keys.last() == own.first()
                && field.entries().next().is_some()
                && value.entries().next().is_some();
            // A port is often printed under another name.
            let is_distinctive = field.int().is_some_and(|number| number.abs() > 100);
            ((is_equal && (shared > 0 || is_distinctive)) || is_part || is_named_in_it)
                .then(|| ((is_equal, shared, value.raw().map_or(0, str::len)), value))
        });
        scored
            .reduce(|best, other| if other.0 > best.0 { other } else { best })
            .map(|(_, value)| value.place())
    }
}

impl Blame {
    fn subchart_of<'a>(&'a self, rendered: &'a Object) -> Option<&'a str> {
        self.templates.path_in_chart(rendered)?.strip_prefix("charts/")?.split('/').next()
    }

    fn is_someone_elses(&self, rendered: &Object) -> bool {
        self.release.is_some()
            || (self.subchart_of(rendered).is_some() && !self.templates.has_source_of(rendered))
    }

    fn value_of(&self, rendered: &Object, route: &Route) -> Option<Place> {
        self.written.source_of(route.follow(rendered)?, route, self.subchart_of(rendered))
    }

    /// The value that switches the object's template on.
    fn switch_of(&self, rendered: &Object) -> Option<Place> {
        let (switches, fields) = (self.templates.switches_of(rendered), self.written.fields());
        let is_it =
            |path: &ValuePath, keys: &[&str]| path.iter().map(Key::name).eq(keys.iter().copied().map(Some));
        switches
            .iter()
            .rev()
            .find_map(|path| fields.iter().find(|(keys, _)| is_it(path, keys)))
            .map(|(_, it)| it.place())
    }
}

impl Origin for Blame {
    fn trace(&self, rendered: &Object, route: &Route) -> Location {
        if !self.is_someone_elses(rendered) {
            return self.templates.trace(rendered, route);
        }
        let place =
            self.value_of(rendered, route).or_else(|| self.switch_of(rendered)).or(self.release.clone());
        place.map_or_else(|| self.templates.dependency_line(self.subchart_of(rendered)), |it| it.location())
    }

    fn path_in_chart<'a>(&'a self, rendered: &'a Object) -> Option<&'a str> {
        self.templates.path_in_chart(rendered).filter(|_| !self.is_inflated)
    }

    fn varies_with_the_cluster(&self, rendered: &Object, route: &Route) -> bool {
        !self.is_inflated && self.templates.varies_with_the_cluster(rendered, route)
    }

    fn is_foreign(&self, rendered: &Object, route: &Route) -> bool {
        self.is_someone_elses(rendered) && self.value_of(rendered, route).is_none()
    }

    fn has_only_defaults(&self) -> bool {
        self.templates.has_only_defaults()
    }
}
