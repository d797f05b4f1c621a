//! `vars`, which fill in `$(NAME)` once every name is final.

use foldhash::HashMap;

use super::accumulator::{Accumulator, Size};
use super::config::For;
use super::fault::{Fault, Result};
use super::field_path;
use super::resource::{Id, Resource, split_api_version};
use super::setting::{as_text, entry, given, text};
use crate::manifest::Field;
use crate::render::value::{Shape, Tag, Value};

/// The value of each var, by name. A var that reads a mapping or a list is never filled in.
type Values = HashMap<String, Value>;

/// Ties `var` to the object that it names now.
pub fn declare(gathered: &mut Accumulator, var: Field) -> Result {
    let target = entry(var, "objref");
    let [api_version, group, version, kind, name, namespace] =
        ["apiVersion", "group", "version", "kind", "name", "namespace"].map(|key| text(target, key));
    let (group, version) = match split_api_version(&api_version) {
        (_, "") => (&*group, &*version),
        ("", version) => (&*group, version),
        both => both,
    };
    let wanted = |own| Id {
        group,
        version,
        kind: &kind,
        name: &name,
        namespace: if namespace.is_empty() { own } else { &namespace },
    };
    let resources = &gathered.resources;
    let is_meant = |at: &usize| resources[*at].ids().any(|id| id == wanted(id.namespace));
    let found: Vec<_> = (0..resources.len()).filter(is_meant).collect();
    match found[..] {
        [] => {}
        [position] => gathered.resources[position].vars.push(text(var, "name").into()),
        _ => {
            return Err(Fault::in_content(
                target,
                format!("several objects have been {kind} {name}: add a `namespace`"),
            ));
        }
    }
    gathered.add_var(var.place())
}

pub fn fill_in(gathered: &mut Accumulator) -> Result {
    let mut values = Values::default();
    for var in gathered.vars.clone() {
        match read(var.field(), &gathered.resources) {
            Ok(value) => drop(values.insert(text(var.field(), "name").into_owned(), value)),
            Err(fault) => gathered.note(Err(fault))?,
        }
    }
    values.retain(|_, value| value.as_scalar().is_some());
    let Accumulator { resources, config, size, vars, .. } = gathered;
    for resource in resources.iter_mut().filter(|_| !vars.is_empty()) {
        let gvk = resource.gvk();
        for spec in Vec::from_iter(config.specs(For::Vars).iter().filter(|spec| spec.gvk.selects(gvk))) {
            spec.each(&mut resource.value, None, &mut |field| {
                if let Some(other) =
                    field.items().iter().find(|item| !item.as_scalar().is_some_and(|it| it.is_text()))
                {
                    return Err(Fault::in_content(
                        &other.place,
                        "where a root has `vars`, this must be text: quote it",
                    ));
                }
                match field.shape() {
                    Shape::Scalar => expand(field, &values, size),
                    _ => field.children_mut().try_for_each(|child| expand(child, &values, size)),
                }
            })?;
        }
    }
    Ok(())
}

fn read(var: Field, resources: &[Resource]) -> Result<Value> {
    let (name, target) = (text(var, "name"), entry(var, "objref"));
    let Some(resource) = resources.iter().find(|it| it.vars.iter().any(|own| **own == *name)) else {
        let (kind, wanted) = (text(target, "kind"), text(target, "name"));
        let near_miss = match resources.iter().find(|it| it.kind() == kind && it.has_gone_by(&wanted)) {
            Some(other) => format!("; {other} has `apiVersion: {}`", other.value.text_of("apiVersion")),
            None => crate::text::suggestion(
                &wanted,
                resources.iter().filter(|it| it.kind() == kind).map(Resource::name),
            ),
        };
        return Err(Fault::absent(target, format!("the var {name} finds no {kind} {wanted}{near_miss}")));
    };
    let field = given(entry(var, "fieldref"), "fieldPath");
    let path = field.map_or("metadata.name".into(), as_text);
    // Here an index may also be written as `ports[0]`.
    let with_index = |part: String| match part.strip_suffix(']').and_then(|it| it.rsplit_once('[')) {
        Some((key, index)) if index.parse::<usize>().is_ok() => vec![key.to_owned(), index.to_owned()],
        _ => vec![part],
    };
    let parts: Vec<_> = field_path::split(&path).into_iter().flat_map(with_index).collect();
    let fault =
        |why| Fault::in_content(field.unwrap_or(var), format!("{path} can't be read from {resource}: {why}"));
    let value = field_path::find(&resource.value, &parts).map_err(fault)?;
    match value.as_scalar().filter(|it| it.tag == Some(Tag::Int) && it.text.parse::<i64>().is_err()) {
        Some(_) => Err(fault("a var takes a whole number only in plain decimal".to_owned())),
        None => Ok(resource.copy_out(value, &parts)),
    }
}

/// A text that is nothing but one var takes that one's type. `$$` becomes `$`.
fn expand(field: &mut Value, values: &Values, size: &mut Size) -> Result {
    if !field.as_scalar().is_some_and(|scalar| scalar.is_text()) {
        return Ok(());
    }
    let whole = field.text().strip_prefix("$(").and_then(|rest| values.get(rest.strip_suffix(')')?));
    let typed = whole
        .and_then(Value::as_scalar)
        .and_then(|it| it.tag)
        .filter(|tag| matches!(tag, Tag::Int | Tag::Float | Tag::Bool));
    let (mut text, mut rest, mut is_secret) = (String::new(), field.text(), field.holds_secret());
    while let Some((before, after)) = rest.split_once('$') {
        let reference = after.strip_prefix('(').and_then(|it| it.split_once(')'));
        let value = reference.and_then(|(name, _)| values.get(name));
        size.grow(value.map_or(0, |value| value.text().len()), &field.place)?;
        is_secret |= value.is_some_and(Value::holds_secret);
        text.push_str(before);
        match (value, reference) {
            (Some(value), _) => text.push_str(value.text()),
            (_, Some((name, _))) => text.extend(["$(", name, ")"]),
            _ => text.push('$'),
        }
        rest = reference.map_or(after.strip_prefix('$').unwrap_or(after), |(_, rest)| rest);
    }
    *field = Value::scalar(&(text + rest), typed.or(Some(Tag::Text)), field.place.clone());
    if is_secret {
        field.mark_secret();
    }
    Ok(())
}
