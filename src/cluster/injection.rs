//! What the cluster's injectors will do to a pod.

use super::{Cluster, Known, Surroundings};
use crate::finding::Condition;
use crate::kube::admission::{Choice, Injector, Mode, Sidecar, Subject};
use crate::kube::workload::Workload;
use crate::kube::{Version, kinds};
use crate::manifest::{Bundle, Field, Object, Place};

/// The first release that runs native sidecars without a feature gate.
const NATIVE_SIDECARS: Version = crate::kube::features::Feature::SidecarContainers.since().unwrap();

/// A field of one of the injector's own objects.
type Cause = (Object, Place);

/// What the facts, or else the input, show of an injector's installation.
pub(super) struct Installation {
    /// `None` if we see neither the injector's Deployment nor its ConfigMap.
    mode: Option<Mode<Cause>>,
    /// The image of a controller that is too old to read a pod's choice.
    ignores_annotations: Option<Cause>,
    cni: Option<Object>,
}

/// An injected container that starts after the init containers, and has to exit by itself.
pub struct OrdinarySidecar<'a> {
    pub injector: &'a Injector,
    pub sidecar: &'a Sidecar,
    pub opt_in: Field<'a>,
    /// The setting that makes the sidecar an ordinary container, with a label. `None` if that is the default.
    pub cause: Option<(Place, String)>,
    pub doubts: Vec<Condition>,
    /// The pod annotation that would make the sidecar native, if there is one.
    pub go_native: Option<String>,
}

impl Cluster<'_> {
    fn installation(&self, sidecar: &Sidecar) -> Installation {
        let cause = |field: Field| (field.object().clone(), field.place());
        let settings_in = |layer: &Bundle| {
            let deployments: Vec<_> =
                layer.of_kind(kinds::DEPLOYMENT).filter_map(|it| Workload::of(it, layer)).collect();
            let modes = sidecar.modes(&deployments, layer.of_kind(kinds::CONFIG_MAP));
            let mode = modes.into_iter().reduce(Mode::and)?.map(cause);
            Some((mode, sidecar.image_ignoring_annotations(&deployments).map(cause)))
        };
        let layers = self.facts_and_input();
        let (mode, ignores_annotations) = layers.into_iter().find_map(settings_in).unzip();
        let cni = sidecar.cni.as_ref().and_then(|cni| {
            let is_used_in =
                |layer: &Bundle| layer.of_kind(kinds::CONFIG_MAP).filter_map(|it| cni.is_used_by(it)).min();
            let plugin =
                layers.iter().find_map(|layer| layer.named(kinds::DAEMON_SET, &cni.daemon_set).next())?;
            (layers.into_iter().find_map(is_used_in) != Some(false)).then(|| plugin.clone())
        });
        Installation { mode, ignores_annotations: ignores_annotations.flatten(), cni }
    }
}

impl<'a> Surroundings<'a> {
    /// The pod of `workload` as injectors see it.
    pub fn subject(&self, workload: &Workload<'a>) -> Subject<'a> {
        let namespace = self.namespace_of(workload.object).definitions.value;
        Subject { pod: workload.pod, namespace, account: self.service_account(workload) }
    }

    /// Whether the pod or its namespace may opt in to any injector, known to us or not.
    pub fn may_be_injected(&self, workload: &Workload<'a>) -> bool {
        let (subject, injectors) = (self.subject(workload), self.injectors());
        let mut metadata =
            subject.namespace.iter().map(|it| it.at("metadata")).chain([workload.pod.metadata]);
        injectors.iter().any(|injector| injector.may_inject(&subject))
            || metadata.any(|metadata| injectors.unknown_opt_ins(metadata).next().is_some())
    }

    /// Whether an injected container may add a port called `name`. A mesh names its ports after itself or
    /// its proxy, so the name gives it away even if we can't see the Namespace that opts in.
    pub fn may_inject_port(&self, workload: &Workload<'a>, name: &str) -> bool {
        let is_named_for = |mesh: &str| name.split('-').any(|word| word.eq_ignore_ascii_case(mesh));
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
            let (sidecar, opt_in) = (injector.sidecar.as_ref()?, injector.sidecar_opt_in(&subject)?);
            let choice = sidecar.choice(&subject);
            let (Known { value: cause, mut doubts }, go_native) = match sidecar.written_in(subject.pod) {
                Some(name) => (Known::certain(Some(label(name.place()))), None),
                None => (
                    self.why_ordinary(injector, sidecar, opt_in, choice)?,
                    sidecar.how_to_go_native(choice).filter(|_| self.has_native_sidecars()),
                ),
            };
            doubts.extend(self.doubts_about_opt_in(injector, workload, opt_in));
            Some(OrdinarySidecar { injector, sidecar, opt_in, cause, doubts, go_native })
        };
        self.injectors().iter().filter_map(ordinary).collect()
    }

