//! The policies in force on a bundle: those that the user names, its own, and the cluster's.

use foldhash::{HashMap, HashSet};

use super::Surroundings;
use crate::kube::kinds::{ADMISSION_POLICY_BINDING, MUTATING_POLICY_BINDING};
use crate::kube::policy::{Binding, Policies, Policy, PolicyKind, PolicySource, parameter_kind};
use crate::manifest::{Bundle, Object};

/// The compiled policies that all the bundles of a cluster share.
pub(super) struct Shared {
    named: Policies,
    live: Policies,
    /// The policies of each deployed bundle that has any, with that bundle's position among the cluster's.
    deployed: Vec<(usize, Policies)>,
}

/// One source of policies, bindings and parameters.
#[derive(Clone, Copy)]
struct Layer<'b> {
    objects: &'b Bundle,
    policies: &'b Policies,
    standing: PolicySource,
}

/// The objects that `wanted` selects, each from the first layer that defines it. Fragments are left out,
/// and so is an object with conflicting definitions in that layer.
fn settled<'b, I: Iterator<Item = &'b Object>>(
    layers: impl Iterator<Item = Layer<'b>>,
    wanted: impl Fn(&'b Bundle) -> I,
) -> Vec<&'b Object> {
    let mut seen = HashSet::default();
    let all = layers.flat_map(|layer| wanted(layer.objects).map(move |object| (layer.objects, object)));
    let firsts = all.filter(|(_, object)| seen.insert(object.identity()));
    firsts
        .filter_map(|(layer, object)| layer.definition_of(object).one())
        .filter(|it| !it.is_fragment())
        .collect()
}

/// The key is whether the policy is mutating, and its name.
fn bindings_by_policy<'b>(
    layers: impl Iterator<Item = Layer<'b>>,
) -> HashMap<(bool, &'b str), Vec<&'b Object>> {
    let mut by_policy: HashMap<_, Vec<_>> = HashMap::default();
    let of_layer = |layer: &'b Bundle| {
        layer.of_kind(ADMISSION_POLICY_BINDING).chain(layer.of_kind(MUTATING_POLICY_BINDING))
    };
    for binding in settled(layers, of_layer) {
        if let Some(policy) = binding.at("spec.policyName").raw() {
            by_policy.entry((binding.is(MUTATING_POLICY_BINDING), policy)).or_default().push(binding);
        }
    }
    by_policy
}

/// The objects of some layers that policies may take as parameters. Each kind is looked for once.
struct Parameters<'b> {
    layers: Vec<Layer<'b>>,
    by_kind: HashMap<(&'b str, &'b str), Vec<&'b Object>>,
}

impl<'b> Parameters<'b> {
    fn among(layers: &[Layer<'b>]) -> Self {
        let mut layers = layers.to_vec();
        layers.sort_by_key(|layer| layer.standing != PolicySource::Own);
        Self { layers, by_kind: HashMap::default() }
    }

    fn of(&mut self, policy: &'b Policy) -> &[&'b Object] {
        let Some(kind) = parameter_kind(&policy.object) else { return &[] };
        let is_wanted = |object: &&Object| (object.group(), object.kind()) == kind;
        let find = || settled(self.layers.iter().copied(), |layer| layer.objects().iter().filter(is_wanted));
        self.by_kind.entry(kind).or_insert_with(find)
    }
}

impl<'a> Surroundings<'a> {
    /// `peers` are all the bundles of the cluster.
    fn shared_policies(&self, peers: &[&Bundle]) -> &'a Shared {
        let cluster = self.cluster;
        cluster.admission_policies.get_or_init(|| {
            let deployed = peers.iter().enumerate().filter(|(_, peer)| peer.deployed_by.is_some());
            let deployed = deployed.map(|(position, peer)| (position, Policies::of(peer)));
            Shared {
                named: Policies::of(&cluster.policy_files),
                live: Policies::of(&cluster.facts),
                deployed: deployed
                    .filter(|(_, it)| !it.all.is_empty() || !it.exceptions.is_empty())
                    .collect(),
            }
        })
    }

