//! `replicas`.

use crate::manifest::Field;
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::field_spec::FieldSpec;
use crate::render::kustomize::resource::Resource;
use crate::render::kustomize::setting::{as_text, entry};
use crate::render::value::{Shape, Tag, Value};
use crate::text;

pub fn set(resources: &mut [Resource], item: Field, specs: &[FieldSpec]) -> Result {
    let (name_field, count) = (entry(item, "name"), entry(item, "count"));
    let name = as_text(name_field);
    // Argo CD takes the count as a string too.
    let number = as_text(count).parse::<i64>().unwrap_or_default();
    let count = Value::scalar(&number.to_string(), Some(Tag::Int), count.place());
    let mut is_found = false;
    for resource in resources.iter_mut().filter(|it| it.has_gone_by(&name)) {
        for spec in specs {
            let is_meant =
                resource.ids().any(|id| id.name == name && spec.gvk.selects([id.group, id.version, id.kind]));
            is_found |= is_meant;
            if is_meant && spec.gvk.selects(resource.gvk()) {
                spec.each(
                    &mut resource.value,
                    Some((Shape::Scalar, &count.place)),
                    &mut |field| match field.shape() {
                        Shape::Scalar => {
                            field.assign(count.clone());
                            Ok(())
                        }
                        _ => Err(Fault::wrong_shape(field, "a count of replicas", Shape::Scalar)),
                    },
                )?;
            }
        }
    }
    if is_found {
        return Ok(());
    }
    let scalable = resources.iter().filter(|it| specs.iter().any(|spec| spec.gvk.selects(it.gvk())));
    let near_miss = match resources.iter().find(|it| {
        it.has_gone_by(&name) && it.value.get("spec").is_some_and(|it| it.get("template").is_some())
    }) {
        Some(other) => format!("; it can't scale {other}"),
        None => text::suggestion(&name, scalable.map(Resource::name)),
    };
    Err(Fault::absent(
        name_field,
        format!("`replicas` finds no Deployment, StatefulSet or the like named {name}{near_miss}"),
    ))
}
