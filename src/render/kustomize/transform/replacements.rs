//! `replacements`.

use super::{embedded, near_miss};
use crate::manifest::{Field, Place};
use crate::render::effect::EffectKind;
use crate::render::kustomize::accumulator::Size;
use crate::render::kustomize::decode::{self, Strictness};
use crate::render::kustomize::documents;
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::field_path::{self, Matcher};
use crate::render::kustomize::field_spec::MAX_DEPTH;
use crate::render::kustomize::layer::Layer;
use crate::render::kustomize::resource::{Id, Resource, or_default};
use crate::render::kustomize::selector::{PARTS, Selector, parts_of};
use crate::render::kustomize::setting::{as_text, entry, flag, given, list, text};
use crate::render::kustomize::tables::settings::REPLACEMENT;
use crate::render::value::{Data, Shape, Value};

const DEFAULT_PATH: &str = "metadata.name";

/// An item of `replacements`: one, or the path of a file of them.
pub fn apply(layer: &mut Layer, item: Field) -> Result {
    let Some(path) = given(item, "path") else { return apply_one(layer, item) };
    if entry(item, "source").is_set() || list(item, "targets").next().is_some() {
        return Err(Fault::new(path, "a replacement has either a `path`, or a source and targets"));
    }
    let contents = layer.loader.contents(&as_text(path), path)?;
    let file =
        documents::first(&contents)?.ok_or_else(|| Fault::new(path, "this file holds no replacement"))?;
    // Many kustomizations may name one file.
    let mut layer = Layer { gathered: layer.gathered, is_shared: true, ..*layer };
    let is_list = file.node().is_some_and(|node| node.is_seq());
    file.items().chain((!is_list).then_some(file)).try_for_each(|replacement| {
        decode::check(replacement, "a replacement", &REPLACEMENT, Strictness::Lenient)?;
        apply_one(&mut layer, replacement)
    })
}

fn apply_one(layer: &mut Layer, replacement: Field) -> Result {
    let (source, literal) = (entry(replacement, "source"), entry(replacement, "sourceValue"));
    if source.is_set() == literal.is_set() || !entry(replacement, "targets").is_set() {
        return Err(Fault::new(
            replacement,
            "a replacement needs `targets`, and either `source` or `sourceValue`",
        ));
    }
    let value = if literal.is_set() {
        Value::scalar(&as_text(literal), None, literal.place())
    } else {
        // If the source can't be read, the targets keep their placeholders, so the objects are fragments.
        read_source(&layer.gathered.resources, source).or_else(|fault| {
            layer.gathered.note(Err(fault.clone()))?;
            layer.gathered.leave_unfinished();
            Err(fault)
        })?
    };
    list(replacement, "targets").try_for_each(|target| write_target(layer, target, &value))
}

/// The resource's identities. Here the current namespace is taken as written, with no default.
fn ids(resource: &Resource) -> impl Iterator<Item = Id<'_>> {
    resource.former_ids().chain([Id { namespace: resource.namespace(), ..resource.id() }])
}

fn read_source(resources: &[Resource], source: Field) -> Result<Value> {
    let wanted = PARTS.map(|key| text(source, key));
    let is_selected = |id: Id| {
        let own = parts_of(Id { namespace: or_default(id.namespace), ..id });
        wanted.iter().zip(own).all(|(wanted, own)| wanted.is_empty() || wanted == own)
    };
    let found: Vec<_> = resources.iter().filter(|resource| ids(resource).any(is_selected)).take(2).collect();
    let resource = match found[..] {
        [only] => only,
        [one, other] => {
            return Err(Fault::in_content(
                source,
                format!("a source must be one object, and this matches {one} and {other}"),
            ));
        }
        _ => {
            let miss = near_miss::of_selector(&Selector::of(source)?, resources);
            let (place, help) = miss
                .near_miss
                .map_or((source.place(), String::new()), |it| (it.part, format!("; {}", it.help)));
            return Err(Fault::absent(place, format!("this source matches no {}{help}", miss.wanted)));
        }
    };
    let (field, options) = (entry(source, "fieldPath"), entry(source, "options"));
    let path = given(source, "fieldPath").map_or(DEFAULT_PATH.into(), as_text);
    let fault = |why: &str| Fault::in_content(field, format!("{path} can't be read from {resource}: {why}"));
    let parts = field_path::split(&path);
    let mut value =
        resource.copy_out(field_path::find(&resource.value, &parts).map_err(|why| fault(&why))?, &parts);
    let (delimiter, index) = (text(options, "delimiter"), entry(options, "index").int().unwrap_or_default());
    if value.is_blank() {
        return Err(fault("it is empty"));
    }
    match &mut value.data {
        _ if delimiter.is_empty() => {}
        Data::Scalar(scalar) => {
            let part =
                usize::try_from(index).ok().and_then(|index| scalar.text.split(&*delimiter).nth(index));
            scalar.text = part.ok_or_else(|| fault(&format!("it has no part {index}")))?.into();
        }
        _ => return Err(fault("only a single value can be split")),
    }
    Ok(value)
}

