//! The git generator, after applicationset/generators/git.go.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Map, Value as Json};

use super::parameters::{Parameters, Templating};
use crate::deploy::destinations::{Destinations, Repository};
use crate::deploy::edit::value_of;
use crate::deploy::generated::{Generated, Result, Stop, check_count};
use crate::glob::{Glob, has_wildcard};
use crate::go_template::normalize;
use crate::manifest::{FlawKind, is_placeholder};
use crate::memo::Memo;
use crate::render::value::{Shape, Value};
use crate::vfs::{Boundary, Kind, normalise};

pub struct Git<'a> {
    pub input: &'a Destinations<'a>,
    pub boundary: Arc<Boundary>,
    pub templating: Templating<'a>,
    /// The files below a folder, by their paths from the top. A matrix asks again and again.
    pub listings: Memo<PathBuf, Arc<Vec<String>>>,
}

impl Git<'_> {
    /// The files and folders that it reads are added to `generated`.
    pub fn generate(&self, generator: &Value, generated: &mut Generated) -> Result<Vec<Parameters>> {
        let repository = Repository { url: Some(generator.text_of("repoURL")), ..Repository::default() };
        let is_here = self.input.is_here(repository, &self.boundary);
        let directories = generator.get("directories").filter(|it| !it.is_blank());
        let items = directories.or(generator.get("files")).map_or(&[][..], Value::items);
        if items.iter().any(|item| item.text_of("path").contains("${") || item.text_of("path").contains("{{"))
        {
            return Err(Stop::Unknown("its git generator has a variable in a path".to_owned()));
        }
        let paths = if is_here.is_no() { BTreeSet::new() } else { self.select(items, directories.is_some()) };
        if paths.is_empty() && !is_here.is_yes() {
            let known = if is_here.is_no() && !is_placeholder(generator.text_of("repoURL")) {
                "reads"
            } else {
                "may read"
            };
            return Err(Stop::Unknown(format!("its git generator {known} another repository")));
        }
        let starts =
            items.iter().map(|item| literal_start(item.text_of("path"))).filter(|start| !start.is_empty());
        generated.folders.extend(
            starts.map(|start| normalise(&self.boundary.directory.join(start.trim_start_matches('/')))),
        );
        let mut all = Vec::new();
        for path in &paths {
            let (folder, name) = if directories.is_some() {
                (&**path, "")
            } else {
                path.rsplit_once('/').unwrap_or((".", path))
            };
            let file = self.boundary.directory.join(path);
            for mut parameters in
                if name.is_empty() { vec![Parameters::default()] } else { self.contents(&file, generator)? }
            {
                self.add_path(&mut parameters, (folder, name), generator.text_of("pathParamPrefix"));
                self.templating.work.add(parameters.weight())?;
                all.push(parameters.with_values(generator, self.templating)?);
            }
            generated.files.extend((!name.is_empty()).then_some(file));
            check_count(all.len())?;
        }
        Ok(all)
    }

    /// An exclusion wins wherever it stands.
    fn select(&self, items: &[Value], are_folders: bool) -> BTreeSet<String> {
        let matching = |item: &Value| {
            let pattern = item.text_of("path");
            let pattern = if are_folders { pattern } else { pattern.trim_start_matches("./") };
            let files = self.files_below(&literal_start(pattern));
            if !are_folders {
                let glob = has_wildcard(pattern).then(|| Glob::of_pathspec(pattern));
                return files
                    .iter()
                    .filter(|file| glob.as_ref().is_none_or(|glob| glob.matches(file)))
                    .cloned()
                    .collect();
            }
            let (depth, glob) = (pattern.matches('/').count(), Glob::of_path(pattern));
            let folders: BTreeSet<_> = files
                .iter()
                .filter_map(|file| Some(&file[..file.match_indices('/').nth(depth)?.0]))
                .collect();
            let is_visible = |folder: &&str| !folder.split('/').any(|name| name.starts_with('.'));
            folders
                .into_iter()
                .filter(is_visible)
                .filter(|it| glob.matches(it))
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        let (excluded, included): (Vec<_>, Vec<_>) =
            items.iter().partition(|item| item.text_of("exclude") == "true");
        let excluded: BTreeSet<_> = excluded.into_iter().flat_map(matching).collect();
        included.into_iter().flat_map(matching).filter(|path| !excluded.contains(path)).collect()
    }

    fn files_below(&self, start: &str) -> Arc<Vec<String>> {
        let (top, files) = (&self.boundary.directory, self.input.environment.files);
        let start = files.join(top, start.trim_start_matches('/'));
        self.listings.get(start.clone(), || {
            let found = match files.kind(&start).filter(|_| start.starts_with(top)) {
                Some(Kind::Directory) => {
                    files.system.walk(&start, &|_| true).into_iter().flatten().map(|(path, _)| path).collect()
                }
                // Only a walk leaves out what git ignores.
                Some(_) => {
                    let beside =
                        files.system.walk(start.parent().unwrap_or(top), &|_| false).into_iter().flatten();
                    beside.map(|(path, _)| path).filter(|path| *path == start).collect()
                }
                None => Vec::new(),
            };
            let from_top = |file: &PathBuf| Some(file.strip_prefix(top).ok()?.to_str()?.replace('\\', "/"));
            Arc::new(found.iter().filter_map(from_top).collect())
        })
    }

    /// A file holds one mapping, or a list of them.
    fn contents(&self, file: &Path, generator: &Value) -> Result<Vec<Parameters>> {
        let files = self.input.environment.files;
        let contents = files
            .read(file)
            .ok()
            .filter(|_| self.boundary.allows_file(&files.real(file), &self.boundary.directory));
        let shown = files.workdir().show(file);
        let contents = contents
            .ok_or_else(|| Stop::Unknown(format!("its git generator names {shown}, which can't be read")))?;
        let first = contents.documents.first();
        let is_first = |start| first.is_none_or(|first| start < first.document_span().start);
        if let Some(flaw) =
            contents.flaws.iter().find(|it| it.kind == FlawKind::Syntax && is_first(it.location.span.start))
        {
            return Err(Stop::Broken(
                format!("its git generator can't parse {shown}: {}", flaw.message),
                flaw.location.clone(),
            ));
        }
        let of_map = |json: Json| match json {
            Json::Object(map) if self.templating.syntax.is_flat() => Ok(Parameters::of(
                Parameters::of(map).flattened().into_iter().map(|(key, it)| (key, it.into())).collect(),
            )),
            Json::Object(map) => Ok(Parameters::of(map)),
            Json::Null => Ok(Parameters::default()),
            _ => {
                let place = first.map_or(generator.place.clone(), |it| it.root().place());
                Err(Stop::broken(
                    &place,
                    format!("its git generator needs a mapping, or a list of them, in {shown}"),
                ))
            }
        };
        let Some(document) = first.map(|first| value_of(first.root())) else {
            return Ok(vec![Parameters::default()]);
        };
        let sets =
            if document.shape() == Shape::List { document.items() } else { std::slice::from_ref(&document) };
        sets.iter().map(|set| Ok(of_map(set.to_json())?.written_as(set))).collect()
    }

    /// `name` is that of the file, if there is one.
    fn add_path(&self, parameters: &mut Parameters, (folder, name): (&str, &str), prefix: &str) {
        let mut about = Map::new();
        for (key, text) in [("basename", folder.rsplit('/').next().unwrap_or_default()), ("filename", name)] {
            if !text.is_empty() {
                about.extend([
                    (key.to_owned(), text.into()),
                    (format!("{key}Normalized"), normalize(text).into()),
                ]);
            }
        }
        let key = if prefix.is_empty() { "path".to_owned() } else { format!("{prefix}.path") };
        let map = &mut parameters.map;
        if self.templating.syntax.is_flat() {
            map.extend(about.into_iter().map(|(own, value)| (format!("{key}.{own}"), value)));
            map.extend(
                folder.split('/').zip(0..).map(|(segment, at)| (format!("{key}[{at}]"), segment.into())),
            );
            map.insert(key, folder.into());
            return;
        }
        about.extend([
            ("path".to_owned(), folder.into()),
            ("segments".to_owned(), folder.split('/').collect()),
        ]);
        match prefix {
            "" => map.insert(key.clone(), about.into()),
            _ => map.insert(prefix.to_owned(), serde_json::json!({"path": about})),
        };
        parameters.typed.push(format!("{key}.segments"));
    }
}

/// The folders of `pattern` before its first wildcard.
fn literal_start(pattern: &str) -> String {
    pattern.split('/').take_while(|part| !has_wildcard(part)).collect::<Vec<_>>().join("/")
}
