//! Roots that can't be built from this checkout, through no fault of theirs.

use std::path::{Path, PathBuf};

use super::is_kustomization;
use crate::finding::UncheckedCode;
use crate::load::render::Failure;
use crate::load::unit::Unit;
use crate::load::{Files, classify};
use crate::manifest::Flaw;

const SCAFFOLD_FOLDERS: [&str; 3] = ["template", "skeleton", "boilerplate"];

/// Why a root failed, if git-crypt has locked one of its `inputs`.
pub fn locked(inputs: &[PathBuf], files: &Files) -> Option<Failure> {
    let file =
        inputs.iter().find(|file| files.bytes(file).is_ok_and(|bytes| classify::is_encrypted(&bytes)))?;
    Some(Failure::refused(format!("{} is encrypted with git-crypt", files.workdir().show(file))))
}

/// Takes the flaws of a scaffold's templates out of `flaws`, and tells if there were any. In a root
/// that is used as it is, braces that stop the parser are a slip.
pub fn excuse_templates(flaws: &mut Vec<Flaw>, unit: &Unit, files: &Files) -> Option<Failure> {
    let is_template = |flaw: &Flaw| {
        let file = files.workdir().absolute(&flaw.location.source.path);
        files.read(&file).is_ok_and(|contents| classify::is_template(&contents))
    };
    let is_scaffold = || {
        is_in_scaffold_folder(unit.directory.strip_prefix(&unit.boundary.directory).unwrap_or(Path::new("")))
            || flaws.iter().any(|flaw| is_kustomization(&flaw.location.source.path) && is_template(flaw))
    };
    if unit.deployed_by.is_some() || !flaws.iter().any(is_template) || !is_scaffold() {
        return None;
    }
    flaws.retain(|flaw| !is_template(flaw));
    Some(Failure::Unchecked(UncheckedCode::Template, "it is a template that nothing here renders".to_owned()))
}

fn is_in_scaffold_folder(path: &Path) -> bool {
    let path = path.to_string_lossy().to_lowercase();
    SCAFFOLD_FOLDERS.iter().any(|word| path.contains(word))
}
