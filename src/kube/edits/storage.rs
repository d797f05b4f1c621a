//! What may not change in a claim, a volume or a storage class.

use super::Edit;
use crate::kube::storage::class_field;
use crate::kube::{Quantity, kinds};
use crate::manifest::{Field, Object};

#[rustfmt::skip]
const VOLUME_SOURCES: [&str; 22] = [
    "awsElasticBlockStore", "azureDisk", "azureFile", "cephfs", "cinder", "csi", "fc", "flexVolume",
    "flocker", "gcePersistentDisk", "glusterfs", "hostPath", "iscsi", "local", "nfs",
    "photonPersistentDisk", "portworxVolume", "quobyte", "rbd", "scaleIO", "storageos", "vsphereVolume",
];

const SOURCE_DEFAULTS: [(&str, &str); 9] = [
    ("spec.azureDisk.cachingMode", "ReadWrite"),
    ("spec.azureDisk.fsType", "ext4"),
    ("spec.azureDisk.kind", "Shared"),
    ("spec.iscsi.iscsiInterface", "default"),
    ("spec.rbd.keyring", "/etc/ceph/keyring"),
    ("spec.rbd.pool", "rbd"),
    ("spec.rbd.user", "admin"),
    ("spec.scaleIO.fsType", "xfs"),
    ("spec.scaleIO.storageMode", "ThinProvisioned"),
];

/// The edits that are refused whatever the object's state. For a claim's size, see [`Resize`].
pub fn frozen_storage_edits<'a>(old: &'a Object, new: &'a Object) -> Vec<Edit<'a>> {
    let text = |path, default| Edit::of_text(path, old.at(path), new.at(path), default);
    // An apply leaves alone what it never set, and a live object doesn't say who set what.
    let is_left_alone = |edit: &Edit| old.is_live() && !edit.new.is_set();
    let (fields, trees) = if new.is(kinds::STORAGE_CLASS) {
        let fields = [
            text("provisioner", ""),
            text("reclaimPolicy", "Delete"),
            text("volumeBindingMode", "Immediate"),
        ];
        (fields, Edit::all_at("parameters", old, new))
    } else if new.is(kinds::PERSISTENT_VOLUME) {
        ([text("spec.volumeMode", "Filesystem"), None, None], volume_edits(old, new))
    } else {
        // The server may have filled in these two, and they can be set once if it hasn't.
        let class = Edit::as_written("spec.storageClassName", class_field(old), class_field(new));
        let once = |edit: Option<Edit<'a>>| edit.filter(|edit| edit.from.is_some());
        let fields = [once(class), once(text("spec.volumeName", "")), text("spec.volumeMode", "Filesystem")];
        let trees = ["spec.accessModes", "spec.selector"].map(|path| Edit::all_at(path, old, new));
        (fields, trees.into_iter().flatten().collect())
    };
    fields.into_iter().flatten().filter(|edit| !is_left_alone(edit)).chain(trees).collect()
}

fn volume_edits<'a>(old: &'a Object, new: &'a Object) -> Vec<Edit<'a>> {
    let spells_a_default = |edit: &Edit| {
        let default = SOURCE_DEFAULTS.iter().find(|(path, _)| *path == edit.path);
        default.is_some_and(|(path, default)| Edit::of_text(path, edit.old, edit.new, default).is_none())
    };
    let adds_expansion_secret = |edit: &Edit| {
        const SECRET: &str = "spec.csi.controllerExpandSecretRef";
        edit.path.starts_with(SECRET) && !old.at(SECRET).is_set()
    };
    let sources = VOLUME_SOURCES.iter().flat_map(|key| Edit::all_at(&format!("spec.{key}"), old, new));
    let mut edits: Vec<_> =
        sources.filter(|it| !spells_a_default(it) && !adds_expansion_secret(it)).collect();

    // An affinity can be set once, perhaps by admission, and a beta label may give way to its successor.
    const AFFINITY: &str = "spec.nodeAffinity";
    if old.at(AFFINITY).is_set() && (new.at(AFFINITY).is_set() || !old.is_live()) {
        let leaves_beta = |edit: &Edit| edit.old.raw().is_some_and(|key| key.contains("beta.kubernetes.io/"));
        edits.extend(Edit::all_at(AFFINITY, old, new).into_iter().filter(|edit| !leaves_beta(edit)));
    }
    edits
}

/// A change to the size that a claim requests.
pub enum Resize<'a> {
    Growth(Edit<'a>),
    /// With the volume's size, where the old claim's status gives it.
    Shrink(Edit<'a>, Option<Field<'a>>),
}

impl<'a> Resize<'a> {
    /// `None` also for a request that backs off from a failed expansion, which is allowed.
    pub fn of(old: &'a Object, new: &'a Object) -> Option<Self> {
        const REQUEST: &str = "spec.resources.requests.storage";
        let (from, to) = (Quantity::of(old.at(REQUEST))?, Quantity::of(new.at(REQUEST))?);
        let edit = Edit::as_written(REQUEST, old.at(REQUEST), new.at(REQUEST)).filter(|_| from != to)?;
        let capacity = old.at("status.capacity.storage");
        match Quantity::of(capacity).filter(|_| old.is_live()) {
            _ if to > from => Some(Self::Growth(edit)),
            Some(size) => (to <= size).then_some(Self::Shrink(edit, Some(capacity))),
            None => Some(Self::Shrink(edit, None)),
        }
    }
}
