//! Each object of a bundle against its schema, worked out once for the rules that share it.

use std::sync::LazyLock;

use foldhash::HashSet;
use rayon::prelude::*;

use crate::finding::{Condition, Draft, Report};
use crate::kube::catalogue;
use crate::kube::features::Dropped;
use crate::manifest::{BundleKind, Object};
use crate::rules::{Context, refusal};
use crate::schema::{self, Checked, Fault, Problem, table};

const OBJECTS_PER_TASK: usize = 64;

pub struct Surveyed<'a> {
    pub object: &'a Object,
    /// `None` if no schema is known.
    pub problems: Option<Vec<Problem<'a>>>,
    /// With no schema, the problems of its metadata. `None` too if it may not be meant for a cluster.
    pub of_metadata: Option<Vec<Problem<'a>>>,
    pub dropped: Vec<Dropped<'a>>,
    /// The conditions under which this is the schema that the cluster uses.
    doubts: Vec<Condition>,
}

pub fn survey<'a>(cx: &Context<'a>) -> Vec<Surveyed<'a>> {
    let version = cx.cluster.likely_version().nearest_known();
    let manifest_files = LazyLock::new(|| files_with_built_in_objects(cx));
    // A loose file with an apiVersion and a kind may be for another tool, whose `metadata` differs.
    let goes_to_a_server = |object: &Object| {
        !object.is_fragment()
            && object.group().contains('.')
            && (matches!(cx.bundle.kind, BundleKind::Kustomize | BundleKind::Helm | BundleKind::Generated)
                || !catalogue::kinds_of(object.group()).is_empty()
                || cx.cluster.has_crd_for(object)
                || manifest_files.contains(&object.file_key()))
    };
    // The server decodes a field before it drops it.
    let check = |object: &'a Object| match cx.check_built_in(object.as_written()) {
        Some(Checked { problems, dropped }) => {
            Surveyed { object, problems: Some(problems), of_metadata: None, dropped, doubts: Vec::new() }
        }
        None => {
            let definition = cx.cluster.definition_of(object);
            let problems = match &definition {
                Some(known) => known.value.check(object, version),
                None if cx.cluster.has_crd_for(object) => None,
                None => schema::check_by_catalogue(object, version),
            };
            let of_metadata = (problems.is_none() && goes_to_a_server(object))
                .then(|| schema::check_metadata(object, version));
            let doubts = definition.map(|known| known.doubts).unwrap_or_default();
            Surveyed { object, problems, of_metadata, dropped: Vec::new(), doubts }
        }
    };
    cx.bundle.objects().par_iter().with_min_len(OBJECTS_PER_TASK).map(check).collect()
}

fn files_with_built_in_objects(cx: &Context) -> HashSet<usize> {
    let is_built_in = |object: &&Object| table::kind(&object.identity().api_version, object.kind()).is_some();
    cx.bundle.objects().iter().filter(is_built_in).map(Object::file_key).collect()
}

/// The condition of a finding that only the catalogue's schema supports.
pub fn as_published(kind: &str) -> Condition {
    format!("the cluster's {kind} is like the published one in this (its CRD in --facts would settle it)")
}

/// Calls `describe` for each problem, and adds the CRD's line and the schema's conditions to the finding that
/// it returns.
pub fn report_each(
    cx: &Context,
    report: &mut Report,
    describe: impl for<'r> Fn(&Problem, &'r mut Report) -> Option<&'r mut Draft>,
) {
    for surveyed in cx.surveyed() {
        for problem in surveyed.problems.iter().chain(&surveyed.of_metadata).flatten() {
            if let Some(draft) = describe(problem, report) {
                let label = if matches!(problem.fault, Fault::Unknown { .. }) {
                    "the CRD lists the fields here"
                } else {
                    "the CRD demands it here"
                };
                draft
                    .also_each(problem.declared.clone().map(|place| (place, label.to_owned())))
                    .only_if(&surveyed.doubts);
                if problem.is_a_guess {
                    draft.only_if(Some(as_published(surveyed.object.kind())));
                }
                if problem.is_of_validation {
                    draft.only_if(refusal::conditions(cx, problem.field, problem.subject));
                }
            }
        }
    }
}

/// The last steps of the way to the field, which is enough to recognise it by.
pub fn name_of(problem: &Problem) -> String {
    const STEPS: usize = 3;
    let mut route = problem.field.place().route();
    route.0.drain(..route.0.len().saturating_sub(STEPS));
    route.0.retain({
        let mut has_begun = false;
        move |step| {
            has_begun |= matches!(step, crate::manifest::Step::Key(_));
            has_begun
        }
    });
    if route.0.is_empty() { "the object".to_owned() } else { route.to_string() }
}
