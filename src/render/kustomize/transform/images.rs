//! `images`.

use super::near_miss::misspelt;
use crate::manifest::{Field, Place};
use crate::render::effect::{EffectKind, Miss, NearMiss};
use crate::render::kustomize::accumulator::Accumulator;
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::field_path::follow;
use crate::render::kustomize::field_spec::FieldSpec;
use crate::render::kustomize::layer::Layer;
use crate::render::kustomize::pattern;
use crate::render::kustomize::resource::Resource;
use crate::render::kustomize::setting::{entry, given, text};
use crate::render::value::{Shape, Value};

pub struct Image<'a> {
    /// The entry's `name`.
    field: Field<'a>,
    /// The field that supplies the new tag, digest or name.
    setter: Place,
    pub name: String,
    pub new_name: String,
    new_tag: String,
    tag_suffix: String,
    digest: String,
}

/// A name, a tag and a digest.
pub fn split(image: &str) -> [&str; 3] {
    let path = image.find('/').unwrap_or_default();
    let (tagged, digest) = image[path..].split_once('@').unwrap_or((&image[path..], ""));
    let (name, tag) = tagged.split_once(':').unwrap_or((tagged, ""));
    [&image[..path + name.len()], tag, digest]
}

impl<'a> Image<'a> {
    pub fn of(item: Field<'a>) -> Self {
        // Argo CD writes one as `kustomize edit set image` takes it: `old=new:tag`.
        if let Some(written) = item.raw() {
            let (old, new) = written.split_once('=').map_or((None, written), |(old, new)| (Some(old), new));
            let [new_name, new_tag, digest] = split(new).map(str::to_owned);
            let name = old.map_or_else(|| new_name.clone(), str::to_owned);
            return Self {
                field: item,
                setter: item.place(),
                name,
                new_name,
                new_tag,
                tag_suffix: String::new(),
                digest,
            };
        }
        let [name, new_name, new_tag, tag_suffix, digest] =
            ["name", "newName", "newTag", "tagSuffix", "digest"].map(|key| text(item, key).into_owned());
        let setter =
            ["newTag", "digest", "tagSuffix", "newName"].into_iter().find_map(|key| given(item, key));
        Self {
            field: entry(item, "name"),
            setter: setter.unwrap_or(item).place(),
            name,
            new_name,
            new_tag,
            tag_suffix,
            digest,
        }
    }

    /// `siblings` are the names that the other items of its list give.
    pub fn apply(&self, layer: &mut Layer, specs: &[FieldSpec], siblings: &[&str]) -> Result {
        let mut is_matched = false;
        let mut update = |field: &mut Value| self.update(field).map(|has_changed| is_matched |= has_changed);
        for resource in layer.gathered.resources.iter_mut().filter(|it| has_images(it)) {
            let mut routes = Vec::new();
            in_containers(&resource.value, &mut Vec::new(), &mut |image, route| {
                routes.extend(
                    (image.as_scalar().is_none() || self.matches(image.text())).then(|| route.to_vec()),
                );
            })?;
            routes
                .iter()
                .try_for_each(|route| follow(&mut resource.value, route).map_or(Ok(()), &mut update))?;
            // A container's image is met again here, so a `tagSuffix` is added twice.
            for spec in specs {
                if spec.gvk.selects(resource.gvk()) {
                    spec.each(&mut resource.value, None, &mut update)?;
                }
            }
        }
        if is_matched && !self.new_name.is_empty() {
            layer.gathered.renamed_images.push((self.name.clone(), self.new_name.clone()));
        }
        layer.record(self.field, EffectKind::Image, is_matched, |gathered| self.miss(gathered, siblings));
        Ok(())
    }

    /// The name is a regular expression, and a tag with any other character matches nothing.
    fn matches(&self, image: &str) -> bool {
        const WORD: &str = "[a-zA-Z0-9_.{}-]*";
        if !pattern::is_plain(&self.name) {
            let regex = pattern::compile(
                &format!("^{}(:{WORD})?(@sha256:{WORD})?$", self.name).replace("{}", r"\{}"),
            );
            return regex.is_some_and(|regex| regex.is_match(image));
        }
        let is_word =
            |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.{}-".contains(&byte));
        let Some((name, rest)) = image.split_at_checked(self.name.len()) else { return false };
        let (tag, digest) = rest.split_once("@sha256:").unwrap_or((rest, ""));
        pattern::is_name(&self.name, name)
            && (tag.is_empty() || tag.strip_prefix(':').is_some_and(is_word))
            && is_word(digest)
    }

