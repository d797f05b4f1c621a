//! Claims, their classes, and the volumes behind them.

mod backing;
pub mod host_path;
mod static_volume;

pub use backing::{Backing, Storage};
pub use static_volume::StaticVolume;

use crate::manifest::{Field, Object};

/// The annotations that make a StorageClass the default.
pub const DEFAULT_CLASS: [&str; 2] =
    ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"];

/// A PersistentVolumeClaim.
#[derive(Clone, Copy)]
pub struct Claim<'a>(pub &'a Object);

/// Who may use a volume at one time, where not everyone may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    OneNode,
    OnePod,
}

impl<'a> Claim<'a> {
    pub fn modes(self) -> Field<'a> {
        self.0.at("spec.accessModes")
    }

    pub fn access(self) -> Option<Access> {
        access(self.0)
    }

    /// `None` for a class that is unknown; empty for none, or the default.
    pub fn class(self) -> Option<&'a str> {
        class_field(self.0).text_or("")
    }

    pub fn class_suggests_no_disk(self) -> bool {
        self.class().is_some_and(backing::suggests_no_disk)
    }
}

fn access(object: &Object) -> Option<Access> {
    let modes = object.at("spec.accessModes");
    let are_all = |mode| modes.is_empty().is_no() && modes.items().all(|item| item.text() == Some(mode));
    let one_pod = are_all("ReadWriteOncePod").then_some(Access::OnePod);
    one_pod.or(are_all("ReadWriteOnce").then_some(Access::OneNode))
}

pub fn is_default_class(class: &Object) -> bool {
    DEFAULT_CLASS.iter().any(|key| class.annotation(key).raw() == Some("true"))
}

pub fn class_field(object: &Object) -> Field<'_> {
    class_in(object.root())
}

/// Like [`class_field`], for the top of a claim or of a StatefulSet's claim template.
pub fn class_in(top: Field<'_>) -> Field<'_> {
    let annotated = top.at("metadata.annotations").get("volume.beta.kubernetes.io/storage-class");
    annotated.or(top.at("spec.storageClassName"))
}
