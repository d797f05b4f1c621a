//! The fields of a base, a patch or a kustomization that could have set a field of the output.

use super::patch::Patch;
use crate::discover::kustomization::Kustomization;
use crate::manifest::{Field, Object, Route, Step, is_placeholder};

/// Whether `field` accounts for `output`: equal, or a name that gained a prefix, or a variable.
pub fn gives(field: Field, output: Field, route: &Route) -> bool {
    let is_name = matches!(route.0.last(), Some(Step::Key(key)) if key == "name" || key.ends_with("Name"));
    field.same_value(output)
        || field.raw().is_some_and(|text| {
            is_placeholder(text)
                || (is_name && !text.is_empty() && output.raw().is_some_and(|name| name.contains(text)))
        })
}

/// The field at `steps` below `start`. `output` is the same spot in the rendered object, where
/// list items may have been merged or reordered.
pub fn follow<'a>(start: Field<'a>, steps: &[Step], output: Field) -> Option<Field<'a>> {
    let Some((step, rest)) = steps.split_first() else { return Some(start) };
    let (next, output) = match step {
        Step::Key(key) => (Some(start.get(key)).filter(|field| field.is_written())?, output.get(key)),
        Step::Item { index, name } => {
            let wanted = output.items().nth(*index)?;
            let is_named = |item: &Field| item.get("name").raw() == name.as_deref();
            let in_place = start.items().nth(*index).filter(is_named);
            let equal = in_place.into_iter().chain(start.items()).find(|item| item.same_value(wanted));
            (equal.or(in_place).or_else(|| start.items().find(is_named).filter(|_| name.is_some()))?, wanted)
        }
    };
    follow(next, rest, output)
}

/// The fields of `patch` that write to `route`, in order.
pub fn set_by<'a>(patch: &'a Patch, route: &Route, rendered: &Object) -> Vec<Field<'a>> {
    let body = patch.body.root();
    let of_operation = |operation: Field<'a>| {
        let pointer = operation
            .get("path")
            .raw()
            .filter(|_| matches!(operation.get("op").raw(), Some("add" | "replace")))?;
        let segments: Vec<_> =
            pointer.split('/').skip(1).map(|segment| segment.replace("~1", "/").replace("~0", "~")).collect();
        let (head, rest) = route.0.split_at_checked(segments.len())?;
        let (value, output) = (operation.get("value"), follow(rendered.root(), head, rendered.root())?);
        let leads_here = head.iter().zip(&segments).all(|(step, segment)| match step {
            Step::Key(key) => key == segment,
            Step::Item { index, .. } => {
                index.to_string() == *segment || (segment == "-" && value.same_value(output))
            }
        });
        follow(value, rest, output).filter(|_| leads_here)
    };
    if patch.body.node().is_seq() {
        body.items().filter_map(of_operation).collect()
    } else {
        // A merge patch repeats the identity only to say what it applies to.
        let is_identity = matches!(
            route.to_string().as_str(),
            "kind" | "apiVersion" | "metadata.name" | "metadata.namespace"
        );
        follow(body, &route.0, rendered.root()).filter(|_| !is_identity).into_iter().collect()
    }
}

/// The kustomization's own `replicas`, `namespace`, labels and annotations.
pub fn set_by_transformer<'a>(
    kustomization: &'a Kustomization,
    route: &Route,
    names: &[String],
) -> Option<Field<'a>> {
    let keys: Vec<_> =
        route.0.iter().map(|step| if let Step::Key(key) = step { key.as_str() } else { "" }).collect();
    let field = match keys[..] {
        ["spec", "replicas"] => kustomization.replicas_of(names)?.get("count"),
        ["metadata", "namespace"] => kustomization.field("namespace")?,
        [.., "metadata", "annotations", key] => kustomization.field("commonAnnotations")?.get(key),
        [.., "metadata", "labels", key] | ["spec", "selector", "matchLabels", key] => {
            let reaches = |item: &Field| {
                let is_on = |flag| item.get(flag).bool() == Some(true);
                keys.len() == 3
                    || is_on("includeSelectors")
                    || (keys[1] != "selector" && is_on("includeTemplates"))
            };
            let pairs = kustomization.list("labels").filter(reaches).map(|item| item.get("pairs"));
            pairs
                .chain(kustomization.field("commonLabels"))
                .map(|labels| labels.get(key))
                .find(|label| label.is_set())?
        }
        _ => return None,
    };
    field.is_set().then_some(field)
}
