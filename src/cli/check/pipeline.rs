//! Loads the input and its old version, and runs the rules on them.

use super::past::Past;
use crate::cluster;
use crate::engine::{self, Run};
use crate::finding::{Outcome, UncheckedCode};
use crate::fix;
use crate::load::{self, Edited, Files, Input, Options, Target};
use crate::manifest::Bundle;
use crate::secrets::Secrets;

#[derive(Clone, Copy)]
pub struct Pipeline<'a> {
    pub targets: &'a [Target],
    pub files: &'a Files<'a>,
    pub options: Options<'a>,
    pub run: Run<'a>,
    pub past: Option<&'a Past>,
    pub new_only: bool,
}

impl Pipeline<'_> {
    /// As it would be with some files edited.
    pub fn check_edited(&self, edited: &Edited) -> (Input, Outcome) {
        Pipeline { files: &Files::with_edits(edited, self.files), ..*self }.check()
    }

    pub fn check(&self) -> (Input, Outcome) {
        // Rendering is most of a large run, so unchanged roots wait until something needs them.
        if let Some(Past::Revision(revision)) = self.past.filter(|_| self.new_only) {
            let (input, outcome, is_settled) =
                self.pass(Options { unchanged_since: Some(revision), ..self.options });
            if is_settled
                || !input.unchecked.iter().any(|unchecked| unchecked.code == UncheckedCode::Unchanged)
            {
                return (input, outcome);
            }
        }
        let (input, outcome, _) = self.pass(self.options);
        (input, outcome)
    }

    /// Also tells whether the result would be the same with the deferred roots rendered.
    fn pass(&self, options: Options) -> (Input, Outcome, bool) {
        let mut input = load::load(self.targets, self.files, options);
        let past = self.past.map(|past| past.load(self.targets, &mut input, self.files, options));
        let mut outcome = self.run.check(&input, past.as_ref().map(|(_, history)| history));
        let mut is_settled = true;
        let old = past.as_ref().map(|(old, _)| old);
        if let Some(old) = old.filter(|_| self.new_only) {
            engine::keep_new(&mut outcome, &self.run.check(old, None));
            is_settled = !outcome.findings.iter().any(|finding| finding.rests_on_absence)
                && cluster::same_ambient_facts(&old.bundles, &input.bundles);
        }
        fix::offer(&mut outcome, &input, |path| {
            let path = self.files.workdir().absolute(path);
            self.targets.iter().filter_map(Target::on_disk).any(|target| path.starts_with(target))
        });
        outcome.mask(self.secrets([&input].into_iter().chain(old)));
        (input, outcome, is_settled)
    }

    /// Those of `inputs`, and of all that the rules consult.
    fn secrets<'i>(&'i self, inputs: impl Iterator<Item = &'i Input> + Clone) -> Secrets {
        let bundled = inputs.clone().flat_map(|input| &input.bundles).flat_map(Bundle::objects);
        let objects = bundled.chain(self.run.facts.values().flatten()).chain(self.run.policies);
        let objects: Vec<_> = objects.map(|object| (object.node(), object.source().text())).collect();
        Secrets::of(&objects, &inputs.flat_map(|input| &input.values).collect::<Vec<_>>())
    }
}
