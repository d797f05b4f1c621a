//! What the cluster's injectors will do to a pod.

use super::{Cluster, Known, Surroundings};
use crate::finding::Condition;
use crate::kube::admission::{Injector, Sidecar, Subject};
use crate::kube::workload::Workload;
use crate::kube::{Version, kinds};
use crate::manifest::{Bundle, Field, Object, Place};

/// The first release that runs native sidecars without a feature gate.
const NATIVE_SIDECARS: Version = crate::kube::features::Feature::SidecarContainers.since().unwrap();

/// What the facts, or else the input, show of a mesh's installation.
pub(super) struct Installation {
    ordinary_sidecars: Option<(Object, Place)>,
    cni: Option<Object>,
}

/// An injected container that starts after the init containers, and has to exit by itself.
pub struct OrdinarySidecar<'a> {
    pub injector: &'a Injector,
    pub sidecar: &'a Sidecar,
    pub opt_in: Field<'a>,
    /// What makes it an ordinary container, unless that is the injector's way.
    pub cause: Option<(Place, String)>,
    pub doubts: Vec<Condition>,
}

impl Cluster<'_> {
    fn installation(&self, sidecar: &Sidecar) -> Installation {
        let settings_in = |layer: &Bundle| {
            let deployments = layer.of_kind(kinds::DEPLOYMENT).filter_map(|it| Workload::of(it, layer));
            let settings = sidecar.ordinary_settings(deployments, layer.of_kind(kinds::CONFIG_MAP));
            // Revisions or rival definitions may differ, and we can't tell which serves the pod.
            let agreed = settings.iter().all(Option::is_some);
            let first = settings.first()?.filter(|_| agreed);
            Some(first.map(|field| (field.object().clone(), field.place())))
        };
        let layers = self.facts_and_input();
        let cni = sidecar.cni.as_ref().and_then(|cni| {
            layers.iter().find_map(|layer| layer.named(kinds::DAEMON_SET, &cni.daemon_set).next().cloned())
        });
        Installation { ordinary_sidecars: layers.into_iter().find_map(settings_in).flatten(), cni }
    }
}

impl<'a> Surroundings<'a> {
    /// The pod of `workload` as injectors see it.
    pub fn subject(&self, workload: &Workload<'a>) -> Subject<'a> {
        let namespace = self.namespace_of(workload.object).definitions.value;
        Subject { pod: workload.pod, namespace, account: self.service_account(workload) }
    }

    /// Whether the pod or its namespace opts in to an injector, be it one that we don't know.
    pub fn may_be_injected(&self, workload: &Workload<'a>) -> bool {
        let (subject, injectors) = (self.subject(workload), self.injectors());
        let mut metadata =
            subject.namespace.iter().map(|it| it.at("metadata")).chain([workload.pod.metadata]);
        injectors.iter().any(|injector| injector.opt_in(&subject).is_some())
            || metadata.any(|metadata| injectors.unknown_opt_ins(metadata).next().is_some())
    }

    /// Whether an injected container may bring a port called `name`. A mesh names its ports after
    /// itself or its proxy, which shows it where the Namespace that opts in is out of view.
    pub fn may_inject_port(&self, workload: &Workload<'a>, name: &str) -> bool {
        let is_named_for = |maker: &str| name.split('-').any(|word| word.eq_ignore_ascii_case(maker));
        is_named_for("envoy")
            || self.injectors().iter().any(|injector| is_named_for(&injector.name))
            || self.may_be_injected(workload)
            || self.may_rewrite_pods(workload)
    }

    pub fn has_native_sidecars(&self) -> bool {
        self.version().is_none_or(|version| version >= NATIVE_SIDECARS)
    }

    pub fn ordinary_sidecars(&self, workload: &Workload<'a>) -> Vec<OrdinarySidecar<'a>> {
        let subject = self.subject(workload);
        let ordinary = |injector: &'a Injector| {
            let (sidecar, opt_in) = (injector.sidecar.as_ref()?, injector.opt_in(&subject)?);
            let mut doubts = self.doubts_about_opt_in(workload, opt_in);
            let cause = match sidecar.choice(&subject) {
                Some(choice) => Some(choice.text().filter(|text| *text == "false").map(|_| choice.place())?),
                None if sidecar.ordinary_by_default || !self.has_native_sidecars() => None,
                None => {
                    let (object, place) = self.installation(injector)?.ordinary_sidecars.as_ref()?;
                    doubts.extend(self.sighting(object).doubts);
                    Some(place.clone())
                }
            };
            let cause =
                cause.map(|place| (place, "with this, the sidecar is an ordinary container".to_owned()));
            Some(OrdinarySidecar { injector, sidecar, opt_in, cause, doubts })
        };
        self.injectors().iter().filter_map(ordinary).collect()
    }

    /// An opt-in may be on a Namespace that was merely found in another bundle.
    pub fn doubts_about_opt_in(&self, workload: &Workload, opt_in: Field) -> Vec<Condition> {
        let Known { value, doubts } = self.namespace_of(workload.object).definitions;
        if value.iter().any(|namespace| namespace.is_same(opt_in.object())) { doubts } else { Vec::new() }
    }

    /// The DaemonSet of the mesh's CNI plugin.
    pub fn mesh_cni(&self, injector: &Injector) -> Option<Known<&'a Object>> {
        Some(self.sighting(self.installation(injector)?.cni.as_ref()?))
    }

    fn installation(&self, injector: &Injector) -> Option<&'a Installation> {
        let all = self.cluster.caches.installations.get_or_init(|| {
            let installation =
                |it: &Injector| Some((it.name.clone(), self.cluster.installation(it.sidecar.as_ref()?)));
            self.injectors().iter().filter_map(installation).collect()
        });
        all.get(&injector.name)
    }

    fn sighting(&self, object: &'a Object) -> Known<&'a Object> {
        if self.already_has(object) || self.bundle.definitions_of(object).next().is_some() {
            Known::certain(object)
        } else {
            Known::from_elsewhere(object, object, &object.to_string())
        }
    }
}
