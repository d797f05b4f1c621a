//! The policies in force on a bundle: those that the user names, its own, and the cluster's.

use foldhash::{HashMap, HashSet};

use super::Surroundings;
use crate::kube::kinds::{ADMISSION_POLICY, ADMISSION_POLICY_BINDING};
use crate::kube::policy::{Binding, Policy};
use crate::manifest::{Bundle, Object};

fn compile_all(objects: &Bundle) -> Vec<Policy> {
    objects.of_kind(ADMISSION_POLICY).filter(|object| !object.is_fragment()).map(Policy::compile).collect()
}

/// What `wanted` finds, each identity once: from the first layer that has it, unless it has rivals there.
fn settled<'b, I: Iterator<Item = &'b Object>>(
    layers: &[&'b Bundle],
    wanted: impl Fn(&'b Bundle) -> I,
) -> Vec<&'b Object> {
    let mut seen = HashSet::default();
    let all = layers.iter().flat_map(|layer| wanted(layer).map(move |object| (*layer, object)));
    let firsts = all.filter(|(_, object)| seen.insert(object.identity()));
    firsts.filter_map(|(layer, object)| layer.definition_of(object).one()).collect()
}

fn bindings_by_policy<'b>(layers: &[&'b Bundle]) -> HashMap<&'b str, Vec<&'b Object>> {
    let mut by_policy: HashMap<_, Vec<_>> = HashMap::default();
    for binding in settled(layers, |layer| layer.of_kind(ADMISSION_POLICY_BINDING)) {
        if let Some(policy) = binding.at("spec.policyName").raw() {
            by_policy.entry(policy).or_default().push(binding);
        }
    }
    by_policy
}

/// The objects of some layers that policies may take as parameters. Each kind is looked for once.
struct Parameters<'b> {
    layers: Vec<&'b Bundle>,
    by_kind: HashMap<(&'b str, &'b str), Vec<&'b Object>>,
}

impl<'b> Parameters<'b> {
    fn among(layers: &[&'b Bundle]) -> Self {
        Self { layers: layers.to_vec(), by_kind: HashMap::default() }
    }

    fn of(&mut self, policy: &'b Policy) -> &[&'b Object] {
        let Some(kind) = policy.parameter_kind() else { return &[] };
        let is_wanted = |object: &&Object| (object.group(), object.kind()) == kind && !object.is_fragment();
        let find = || settled(&self.layers, |layer| layer.objects().iter().filter(is_wanted));
        self.by_kind.entry(kind).or_insert_with(find)
    }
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

    /// Each with whether the user named it. That hides its namesake in the bundle, which hides the live one.
    fn policies_in_force(&self) -> impl Iterator<Item = (&Policy, bool)> {
        let [named, live] = self.shared_policies();
        let layers = [
            (named.as_slice(), &self.cluster.policy_files, true),
            (self.bundled_policies(), self.bundle, false),
            (live, &self.cluster.facts, false),
        ];
        let all = layers
            .into_iter()
            .flat_map(|(all, layer, is_named)| all.iter().map(move |it| (it, layer, is_named)));
        let mut seen = HashSet::default();
        all.filter_map(move |(policy, layer, is_named)| {
            let is_settled =
                seen.insert(policy.name()) && layer.definition_of(&policy.object).one().is_some();
            is_settled.then_some((policy, is_named))
        })
    }

    pub fn policy_bindings(&self) -> Vec<Binding<'_>> {
        let (files, facts) = (&self.cluster.policy_files, &self.cluster.facts);
        let (beside_named, in_cluster) =
            (bindings_by_policy(&[files]), bindings_by_policy(&[self.bundle, facts]));
        let mut named_parameters = Parameters::among(&[files]);
        let mut all_parameters = Parameters::among(&[self.bundle, files, facts]);
        let mut bindings = Vec::new();
        for (policy, is_named) in self.policies_in_force() {
            let own = if is_named { &beside_named } else { &in_cluster }.get(policy.name());
            if is_named && own.is_none() {
                bindings.push(Binding::new(policy, None, named_parameters.of(policy)));
            }
            for object in own.into_iter().flatten().filter(|object| !object.is_fragment()) {
                bindings.push(Binding::new(policy, Some(object), all_parameters.of(policy)));
            }
        }
        bindings
    }
}
