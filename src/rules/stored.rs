//! Shows the rules a bundle as the API server stores it, without the fields that it drops.

use std::collections::HashMap;

use super::Context;
use crate::finding::{Draft, Report};
use crate::kube::Version;
use crate::kube::features::{Dropped, Feature};
use crate::kube::validation::Subject;
use crate::manifest::{Bundle, Object, Place, Route};
use crate::schema;

pub struct Stored {
    pub bundle: Bundle,
    /// The old versions that lost a field too, by [`Object::key`].
    pub(super) old: HashMap<usize, Object>,
    /// The fields that a cluster would keep with their gate turned on.
    gated: Vec<(Place, Feature)>,
    version: Version,
}

impl Stored {
    /// `None` if the server stores everything as it is written, as it nearly always does.
    pub fn of(cx: &Context) -> Option<Self> {
        let version = cx.cluster.likely_version().nearest_known();
        let (mut objects, mut old, mut gated) = (HashMap::new(), HashMap::new(), Vec::new());
        let mut strip = |object: &Object, dropped: &[Dropped], into: &mut HashMap<_, _>| {
            let own: Vec<_> = dropped.iter().filter(|dropped| dropped.from == Subject::Itself).collect();
            if !own.is_empty() {
                gated.extend(own.iter().filter_map(|it| Some((it.field().place(), it.gate?))));
                into.insert(object.key(), object.without(own.iter().flat_map(|it| it.removals())));
            }
        };
        for surveyed in cx.surveyed() {
            strip(surveyed.object, &surveyed.dropped, &mut objects);
            let Some(before) = cx.old_version(surveyed.object).map(|old| old.object) else { continue };
            if !surveyed.dropped.is_empty() || !before.node().same_value(surveyed.object.node()) {
                let checked = schema::check_built_in(before, version);
                strip(before, &checked.map(|checked| checked.dropped).unwrap_or_default(), &mut old);
            }
        }
        (!objects.is_empty() || !old.is_empty()).then(|| {
            let bundle = cx.bundle.with_each(|object| objects.get(&object.key()).unwrap_or(object).clone());
            Self { bundle, old, gated, version }
        })
    }

    /// Runs a rule on the stored objects. A finding that the written ones don't give rests on a
    /// gate being off, which is the default but not a fact.
    pub fn check(
        &self,
        rule: fn(&Context, &mut Report),
        stored: &Context,
        written: &Context,
        report: &mut Report,
    ) {
        rule(stored, report);
        if report.drafts.is_empty() {
            return;
        }
        let mut with_open_gates = Report::default();
        rule(written, &mut with_open_gates);
        let anyway: foldhash::HashSet<_> = with_open_gates.drafts.iter().map(identity).collect();
        for draft in report.drafts.iter_mut().filter(|draft| !anyway.contains(&identity(draft))) {
            if let Some((place, gate)) = self.likeliest_cause(draft) {
                draft.also(place, format!("Kubernetes {} drops this field", self.version));
                draft.only_if(gate.condition_for_lacking(self.version));
            }
        }
    }

    /// The dropped field that lies nearest to what the finding points at.
    fn likeliest_cause(&self, draft: &Draft) -> Option<&(Place, Feature)> {
        let labels: Vec<_> = draft.labels.iter().filter_map(|(spot, _)| spot.place()).collect();
        let shared_steps =
            |one: Route, other: Route| one.0.iter().zip(&other.0).take_while(|(a, b)| a == b).count();
        self.gated.iter().max_by_key(|(dropped, _)| {
            let in_its_object = labels.iter().filter(|label| label.object().is_same(dropped.object()));
            in_its_object.map(|label| shared_steps(label.route(), dropped.route())).max()
        })
    }
}

fn identity(draft: &Draft) -> (String, Option<(usize, String)>) {
    let place = draft.labels.first().and_then(|(spot, _)| spot.place());
    (draft.message.clone(), place.map(|place| (place.object().key(), place.route().to_string())))
}
