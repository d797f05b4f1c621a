//! The finding for a reference to an object that nothing provides.

use crate::cluster::Sign;
use crate::finding::{Draft, Remedy, Report, Severity};
use crate::kube::links::{Link, Reach, Target};
use crate::kube::near_miss::{Candidate, NameMiss};
use crate::manifest::{Object, has_variable, stand_in};
use crate::rules::Context;

/// The label and the help for a matching object in a file that nothing deploys.
pub const UNLISTED: (&str, &str) = (
    "this would provide it, but nothing deploys this file",
    "list that file in a kustomization that is deployed",
);

/// A link that nothing provides, with any signs that this is a mistake.
pub struct Dangling<'a> {
    pub deleted: Option<&'a Object>,
    pub signs: Vec<Sign>,
}

impl<'a> Dangling<'a> {
    /// `None` if something may provide it. There may be no sign of a mistake.
    pub fn of(cx: &Context<'a>, link: &Link) -> Option<Self> {
        if has_variable(link.target) || link.referrer().is_fragment() {
            return None;
        }
        if cx.cluster.may_provide(link) {
            return cx
                .cluster
                .is_provided_by_a_word_alone(link)
                .then(|| Self::near_an_unused_object(cx, link))?;
        }
        let deleted = cx.removed_provider(link);
        (deleted.is_some() || !cx.cluster.has_live(link))
            .then(|| Self { deleted, signs: cx.cluster.signs_of_a_mistake(link) })
    }

    /// For a link that some object may provide, going only by a word that their names share. It dangles after
    /// all if the bundle has an unused object with nearly that name.
    fn near_an_unused_object(cx: &Context, link: &Link) -> Option<Self> {
        let mut signs = cx.cluster.signs_of_a_mistake(link);
        signs.retain(|sign| {
            matches!(sign, Sign::Near(it, NameMiss::Misspelt | NameMiss::Resembles)
                if !it.is_used && cx.bundle.definitions_of(it.object()).next().is_some())
        });
        (!signs.is_empty() && !cx.cluster.has_live(link)).then_some(Self { deleted: None, signs })
    }

    pub fn is_a_mistake(&self) -> bool {
        self.deleted.is_some() || !self.signs.is_empty()
    }

    pub fn near(&self) -> Option<(&Candidate, NameMiss)> {
        self.signs.iter().find_map(|sign| match sign {
            Sign::Near(candidate, miss) => Some((candidate, *miss)),
            _ => None,
        })
    }

    pub fn add_finding<'r>(
        &self,
        cx: &Context,
        link: &Link,
        message: String,
        report: &'r mut Report,
    ) -> &'r mut Draft {
        let (kind, name) = (link.kind.name, link.target);
        let place = match link.namespace.filter(|it| Some(*it) != link.referrer().namespace()) {
            Some(namespace) => format!("in {namespace}"),
            None => "here".to_owned(),
        };
        let draft = report.breaks(message).at(link.name, format!("no {kind} has this name {place}"));
        if let Some(old) = self.deleted {
            return draft
                .also(old.at("metadata.name"), "this change deletes it")
                .only_if(["the deploy prunes it, or the cluster is a new one"])
                .help(format!("keep the {}, or remove this reference too", old.kind()));
        }
        let is_listed = matches!(self.signs.first(), Some(Sign::NotInSnapshot));
        if !is_listed {
            draft.only_if([format!(
                "nothing outside the input creates {kind} {name} (--facts would settle it)"
            )]);
        } else if !cx.cluster.has_rendered_all_in(link.namespace) {
            draft.only_if([format!("nothing that wasn't rendered creates {kind} {name}")]);
        }
        if let Some(Sign::Unlisted(object)) = self.signs.iter().find(|sign| matches!(sign, Sign::Unlisted(_)))
        {
            return draft.also(object.at("metadata.name"), UNLISTED.0).help(UNLISTED.1);
        }
        match self.near() {
            Some((candidate, miss)) => {
                let (label, help) = explain(link, candidate, miss);
                // The chart hard-codes one name and derives the other from the release, so they agree for one
                // release name. That is mostly the chart's own name, which makes this a note.
                if candidate.name.contains(stand_in::RELEASE) && !name.contains(stand_in::RELEASE) {
                    let chart = cx.bundle.name.split(' ').next().and_then(|path| path.rsplit('/').next());
                    if chart.is_some_and(|chart| name.starts_with(chart)) {
                        draft.severity = Severity::Note;
                    }
                    draft.common_cause = Some(candidate.place.clone().into());
                    return draft
                        .also(candidate.place.clone(), "this name has the release's in it")
                        .only_if(["the release is not named so that the two agree"])
                        .help("make both names with the same template");
                }
                let is_whole_field = link.name.raw() == Some(name);
                let near = Some(candidate.name.as_str()).filter(|near| is_whole_field && *near != name);
                draft.also(candidate.place.clone(), label).help(help).fix(Remedy::guess(link.name, near))
            }
            None if is_listed => {
                draft.help(format!("the snapshot lists every {kind}: name one of those, or add this one"))
            }
            None => draft.help(format!("add the {kind}, or pass it with --facts if the cluster has it")),
        }
    }
}

fn explain(link: &Link, candidate: &Candidate, miss: NameMiss) -> (String, String) {
    let (kind, name, home) =
        (candidate.kind.name, &candidate.name, candidate.namespace.as_deref().unwrap_or_default());
    let this = if candidate.object().is(candidate.kind) {
        "this one".to_owned()
    } else {
        format!("the {kind} that this makes")
    };
    let idle =
        if candidate.is_used || Target::of(link.kind).serves_many() { "" } else { ", and nothing uses it" };
    match miss {
        NameMiss::Misspelt => (format!("{this} is nearly it"), format!("write {name}")),
        NameMiss::Resembles | NameMiss::OneWordOff => (format!("{this} is called {name}{idle}"), format!("write {name}")),
        NameMiss::OtherKind => (format!("this is a {kind}"), format!("refer to it as a {kind}")),
        NameMiss::Unhashed => (
            "Kustomize added a hash to this name, and not to the reference".to_owned(),
            match link.referrer().group().contains('.') {
                true => "set disableNameSuffixHash: true in the generator's options, or add a nameReference for this field",
                false => "give the generator and the workload one namespace, in the same kustomization",
            }
            .to_owned(),
        ),
        NameMiss::OtherNamespace => match link.reach {
            Reach::Host(_) => (format!("{this} is in {home}"), format!("write {name}.{home}.svc")),
            Reach::Stated | Reach::StatedOrAny => (format!("{this} is in {home}"), format!("name its namespace, {home}, in the reference")),
            Reach::CertManager => (
                format!("{this} is in {home}"),
                format!("a ClusterIssuer reads Secrets from cert-manager's namespace: put it in {}", link.namespace.unwrap_or_default()),
            ),
            Reach::Own => (
                format!("{this} is in another namespace, where nothing uses it"),
                format!("put {} in the namespace of what uses it", candidate.object()),
            ),
        },
    }
}
