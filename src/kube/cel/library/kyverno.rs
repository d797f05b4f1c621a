//! The functions that Kyverno adds (`extensions/cel/libs` of `github.com/kyverno/sdk`). Those that are
//! declared and not here give an unknown.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value as Json;

use super::Opaque;
use crate::kube::cel::budget::Budget;
use crate::kube::cel::partial::Partial;
use crate::kube::cel::value::Value::{Bool, Bytes, Map, Text};
use crate::kube::cel::value::{Key, Outcome, Stop, Value};
use crate::kube::workload::{self, image_grammar};
use crate::manifest::{Answer, same_text};

/// The objects of a cluster.
pub trait Resources {
    /// The namespace of a namespaced policy, which can read no other.
    fn own_namespace(&self) -> Option<&str>;

    /// `Json::Null` if there is no such object, and `None` if that is unknown.
    /// `resource` is a plural, such as `configmaps`.
    fn get(&self, api_version: &str, resource: &str, namespace: &str, name: &str) -> Option<Json>;

    /// An empty `namespace` means all.
    fn list(&self, api_version: &str, resource: &str, namespace: &str) -> Listing;

    /// Whether Secrets have been asked for.
    fn has_given_a_secret(&self) -> bool;
}

pub struct Listing {
    pub items: Vec<Json>,
    /// Whether the cluster has no others.
    pub is_complete: bool,
}

/// Describes the unbound variable `name`, for messages.
pub fn what_is(name: &str) -> String {
    match name {
        "http" => "an answer over HTTP".to_owned(),
        "image" => "an answer from a registry".to_owned(),
        "resource" => "an answer from the API server".to_owned(),
        _ => format!("the value of `{name}`"),
    }
}

/// `resource.Get` and `resource.List`.
pub fn look_up(
    function: &str,
    arguments: &[Value],
    cluster: Option<&dyn Resources>,
    budget: &mut Budget,
) -> Outcome {
    let (labels, names) = match arguments {
        [names @ .., Map(labels)] => (Some(labels), names),
        names => (None, names),
    };
    let texts = names.iter().map(|it| if let Text(text) = it { Some(&**text) } else { None });
    let mut texts = texts.collect::<Option<Vec<_>>>().ok_or_else(Stop::placeholder)?;
    let cluster =
        cluster.filter(|_| texts.len() >= 2).ok_or_else(|| Stop::Unknown(what_is("resource").into()))?;
    if let Some(namespace) = cluster.own_namespace() {
        texts.insert(2, namespace);
    }
    let wanted = labels.into_iter().flat_map(|it| it.iter()).map(|(key, value)| match value {
        Text(value) => Ok((key.spelt(), &**value)),
        _ => Err(Stop::placeholder()),
    });
    let wanted = wanted.collect::<Outcome<Vec<_>>>()?;
    let lacking = || Stop::Unknown(format!("all the cluster's {} (--facts may tell)", texts[1]).into());
    let found = match (function, &texts[..]) {
        ("Get" | "get", [version, resource, namespace, name]) => {
            Value::from_json(&cluster.get(version, resource, namespace, name).ok_or_else(lacking)?, 0)
        }
        ("List" | "list", [version, resource, namespace]) => {
            let items = picked(cluster.list(version, resource, namespace), &wanted).ok_or_else(lacking)?;
            Value::map([(Key::Text("items".into()), items)].into())
        }
        _ => return Err(lacking()),
    };
    budget.spend(found.measure().weight)?;
    Ok(found)
}

/// The items that have the `wanted` labels. `None` if the list is incomplete and none is known to match.
fn picked(Listing { items: all, mut is_complete }: Listing, wanted: &[(String, &str)]) -> Option<Value> {
    let mut items = Vec::new();
    for object in all {
        let has = |(key, value): &(String, &str)| match object["metadata"]["labels"][key].as_str() {
            _ if !object.is_object() => Answer::Unknown,
            own => own.map_or(Answer::No, |own| same_text(own, value)),
        };
        match Answer::all(wanted.iter().map(has)) {
            Answer::Yes => items.push(Value::from_json(&object, 0)),
            Answer::No => {}
            Answer::Unknown => is_complete = false,
        }
    }
    match is_complete {
        true => Some(Value::list(items)),
        false => (!items.is_empty()).then(|| Partial::List { items, are_first: false }.value()),
    }
}