    /// `None` if the sidecar may be native. The pod's choice comes first, then the installation's
    /// setting, then the injector's default.
    fn why_ordinary(
        &self,
        injector: &Injector,
        sidecar: &Sidecar,
        opt_in: Field,
        choice: Option<Choice>,
    ) -> Option<Known<Option<(Place, String)>>> {
        let installation = self.installation(injector)?;
        let because = |(object, _): &'a Cause, label| Known {
            value: Some(label),
            doubts: self.with_doubts(object).doubts,
        };
        let is_set_native = matches!(installation.mode, Some(Mode::MayBeNative));
        match (choice.map(|it| it.mode), &installation.ignores_annotations) {
            (Some(Mode::MayBeNative), None) => return None,
            (Some(Mode::Ordinary(field)), None) => return Some(Known::certain(Some(label(field.place())))),
            (Some(Mode::MayBeNative), Some(image)) if !is_set_native => {
                let text = "this version ignores the pod's request for a native sidecar";
                return Some(because(image, (image.1.clone(), text.to_owned())));
            }
            _ => {}
        }
        if !self.has_native_sidecars() {
            return Some(Known::certain(None));
        }
        let value = match &installation.mode {
            Some(Mode::MayBeNative) => return None,
            _ if sidecar.ordinary_by_default => None,
            Some(Mode::Ordinary(cause)) => return Some(because(cause, label(cause.1.clone()))),
            _ => {
                let from = sidecar.native_from_kubernetes()?;
                self.version().filter(|version| *version < from)?;
                Some((
                    opt_in.place(),
                    format!("before Kubernetes {from}, the sidecar is ordinary by default"),
                ))
            }
        };
        let doubt = (installation.mode.is_none() && sidecar.can_be_set_native()).then(|| {
            let name = &injector.name;
            format!("{name} is not set to native sidecars (its Deployment in --facts would settle it)")
        });
        Some(Known { value, doubts: Vec::from_iter(doubt) })
    }

    /// The conditions under which `opt_in` takes effect. One on a Namespace may come from a bundle for
    /// another cluster. One on the pod may need a label on the Namespace as well.
    pub fn doubts_about_opt_in(
        &self,
        injector: &Injector,
        workload: &Workload,
        opt_in: Field,
    ) -> Vec<Condition> {
        let namespace = self.namespace_of(workload.object);
        let definitions = &namespace.definitions.value;
        if definitions.iter().any(|it| it.is_same(opt_in.object())) {
            return namespace.definitions.doubts;
        }
        let is_unmarked =
            || namespace.is_seen_whole() && !definitions.iter().any(|it| injector.is_addressed_by(it));
        injector.unmarked_namespace_works_if.iter().filter(|_| is_unmarked()).map(Condition::from).collect()
    }

    /// The DaemonSet of the mesh's CNI plugin.
    pub fn mesh_cni(&self, injector: &Injector) -> Option<Known<&'a Object>> {
        Some(self.with_doubts(self.installation(injector)?.cni.as_ref()?))
    }

    fn installation(&self, injector: &Injector) -> Option<&'a Installation> {
        let all = self.cluster.caches.installations.get_or_init(|| {
            let installation =
                |it: &Injector| Some((it.name.clone(), self.cluster.installation(it.sidecar.as_ref()?)));
            self.injectors().iter().filter_map(installation).collect()
        });
        all.get(&injector.name)
    }

    fn with_doubts(&self, object: &'a Object) -> Known<&'a Object> {
        if self.already_has(object) || self.bundle.definitions_of(object).next().is_some() {
            Known::certain(object)
        } else {
            Known::from_elsewhere(object, object, &object.to_string())
        }
    }
}

fn label(place: Place) -> (Place, String) {
    (place, "with this, the sidecar is an ordinary container".to_owned())
}
