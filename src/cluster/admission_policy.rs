//! The policies in force on a bundle: those that the user names, its own, and the cluster's.

use std::collections::HashSet;

use super::Surroundings;
use crate::kube::kinds::{ADMISSION_POLICY, ADMISSION_POLICY_BINDING};
use crate::kube::policy::{Binding, Policy};
use crate::manifest::{Bundle, Object};

fn compile_all(objects: &Bundle) -> Vec<Policy> {
    objects.of_kind(ADMISSION_POLICY).filter(|object| !object.is_fragment()).map(Policy::compile).collect()
}

/// Each identity once, from the first layer that has it, unless it has rivals there.
fn settled<'b>(layers: &[&'b Bundle], is_wanted: impl Fn(&Object) -> bool) -> Vec<&'b Object> {
    let mut seen = HashSet::new();
    let wanted = layers.iter().flat_map(|layer| layer.objects().iter().map(move |object| (*layer, object)));
    let firsts = wanted.filter(|(_, object)| is_wanted(object) && seen.insert(object.identity()));
    firsts.filter_map(|(layer, object)| layer.definition_of(object).one()).collect()
}

impl Surroundings<'_> {
    /// Those of `--policy` and the config.
    pub fn named_policies(&self) -> &[Policy] {
        &self.shared_policies()[0]
    }

    pub fn bundled_policies(&self) -> &[Policy] {
        self.admission_policies.get_or_init(|| compile_all(self.bundle))
    }

    fn shared_policies(&self) -> &[Vec<Policy>; 2] {
        let cluster = self.cluster;
        cluster.admission_policies.get_or_init(|| [&cluster.policy_files, &cluster.facts].map(compile_all))
    }

    /// A named policy hides its namesake in the bundle, which hides the live one.
    pub fn policy_bindings(&self) -> Vec<Binding<'_>> {
        let [named, live] = self.shared_policies();
        let (files, facts) = (&self.cluster.policy_files, &self.cluster.facts);
        let layers = [(named.as_slice(), files), (self.bundled_policies(), self.bundle), (live, facts)];
        let (mut seen, mut bindings) = (HashSet::new(), Vec::new());
        for (policy, layer) in
            layers.into_iter().flat_map(|(all, layer)| all.iter().map(move |it| (it, layer)))
        {
            if !seen.insert(policy.name()) || layer.definition_of(&policy.object).one().is_none() {
                continue;
            }
            let is_named = std::ptr::eq(layer, files);
            let binds_it = |object: &Object| {
                object.is(ADMISSION_POLICY_BINDING)
                    && object.at("spec.policyName").raw() == Some(policy.name())
            };
            let own =
                if is_named { settled(&[files], binds_it) } else { settled(&[self.bundle, facts], binds_it) };
            let parameters = |layers: &[_]| match policy.object.at("spec.paramKind").is_set() {
                true => settled(layers, |object| policy.takes(object) && !object.is_fragment()),
                false => Vec::new(),
            };
            if is_named && own.is_empty() {
                bindings.push(Binding::new(policy, None, parameters(&[files])));
            }
            let bound = own.into_iter().filter(|object| !object.is_fragment());
            bindings.extend(
                bound.map(|it| Binding::new(policy, Some(it), parameters(&[self.bundle, files, facts]))),
            );
        }
        bindings
    }
}
