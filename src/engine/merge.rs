//! From drafts to findings: places become spans, and repeats of one line become one finding.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;

use super::RuleResult;
use crate::finding::{Draft, Finding, Label, Occurrence, Severity, Spot, fingerprint_all};
use crate::manifest::{BundleKind, Home, Object, Place, stand_in};
use crate::source::Location;

/// A finding with one occurrence.
pub struct RawFinding {
    pub finding: Finding,
    pub object: Option<Object>,
    /// For a finding inside a string, such as embedded YAML: the field that holds the string.
    pub holder: Option<Location>,
    /// Whether a label is on a mapping or a list, as one about something absent must be.
    pub points_at_a_collection: bool,
    /// The routes of [`Draft::explains`].
    pub explains: Vec<String>,
    /// Tells apart the clusters that have no name, as the config doesn't describe them.
    cluster_key: usize,
}

impl RawFinding {
    pub(super) fn all_of(result: RuleResult) -> impl Iterator<Item = Self> {
        let compares_versions = result.report.as_ref().is_some_and(|report| report.compares_versions);
        let varies = |(spot, _): &(Spot, String)| spot.place().is_some_and(Place::varies_with_the_cluster);
        let drafts = result.report.into_iter().flat_map(|report| report.drafts);
        let drafts = drafts.filter(move |draft| !(compares_versions && draft.labels.iter().any(varies)));
        let is_about_a_change = crate::rules::named("changes").any(|rule| rule.id == result.rule.rule.id);
        drafts.filter_map(move |mut draft: Draft| {
            // Rules about changes are exempt: blanking a value that the old version had is a real change.
            if !is_about_a_change {
                draft.excuse_unset_value();
            }
            let may_get_more = result
                .scope
                .is_some_and(|(bundle, cluster)| cluster.coverage.environments.contains(&bundle.name));
            draft.only_if(may_get_more.then_some(
                "no further values file goes with this one (`charts` in the config would settle it)",
            ));
            let rule = draft.rule.take().unwrap_or_else(|| result.rule.rule.id.to_owned());
            let severity = result.rule.setting(&rule)?.unwrap_or(draft.severity);
            let place = draft.labels.first()?.0.place();
            // A note in someone else's chart or base breaks nothing, and the user can't fix it.
            if severity == Severity::Note && place.is_some_and(Place::is_foreign) {
                return None;
            }
            let object = place.map(|place| place.object().identity().shown());
            let mut fields = draft.labels.iter().filter_map(|(spot, _)| Some(spot.place()?.field()));
            let points_at_a_collection =
                fields.any(|field| field.node().is_none_or(|node| node.is_map() || node.is_seq()));
            let subject = place.map(|place| place.object().clone());
            // With no object, the message is what tells two findings of one file apart.
            let in_place_of_route =
                || if draft.bundle.is_some() { String::new() } else { draft.message.clone() };
            let (mut field, mut lasting_field) = match place.map(|place| (place.route(), place.object())) {
                Some((route, object)) => (route.to_string(), route.lasting(object.node())),
                None => (in_place_of_route(), draft.cause.take().unwrap_or_else(in_place_of_route)),
            };
            let labels = draft.labels.iter_mut().map(|(_, message)| message);
            let texts =
                [&mut draft.message, &mut field, &mut lasting_field].into_iter().chain(&mut draft.help);
            texts.chain(&mut draft.conditions).chain(labels).for_each(stand_in::unmark);
            // If the line at fault is in someone else's chart, lead with a label that the user can edit.
            let is_foreign = |(spot, _): &(Spot, String)| spot.place().is_some_and(Place::is_foreign);
            let own = draft.labels.iter().position(|it| !is_foreign(it) && it.0.place().is_some());
            let first = own.filter(|_| is_foreign(&draft.labels[0])).unwrap_or(0);
            draft.labels.swap(0, first);
            let holder = match &draft.labels[0].0 {
                Spot::Inside(place, _) => Some(place.location()),
                _ => None,
            };
            let mut labels = draft.labels.into_iter().map(|(spot, message)| label(&spot, message));
            let primary = labels.next()?;
            let file = &primary.location.source;
            let (bundle, home) = match result.scope {
                Some((bundle, _)) => {
                    (bundle.name.clone(), bundle.home.clone().unwrap_or_else(|| Home::beside(file)))
                }
                None => draft
                    .bundle
                    .unwrap_or_else(|| (file.name(), Home { path: Some(file.path.clone()), label: None })),
            };
            let occurrence = Occurrence {
                bundle,
                home,
                rendered: result.scope.is_some_and(|(bundle, _)| bundle.kind != BundleKind::Loose),
                cluster: result.scope.and_then(|(_, cluster)| cluster.name()).map(str::to_owned),
                object: object.clone(),
                field,
                lasting_field,
                masked_field: None,
                masked_lasting_field: None,
                whole_field: draft
                    .whole
                    .map(|it| stand_in::shown(&it.route().lasting(it.object().node())).into_owned()),
                remedy: draft.remedy,
                severity,
            };
            let finding = Finding {
                rule,
                severity,
                message: draft.message,
                primary,
                related: labels.collect(),
                condition: (!draft.conditions.is_empty()).then(|| draft.conditions.join(", and ")),
                help: draft.help,
                fix: None,
                object,
                occurrences: vec![occurrence],
                common_cause: draft.common_cause.map(|place| place.location()),
                fingerprint: String::new(),
            };
            let cluster_key = result.scope.map_or(0, |(_, cluster)| std::ptr::from_ref(cluster).addr());
            let routes = draft.explains.iter().map(|place| place.route().to_string());
            let explains = routes.map(|route| stand_in::shown(&route).into_owned()).collect();
            Some(Self { finding, object: subject, holder, points_at_a_collection, explains, cluster_key })
        })
    }
}

