//! The resources that a text holds, as Kustomize reads them.

use std::collections::VecDeque;
use std::sync::Arc;

use super::fault::{Fault, Result};
use super::resource::Resource;
use crate::manifest::{Contents, Field, FlawKind, Object};
use crate::render::failure::Failure;
use crate::render::value::{Defect, Dialect, Shape, Value};
use crate::source::Location;

pub struct Documents {
    pub contents: Arc<Contents>,
    /// Those that can be read, even if others can't.
    pub resources: Vec<Resource>,
    pub fault: Option<Fault>,
}

impl Documents {
    pub fn of(contents: Arc<Contents>) -> Self {
        let (mut resources, mut fault) = (Vec::new(), check_syntax(&contents).err());
        let values = contents.documents.iter().map(|it| Value::of(it.root(), Dialect::Kustomize));
        let mut pending: VecDeque<_> = values.collect();
        // A List that is the only document is unwrapped as it is. Kustomize converts any other to JSON and
        // back.
        if let Some(list) =
            pending.front().filter(|list| pending.len() == 1 && list.text_of("kind") == "List")
            && let Some(items) = list.get("items")
        {
            pending = items.items().iter().cloned().collect();
        }
        while let Some(value) = pending.pop_front() {
            match unwrap(value) {
                Ok(Unwrapped::Resource(resource)) => resources.push(resource),
                Ok(Unwrapped::Items(items)) => pending.extend(items),
                Err(own) => fault = fault.or(Some(own)),
            }
        }
        Self { contents, resources, fault }
    }

    pub fn all(&self) -> Result<&[Resource]> {
        self.fault.clone().map_or(Ok(&self.resources), Err)
    }
}

enum Unwrapped {
    Resource(Resource),
    Items(Vec<Value>),
}

fn unwrap(value: Value) -> Result<Unwrapped> {
    if value.is_blank() {
        return Ok(Unwrapped::Items(Vec::new()));
    }
    let resource = Resource::new(value);
    check_identity(&resource)?;
    let Some(mut items) = resource.value.get("items").filter(|_| resource.kind().ends_with("List")).cloned()
    else {
        return Ok(Unwrapped::Resource(resource));
    };
    if items.shape() != Shape::List && !items.is_null() {
        return Err(Fault::new(&items.place, "`items` must be a list"));
    }
    items.settle().map_err(|place| Fault::unprintable((Defect::TextAgainstTag, place)))?;
    Ok(Unwrapped::Items(items.items().to_vec()))
}

pub fn check_identity(resource: &Resource) -> Result {
    let missing = match resource.kind() {
        "" => "kind",
        kind if resource.name().is_empty() && !kind.ends_with("List") => "metadata.name",
        _ => return Ok(()),
    };
    Err(Fault::new(&resource.value.place, format!("this document has no {missing}, which Kustomize needs")))
}

pub fn check_syntax(contents: &Contents) -> Result {
    let flaw = contents.flaws.iter().find(|flaw| flaw.kind == FlawKind::Syntax);
    flaw.map_or(Ok(()), |flaw| Err(Fault::at(flaw.location.clone(), Failure::Broken(flaw.message.clone()))))
}

/// The first document, which is all that Kustomize reads of a file of settings.
pub fn first(contents: &Contents) -> Result<Option<Field<'_>>> {
    check_syntax(contents)?;
    Ok(contents.documents.first().map(Object::root))
}

/// Why Kustomize can't read all of a file as resources, and where.
pub fn first_unreadable(contents: Arc<Contents>) -> Option<(String, Location)> {
    let is_plain = |it: &Object| it.name().is_some() && !it.kind().is_empty() && !it.kind().ends_with("List");
    if contents.flaws.is_empty() && contents.documents.iter().all(is_plain) {
        return None;
    }
    let Fault { failure: Failure::Broken(message), location, .. } = Documents::of(contents).fault? else {
        return None;
    };
    Some((message, location))
}
