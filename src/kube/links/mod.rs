//! Every place where one object names another that it needs.

mod conventions;
mod hosts;
mod made_keys;
mod path;
mod producers;
mod table;
mod targets;

use foldhash::HashMap;
use serde::Deserialize;

pub use hosts::{Host, hosts_of};
pub use made_keys::{MadeKeys, owned_secret};
pub use path::{each_at, has_key_below, walk};
pub use producers::{Products, exists_by_default};
pub use targets::{Origin, Target};

use self::table::Row;
use super::kinds;
use super::resources::is_built_in;
use super::routing::Backend;
use super::workload::{Via, Workload};
use crate::kube::kinds::TypeName;
use crate::manifest::{Bundle, Field, Kind, Object};

/// No object has a longer name. Work that grows with the square of a name stops here.
pub const LONGEST_NAME: usize = super::names::MAX_SUBDOMAIN;

/// Custom resources that hold templates or settings for other objects, which may be in other namespaces.
const TEMPLATES: [&str; 9] = [
    "*.argoproj.io",
    "*.toolkit.fluxcd.io",
    "*.fluxcd.controlplane.io",
    "*kyverno.io",
    "*crossplane.io",
    "*.gatekeeper.sh",
    "*.kro.run",
    "*.cattle.io",
    "*Template*",
];

#[derive(Clone)]
pub struct Link<'a> {
    pub kind: Kind,
    /// The field that holds the name, perhaps within other text.
    pub name: Field<'a>,
    pub target: &'a str,
    /// The namespace of the target. `None` for a cluster-scoped kind, or if the referrer names none.
    pub namespace: Option<&'a str>,
    pub reach: Reach,
    /// The keys that the referrer needs in a ConfigMap or Secret.
    pub keys: Vec<Field<'a>>,
    /// What happens without the target, in words. `None` if the referrer works without it.
    pub failure: Option<&'static str>,
    /// Whether the field only looks like a reference.
    pub is_guess: bool,
    /// Whether this kind of reference is often left dangling with no harm, as `imagePullSecrets` are.
    pub is_often_dangling: bool,
    /// Whether the key's value ends up in a container's environment variable.
    pub is_for_a_variable: bool,
}

/// Which namespace a link looks in.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    #[default]
    Own,
    /// The namespace that the reference states, or else the referrer's.
    Stated,
    StatedOrAny,
    /// The one that cert-manager reads a ClusterIssuer's Secrets from.
    CertManager,
    /// The one in a DNS name.
    #[serde(skip)]
    Host(Host),
}

impl<'a> Link<'a> {
    fn new(kind: Kind, name: Field<'a>, failure: Option<&'static str>) -> Option<Self> {
        let target = name.raw().filter(|name| !name.is_empty())?;
        let namespace = name.object().namespace().filter(|_| !Target::of(kind).is_cluster_wide);
        let (reach, keys) = (Reach::Own, Vec::new());
        Some(Self {
            kind,
            name,
            target,
            namespace,
            reach,
            keys,
            failure,
            is_guess: false,
            is_often_dangling: false,
            is_for_a_variable: false,
        })
    }

    /// `None` unless `kind` is ConfigMap or Secret.
    pub fn to_data(kind: Kind, name: Field<'a>) -> Option<Self> {
        Self::new(super::config_data::is_config_map_or_secret(kind).then_some(kind)?, name, None)
    }

    /// Every link in `bundle`, except for [host names](hosts_of).
    pub fn all(bundle: &'a Bundle, workloads: &[Workload<'a>]) -> Vec<Self> {
        let mut links: Vec<_> = workloads.iter().flat_map(Self::of_pods).collect();
        let mut rows_by_type = HashMap::default();
        for object in bundle.objects() {
            let (rows, goes_by_conventions) = rows_by_type
                .entry((object.group(), object.kind()))
                .or_insert_with(|| (Row::all_for(object), follows_conventions(object)));
            links.extend(rows.iter().flat_map(|row| row.links(object)));
            links.extend(Self::of_backends(object));
            if object.is(kinds::INGRESS) || object.is(kinds::GATEWAY) {
                links.extend(conventions::issuer_of(object));
            } else if object.is(kinds::VIRTUAL_SERVICE) {
                links.extend(conventions::istio_gateways(object));
            } else if *goes_by_conventions {
                links.extend(conventions::in_custom_resource(object));
            }
        }
        links
    }

    /// The links that a release's values seem to hold. It is for a release that wasn't rendered.
    pub fn in_values(release: &'a Object) -> Vec<Self> {
        let namespace = release.at("spec.targetNamespace").raw();
        let mut links = conventions::in_custom_resource(release);
        let stays_in_its_own =
            |link: &&mut Self| link.namespace == release.namespace() && link.namespace.is_some();
        links
            .iter_mut()
            .filter(stays_in_its_own)
            .for_each(|link| link.namespace = namespace.or(link.namespace));
        links
    }

    fn of_pods(workload: &Workload<'a>) -> impl Iterator<Item = Self> + use<'a> {
        let is_idle = workload.is_idle();
        let refused = (!is_idle).then_some("will have its pods refused");
        let class = Self::new(kinds::PRIORITY_CLASS, workload.pod.spec.get("priorityClassName"), refused);
        let links = workload.references().into_iter().filter_map(move |reference| {
            let failure = match reference.via {
                Via::Account => "will have its pods refused",
                Via::PullSecret => "will pull its images without credentials",
                _ => "will never start",
            };
            let matters = !is_idle && (reference.is_required() || reference.via == Via::PullSecret);
            let link = Self::new(reference.kind, reference.name, matters.then_some(failure))?;
            Some(Self {
                is_often_dangling: reference.via == Via::PullSecret,
                keys: reference.keys,
                is_for_a_variable: reference.via == Via::Env,
                ..link
            })
        });
        links.chain(class)
    }

    fn of_backends(route: &'a Object) -> impl Iterator<Item = Self> {
        // `use-annotation` makes the name that of an action.
        let backends =
            Backend::all_of(route).into_iter().filter(|it| it.port.raw() != Some("use-annotation"));
        backends.filter_map(|backend| {
            let link = Self::new(kinds::SERVICE, backend.service.name, Some("will answer with errors"))?;
            Some(Self { namespace: backend.service.namespace.map_or(link.namespace, Field::raw), ..link })
        })
    }

    pub fn referrer(&self) -> &'a Object {
        self.name.object()
    }
}

/// Whether `object` is a custom resource in which conventional keys, such as `secretRef`,
/// name objects of its own namespace.
fn follows_conventions(object: &Object) -> bool {
    let type_name = TypeName::of(object);
    !is_built_in(object)
        && !Workload::is_kind_of(object)
        && !object.kind().starts_with("ClusterIssuer")
        && !object.group().ends_with("external-secrets.io")
        && !type_name.is_among(&TEMPLATES)
}
