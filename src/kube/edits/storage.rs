//! What may not change in a claim, a volume or a storage class.

use super::{Edit, Versions};
use crate::kube::storage::class_field;
use crate::kube::validation::VOLUME_SOURCES;
use crate::kube::{Quantity, kinds};
use crate::manifest::Field;

/// A change to the size that a claim requests.
pub enum Resize<'a> {
    Growth(Edit<'a>),
    /// With the volume's size, where the old claim's status gives it.
    Shrink(Edit<'a>, Option<Field<'a>>),
}

impl<'a> Versions<'a> {
    /// The edits that are refused whatever the object's state. For a claim's size, see [`Self::resize`].
    pub fn frozen_in_storage(&self) -> Vec<Edit<'a>> {
        if self.new.is(kinds::STORAGE_CLASS) {
            self.edits(&["provisioner", "reclaimPolicy", "volumeBindingMode", "parameters"])
        } else if self.new.is(kinds::PERSISTENT_VOLUME) {
            self.frozen_in_volume()
        } else {
            self.frozen_in_claim()
        }
    }

    fn frozen_in_claim(&self) -> Vec<Edit<'a>> {
        // The server may have filled in these two, and they can be set once if it hasn't.
        let set_once = self.class_edit().into_iter().chain(self.edits(&["spec.volumeName"]));
        let always = self.edits(&["spec.volumeMode", "spec.accessModes", "spec.selector"]);
        set_once.filter(|edit| edit.from.is_some()).chain(always).collect()
    }

    /// An annotation may hold the class too, and an empty class differs from none.
    fn class_edit(&self) -> Option<Edit<'a>> {
        let (old, new) = (class_field(self.old), class_field(self.new));
        let shown =
            |class: Field| class.text().map(|name| if name.is_empty() { "\"\"" } else { name }.to_owned());
        let is_removed = new.is_absent().is_yes() && !self.old.is_live();
        let (from, to) = (Some(shown(old)?), if is_removed { None } else { Some(shown(new)?) });
        (from != to).then(|| Edit { path: "spec.storageClassName".to_owned(), old, new, from, to })
    }

    fn frozen_in_volume(&self) -> Vec<Edit<'a>> {
        const EXPANSION_SECRET: &str = "spec.csi.controllerExpandSecretRef";
        const AFFINITY: &str = "spec.nodeAffinity";
        let keys = ["volumeMode", "local"].iter().chain(&VOLUME_SOURCES);
        let mut edits: Vec<_> = keys.flat_map(|key| self.edits(&[&format!("spec.{key}")])).collect();
        edits.extend(self.edits(&[AFFINITY]));
        let is_set_once = |edit: &Edit| {
            [EXPANSION_SECRET, AFFINITY].iter().any(|path| edit.is_under(path) && !self.old.at(path).is_set())
        };
        // A beta label may give way to its successor.
        let leaves_beta = |edit: &Edit| {
            edit.is_under(AFFINITY) && edit.old.raw().is_some_and(|key| key.contains("beta.kubernetes.io/"))
        };
        edits.retain(|edit| !is_set_once(edit) && !leaves_beta(edit));
        edits
    }

    /// `None` also for a request that backs off from a failed expansion, which is allowed.
    pub fn resize(&self) -> Option<Resize<'a>> {
        let edit = self.edits(&["spec.resources.requests.storage"]).pop()?;
        let (from, to) = (Quantity::of(edit.old)?, Quantity::of(edit.new)?);
        let capacity = self.old.at("status.capacity.storage");
        match Quantity::of(capacity).filter(|_| self.old.is_live()) {
            _ if to > from => Some(Resize::Growth(edit)),
            Some(size) => (to <= size).then_some(Resize::Shrink(edit, Some(capacity))),
            None => Some(Resize::Shrink(edit, None)),
        }
    }
}
