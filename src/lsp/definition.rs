//! Where a reference, a kustomization's entry, a deployer's path or a Flux variable leads.

use std::sync::LazyLock;

use regex::Regex;

use super::analysis::Analysis;
use super::cursor::{AppliedField, Cursor};
use crate::deploy::Graph;
use crate::discover::names::{is_kustomization, kustomization_in};
use crate::kube::config_data;
use crate::kube::gitops::{Purpose, references};
use crate::kube::links::{Link, Products};
use crate::kube::workload::Workload;
use crate::manifest::{Bundle, Field, Kind, Object, Place};
use crate::source::Location;
use crate::vfs::Files;

pub fn at(cursor: &Cursor, analysis: &Analysis, files: &Files) -> Vec<Location> {
    let ways: [&dyn Fn() -> Vec<Location>; 4] = [
        &|| of_variable(cursor, analysis),
        &|| of_entry(cursor, files).into_iter().collect(),
        &|| of_path(cursor, analysis, files),
        &|| cursor.applied_fields(analysis).iter().flat_map(of_reference).collect(),
    ];
    let mut found = ways.iter().map(|way| way()).find(|found| !found.is_empty()).unwrap_or_default();
    found.sort_by_key(|it| (it.source.path.clone(), it.span));
    found.dedup_by_key(|it| (it.source.path.clone(), it.span));
    found
}

fn of_variable(cursor: &Cursor, analysis: &Analysis) -> Vec<Location> {
    static VARIABLE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\$\{(\w+)[^}\n]*\}").expect("the pattern is valid"));
    let mut all = VARIABLE.captures_iter(cursor.source.text());
    let Some(found) = all.find(|it| it.get(0).is_some_and(|it| it.range().contains(&cursor.offset))) else {
        return Vec::new();
    };
    let name = &found[1];
    let in_bundle = |(graph, bundle): (&Graph, &Bundle)| {
        let deployer = bundle.deployed_by.as_ref()?;
        let sources = references(deployer).into_iter().filter(|it| it.purpose == Purpose::Variables);
        let sources = sources.flat_map(|it| named(graph, bundle, it.kind, it.name, it.namespace));
        // The deployer's own `substitute` wins, and after that the last source.
        let fields = sources.map(|source| config_data::entry(source, name));
        let last = fields
            .chain([deployer.at("spec.postBuild.substitute").get(name)])
            .filter(|it| it.is_set())
            .last()?;
        Some(last.place().location())
    };
    cursor.bundles(analysis).filter_map(in_bundle).collect()
}

fn of_entry(cursor: &Cursor, files: &Files) -> Option<Location> {
    let entry = cursor.written.as_ref().filter(|_| is_kustomization(&cursor.source.path))?.field().raw()?;
    // A generator's file may come after its key.
    let path = files.join(files.real(&cursor.source.path).parent()?, entry.rsplit('=').next()?);
    let file = kustomization_in(&path, files).unwrap_or(path);
    Some(Location::of_line(&files.is_file(&file).then(|| files.source(&file).ok())??, 1))
}

fn of_path(cursor: &Cursor, analysis: &Analysis, files: &Files) -> Vec<Location> {
    let key = cursor.written.as_ref().map(Place::field).and_then(Field::key_spelling);
    if !matches!(key, Some("path" | "chart")) {
        return Vec::new();
    }
    let first_file = |(graph, bundle): (&Graph, &Bundle)| {
        bundle.deployed_by.as_ref().filter(|deployer| cursor.shares_document_with(&deployer.written_at()))?;
        let anchor =
            graph.deployments.iter().find(|it| it.name == bundle.name).and_then(|it| it.anchor.as_ref());
        let source = anchor.and_then(|file| files.source(file).ok()).or(bundle.sources.first().cloned())?;
        Some(Location::of_line(&source, 1))
    };
    analysis.bundles().filter_map(first_file).collect()
}

fn of_reference(AppliedField { graph, bundle, field }: &AppliedField) -> Vec<Location> {
    let is_it = |name: Field| name.place().identity() == field.place().identity();
    let links = Link::all(bundle, &Vec::from_iter(Workload::of(field.object(), bundle)));
    let links = links.iter().filter(|it| is_it(it.name)).map(|it| (it.kind, it.target, it.namespace));
    let of_deployer = references(field.object()).into_iter().filter(|it| is_it(it.entry.get("name")));
    let targets = links.chain(of_deployer.map(|it| (it.kind, it.name, it.namespace)));
    let find = |(kind, name, namespace)| {
        let written: Vec<_> =
            named(graph, bundle, kind, name, namespace).into_iter().map(Object::written_at).collect();
        if !written.is_empty() {
            return written;
        }
        let products = Products::of(peers(graph, bundle).flat_map(Bundle::objects));
        products.matching(kind, name, namespace).map(|it| it.place.location()).collect()
    };
    targets.flat_map(find).collect()
}

/// The objects of this name in `bundle`, or else in the bundles that may go to its cluster.
fn named<'a>(
    graph: &'a Graph,
    bundle: &'a Bundle,
    kind: Kind,
    name: &str,
    namespace: Option<&str>,
) -> Vec<&'a Object> {
    let own: Vec<_> = bundle.named_in(kind, name, namespace).collect();
    if own.is_empty() {
        peers(graph, bundle).flat_map(|it| it.named_in(kind, name, namespace)).collect()
    } else {
        own
    }
}

fn peers<'a>(graph: &'a Graph, bundle: &'a Bundle) -> impl Iterator<Item = &'a Bundle> {
    graph.bundles.iter().filter(|it| it.may_meet(bundle))
}