fn label(spot: &Spot, message: String) -> Label {
    let location = spot.location();
    let text = |location: &Location| location.span.of(location.source.text()).to_owned();
    let rendered = spot.place().and_then(|place| place.rendered_location());
    Label { rendered: rendered.filter(|rendered| text(rendered) != text(&location)), location, message }
}

/// Sorted by file and line, whatever order the threads finished in.
pub fn findings(raw_findings: Vec<RawFinding>) -> Vec<Finding> {
    let mut by_line: BTreeMap<_, Vec<Finding>> = BTreeMap::new();
    let mut repeats = HashMap::default();
    for RawFinding { finding, cluster_key, .. } in raw_findings {
        let location = &finding.primary.location;
        let line = (location.source.name(), location.span, finding.rule.clone());
        // Two objects of one bundle may share a line, through an anchor or a template's loop.
        let occurrence = &finding.occurrences[0];
        let repeat = repeats.entry((line.clone(), occurrence.bundle.clone(), cluster_key)).or_insert(0);
        *repeat += 1;
        by_line.entry((line, *repeat)).or_default().push(finding);
    }
    let mut findings: Vec<_> = by_line.into_values().filter_map(merge).collect();
    fingerprint_all(&mut findings);
    findings
}

fn merge(mut repeats: Vec<Finding>) -> Option<Finding> {
    if repeats.len() == 1 {
        return repeats.pop();
    }
    let key =
        |finding: &Finding| (finding.occurrences[0].bundle.clone(), finding.occurrences[0].cluster.clone());
    repeats.sort_by_cached_key(|finding| (key(finding), Reverse(finding.severity)));
    // A bundle that goes to several clusters with no name has one occurrence, the worst.
    repeats.dedup_by_key(|finding| key(finding));
    let occurrences = repeats.iter().flat_map(|finding| finding.occurrences.clone()).collect();
    let worst = repeats.into_iter().min_by_key(|finding| Reverse(finding.severity))?;
    Some(Finding { occurrences, ..worst })
}
