//! All that a rule may look at.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};

use super::schema::survey::{self, Surveyed};
use super::stored::View;
use super::{Mutated, Stored};
use crate::change::{Deletion, History, Old, deletions};
use crate::cluster::{Cluster, GitOps, Surroundings};
use crate::discover::names::is_kustomization;
use crate::kube::admission::{Request, Webhook};
use crate::kube::apply::Plan;
use crate::kube::features::Feature;
use crate::kube::kinds;
use crate::kube::links::{Link, Products, Reach};
use crate::kube::near_miss::runs_of_words;
use crate::kube::workload::{PodIndex, Pods, Workload};
use crate::manifest::{Bundle, BundleKind, Kind, Object, Tool};
use crate::schema::{self, Checked};

pub struct Context<'a> {
    pub bundle: &'a Bundle,
    pub cluster: Surroundings<'a>,
    /// Every bundle that goes to the cluster, this one included.
    pub cluster_bundles: &'a [&'a Bundle],
    /// `bundle`, with any fields that the API server drops.
    pub written_bundle: &'a Bundle,
    view: Option<&'a View>,
    /// Set if `bundle` holds what mutating policies make of the objects.
    pub(super) mutated: Option<&'a Mutated>,
    /// Copies of this context, each with the dropped fields of one more feature gate put back.
    pub(super) restored: Vec<Context<'a>>,
    gates_open_in_old_versions: OnceLock<HashSet<Feature>>,
    stated_tool: Option<Tool>,
    plans: OnceLock<Vec<Plan<'a>>>,
    /// The old version of the input, and the bundle's position in the new one.
    history: Option<(&'a History, usize)>,
    workloads: Vec<Workload<'a>>,
    /// By [`Object::key`].
    workload_positions: OnceLock<HashMap<usize, usize>>,
    pod_index: OnceLock<PodIndex>,
    links: OnceLock<Vec<Link<'a>>>,
    surveyed: OnceLock<Vec<Surveyed<'a>>>,
}

impl<'a> Context<'a> {
    pub fn new(
        bundle: &'a Bundle,
        cluster: &'a Cluster<'a>,
        cluster_bundles: &'a [&'a Bundle],
        stated_tool: Option<Tool>,
        history: Option<(&'a History, usize)>,
    ) -> Self {
        Self {
            bundle,
            cluster: Surroundings::new(cluster, bundle),
            cluster_bundles,
            written_bundle: bundle,
            view: None,
            mutated: None,
            restored: Vec::new(),
            gates_open_in_old_versions: OnceLock::new(),
            workload_positions: OnceLock::new(),
            stated_tool,
            plans: OnceLock::new(),
            history,
            workloads: Workload::all(bundle),
            pod_index: OnceLock::new(),
            links: OnceLock::new(),
            surveyed: OnceLock::new(),
        }
    }

