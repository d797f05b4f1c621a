//! What is deleted along with an object, such as a volume with its claim.

use foldhash::HashMap;

use super::kinds;
use super::storage::{Claim, class_field, is_default_class};
use crate::manifest::{Answer, Bundle, Object};

#[derive(PartialEq, Eq, Hash)]
enum VolumeMatch<'a> {
    Volume(&'a str),
    ReservedFor(Option<&'a str>, &'a str),
    Class(&'a str),
    DefaultClass,
}

/// The reclaim policies of some volumes and classes.
pub struct Reclaiming<'a>(HashMap<VolumeMatch<'a>, Answer>);

impl<'a> Reclaiming<'a> {
    /// Earlier layers win.
    pub fn of(layers: &[&'a Bundle]) -> Self {
        let mut policies = HashMap::default();
        let deletes = |object: &Object, path, default| {
            Answer::from(object.at(path).text_or(default).map(|policy| policy != "Retain"))
        };
        for layer in layers.iter().rev() {
            for class in layer.of_kind(kinds::STORAGE_CLASS) {
                let deletes = deletes(class, "reclaimPolicy", "Delete");
                policies.insert(VolumeMatch::Class(class.name().unwrap_or_default()), deletes);
                if is_default_class(class) {
                    policies.insert(VolumeMatch::DefaultClass, deletes);
                }
            }
            for volume in layer.of_kind(kinds::PERSISTENT_VOLUME) {
                let deletes = deletes(volume, "spec.persistentVolumeReclaimPolicy", "Retain");
                policies.insert(VolumeMatch::Volume(volume.name().unwrap_or_default()), deletes);
                if let Some(claim) = volume.at("spec.claimRef.name").raw() {
                    policies.insert(
                        VolumeMatch::ReservedFor(volume.at("spec.claimRef.namespace").raw(), claim),
                        deletes,
                    );
                }
                // A claim may bind to any volume of its class that was made by hand.
                if let Some(class) = class_field(volume).raw().filter(|_| !volume.is_live()) {
                    policies.insert(VolumeMatch::Class(class), deletes);
                }
            }
        }
        Self(policies)
    }

    pub fn deletes_volume_of(&self, claim: Claim<'a>) -> Answer {
        let by = |source| self.0.get(&source).copied();
        let (class, named) = (class_field(claim.0), claim.0.at("spec.volumeName").raw());
        let volume = named.and_then(|name| by(VolumeMatch::Volume(name)));
        let volume = volume.or_else(|| by(VolumeMatch::ReservedFor(claim.0.namespace(), claim.0.name()?)));
        let of_class = || match class.raw() {
            // With no class the volume was made by hand, and such a one is retained by default.
            Some("") => Some(Answer::No),
            _ if named.is_some() => None,
            Some(name) => by(VolumeMatch::Class(name)),
            None => by(VolumeMatch::DefaultClass),
        };
        volume.or_else(of_class).unwrap_or(Answer::Unknown)
    }
}

/// What is lost for good when `object` is deleted, in words.
pub fn lost_with(object: &Object) -> Option<String> {
    let deletes_claims = object.at("spec.persistentVolumeClaimRetentionPolicy.whenDeleted").text()
        == Some("Delete")
        && object.at("spec.volumeClaimTemplates").items().next().is_some();
    Some(if object.is(kinds::NAMESPACE) {
        "with everything in it".to_owned()
    } else if object.is(kinds::CRD) {
        format!("with every {} in the cluster", object.at("spec.names.kind").raw().unwrap_or("instance"))
    } else if object.is(kinds::PERSISTENT_VOLUME_CLAIM) {
        "with the data on its volume".to_owned()
    } else if object.is(kinds::STATEFUL_SET) && deletes_claims {
        "with the claims of its pods".to_owned()
    } else {
        return None;
    })
}
