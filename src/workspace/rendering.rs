//! The objects that would be applied, as YAML.

use std::path::PathBuf;
use std::sync::Arc;

use crate::deploy::{Graph, State};
use crate::finding::UncheckedCode;
use crate::manifest::{Bundle, BundleKind, Contents, Object, Standing, stand_in};
use crate::render::value::{Data, Dialect, Shape, Value, Writer};
use crate::secrets::{MASK, Secrets};
use crate::source::{Source, SourceKind};
use crate::yaml::Span;

#[derive(Default)]
pub struct Rendering {
    /// The name of each bundle, its deployer, and its documents.
    pub bundles: Vec<(String, Option<String>, String)>,
    /// What is missing from them, and why.
    pub gaps: Vec<String>,
}

impl Rendering {
    /// Adds those bundles of `graph` that are `wanted`. Values are masked unless it `shows_secrets`.
    pub(super) fn add(
        &mut self,
        graph: &Graph,
        wanted: impl Fn(&Bundle) -> bool,
        secrets: &Secrets,
        shows_secrets: bool,
    ) {
        let applied: Vec<_> =
            graph.bundles.iter().filter(|it| it.standing == Standing::Checked && wanted(it)).collect();
        let mut gaps = gaps(graph, &applied);
        gaps.iter_mut().for_each(|gap| secrets.mask([]).apply(gap));
        self.gaps.append(&mut gaps);
        for bundle in applied.into_iter().filter(|bundle| bundle.kind != BundleKind::Unrendered) {
            // Among loose files, a fragment is a patch that nothing uses.
            let whole =
                bundle.objects().iter().filter(|it| !it.is_fragment() || bundle.kind != BundleKind::Loose);
            let objects: Vec<_> =
                bundle.documents.as_ref().map_or_else(|| whole.collect(), |all| all.iter().collect());
            let texts = objects
                .into_iter()
                .map(|object| print(object, shows_secrets))
                .map(|text| if shows_secrets { text } else { masked(text, secrets) });
            let is_unrendered = |name: &str| {
                graph.deployments.iter().any(|it| it.name == name && !matches!(it.state, State::Rendered))
            };
            let text = texts.collect::<Vec<_>>().join("---\n");
            if !text.is_empty() || !is_unrendered(&bundle.name) {
                self.bundles.push((
                    bundle.name.clone(),
                    bundle.deployed_by.as_ref().map(Object::to_string),
                    text,
                ));
            }
        }
    }
}

fn gaps(graph: &Graph, applied: &[&Bundle]) -> Vec<String> {
    let of_deployments = graph.inside().filter_map(|deployment| {
        let bundle = applied.iter().find(|bundle| bundle.name == deployment.name);
        let is_wanted = bundle.is_some()
            || deployment.anchor.is_none()
            || graph.bundles.iter().all(|it| it.name != deployment.name);
        let is_whole = bundle.is_some_and(|it| it.kind == BundleKind::Kustomize);
        let is_partial = || {
            bundle
                .is_some_and(|it| it.kind == BundleKind::Helm && it.objects().iter().any(Object::is_fragment))
        };
        let reason = match &deployment.state {
            State::Rendered if is_partial() => {
                "some of its values are out of sight, and were left out".to_owned()
            }
            State::Rendered => return None,
            State::Waiting(need) => need.reason.clone(),
            State::Failed(failure) => {
                failure.location.iter().map(|at| format!("{at}: ")).chain([failure.message.clone()]).collect()
            }
        };
        (is_wanted && !is_whole).then(|| format!("{}: {reason}", deployment.name))
    });
    let of_flaws = graph.flaws.iter().map(|flaw| format!("{}: {}", flaw.location, flaw.message));
    let skipped =
        graph.skipped.iter().filter(|it| it.code.is_failure() || it.code == UncheckedCode::Template);
    of_deployments.chain(of_flaws).chain(skipped.map(|it| format!("{}: {}", it.file, it.reason))).collect()
}

/// With the namespace that whoever applies it gives it.
fn print(object: &Object, shows_secrets: bool) -> String {
    let (mut value, place) = (Value::of(object.root(), Dialect::Kubectl), object.root().place());
    let identity = object.identity();
    if let Some((metadata, namespace)) =
        value.get_or_create("metadata", Shape::Map, &place).zip(identity.real_namespace())
    {
        metadata.set("namespace", Value::string(namespace, place.clone()));
    }
    // The items of a typed list need name neither.
    for (key, text) in [("apiVersion", &identity.api_version), ("kind", &identity.kind)] {
        if value.get(key).is_none() && !text.is_empty() {
            value.set(key, Value::string(text, place.clone()));
        }
    }
    if !shows_secrets {
        hide_copies(&mut value);
    }
    let mut text = to_text(&value);
    stand_in::unmark(&mut text);
    text
}

fn hide_copies(value: &mut Value) {
    if value.as_scalar().is_some_and(|scalar| scalar.is_secret) {
        *value = Value::string(MASK, value.place.clone());
    }
    value.children_mut().for_each(hide_copies);
}

fn to_text(value: &Value) -> String {
    let mut writer = Writer::up_to(usize::MAX);
    writer.document(value);
    writer.text
}

/// Hides what an excerpt of `text` would hide, and keeps it valid YAML.
fn masked(text: String, secrets: &Secrets) -> String {
    let source = Source::new(PathBuf::new(), SourceKind::Rendered, text);
    let hidden: Vec<_> =
        (1..=source.line_count()).flat_map(|line| secrets.within(&source, source.line_span(line))).collect();
    if hidden.is_empty() {
        return source.text().to_owned();
    }
    let masked = Contents::read(source.clone()).documents.into_iter().map(|document| {
        let mut value = Value::of(document.root(), Dialect::Kubectl);
        hide(&mut value, &source, &hidden);
        to_text(&value)
    });
    masked.collect()
}

/// `hidden` is in order.
fn hide(value: &mut Value, source: &Arc<Source>, hidden: &[Span]) {
    let within = |span: Option<Span>| {
        let span = span.unwrap_or_default();
        let rest = &hidden[hidden.partition_point(|it| it.end <= span.start)..];
        &rest[..rest.partition_point(|it| it.start < span.end)]
    };
    for (entry, number) in value.entries_mut().into_iter().flatten().zip(1..) {
        if !within(entry.value.place.field().key_node().map(|key| key.span())).is_empty() {
            entry.key = format!("{MASK}{number}").into();
        }
    }
    let parts = within(value.place.field().node().map(|node| node.span()));
    if matches!(value.data, Data::Scalar(_)) && !parts.is_empty() {
        // Of a file that a string holds, the rest stays readable.
        let without = |text: String, part: &Span| {
            let part = part.of(source.text());
            text.contains(part).then(|| text.replace(part, MASK))
        };
        let text = parts.iter().try_fold(value.text().to_owned(), without).unwrap_or_else(|| MASK.to_owned());
        *value = Value::string(&text, value.place.clone());
    }
    value.children_mut().for_each(|child| hide(child, source, hidden));
}
