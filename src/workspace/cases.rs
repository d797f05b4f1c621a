//! Tells the cases of `kubehazard test` from the policies that they lie among.

use std::path::Path;

/// Starts a comment that marks an expected finding.
pub const MARK: &str = "# expect: ";
/// Starts a further file within a case.
pub const NEXT_FILE: &str = "--- # file: ";

/// Whether `file`, which holds `text`, is surely a case of the folder `top`.
pub fn is_a_case(file: &Path, text: &str, top: &Path) -> bool {
    let mut folders = file.strip_prefix(top).into_iter().flat_map(Path::iter);
    folders.any(|name| name == "tests" || name == "testdata")
        || text.contains(MARK)
        || text.contains(NEXT_FILE)
}
