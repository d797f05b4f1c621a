//! Shows the rules a bundle as the API server stores it, without the fields that it drops.

use foldhash::{HashMap, HashSet};

use super::Context;
use crate::finding::{Draft, Report};
use crate::kube::Version;
use crate::kube::features::{Dropped, Feature};
use crate::kube::validation::Subject;
use crate::manifest::{Bundle, Object, Place, Route};

pub struct Stored {
    pub(super) view: View,
    /// Further views: with the fields of the first cause put back, then those of the first two, and so on.
    /// With all of them back it would be the written bundle, which is not listed.
    pub(super) restored: Vec<View>,
    causes: Vec<Cause>,
    version: Version,
}

/// A bundle without some of its dropped fields.
pub(super) struct View {
    pub bundle: Bundle,
    /// The old versions that lost a field too, by [`Object::key`].
    pub old: HashMap<usize, Object>,
}

/// The fields that are dropped for one reason.
struct Cause {
    /// `None` for what is dropped whatever the gates.
    gate: Option<Feature>,
    first: Place,
    /// By [`Object::key`].
    by_object: HashMap<usize, Vec<Place>>,
}

/// Objects, each with what is dropped from it.
type Losses<'a> = Vec<(&'a Object, Vec<Dropped<'a>>)>;

/// `object` as it is written, less those of `dropped` that go from the object itself.
pub(super) fn without<'d, 'a: 'd>(
    object: &Object,
    dropped: impl IntoIterator<Item = &'d Dropped<'a>>,
) -> Object {
    let own = dropped.into_iter().filter(|dropped| dropped.from == Subject::Itself);
    object.as_written().without(own.flat_map(Dropped::removals))
}

impl Stored {
    /// `None` if the server stores everything as it is written, as it nearly always does.
    pub fn of(cx: &Context) -> Option<Self> {
        let (mut new, mut old) = (Losses::new(), Losses::new());
        for surveyed in cx.surveyed() {
            record(&mut new, surveyed.object, &surveyed.dropped);
            let Some(before) = cx.old_version(surveyed.object).map(|old| old.object) else { continue };
            if !surveyed.dropped.is_empty() || !before.node().same_value(surveyed.object.node()) {
                record(&mut old, before, &cx.check_built_in(before).map(|it| it.dropped).unwrap_or_default());
            }
        }
        let causes = Cause::all_of(new.iter().chain(&old).flat_map(|(_, dropped)| dropped));
        let mut views = (0..causes.len()).map(|restored| {
            let (new, old) = (stripped(&new, &causes[restored..]), stripped(&old, &causes[restored..]));
            View { bundle: cx.bundle.with_each(|it| new.get(&it.key()).unwrap_or(it).clone()), old }
        });
        let (view, restored) = (views.next()?, views.collect());
        Some(Self { view, restored, causes, version: cx.cluster.likely_version().nearest_known() })
    }

    /// Runs a rule on the stored objects. A finding that the written objects don't give depends on a feature
    /// gate being off, which is the default but not certain. To learn which gate, the rule runs again with
    /// one more turned on each time, until the finding goes.
    pub fn check(
        &self,
        rule: fn(&Context, &mut Report),
        stored: &Context,
        written: &Context,
        report: &mut Report,
    ) {
        rule(stored, report);
        // A rule that points at a dropped field has weighed the gate itself.
        let mut unexplained: Vec<_> = report
            .drafts
            .iter_mut()
            .filter(|draft| !self.causes.iter().any(|it| it.is_named_by(draft)))
            .collect();
        if unexplained.is_empty() {
            return;
        }
        let findings_in = |cx: &Context| {
            let mut report = Report::default();
            rule(cx, &mut report);
            report.drafts.iter().map(identity).collect::<HashSet<_>>()
        };
        let anyway = findings_in(written);
        unexplained.retain(|draft| !anyway.contains(&identity(draft)));
        for (position, cause) in self.causes.iter().enumerate() {
            if unexplained.is_empty() {
                break;
            }
            let remaining = stored.restored.get(position).map(findings_in).unwrap_or_default();
            for draft in unexplained.extract_if(.., |draft| !remaining.contains(&identity(draft))) {
                let Some(gate) = cause.gate else { continue };
                draft.also(cause.nearest_to(draft), format!("Kubernetes {} drops this field", self.version));
                draft.only_if(gate.condition_for_lacking(self.version));
            }
        }
    }
}

fn record<'a>(losses: &mut Losses<'a>, object: &'a Object, dropped: &[Dropped<'a>]) {
    let own: Vec<_> = dropped.iter().copied().filter(|dropped| dropped.from == Subject::Itself).collect();
    losses.extend((!own.is_empty()).then_some((object, own)));
}

/// The objects without what they lose to `causes`, by [`Object::key`].
fn stripped(losses: &Losses, causes: &[Cause]) -> HashMap<usize, Object> {
    let is_lost = |dropped: &&Dropped| causes.iter().any(|cause| cause.gate == dropped.gate);
    losses
        .iter()
        .map(|(object, dropped)| (object.key(), without(object, dropped.iter().filter(is_lost))))
        .collect()
}

impl Cause {
    fn all_of<'d, 'a: 'd>(all: impl Iterator<Item = &'d Dropped<'a>>) -> Vec<Self> {
        let mut causes: Vec<Self> = Vec::new();
        for dropped in all {
            let (gate, place) = (dropped.gate, dropped.field().place());
            let at = causes.iter().position(|cause| cause.gate == gate).unwrap_or_else(|| {
                causes.push(Self { gate, first: place.clone(), by_object: HashMap::default() });
                causes.len() - 1
            });
            causes[at].by_object.entry(place.object().key()).or_default().push(place);
        }
        causes
    }

    /// Each label of the finding, paired with each field that is dropped from the label's object.
    fn beside<'s>(&'s self, draft: &'s Draft) -> impl Iterator<Item = (&'s Place, &'s Place)> {
        draft.labels.iter().filter_map(|(spot, _)| spot.place()).flat_map(|label| {
            self.by_object.get(&label.object().key()).into_iter().flatten().map(move |field| (label, field))
        })
    }

    fn is_named_by(&self, draft: &Draft) -> bool {
        self.beside(draft).any(|(label, field)| label.route() == field.route())
    }

    fn nearest_to(&self, draft: &Draft) -> Place {
        let shared_steps =
            |one: Route, other: Route| one.0.iter().zip(&other.0).take_while(|(a, b)| a == b).count();
        let nearest =
            self.beside(draft).max_by_key(|(label, field)| shared_steps(label.route(), field.route()));
        nearest.map_or(&self.first, |(_, field)| field).clone()
    }
}

pub(super) fn identity(draft: &Draft) -> (Option<String>, String, Option<(usize, String)>) {
    let place = draft.labels.first().and_then(|(spot, _)| spot.place());
    (
        draft.rule.clone(),
        draft.message.clone(),
        place.map(|place| (place.object().key(), place.route().to_string())),
    )
}
