//! The annotations of `buildMetadata`, which say where each object came from and what has changed it.

use std::path::Path;

use super::resource::Resource;
use crate::manifest::Object;
use crate::render::value::{Value, can_be_plain};
use crate::text;
use crate::vfs::normalise;

pub const ORIGIN: &str = "config.kubernetes.io/origin";
pub const TRANSFORMATIONS: &str = "alpha.config.kubernetes.io/transformations";

/// The text of an annotation. It is `None` where the root asks for none.
#[derive(Clone, Default)]
pub struct Provenance(Option<String>);

/// Joins the relative `path` to `folder`, which is relative to the root.
pub fn join(folder: &str, path: &str) -> String {
    text::of_path(&normalise(&Path::new(folder).join(path)))
}

fn line(key: &str, value: &str) -> String {
    match value {
        "" => String::new(),
        _ if can_be_plain(value) => format!("{key}: {value}\n"),
        _ => format!("{key}: {}\n", serde_json::Value::from(value)),
    }
}

impl Provenance {
    pub fn of_file(path: Option<String>) -> Self {
        Self(path.map(|path| line("path", &path)))
    }

    /// For a generator or a transformer that the kustomization `file` sets up.
    pub fn of_built_in(file: Option<&str>, kind: &str) -> Self {
        Self(file.map(|file| {
            format!("{}configuredBy:\n  apiVersion: builtin\n  kind: {kind}\n", line("configuredIn", file))
        }))
    }

    pub fn of_plugin(config: &Object) -> Self {
        let file =
            config.annotation(ORIGIN).raw().and_then(|origin| origin.trim_end().strip_prefix("path: "));
        let name = line("  name", config.name().unwrap_or_default())
            + &line("  namespace", config.namespace().unwrap_or_default());
        Self(Self::of_built_in(file, config.kind()).0.map(|text| text + &name))
    }

    pub fn set_origin(&self, resource: &mut Resource) {
        self.0.iter().for_each(|text| annotate(resource, ORIGIN, text));
    }

    pub fn add_transformation(&self, resources: &mut [Resource]) {
        let Some(text) = &self.0 else { return };
        let item = format!("- {}\n", text.trim_end().replace('\n', "\n  "));
        for resource in resources {
            match resource.annotation(ORIGIN) {
                None => self.set_origin(resource),
                Some(_) => {
                    let before = resource.annotation(TRANSFORMATIONS).map_or("", Value::text);
                    annotate(resource, TRANSFORMATIONS, &format!("{before}{item}"));
                }
            }
        }
    }
}

fn annotate(resource: &mut Resource, key: &str, text: &str) {
    let place = resource.value.place.clone();
    resource.edit_pairs("annotations", |all| all.push((key.into(), Value::string(text, place))));
}
