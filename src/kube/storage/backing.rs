//! Whether the storage behind a claim attaches to one node at a time.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

use super::{Claim, access, class_field, is_default_class};
use crate::kube::kinds;
use crate::manifest::{Bundle, Field, Object, Place};
use crate::text::wildcard_match;
use crate::yaml;

static DRIVERS: LazyLock<Drivers> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/storage-drivers.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Drivers {
    disks: Vec<String>,
    disk_sources: Vec<String>,
    not_attached: Vec<String>,
}

#[derive(Clone)]
pub enum Backing {
    /// The volume attaches to one node at a time, as this line shows.
    Disk(Place),
    /// Any node can mount it, or all of its pods go to the node that holds it.
    NotAttached,
    Unknown,
}

pub(super) fn suggests_no_disk(name: &str) -> bool {
    let name = name.to_lowercase();
    DRIVERS.not_attached.iter().any(|word| name.contains(word))
}

/// The ways in which a claim finds its storage.
#[derive(PartialEq, Eq, Hash)]
enum VolumeMatch {
    Volume(String),
    ReservedFor(String),
    Class(String),
    DefaultClass,
}

/// What the volumes, classes and drivers among some objects say.
pub struct Storage(HashMap<VolumeMatch, Backing>);

impl Storage {
    pub fn of(objects: &Bundle) -> Self {
        let mut storage = Self(HashMap::default());
        for class in objects.of_kind(kinds::STORAGE_CLASS) {
            let backing = of_driver(class.at("provisioner"), objects);
            if is_default_class(class) {
                storage.add(VolumeMatch::DefaultClass, &backing);
            }
            storage.add(VolumeMatch::Class(class.name().unwrap_or_default().to_owned()), &backing);
        }
        for volume in objects.of_kind(kinds::PERSISTENT_VOLUME) {
            let backing = of_volume(volume, objects);
            storage.add(VolumeMatch::Volume(volume.name().unwrap_or_default().to_owned()), &backing);
            let key = match volume.at("spec.claimRef.name").raw() {
                Some(claim) => VolumeMatch::ReservedFor(claim.to_owned()),
                None => VolumeMatch::Class(class_field(volume).raw().unwrap_or_default().to_owned()),
            };
            storage.add(key, &backing);
        }
        storage
    }

    /// Drops the volumes without a class. It is for other bundles, where nothing ties such a
    /// volume to the claim.
    pub fn without_classless_volumes(mut self) -> Self {
        self.0.remove(&VolumeMatch::Class(String::new()));
        self
    }

    fn add(&mut self, key: VolumeMatch, backing: &Backing) {
        self.0
            .entry(key)
            .and_modify(|known| *known = known.clone().or(backing.clone()))
            .or_insert_with(|| backing.clone());
    }

    /// `None` if nothing here could serve `claim`.
    pub fn backing(&self, claim: Claim) -> Option<Backing> {
        let by = |key| self.0.get(&key).cloned();
        let named =
            claim.0.at("spec.volumeName").raw().and_then(|name| by(VolumeMatch::Volume(name.to_owned())));
        named.or_else(|| by(VolumeMatch::ReservedFor(claim.0.name()?.to_owned()))).or_else(|| {
            let default = by(VolumeMatch::DefaultClass).filter(|_| !class_field(claim.0).is_set());
            by(VolumeMatch::Class(claim.class()?.to_owned())).into_iter().chain(default).reduce(Backing::or)
        })
    }
}

impl Backing {
    /// The backing of a claim that may get either volume.
    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::NotAttached, _) | (_, Self::NotAttached) => Self::NotAttached,
            (disk @ Self::Disk(_), Self::Disk(_)) => disk,
            _ => Self::Unknown,
        }
    }
}

fn of_driver(field: Field, objects: &Bundle) -> Backing {
    let Some(name) = field.text() else { return Backing::Unknown };
    let skips_attach = |driver: &Object| driver.at("spec.attachRequired").bool() == Some(false);
    if objects.named(kinds::CSI_DRIVER, name).any(skips_attach) {
        Backing::NotAttached
    } else if DRIVERS.disks.iter().any(|pattern| wildcard_match(pattern, name)) {
        Backing::Disk(field.place())
    } else if suggests_no_disk(name) {
        Backing::NotAttached
    } else {
        Backing::Unknown
    }
}

/// The attach controller goes by the volume's access modes, which may be wider than its claim's.
fn of_volume(volume: &Object, objects: &Bundle) -> Backing {
    let spec = volume.at("spec");
    if access(volume).is_none() || spec.entries().any(|(key, _)| suggests_no_disk(key)) {
        return Backing::NotAttached;
    }
    let disk = DRIVERS.disk_sources.iter().map(|key| spec.get(key)).find(|source| source.is_set());
    disk.map_or_else(|| of_driver(spec.at("csi.driver"), objects), |source| Backing::Disk(source.place()))
}
