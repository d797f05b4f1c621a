//! Builds in a clone of another repository. The user can't edit that, so every finding there is shown at the
//! deployer's line that names it.

use std::path::PathBuf;
use std::sync::Arc;

use super::mistake::Mistake;
use crate::discover::kustomization::Kustomizations;
use crate::manifest::{Object, Origin, Place, Route};
use crate::remote::{Address, Fetched};
use crate::render::{Failure, Output};
use crate::source::Location;
use crate::vfs::{Boundary, Workdir};

pub struct InClone {
    pub fetched: Arc<Fetched>,
    pub address: Address,
    pub kustomizations: Kustomizations,
    /// The deployer's file and repository, which replace the plan's own once it is built.
    pub home: (PathBuf, Arc<Boundary>),
    pub entry: Entry,
}

#[derive(Clone)]
pub struct Entry {
    /// The deployer's `path` field.
    pub place: Place,
    /// The prefix of the paths of the clone's files.
    pub top: PathBuf,
}

struct CloneOrigin {
    object: Object,
    entry: Entry,
}

impl Entry {
    fn holds(&self, location: &Location) -> bool {
        location.source.path.starts_with(&self.top)
    }

    pub fn shown(&self, location: Location) -> Location {
        if self.holds(&location) { self.place.location() } else { location }
    }
}

impl InClone {
    pub fn attribute_to_deployer(&self, output: &mut Output, mistakes: &mut Vec<Mistake>, workdir: &Workdir) {
        let entry = &self.entry;
        let set_origin = |object: &mut Object| {
            let origin = CloneOrigin { object: object.clone(), entry: entry.clone() };
            *object = object.clone().with_origin(Arc::new(origin));
        };
        output.objects.iter_mut().chain(output.documents.iter_mut().flatten()).for_each(set_origin);
        let flaw = output.flaws.drain(..).next().map(|flaw| (Failure::Broken(flaw.message), None));
        output.failure =
            output.failure.take().or(flaw).map(|(mut failure, location)| {
                let (Failure::Broken(message)
                | Failure::RefusesValues(message)
                | Failure::Unchecked(_, message)) = &mut failure;
                let said = message.replace(&format!("{}/", workdir.show(&self.fetched.top)), "");
                *message = format!("in {}, {said}", self.address);
                (failure, Some(location.map_or(entry.place.location(), |it| entry.shown(it))))
            });
        mistakes.retain(|mistake| !entry.holds(&mistake.location));
        output.effects.retain(|effect| !entry.holds(&effect.entry.location()));
        output.keys.retain(|(place, _)| !entry.holds(&place.location()));
        output.anchor.clone_from(&self.home.0);
        (output.files, output.inputs) = (Vec::new(), vec![self.home.0.clone()]);
    }
}

impl CloneOrigin {
    fn location(&self, route: &Route) -> Location {
        match self.object.origin() {
            Some(origin) => origin.trace(&self.object, route),
            None => self.object.written_at(),
        }
    }
}

impl Origin for CloneOrigin {
    fn trace(&self, _: &Object, route: &Route) -> Location {
        self.entry.shown(self.location(route))
    }

    fn is_foreign(&self, _: &Object, route: &Route) -> bool {
        self.entry.holds(&self.location(route))
    }
}
