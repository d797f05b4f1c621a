//! From an ApplicationSet's generators to sets of parameters, after applicationset/generators.

use foldhash::HashMap;
use serde_json::Value as Json;

use super::clusters::{self, Clusters};
use super::git::Git;
use super::parameters::{Parameters, Templating};
use crate::deploy::edit::value_of;
use crate::deploy::generated::{Generated, Result, Stop, check_count};
use crate::deploy::object_index::View;
use crate::kube::Lookup;
use crate::manifest::{Answer, FlawKind, Object};
use crate::render;
use crate::render::value::{Entry, Value};

/// How often generators may run for one set. A matrix runs its second for each result of its first.
const MAX_RUNS: usize = 30_000;

pub struct Generators<'a> {
    pub set: &'a Object,
    pub templating: Templating<'a>,
    pub git: Git<'a>,
    pub view: View<'a>,
    pub clusters: Clusters,
    pub runs: usize,
    pub generated: Generated,
}

/// The entry of a generator that says what sort it is.
pub fn sort_of(generator: &Value) -> Option<&Entry> {
    generator.entries().iter().find(|entry| &*entry.key != "selector" && !entry.value.is_null())
}

impl Generators<'_> {
    /// `generator` is an item of some `generators`. Its `selector` filters what it gives.
    pub fn run(&mut self, generator: &Value) -> Result<Vec<Parameters>> {
        self.runs += 1;
        if self.runs > MAX_RUNS {
            return Err(Stop::OverLimit(format!(
                "its generators run more than {MAX_RUNS} times, which is the limit"
            )));
        }
        let Some(Entry { key, value, .. }) = sort_of(generator) else { return Ok(Vec::new()) };
        let mut all = match &**key {
            "list" => self.list(value)?,
            "git" => self.git.generate(value, &mut self.generated)?,
            "clusters" if self.clusters == Clusters::StandIn => clusters::stand_in(value, self.templating)?,
            "clusters" => {
                clusters::generate(value, self.set, self.view, self.templating, &mut self.generated.stops)?
            }
            "matrix" => self.matrix(value)?,
            "merge" => self.merge(value)?,
            other => return Err(Stop::Unknown(format!("its generator `{other}` needs a live service"))),
        };
        check_count(all.len())?;
        if let Some(requirements) = generator.get("selector").map(clusters::requirements) {
            all.retain(|parameters| {
                let flat = parameters.flattened();
                let label = |key: &str| flat.get(key).map_or(Lookup::Absent, |text| Lookup::Set(text));
                !Answer::all(requirements.iter().map(|it| it.accepts(label(&it.key)))).is_no()
            });
        }
        Ok(all)
    }

    fn list(&self, generator: &Value) -> Result<Vec<Parameters>> {
        let mut all = Vec::new();
        for element in generator.get("elements").into_iter().flat_map(Value::items) {
            let read = if self.templating.syntax.is_flat() { flat_element } else { as_parameters };
            all.push(read(element)?.written_as(element));
        }
        if let Some(text) = generator.get("elementsYaml").filter(|it| !it.is_null()) {
            let contents = render::inline(text.place.field(), text.text().to_owned());
            if let Some(flaw) = contents.flaws.iter().find(|flaw| flaw.kind == FlawKind::Syntax) {
                return Err(Stop::broken(
                    &text.place,
                    format!("`elementsYaml` is not valid YAML: {}", flaw.message),
                ));
            }
            for element in contents.documents.first().into_iter().flat_map(|it| it.root().items()) {
                all.push(as_parameters(&value_of(element))?);
            }
        }
        Ok(all)
    }

    fn matrix(&mut self, generator: &Value) -> Result<Vec<Parameters>> {
        let [first, second] = generator.get("generators").map_or(&[][..], Value::items) else {
            return Err(Stop::broken(&generator.place, "a matrix takes exactly two generators"));
        };
        let (firsts, mut all) = (self.run(first)?, Vec::new());
        let fixed = (!holds_a_tag(second) && !firsts.is_empty()).then(|| self.run(second)).transpose()?;
        check_count(firsts.len() * fixed.as_ref().map_or(0, Vec::len))?;
        for one in &firsts {
            let others = match &fixed {
                Some(others) => others.clone(),
                None => {
                    let mut second = second.clone();
                    if !one.map.is_empty() {
                        one.filler(self.templating).fill_generator(&mut second)?;
                    }
                    self.run(&second)?
                }
            };
            check_count(all.len() + others.len())?;
            for mut other in others {
                let differs =
                    |(key, value): &(&String, &Json)| other.map.get(*key).is_some_and(|own| own != *value);
                if let Some((key, _)) =
                    one.map.iter().find(differs).filter(|_| self.templating.syntax.is_flat())
                {
                    return Err(Stop::broken(
                        &second.place,
                        format!("both generators of its matrix give `{key}`, with different values"),
                    ));
                }
                other.merge(one);
                self.templating.work.add(other.weight())?;
                all.push(other);
            }
        }
        Ok(all)
    }

    fn merge(&mut self, generator: &Value) -> Result<Vec<Parameters>> {
        let [keys, parts] =
            ["mergeKeys", "generators"].map(|key| generator.get(key).map_or(&[][..], Value::items));
        if keys.is_empty() || parts.len() < 2 {
            return Err(Stop::broken(
                &generator.place,
                "a merge takes `mergeKeys`, and two or more generators",
            ));
        }
        let key_of = |it: &Parameters| {
            Json::from_iter(keys.iter().map(|key| it.map.get(key.text()).cloned().unwrap_or_default()))
                .to_string()
        };
        let mut all: Option<Vec<Parameters>> = None;
        for part in parts {
            let made = self.run(part)?;
            let by_key: HashMap<_, _> =
                made.iter().map(|parameters| (key_of(parameters), parameters)).collect();
            if by_key.len() < made.len() {
                return Err(Stop::broken(
                    &part.place,
                    "a generator of its merge gives the same `mergeKeys` twice",
                ));
            }
            for base in all.iter_mut().flatten() {
                by_key.get(&key_of(base)).into_iter().for_each(|other| base.merge(other));
            }
            all.get_or_insert(made);
        }
        Ok(all.unwrap_or_default())
    }
}

fn holds_a_tag(value: &Value) -> bool {
    value.text().contains("{{")
        || value.entries().iter().any(|it| it.key.contains("{{"))
        || value.children().any(holds_a_tag)
}

fn as_parameters(element: &Value) -> Result<Parameters> {
    match element.to_json() {
        Json::Object(map) => Ok(Parameters::of(map)),
        Json::Null => Ok(Parameters::default()),
        _ => Err(Stop::broken(&element.place, "each element of a list generator must be a mapping")),
    }
}

fn flat_element(element: &Value) -> Result<Parameters> {
    let own = element.entries().iter().filter(|entry| &*entry.key != "values").map(|entry| ("", entry));
    let values = element.get("values").into_iter().flat_map(Value::entries).map(|entry| ("values.", entry));
    let as_text = |(prefix, entry): (&str, &Entry)| match entry.value.to_json() {
        text @ Json::String(_) => Ok((format!("{prefix}{}", entry.key), text)),
        _ => Err(Stop::broken(
            &entry.value.place,
            format!("`{}` must be text: quote it, or set `goTemplate: true`", entry.key),
        )),
    };
    own.chain(values).map(as_text).collect::<Result<_>>().map(Parameters::of)
}