fn write_target(layer: &mut Layer, target: Field, value: &Value) -> Result {
    let select = entry(target, "select");
    if !select.is_set() {
        return Err(Fault::new(target, "a replacement's target needs `select`"));
    }
    let (selector, rejects) =
        (Selector::of(select)?, list(target, "reject").map(Selector::of).collect::<Result<Vec<_>>>()?);
    let mut paths: Vec<_> = list(target, "fieldPaths").map(|path| (as_text(path), path.place())).collect();
    paths.extend(paths.is_empty().then(|| (DEFAULT_PATH.into(), target.place())));
    let mut is_matched = false;
    for resource in &mut layer.gathered.resources {
        if !selector.matches_pairs(resource)? || !ids(resource).any(|id| selector.matches_id(id)) {
            continue;
        }
        is_matched = true;
        let mut is_rejected = false;
        for reject in &rejects {
            is_rejected |= (reject.has_pairs() && reject.matches_pairs(resource)?)
                || (reject.has_id() && ids(resource).any(|id| reject.matches_id(id)));
        }
        for (path, place) in paths.iter().filter(|_| !is_rejected) {
            write(resource, (path, place), value, entry(target, "options"), &mut layer.gathered.size)?;
            resource.value.update_aliases();
        }
    }
    layer.record(select, EffectKind::Replacement, is_matched, |it| {
        near_miss::of_selector(&selector, &it.resources)
    });
    Ok(())
}

fn write(
    resource: &mut Resource,
    (path, place): (&str, &Place),
    new: &Value,
    options: Field,
    size: &mut Size,
) -> Result {
    let (parts, bytes) = (field_path::split(path), new.size());
    if parts.len() + new.depth() > MAX_DEPTH {
        return Err(Fault::over_limit(
            place,
            &format!("a replacement nests values more than {MAX_DEPTH} deep"),
        ));
    }
    size.grow(bytes, place)?;
    let creation = flag(options, "create").then_some((new.shape(), place));
    if let Some(bytes) = embedded::replace(&mut resource.value, &parts, new, creation) {
        return size.grow(bytes, place);
    }
    let (delimiter, index) = (text(options, "delimiter"), entry(options, "index").int().unwrap_or_default());
    let mut grown = Ok(());
    let mut visit = |field: &mut Value| {
        grown = size.grow(bytes, place);
        grown.as_ref().map_err(|_| String::new())?;
        // A field that the replacement creates is traced to the path, as that is where a misspelt key is
        // written.
        let is_created = field.place.field().node().map(|it| it.id())
            == place.field().node().map(|it| it.id())
            && field.place.object().is_same(place.object());
        set(field, new, &delimiter, index)?;
        if !is_created {
            field.place = new.place.clone();
        }
        Ok(())
    };
    let enters_text = |field: &Value, rest: &[String]| {
        (field.is_null() && !field.text().is_empty() && creation.is_some())
            || embedded::edited(field.text(), rest, new, creation).is_some()
    };
    let mut matcher =
        Matcher { creation, visit: &mut visit, enters_text: &enters_text, matches: 0, dead_end: None };
    let why = match matcher.walk(&mut resource.value, &parts) {
        Ok(()) if matcher.matches > 0 => return Ok(()),
        Ok(()) => matcher.dead_end.unwrap_or_else(|| "there is no such field".to_owned()),
        Err(why) => why,
    };
    grown?;
    let help = if creation.is_none() && why.contains("no ") && !why.contains("did you mean") {
        "; `options: {create: true}` adds a field"
    } else {
        ""
    };
    Err(Fault::in_content(place, format!("{path} can't be set in {resource}: {why}{help}")))
}

/// A scalar takes the new text, and keeps its type.
fn set(field: &mut Value, new: &Value, delimiter: &str, index: i64) -> field_path::Result<()> {
    match &mut field.data {
        Data::Scalar(scalar) if delimiter.is_empty() => scalar.text = new.text().into(),
        Data::Scalar(scalar) => {
            let mut parts: Vec<_> = scalar.text.split(delimiter).collect();
            match usize::try_from(index) {
                Ok(index) if index < parts.len() => parts[index] = new.text(),
                Ok(_) => parts.push(new.text()),
                Err(_) => parts.insert(0, new.text()),
            }
            scalar.text = parts.join(delimiter).into();
        }
        _ if delimiter.is_empty() => field.data = new.data.clone(),
        _ => return Err(format!("a delimiter needs {}", Shape::Scalar.noun())),
    }
    if let Data::Scalar(scalar) = &mut field.data {
        scalar.is_secret = new.holds_secret() || (scalar.is_secret && !delimiter.is_empty());
    }
    Ok(())
}
