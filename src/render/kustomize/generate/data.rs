//! `configMapGenerator` and `secretGenerator`. No message quotes a literal or a line of a file.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::discover::objects::is_encrypted;
use crate::manifest::{Field, Place};
use crate::render::kustomize::accumulator::Size;
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::loader::{Loader, locked};
use crate::render::kustomize::resource::Resource;
use crate::render::kustomize::setting::{as_text, entry, flag, given, list, text};
use crate::render::value::{Data, Shape, Style, Tag, Value};

/// Go's scanner stops at a line this long, and Kustomize ignores the rest of the file.
const LONGEST_LINE: usize = 64 << 10;
const BASE64_LINE: usize = 70;

type Pairs = BTreeMap<String, (Vec<u8>, Place)>;

/// `common` is the kustomization's `generatorOptions`. It is `None` for a plugin's config.
pub fn make(
    kind: &str,
    generator: Field,
    common: Option<Field>,
    loader: Loader,
    size: &mut Size,
) -> Result<Resource> {
    let named = |key| given(generator, key).or_else(|| given(entry(generator, "metadata"), key));
    let name = named("name").ok_or_else(|| Fault::new(generator, "a generator needs a `name`"))?;
    let mut resource = object(kind, name, named("namespace"));
    let (object, place) = (&mut resource.value, name.place());
    if kind == "Secret" {
        let written = given(generator, "type");
        object.set(
            "type",
            Value::string(&written.map_or("Opaque".into(), as_text), written.unwrap_or(name).place()),
        );
        object.set("data", Value::empty(Shape::Map, place.clone()));
    }
    for (key, (bytes, source)) in pairs(kind, generator, common.is_some(), loader, size)? {
        let (field, text) = match String::from_utf8(bytes) {
            Ok(text) if kind == "Secret" => ("data", encode(text.as_bytes())),
            Ok(text) => ("data", text),
            Err(error) => (if kind == "Secret" { "data" } else { "binaryData" }, encode(error.as_bytes())),
        };
        let mut value = Value::string(&text, source);
        if let Data::Scalar(scalar) = &mut value.data {
            scalar.style = Style::quoted_if(text.contains('\n'));
        }
        object
            .get_or_create(field, Shape::Map, &place)
            .into_iter()
            .zip([value])
            .for_each(|(map, value)| map.add((*key).into(), value));
    }
    let options = || common.into_iter().chain([entry(generator, "options")]);
    if let Some(options) = options().find(|options| flag(*options, "immutable")) {
        object.set("immutable", Value::scalar("true", Some(Tag::Bool), entry(options, "immutable").place()));
    }
    for key in ["labels", "annotations"] {
        let pairs = options().flat_map(|options| entry(options, key).entries());
        resource.edit_pairs(key, |all| {
            all.extend(pairs.map(|(key, it)| (key.into(), Value::string(&as_text(it), it.place()))))
        });
    }
    resource.history.is_generated = true;
    resource.history.needs_hash = !options().any(|options| flag(options, "disableNameSuffixHash"));
    Ok(resource)
}

/// The plugin `IAMPolicyGenerator`, which makes a ServiceAccount for Google's workload identity.
pub fn make_account(config: Field) -> Result<Resource> {
    let (own, google) = (entry(config, "kubernetesService"), entry(config, "serviceAccount"));
    if text(config, "cloud") != "gke" {
        return Err(Fault::new(entry(config, "cloud"), "`cloud` must be gke"));
    }
    let mut account = object("ServiceAccount", entry(own, "name"), given(own, "namespace"));
    let address = format!("{}@{}.iam.gserviceaccount.com", text(google, "name"), text(google, "projectId"));
    let annotation = ("iam.gke.io/gcp-service-account".into(), Value::string(&address, google.place()));
    account.edit_pairs("annotations", |all| all.push(annotation));
    Ok(account)
}

fn object(kind: &str, name: Field, namespace: Option<Field>) -> Resource {
    let mut resource = Resource::new(Value::empty(Shape::Map, name.place()));
    resource.value.set("apiVersion", Value::string("v1", name.place()));
    resource.value.set("kind", Value::string(kind, name.place()));
    for (key, field) in [("name", Some(name)), ("namespace", namespace)] {
        resource.set_metadata(key, field.map(|field| Value::string(&as_text(field), field.place())));
    }
    resource
}

/// The generator's keys and values. `knows_env` allows `env` for a single item of `envs`, which plugins'
/// configs don't.
fn pairs(kind: &str, generator: Field, knows_env: bool, loader: Loader, size: &mut Size) -> Result<Pairs> {
    let mut all = Pairs::new();
    let mut add = |key: &str, bytes: Vec<u8>, source: Place, shown: &str| {
        size.grow(bytes.len(), source.field())?;
        match all.insert(key.to_owned(), (bytes, source.clone())) {
            Some(_) => Err(Fault::new(source, format!("this generator gets {shown} twice"))),
            None => Ok(()),
        }
    };
    for file in list(generator, "envs").chain(given(generator, "env").filter(|_| knows_env)) {
        let bytes = loader.bytes(&as_text(file), file)?;
        if is_encrypted(&bytes) {
            return Err(Fault::of(
                file,
                locked(&loader.show(&loader.resolve(&as_text(file), file).unwrap_or_default())),
            ));
        }
        let text =
            String::from_utf8(bytes).map_err(|_| Fault::new(file, "an env file must be saved as UTF-8"))?;
        let lines = text
            .strip_prefix('\u{feff}')
            .unwrap_or(&text)
            .split('\n')
            .map(|line| line.strip_suffix('\r').unwrap_or(line))
            .take_while(|line| line.len() < LONGEST_LINE);
        for (line, number) in lines.map(str::trim_start).zip(1..).filter(|(line, _)| !line.starts_with('#')) {
            let (key, value) = line.split_once('=').unwrap_or((line, ""));
            if !key.is_empty() {
                add(key, value.into(), file.place(), &format!("the key on line {number} of this file"))?;
            }
        }
    }
    for literal in list(generator, "literals") {
        let text = as_text(literal);
        let pair = text.split_once('=').filter(|(key, _)| !key.is_empty());
        let (key, value) =
            pair.ok_or_else(|| Fault::new(literal, "a literal must have the form key=value"))?;
        let unquoted =
            ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
        add(key, unquoted.unwrap_or(value).into(), literal.place(), "this literal's key")?;
    }
    for file in list(generator, "files") {
        let text = as_text(file);
        let (key, path) = text
            .split_once('=')
            .unwrap_or((text.trim_end_matches('/').rsplit('/').next().unwrap_or_default(), &text));
        if key.is_empty() || path.is_empty() || path.contains('=') {
            return Err(Fault::new(file, "an item of `files` must be a path, or key=path"));
        }
        let bytes = loader.bytes(path, file)?;
        let source = (kind != "Secret").then(|| loader.own_source(path, file)).flatten();
        let place = source.map_or_else(|| file.place(), |source| file.place().naming(source));
        add(key, bytes, place, &format!("the key {key}"))?;
    }
    Ok(all)
}

/// Base 64, broken into lines as Kustomize does it.
fn encode(bytes: &[u8]) -> String {
    let text = STANDARD.encode(bytes);
    if text.len() < BASE64_LINE {
        return text;
    }
    text.as_bytes()
        .chunks(BASE64_LINE)
        .flat_map(|line| line.iter().map(|byte| char::from(*byte)).chain(['\n']))
        .collect()
}
