//! Prints resources and parses them again, as the tool that applies them would. The objects keep their
//! origins.

use std::path::PathBuf;
use std::sync::Arc;

use super::documents::check_syntax;
use super::fault::{Fault, Result};
use super::resource::Resource;
use crate::discover::objects::cluster_objects;
use crate::manifest::{Contents, Object};
use crate::render::origins::Built;
use crate::render::value::{Value, Writer};
use crate::source::{Source, SourceKind};
use crate::yaml::{Node, Span};

pub const MAX_BYTES: usize = 128 << 20;

/// Changes that a deployer makes to each object after the build, such as Flux's variable substitution.
pub trait Filter {
    fn edit(&self, _object: &mut Value) {}

    /// Rewrites `text`, which is `object` as printed. `None` leaves it as it is.
    fn rewrite(&self, _object: &Value, _text: &str) -> Option<String> {
        None
    }

    /// The part of `object` whose rewriting gives no valid YAML.
    fn invalid_part<'v>(&self, _object: &'v Value) -> Option<&'v Value> {
        None
    }
}

/// Does nothing.
impl Filter for () {}

#[derive(Default)]
pub struct Published {
    /// One for each resource.
    pub documents: Vec<Object>,
    /// Those that are meant for a cluster, with lists unwrapped.
    pub objects: Vec<Object>,
    pub fault: Option<Fault>,
}

pub fn too_large() -> String {
    format!("its objects come to more than {} MiB", MAX_BYTES >> 20)
}

/// Values as objects that lead back to their places. `None` if they are too large.
pub fn to_objects(values: Vec<Value>, path: PathBuf) -> Option<Vec<Object>> {
    let resources: Vec<_> = values.into_iter().map(Resource::new).collect();
    Some(publish(&resources, path, &()).ok()?.documents)
}

pub fn publish(resources: &[Resource], path: PathBuf, filter: &dyn Filter) -> Result<Published> {
    let (mut writer, mut starts) = (Writer::up_to(MAX_BYTES), Vec::new());
    for resource in resources {
        writer.text.push_str(if starts.is_empty() { "" } else { "---\n" });
        let start = writer.text.len();
        writer.document(&resource.value);
        if let Some(text) = filter.rewrite(&resource.value, &writer.text[start..]) {
            writer.text.replace_range(start.., &text);
        }
        if writer.text.len() > MAX_BYTES {
            return Err(Fault::over_limit(&resource.value.place, &too_large()));
        }
        starts.push(start);
    }
    let contents = Contents::read(Source::new(path, SourceKind::Rendered, writer.text));
    let resource_at = |offset| &resources[starts.partition_point(|start| *start <= offset).saturating_sub(1)];
    let mut copied = Vec::new();
    for document in &contents.documents {
        find_secrets(&resource_at(document.document_span().start).value, document.node(), &mut copied);
    }
    copied.sort_by_key(|span| span.start);
    contents.source.copied_secrets.get_or_init(|| copied);
    let unreadable = check_syntax(&contents).err().map(|fault| {
        let resource = resource_at(fault.location.span.start);
        Fault::in_content(
            &filter.invalid_part(&resource.value).unwrap_or(&resource.value).place,
            format!("{resource} is not valid YAML once its variables are filled in"),
        )
    });
    let traced = |object: Object| {
        let resource = resource_at(object.document_span().start);
        let origin = Built(nested(&object, &resource.value).unwrap_or(&resource.value).clone());
        let object = object.with_origin(Arc::new(origin));
        if resource.is_fragment { object.into_fragment() } else { object }
    };
    Ok(Published {
        objects: cluster_objects(&contents).into_iter().map(traced).collect(),
        documents: contents.documents.iter().cloned().map(traced).collect(),
        fault: writer.defect.map(Fault::unprintable).or(unreadable),
    })
}

/// Adds the spans of `printed` that show text which was copied out of a Secret.
fn find_secrets(value: &Value, printed: Node, spans: &mut Vec<Span>) {
    if !value.holds_secret() {
        return;
    }
    let entries = value.entries().iter().map(|entry| (&entry.value, printed.get(&entry.key)));
    let items = value.items().iter().zip(printed.items().map(Some));
    for (child, node) in entries.chain(items) {
        // A variable may have changed the key, and then all of the mapping is hidden.
        match node {
            Some(node) => find_secrets(child, node, spans),
            None => spans.extend(child.holds_secret().then(|| printed.span())),
        }
    }
    spans.extend(value.as_scalar().map(|_| printed.span()));
}

/// The value of an object that kubectl takes out of its document, such as one of an OpenShift Template.
fn nested<'a>(object: &Object, document: &'a Value) -> Option<&'a Value> {
    let whole = Some(object.document_node()).filter(|whole| whole.id() != object.node().id())?;
    ["objects", "items"].into_iter().find_map(|key| {
        let (position, _, item) = whole.get(key)?.child_around(object.node().id())?;
        document.get(key)?.items().get(position).filter(|_| item.id() == object.node().id())
    })
}