    /// The policies of `--policy` and the config, then those of the facts, each with the
    /// bundle that holds them.
    pub fn given_policies(&self, peers: &[&Bundle]) -> [(&'a Policies, &'a Bundle); 2] {
        let shared = self.shared_policies(peers);
        [(&shared.named, &self.cluster.policy_files), (&shared.live, &self.cluster.facts)]
    }

    pub fn bundled_policies(&self) -> &Policies {
        self.admission_policies.get_or_init(|| Policies::of(self.bundle))
    }

    /// The sources of policies, in order of precedence: an object hides those of its name in later layers.
    fn layers<'s>(&'s self, peers: &[&'s Bundle]) -> Vec<Layer<'s>> {
        let shared = self.shared_policies(peers);
        let layer = |objects, policies, standing| Layer { objects, policies, standing };
        let mut layers = vec![layer(&self.cluster.policy_files, &shared.named, PolicySource::Named)];
        // The repository can't soften an enforced policy with exceptions or mutations of its own.
        if self.cluster.is_enforced {
            return layers;
        }
        layers.push(layer(self.bundle, self.bundled_policies(), PolicySource::Own));
        layers.push(layer(&self.cluster.facts, &shared.live, PolicySource::Live));
        let meets = |peer: &Bundle| {
            let (own, theirs) = (&self.bundle.inferred_clusters, &peer.inferred_clusters);
            self.bundle.deployed_by.is_some()
                && peer.may_meet(self.bundle)
                && (own == theirs || !own.is_disjoint(theirs))
        };
        let deployed = shared.deployed.iter().filter(|(position, _)| meets(peers[*position]));
        layers.extend(
            deployed.map(|(position, policies)| layer(peers[*position], policies, PolicySource::Peer)),
        );
        layers
    }

    /// The bindings in force: of mutating policies if `are_mutating`, and otherwise of validating ones.
    pub fn policy_bindings<'s>(&'s self, peers: &[&'s Bundle], are_mutating: bool) -> Vec<Binding<'s>> {
        let layers = self.layers(peers);
        let all =
            layers.iter().flat_map(|layer| layer.policies.all.iter().map(move |policy| (policy, layer)));
        let mut seen = HashSet::default();
        let in_force: Vec<_> = all
            .filter(|(policy, _)| (policy.kind == PolicyKind::Mutating) == are_mutating)
            .filter(|(policy, _)| seen.insert((policy.object.kind(), policy.namespace(), policy.name())))
            .filter(|(policy, layer)| layer.objects.definition_of(&policy.object).one().is_some())
            .collect();
        if in_force.is_empty() {
            return Vec::new();
        }
        let (named, others) = layers.split_at(1);
        let [beside_named, in_cluster] =
            [named, others].map(|layers| bindings_by_policy(layers.iter().copied()));
        let (mut named_parameters, mut all_parameters) =
            (Parameters::among(named), Parameters::among(&layers));
        let mut bindings = Vec::new();
        for (policy, &Layer { standing, .. }) in in_force {
            let own = if standing == PolicySource::Named { &beside_named } else { &in_cluster };
            match own.get(&(are_mutating, policy.name())) {
                _ if policy.kind.is_kyverno() => {
                    let exceptions = layers.iter().flat_map(|layer| &layer.policies.exceptions);
                    let mut binding = Binding::new(policy, standing, None, &[]);
                    binding.exceptions =
                        exceptions.filter(|it| it.entries_for(policy).next().is_some()).collect();
                    bindings.push(binding);
                }
                Some(all) => bindings.extend(
                    all.iter().map(|it| Binding::new(policy, standing, Some(it), all_parameters.of(policy))),
                ),
                None if standing == PolicySource::Named => {
                    bindings.push(Binding::new(policy, standing, None, named_parameters.of(policy)))
                }
                None => {}
            }
        }
        bindings
    }
}
