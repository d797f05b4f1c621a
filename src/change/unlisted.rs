//! The manifests that a change adds beside a kustomization, and forgets to list.

use std::collections::BTreeSet;
use std::path::PathBuf;

use foldhash::HashMap;

use crate::deploy::Graph;
use crate::discover::kustomization::Kustomization;
use crate::manifest::{Object, Standing};
use crate::source::Location;
use crate::vfs::Files;

pub struct Unlisted {
    /// The first object of the file.
    pub object: Object,
    pub file_name: String,
    /// Where the kustomization would list it.
    pub list: Location,
}

/// `edited` are the unlisted files whose text no old one has.
pub fn new_manifests(
    edited: &BTreeSet<PathBuf>,
    past: &Files,
    (new, present): (&Graph, &Files),
) -> Vec<Unlisted> {
    let bundles =
        new.bundles.iter().filter(|bundle| bundle.standing == Standing::Unlisted && !edited.is_empty());
    let objects = bundles.flat_map(|bundle| bundle.objects().iter().rev());
    let firsts: HashMap<_, _> =
        objects.map(|it| (present.workdir().absolute(&it.source().path), it)).collect();
    let describe = |file: &PathBuf| {
        // In an archive, the kustomization is as unused as the file.
        let kustomization =
            Kustomization::read(file.parent()?, present).filter(|it| !new.unlisted.contains(&it.file))?;
        let file_name = file.file_name()?.to_str()?;
        let list = kustomization.field("resources")?.place().location();
        let is_commented_out = list.source.text().split([' ', '/', '\r', '\n']).any(|word| word == file_name);
        (!is_commented_out).then_some(Unlisted {
            object: (*firsts.get(file)?).clone(),
            file_name: file_name.to_owned(),
            list,
        })
    };
    edited.iter().filter(|file| !past.exists(file)).filter_map(describe).collect()
}