    fn update(&self, field: &mut Value) -> Result<bool> {
        if field.shape() != Shape::Scalar {
            return Err(Fault::wrong_shape(field, "where a root has `images`, an image", Shape::Scalar));
        }
        if !self.matches(field.text()) {
            return Ok(false);
        }
        let [name, tag, digest] = split(field.text());
        let (tag, digest) = match (&*self.new_tag, &*self.digest, &*self.tag_suffix) {
            ("", "", "") => (tag.to_owned(), digest),
            ("", "", suffix) => (format!("{tag}{suffix}"), ""),
            (tag, digest, _) => (tag.to_owned(), digest),
        };
        let marked =
            |mark: &str, text: &str| if text.is_empty() { String::new() } else { format!("{mark}{text}") };
        let name = if self.new_name.is_empty() { name } else { &self.new_name };
        field.assign(field.derived(
            &format!("{name}{}{}", marked(":", &tag), marked("@", digest)),
            None,
            self.setter.clone(),
        ));
        Ok(true)
    }

    fn miss(&self, gathered: &Accumulator, siblings: &[&str]) -> Miss {
        let mut images = Vec::new();
        for resource in gathered.resources.iter().filter(|it| has_images(it)) {
            let _ = in_containers(&resource.value, &mut Vec::new(), &mut |image, _| images.push(image));
        }
        let has_candidates = !images.is_empty();
        // An image that another entry names is no near miss of this one.
        images.retain(|image| !siblings.contains(&split(image.text())[0]));
        let (own, last) =
            (split(&self.name)[0], |name: &'_ str| name.rsplit('/').next().unwrap_or_default().to_owned());
        let renamed =
            gathered.renamed_images.iter().rfind(|(old, _)| old == own).map(|(_, new)| new.as_str());
        let meant = renamed.or_else(|| misspelt(own, images.iter().map(|image| split(image.text())[0])));
        let near = images
            .iter()
            .find(|it| Some(split(it.text())[0]) == meant || last(split(it.text())[0]) == last(own));
        let near_miss = near.map(|image| {
            let name = split(image.text())[0];
            let (label, help) = if name == self.name {
                (
                    "Kustomize passes over a tag with such characters".to_owned(),
                    "give the image a plain tag, or none".to_owned(),
                )
            } else {
                (format!("at this point the image's name is {name}"), format!("write {name}"))
            };
            NearMiss { part: self.field.place(), other: (image.place.clone(), label), help }
        });
        Miss {
            wanted: format!("image named {}", self.name),
            near_miss,
            selects_whole_kinds: false,
            has_candidates,
        }
    }
}

fn has_images(resource: &Resource) -> bool {
    resource.kind() != "CustomResourceDefinition"
}

/// Visits the `image` of each item of every list called `containers` or `initContainers`, with the way to it.
fn in_containers<'v>(
    value: &'v Value,
    route: &mut Vec<usize>,
    visit: &mut impl FnMut(&'v Value, &[usize]),
) -> Result {
    for (position, child) in value.children().enumerate().filter(|(_, child)| child.as_scalar().is_none()) {
        route.push(position);
        in_containers(child, route, visit)?;
        let lists_containers = value
            .entries()
            .get(position)
            .is_some_and(|it| matches!(&*it.key, "containers" | "initContainers"));
        for (index, container) in
            child.items().iter().enumerate().filter(|(_, it)| lists_containers && !it.is_null())
        {
            if container.shape() != Shape::Map {
                return Err(Fault::wrong_shape(container, "a container", Shape::Map));
            }
            if let Some(at) = container.entries().iter().position(|entry| &*entry.key == "image") {
                visit(&container.entries()[at].value, &[route, &[index, at][..]].concat());
            }
        }
        route.pop();
    }
    Ok(())
}