/// A reference, as `go-containerregistry` reads it. A part is `None` where a placeholder hides it.
#[derive(Debug, PartialEq)]
pub struct Image {
    registry: String,
    repository: Option<String>,
    /// The tag and the digest, of which one is empty.
    version: Option<(String, String)>,
}

impl Image {
    fn parse(reference: &str) -> Option<Self> {
        let workload::Image { tag, digest, .. } = workload::Image::parse(reference);
        let name = reference.split('@').next()?;
        let name = tag.and_then(|tag| name.strip_suffix(tag)?.strip_suffix(':')).unwrap_or(name);
        let (registry, repository) = match name.split_once('/') {
            Some((host, rest)) if host.contains(['.', ':']) && host != "docker.io" => (host, rest),
            Some(("docker.io", rest)) => (DOCKER_HUB, rest),
            // Releases of the library differ on whether this is a host.
            Some(("localhost", _)) => return None,
            _ => (DOCKER_HUB, name),
        };
        let library = if registry == DOCKER_HUB && !repository.contains('/') { "library/" } else { "" };
        let version = digest.map_or((tag.unwrap_or("latest"), ""), |digest| ("", digest));
        image_grammar::fault(reference).is_none().then(|| Self {
            registry: registry.to_owned(),
            repository: Some(format!("{library}{repository}")),
            version: Some((version.0.to_owned(), version.1.to_owned())),
        })
    }

    fn read(&self, name: &str) -> Outcome<Option<Value>> {
        let version = || self.version.as_ref().ok_or_else(Stop::placeholder);
        Ok(Some(match name {
            "registry" => Value::text(self.registry.as_str()),
            "repository" => Value::text(self.repository.as_deref().ok_or_else(Stop::placeholder)?),
            "tag" => Value::text(version()?.0.as_str()),
            "digest" => Value::text(version()?.1.as_str()),
            "identifier" => Value::text(version().map(|(tag, digest)| format!("{tag}{digest}"))?),
            "containsDigest" => Bool(!version()?.1.is_empty()),
            _ => return Ok(None),
        }))
    }
}

const DOCKER_HUB: &str = "index.docker.io";

/// An image of which only the start is known. That settles its registry once it holds a slash.
pub fn image_starting_with(start: &str) -> Outcome {
    let (folder, last) = start.rsplit_once('/').ok_or_else(Stop::placeholder)?;
    let whole_name = last.split_once([':', '@']).map(|(name, _)| name);
    let image =
        Image::parse(&format!("{folder}/{}", whole_name.unwrap_or("any"))).ok_or_else(Stop::placeholder)?;
    let repository = image.repository.filter(|_| whole_name.is_some());
    Ok(Opaque::Image(Image { registry: image.registry, repository, version: None }).value())
}

pub(super) fn call(name: &str, arguments: &[Value], _: &mut Budget) -> Outcome<Option<Value>> {
    Ok(match (name, arguments, arguments.first().and_then(Opaque::of)) {
        ("image" | "parseImageReference", [Text(text)], _) => {
            Image::parse(text).map(|it| Opaque::Image(it).value())
        }
        ("isImage", [Text(text)], _) => Image::parse(text).map(|_| Bool(true)),
        (_, [_], Some(Opaque::Image(image))) => image.read(name)?,
        ("base64.encode", [Bytes(bytes)], _) => Some(Value::text(BASE64_STANDARD.encode(bytes))),
        ("base64.decode", [Text(text)], _) => BASE64_STANDARD.decode(&**text).ok().map(|it| Bytes(it.into())),
        _ => None,
    })
}
