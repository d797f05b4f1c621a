//! Which files belong to a chart.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::names::CHART_FILE;
use super::survey::Entry;
use super::walk::read_patterns;
use crate::vfs::Files;

/// The chart that renders `entry`: the outermost, where it belongs to a subchart.
pub fn owner(entry: &Entry, files: &Files) -> Option<PathBuf> {
    let is_chart = |directory: &Path| files.is_file(&directory.join(CHART_FILE));
    let is_part = |path: &&Path| {
        let name = path.file_name().and_then(OsStr::to_str);
        matches!(name, Some(CHART_FILE | "values.yaml" | "templates" | "crds" | "charts"))
    };
    let parts = entry.path.ancestors().filter(|path| entry.is_on_disk() && is_part(path));
    let mut chart = parts.filter_map(Path::parent).find(|directory| is_chart(directory))?;
    while let Some(parent) = chart.parent().filter(|parent| parent.ends_with("charts")).and_then(Path::parent)
        && is_chart(parent)
        && entry.walked_from().is_none_or(|top| parent.starts_with(top))
    {
        chart = parent;
    }
    Some(chart.to_owned())
}

/// Takes out of `found` what the `.helmignore` of `chart` names. Helm reads `!`, `{` and `**` otherwise
/// than we do, so a file that uses them is left for Helm to apply.
pub fn drop_ignored(found: &mut Vec<PathBuf>, chart: &Path, files: &Files) {
    let own = chart.join(".helmignore");
    let is_plain = |line: &str| line.starts_with('#') || !(line.contains(['!', '{']) || line.contains("**"));
    let is_plain = || files.source(&own).is_ok_and(|source| source.text().lines().all(is_plain));
    if let Some(patterns) = read_patterns(&own, files).filter(|_| is_plain()) {
        found.retain(|file| *file == own || !patterns.matched_path_or_any_parents(file, false).is_ignore());
    }
}
