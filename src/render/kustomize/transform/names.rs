//! `namePrefix`, `nameSuffix`, and the hash at the end of a generated name.

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::manifest::Field;
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::field_spec::FieldSpec;
use crate::render::kustomize::resource::{Id, Resource};
use crate::render::kustomize::setting::as_text;
use crate::render::value::{Shape, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Affix {
    Prefix,
    Suffix,
}

pub fn add_affix(resources: &mut [Resource], affix: Affix, setting: Field, specs: &[FieldSpec]) -> Result {
    let (text, place) = (as_text(setting), setting.place());
    let mut add = |field: &mut Value| {
        let name = match (field.shape(), affix) {
            (Shape::Scalar, Affix::Prefix) => format!("{text}{}", field.text()),
            (Shape::Scalar, Affix::Suffix) => format!("{}{text}", field.text()),
            _ => return Err(Fault::wrong_shape(field, "a name", Shape::Scalar)),
        };
        field.rewrite(&name);
        if text.contains(|c| !matches!(c, 'a'..='z' | '0'..='9' | '-' | '.')) {
            field.place = setting.place();
        }
        Ok(())
    };
    for resource in resources.iter_mut().filter(|it| !text.is_empty() && !keeps_its_name(it.original_id())) {
        for spec in specs {
            let Id { group, version, kind, .. } = resource.original_id();
            if !spec.gvk.selects([group, version, kind]) {
                continue;
            }
            if spec.path == "metadata/name" {
                let history = &mut resource.history;
                if affix == Affix::Prefix { &mut history.prefixes } else { &mut history.suffixes }
                    .push((*text).into());
                resource.remember_id();
            }
            if spec.gvk.selects(resource.gvk()) {
                spec.each(&mut resource.value, Some((Shape::Scalar, &place)), &mut add)?;
            }
        }
    }
    Ok(())
}

fn keeps_its_name(id: Id) -> bool {
    matches!(
        (id.group, id.kind),
        (_, "CustomResourceDefinition" | "Namespace") | ("apiregistration.k8s.io", "APIService")
    )
}

pub fn add_hashes(resources: &mut [Resource]) {
    for resource in resources.iter_mut().filter(|it| it.history.needs_hash) {
        let name = format!("{}-{}", resource.name(), hash(resource));
        resource.remember_id();
        resource.metadata_mut("name").into_iter().for_each(|field| field.rewrite(&name));
    }
}

/// Vowels, and digits that look like them, are replaced so that a hash spells no word.
const HASH_DIGITS: &[u8; 16] = b"gh2k456789mbcdtf";

/// Hashes the data, the kind and the type. Kustomize means to include the name, but always reads it as empty.
fn hash(resource: &Resource) -> String {
    let part = |key| match resource.value.get(key) {
        Some(value) if value.as_scalar().is_none() => value.to_json(),
        scalar => scalar.map_or("", Value::text).into(),
    };
    let mut content = json!({"kind": resource.kind(), "name": "", "data": part("data")});
    let further = if resource.kind() == "Secret" { "stringData" } else { "binaryData" };
    if resource.kind() == "Secret" {
        content["type"] = part("type");
    }
    if let more @ serde_json::Value::Object(_) = part(further) {
        content[further] = more;
    }
    content.sort_all_objects();
    let digest = Sha256::digest(as_go_writes(&content.to_string()));
    let digits = digest[..5].iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(HASH_DIGITS[usize::from(digit)])).collect()
}

/// Go's JSON escapes five more characters.
pub(super) fn as_go_writes(json: &str) -> String {
    let escape = |json: String, it: char| json.replace(it, &format!("\\u{:04x}", u32::from(it)));
    ['<', '>', '&', '\u{2028}', '\u{2029}'].into_iter().fold(json.to_owned(), escape)
}

/// `name` less its last part, if that looks like a generator's [`hash`].
pub fn without_hash(name: &str) -> Option<&str> {
    let (rest, hash) = name.rsplit_once('-')?;
    (hash.len() == 10 && hash.bytes().all(|byte| HASH_DIGITS.contains(&byte))).then_some(rest)
}
