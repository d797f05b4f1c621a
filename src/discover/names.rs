//! What a file's name alone settles, because a tool demands that name.

use std::path::{Path, PathBuf};

use crate::vfs::Files;

pub const CHART_FILE: &str = "Chart.yaml";
/// Where a chart lists its dependencies, today and in `apiVersion: v1`.
pub const DEPENDENCY_LISTS: [&str; 2] = [CHART_FILE, "requirements.yaml"];
pub const KUSTOMIZATION_FILES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// Whether kubectl or Kustomize would read it from a folder.
pub fn is_candidate(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        || is_kustomization(path)
}

pub fn is_kustomization(path: &Path) -> bool {
    KUSTOMIZATION_FILES.iter().any(|name| path.ends_with(name))
}

pub fn kustomization_in(directory: &Path, files: &Files) -> Option<PathBuf> {
    KUSTOMIZATION_FILES.iter().map(|name| directory.join(name)).find(|path| files.is_file(path))
}

/// Whether Helm takes it for a packed chart.
pub fn is_archive(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "tgz")
}

/// Whether `helm dependency build` may have made it. Few repositories track those.
pub fn is_chart_download(path: &Path) -> bool {
    path.ends_with("charts") || (is_archive(path) && path.parent().is_some_and(|it| it.ends_with("charts")))
}

/// Such as `secret.example.yaml`, which is there to be copied.
pub fn is_sample(file_name: &str) -> bool {
    file_name.split('.').skip(1).any(|part| matches!(part, "example" | "sample" | "template"))
}