    /// The same, with the objects as the API server stores them.
    pub fn as_stored<'s>(&self, stored: &'s Stored, cluster: &'s Cluster<'s>) -> Context<'s>
    where
        'a: 's,
    {
        let in_view = |view: &'s View| {
            let context =
                Context::new(&view.bundle, cluster, self.cluster_bundles, self.stated_tool, self.history);
            Context { written_bundle: self.bundle, view: Some(view), ..context }
        };
        let context = in_view(&stored.view);
        let surveyed = OnceLock::from(survey::survey(&context));
        Context { surveyed, restored: stored.restored.iter().map(in_view).collect(), ..context }
    }

    /// Two contexts with the objects as the mutating policies leave them: for [`Stage::Stored`](super::Stage)
    /// and for `Stage::Running`.
    pub fn as_mutated<'s>(&self, mutated: &'s Mutated, cluster: &'s Cluster<'s>) -> [Context<'s>; 2]
    where
        'a: 's,
    {
        [&mutated.stored, &mutated.running].map(|bundle| {
            let mut context =
                Context::new(bundle, cluster, self.cluster_bundles, self.stated_tool, self.history);
            context.cluster.is_after_mutation = mutated.is_wholly_known();
            Context {
                written_bundle: self.written_bundle,
                view: self.view,
                mutated: Some(mutated),
                ..context
            }
        })
    }

    /// Whether this is the first of its cluster's bundles. Findings about the cluster as a whole are reported
    /// there, and so only once.
    pub fn is_first_bundle(&self) -> bool {
        self.cluster_bundles.first().is_some_and(|first| std::ptr::eq(*first, self.written_bundle))
    }

    /// `object` against its built-in schema, with the fields that this cluster drops from it.
    pub(super) fn check_built_in<'o>(&self, object: &'o Object) -> Option<Checked<'o>> {
        let version = self.cluster.likely_version().nearest_known();
        let is_closed = |gate| version.has_closed_gate(gate) && !self.has_seen_open(gate);
        let mut checked = schema::check_built_in(object, version, &is_closed)?;
        // A live object that has the field proves that the cluster keeps it.
        checked.dropped.retain(|_| !object.is_live());
        Some(checked)
    }

    /// Whether a live object, among the facts or the old versions, shows that the gate is on.
    fn has_seen_open(&self, gate: Feature) -> bool {
        let in_old_versions = self.gates_open_in_old_versions.get_or_init(|| {
            let version = self.cluster.likely_version().nearest_known();
            let old = self.bundle.objects().iter().filter_map(|object| self.old_version(object));
            let live = old.map(|old| old.object).filter(|object| object.is_live());
            live.flat_map(|object| schema::gates_needed_by(object, version)).collect()
        });
        in_old_versions.contains(&gate) || self.cluster.shows_open_gate(gate)
    }

    /// The ways in which the bundle may be installed. There is at least one.
    pub fn plans(&self) -> &[Plan<'a>] {
        self.plans.get_or_init(|| Plan::all_for(self.bundle, self.stated_tool))
    }

    /// Whether Kustomize has yet to read the objects' text: in a root that wasn't rendered, or within Flux.
    pub fn goes_through_kustomize(&self) -> bool {
        let deployer = self.bundle.deployed_by.as_ref();
        let is_root = || self.bundle.sources.iter().any(|source| is_kustomization(&source.path));
        self.stated_tool == Some(Tool::Flux)
            || deployer.is_some_and(|it| it.is(kinds::FLUX_KUSTOMIZATION) || it.is(kinds::FLUX_HELM_RELEASE))
            || (self.bundle.kind == BundleKind::Unrendered && is_root())
    }

    /// Every object, with where it departs from its schema.
    pub fn surveyed(&self) -> &[Surveyed<'a>] {
        // The survey uses rayon, so it must not run inside `get_or_init`: a thread that steals another rule's
        // job while it waits would deadlock on the cell.
        self.surveyed.get().unwrap_or_else(|| {
            let surveyed = survey::survey(self);
            self.surveyed.get_or_init(|| surveyed)
        })
    }

    pub fn workloads(&self) -> &[Workload<'a>] {
        &self.workloads
    }

    pub fn workload_of(&self, object: &Object) -> Option<&Workload<'a>> {
        let keys = || self.workloads.iter().map(|workload| workload.object.key()).zip(0..).collect();
        self.workload_positions.get_or_init(keys).get(&object.key()).map(|at| &self.workloads[*at])
    }

    /// The workloads, for a selector to pick from.
    pub fn pods(&self) -> Pods<'_, 'a> {
        let index = self.pod_index.get_or_init(|| PodIndex::of(&self.workloads));
        Pods { bundle: self.bundle, workloads: &self.workloads, index }
    }

    /// The workloads that make pods: not scaled to zero, and no DaemonSet that selects no node.
    pub fn running_workloads(&self) -> impl Iterator<Item = &Workload<'a>> {
        self.workloads.iter().filter(|workload| self.is_running(workload))
    }

    /// The running workloads that aren't alternatives to `owner`.
    pub fn running_with(&self, owner: &Object) -> impl Iterator<Item = &Workload<'a>> {
        let pods = self.pods();
        pods.selection_for(owner, pods.index.labels.all()).iter().filter(|it| self.is_running(it))
    }

    pub fn is_running(&self, workload: &Workload<'a>) -> bool {
        !workload.is_idle() && !self.cluster.makes_no_pod(workload)
    }

    /// Every reference to another object by name, except host names.
    pub fn links(&self) -> &[Link<'a>] {
        self.links.get_or_init(|| {
            let mut links = Link::all(self.bundle, &self.workloads);
            let releases = self.bundle.of_kind(kinds::FLUX_HELM_RELEASE);
            links.extend(
                releases.filter(|it| self.cluster.is_unrendered_release(it)).flat_map(Link::in_values),
            );
            for link in links.iter_mut().filter(|link| link.reach == Reach::CertManager) {
                link.namespace = self.cluster.cert_manager_namespace().map(|known| known.value);
            }
            links
        })
    }

    pub fn gitops(&self) -> &'a GitOps {
        self.cluster.gitops(self.cluster_bundles)
    }

    /// The admission request that creates `object`.
    pub fn request_for<'s>(&'s self, object: &'s Object) -> Request<'s> {
        Request::for_object(object, self.bundle, self.cluster.namespace_of(object).labels())
    }

    /// Whether the bundle is a root with no known deployer, which an overlay elsewhere may complete.
    pub fn may_be_a_base(&self) -> bool {
        self.bundle.kind == BundleKind::Kustomize && self.bundle.deployed_by.is_none()
    }

    pub fn has_stated_tool(&self) -> bool {
        self.stated_tool.is_some() || self.bundle.tool.is_some()
    }

    /// Whether Argo CD or Flux is known to deploy the bundle, and so to bring back what is deleted.
    pub fn is_reconciled(&self) -> bool {
        self.bundle.deployed_by.is_some()
            || matches!(self.stated_tool.or(self.bundle.tool), Some(Tool::Flux | Tool::ArgoCd))
    }

    pub const BOTH_ARE_APPLIED: &'static str = "both files are applied (--applied-by would settle it)";

    /// Whether only one of the two may be applied. A folder of examples, or of environments, often holds
    /// several files to choose from.
    pub fn may_be_a_choice(&self, one: &Object, other: &Object) -> bool {
        self.bundle.kind == BundleKind::Loose && !self.has_stated_tool() && !one.shares_file_with(other)
    }

    pub fn has_history(&self) -> bool {
        self.history.is_some()
    }

    pub fn old_version(&self, object: &Object) -> Option<Old<'a>> {
        let (history, position) = self.history?;
        let old = history.old_version(position, object)?;
        let stored = self.view.and_then(|view| view.old.get(&old.object.key()));
        Some(Old { object: stored.unwrap_or(old.object), ..old })
    }

    /// Whether the facts or the old version show `object` to be in the cluster already.
    pub fn is_deployed(&self, object: &Object) -> bool {
        self.old_version(object).is_some() || self.cluster.already_has(object)
    }

    /// Whether this is known not to be the webhook's first install.
    pub fn has_installed(&self, webhook: &Webhook, backend: &Object) -> bool {
        self.is_deployed(backend) || self.cluster.already_has(webhook.configuration())
    }

    /// The objects of this name that the change deletes from the cluster's input.
    fn removed_named(&self, name: &str) -> impl Iterator<Item = &'a Object> {
        let named = self.history.into_iter().flat_map(move |(history, _)| history.removed_named(name));
        let shares_cluster = |old: &Old| {
            (old.bundle.clusters.is_empty() || old.bundle.clusters == self.bundle.clusters)
                && old.bundle.may_meet(self.bundle)
        };
        named.filter(shares_cluster).map(|old| old.object)
    }

    pub fn removed(&self, kind: Kind, name: &str) -> impl Iterator<Item = &'a Object> {
        self.removed_named(name).filter(move |object| object.is(kind))
    }

    /// The deleted object that `link` names, or a deleted object with a similar name that produced it.
    pub fn removed_provider(&self, link: &Link) -> Option<&'a Object> {
        let makes_it = |old: &&Object| {
            Products::of([*old]).matching(link.kind, link.target, link.namespace).next().is_some()
        };
        let mut written = self.removed(link.kind, link.target);
        let written = written.find(|old| link.namespace.is_none() || !old.is_in(link.namespace).is_no());
        written
            .or_else(|| runs_of_words(link.target).flat_map(|name| self.removed_named(name)).find(makes_it))
    }

    /// The old objects that deploying this bundle deletes.
    pub fn deletions(&self) -> Vec<Deletion<'a>> {
        let of = |(history, position)| {
            deletions(history, (position, self.bundle), &self.plans()[0], self.cluster_bundles)
        };
        self.history.map(of).unwrap_or_default()
    }

    pub fn old_workload(&self, workload: &Workload) -> Option<Workload<'a>> {
        let old = self.old_version(workload.object)?;
        Workload::of(old.object, old.bundle)
    }
}
