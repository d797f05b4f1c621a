//! The settings from which a chart or an operator makes a Secret, such as `secret.data`.

use super::Search;
use crate::secrets::credential;
use crate::yaml::Node;

/// Words by which a key names a Secret that is made elsewhere.
const ELSEWHERE: [&str; 6] = ["existing", "external", "ref", "name", "store", "from"];
/// How the key of a Secret's contents ends.
const CONTENTS: [&str; 7] = ["data", "env", "envs", "vars", "variables", "values", "extra"];
/// Enough for `secrets.NAME.data`.
const MAX_DEPTH: usize = 2;

impl Search<'_> {
    pub(super) fn secret_settings(&mut self, map: Node) {
        for (key, value) in map.entries().filter(|(_, value)| value.is_map()) {
            let key = key.as_str().unwrap_or_default();
            if key == "stringData" || (key.contains("ecret") && describes_a_secret(key)) {
                self.contents(key, value, MAX_DEPTH);
            }
        }
    }

    /// `settings` is the value of `key`.
    fn contents(&mut self, key: &str, settings: Node, depth: usize) {
        let key = key.to_ascii_lowercase();
        let is_contents = CONTENTS.iter().any(|ending| key.ends_with(ending)) && key != "metadata";
        for (name, value) in settings.entries() {
            let name = name.as_str().unwrap_or_default();
            let is_variable = name.bytes().all(|it| matches!(it, b'A'..=b'Z' | b'0'..=b'9' | b'_'));
            let is_written_out = value.as_str().map_or(value.as_int().is_some(), credential::is_filled_in);
            if (is_contents || is_variable) && is_written_out {
                self.hide(value);
            } else if value.is_map() && depth > 0 {
                self.contents(name, value, depth - 1);
            }
        }
    }
}

fn describes_a_secret(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    !ELSEWHERE.iter().any(|word| key.contains(word))
}
