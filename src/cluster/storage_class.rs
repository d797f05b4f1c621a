//! What a claim's StorageClass decides: when it gets its volume, and whether that may grow.

use foldhash::HashSet;

use super::lookup::without_copies;
use super::{Known, Surroundings};
use crate::kube::kinds;
use crate::kube::storage::{DEFAULT_CLASS, class_field, is_default_class};
use crate::manifest::{Field, Object, same_text};

pub enum Binding<'a> {
    /// The claim binds without a pod, or may.
    Independent,
    /// The claim's class has this `volumeBindingMode: WaitForFirstConsumer`.
    AfterFirstPod(Known<Field<'a>>),
    /// We haven't seen the claim's class.
    Unknown,
}

impl<'a> Surroundings<'a> {
    pub fn binding_of(&self, claim: &Object) -> Binding<'a> {
        let name = class_field(claim);
        if claim.at("spec.volumeName").text_or("") != Some("")
            || claim.annotation("volume.kubernetes.io/selected-node").is_set()
        {
            return Binding::Independent;
        }
        let name = match name.text() {
            None if name.is_absent().is_yes() => self.default_class().and_then(Object::name),
            None | Some("") => return Binding::Independent,
            name => name,
        };
        let Some(name) = name else { return Binding::Unknown };
        let Known { value: classes, doubts } = self.cluster_wide(&[kinds::STORAGE_CLASS], name, claim);
        match classes.first().map(|class| class.at("volumeBindingMode")) {
            Some(mode) if mode.text() == Some("WaitForFirstConsumer") => {
                Binding::AfterFirstPod(Known { value: mode, doubts })
            }
            Some(_) => Binding::Independent,
            None => Binding::Unknown,
        }
    }

    /// The `allowVolumeExpansion` field of the class `name`, if we have that class and it
    /// doesn't allow expansion.
    pub fn expansion_ban(&self, name: &str, claim: &Object) -> Option<Known<Field<'a>>> {
        let Known { value: classes, doubts } = self.cluster_wide(&[kinds::STORAGE_CLASS], name, claim);
        let switches: Vec<_> = classes.iter().map(|class| class.at("allowVolumeExpansion")).collect();
        let are_off = switches.iter().all(|switch| switch.or_default(Field::bool, false) == Some(false));
        Some(Known { value: *switches.first().filter(|_| are_off)?, doubts })
    }

    /// The names that PersistentVolumes have as their `claimRef`. Such a claim binds at once.
    pub fn claims_with_a_reserved_volume(&self) -> HashSet<Option<&'a str>> {
        let volumes = [self.bundle, &self.cluster.facts].map(|layer| layer.of_kind(kinds::PERSISTENT_VOLUME));
        volumes.into_iter().flatten().map(|volume| volume.at("spec.claimRef.name").raw()).collect()
    }

    /// The default StorageClass. `None` if we see none, or several.
    pub fn default_class(&self) -> Option<&'a Object> {
        let defaults = self.marked_as_default(kinds::STORAGE_CLASS, &DEFAULT_CLASS);
        defaults.first().copied().filter(|first| defaults.iter().all(|other| other.name() == first.name()))
    }

    /// Every StorageClass, if a snapshot shows that none is the default, and every
    /// PersistentVolume has a class.
    pub fn storage_classes_that_must_be_named(&self) -> Option<Vec<&'a Object>> {
        let all =
            |kind| self.cluster.facts_and_input().into_iter().flat_map(move |layer| layer.of_kind(kind));
        let is_not_default = |class: &Object| {
            DEFAULT_CLASS.iter().all(|key| class.annotation(key).text_or("false") == Some("false"))
        };
        (self.lists_all(kinds::STORAGE_CLASS)
            && all(kinds::STORAGE_CLASS).all(is_not_default)
            && all(kinds::PERSISTENT_VOLUME)
                .all(|volume| class_field(volume).text().is_some_and(|it| !it.is_empty())))
        .then(|| all(kinds::STORAGE_CLASS).collect())
    }

    /// Whether the class `name` may be the default, in this bundle or any other.
    pub fn may_be_default_class(&self, name: &str) -> bool {
        let elsewhere = self.cluster.caches.default_storage_classes.get_or_init(|| {
            let classes = self.cluster.input.of_kind(kinds::STORAGE_CLASS);
            without_copies(classes.filter(|class| is_default_class(class))).cloned().collect()
        });
        let mut defaults =
            self.marked_as_default(kinds::STORAGE_CLASS, &DEFAULT_CLASS).into_iter().chain(elsewhere);
        defaults.any(|class| class.name().is_none_or(|own| !same_text(own, name).is_no()))
    }
}
