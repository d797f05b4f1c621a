//! The resources that a kustomization has gathered so far, and the faults that it has met.

use std::sync::Arc;

use foldhash::HashMap;

use super::config::Config;
use super::fault::{Basis, Fault, Result};
use super::publish::{MAX_BYTES, too_large};
use super::resource::Resource;
use crate::manifest::Place;
use crate::render::effect::Effect;
use crate::render::failure::Failure;
use crate::render::output::Keys;

const MAX_OBJECTS: usize = 100_000;

#[derive(Clone, Default)]
pub struct Accumulator {
    pub resources: Vec<Resource>,
    pub config: Config,
    /// The entries of `vars`.
    pub vars: Vec<Place>,
    pub effects: Vec<Arc<Effect>>,
    pub keys: Keys,
    /// Each image that an entry has renamed, and its new name.
    pub renamed_images: Vec<(String, String)>,
    /// The first fault that breaks the build.
    broken: Option<Fault>,
    /// The first input that we can't read or run, such as a remote base that isn't fetched.
    waiting: Option<Fault>,
    lacks_objects: bool,
    pub size: Size,
}

/// About how many bytes have gone into the objects.
#[derive(Clone, Copy, Default)]
pub struct Size(usize);

impl Size {
    pub fn grow(&mut self, bytes: usize, place: impl Into<Place>) -> Result {
        self.0 += bytes;
        if self.0 > MAX_BYTES { Err(Fault::over_limit(place, &too_large())) } else { Ok(()) }
    }
}

impl Accumulator {
    /// A fault that breaks the build takes precedence over an input that we lack.
    pub fn into_fault(self) -> Option<Fault> {
        self.broken.or(self.waiting)
    }

    pub fn has_fault(&self) -> bool {
        self.broken.is_some() || self.waiting.is_some()
    }

    fn has_fragments(&self) -> bool {
        self.resources.iter().any(|resource| resource.is_fragment)
    }

    /// Whether the resources are exactly those that Kustomize would hold at this point.
    pub fn is_whole(&self) -> bool {
        !self.has_fault() || !(self.lacks_objects || self.has_fragments())
    }

    /// Records a fault and goes on, so that the rest is still checked. Only a fault that is over a limit ends
    /// the build.
    pub fn note(&mut self, result: Result) -> Result {
        let Err(fault) = result else { return Ok(()) };
        let is_proven = match fault.basis {
            Basis::Text => true,
            Basis::Content => !self.has_fragments(),
            Basis::Absence => self.is_whole(),
        };
        match fault.failure {
            _ if fault.is_over_limit() => return Err(fault),
            Failure::Unchecked(..) => _ = self.waiting.get_or_insert(fault),
            _ if is_proven => _ = self.broken.get_or_insert(fault),
            _ => {}
        }
        Ok(())
    }

    /// Records the result of a step that adds objects.
    pub fn note_addition(&mut self, result: Result) -> Result {
        let has_failed = result.is_err();
        self.note(result)?;
        self.lacks_objects |= has_failed;
        Ok(())
    }

    /// Records the result of a step that changes objects. After a failure they are fragments, unless the step
    /// only found no target.
    pub fn note_change(&mut self, result: Result) -> Result {
        let is_unfinished = result.as_ref().is_err_and(|fault| fault.basis != Basis::Absence);
        self.note(result)?;
        if is_unfinished {
            self.leave_unfinished();
        }
        Ok(())
    }

    pub fn leave_unfinished(&mut self) {
        self.resources.iter_mut().for_each(|resource| resource.is_fragment = true);
    }

    /// Adds the result of the base that `entry` names.
    pub fn absorb(&mut self, base: &Self, entry: Option<&Place>) -> Result {
        let first = base.resources.first().map(|resource| &resource.value.place);
        if let Some(entry) = entry.or(first) {
            self.take_on(base, entry)?;
        }
        self.resources.extend_from_slice(&base.resources);
        self.effects.extend_from_slice(&base.effects);
        self.keys.extend_from_slice(&base.keys);
        self.renamed_images.extend_from_slice(&base.renamed_images);
        self.broken = self.broken.take().or_else(|| base.broken.clone());
        self.waiting = self.waiting.take().or_else(|| base.waiting.clone());
        self.lacks_objects |= base.lacks_objects;
        base.vars.iter().try_for_each(|var| self.add_var(var.clone()))
    }

    /// Adds the size and the transformer config of `base`.
    fn take_on(&mut self, base: &Self, entry: &Place) -> Result {
        if self.resources.len() + base.resources.len() + self.effects.len() + base.effects.len() > MAX_OBJECTS
        {
            return Err(Fault::over_limit(
                entry,
                &format!("it has more than {MAX_OBJECTS} objects and patches"),
            ));
        }
        self.size.grow(base.size.0, entry)?;
        let merged = self.config.merge(&base.config, entry);
        self.note(merged)
    }

    pub fn add_var(&mut self, var: Place) -> Result {
        let name = |var: &Place| super::setting::text(var.field(), "name").into_owned();
        if self.vars.iter().any(|own| name(own) == name(&var)) {
            return self.note(Err(Fault::new(&var, format!("the var {} is defined twice", name(&var)))));
        }
        self.vars.push(var);
        Ok(())
    }

    /// The positions of the first two resources that have one identity.
    pub fn clash(&self) -> Option<[usize; 2]> {
        let mut seen = HashMap::default();
        self.resources.iter().enumerate().find_map(|(at, it)| Some([seen.insert(it.id(), at)?, at]))
    }

    /// Reports two resources with one identity, at `place` or else at the second one's name, and drops the
    /// second.
    pub fn check_distinct(&mut self, place: impl Fn(usize) -> Option<Place>) -> Result {
        let Some([first, second]) = self.clash() else { return Ok(()) };
        let (one, other) = (&self.resources[first], &self.resources[second]);
        let files = [one, other].map(|it| it.value.place.location().source.name());
        let files = crate::text::distinct(files).join(" and ");
        let message = format!("{other} is there twice, from {files}: keep one, and change it with a patch");
        let fault = Fault::in_content(place(second).unwrap_or_else(|| other.name_place().clone()), message);
        let mut seen = foldhash::HashSet::default();
        let mut is_first =
            self.resources.iter().map(|it| seen.insert(it.id())).collect::<Vec<_>>().into_iter();
        self.resources.retain(|_| is_first.next().unwrap_or(true));
        self.note(Err(fault))
    }
}
