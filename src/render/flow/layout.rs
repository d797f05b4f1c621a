//! Where in the YAML an action prints, going by the keys and the indentation of the text before it.

use std::sync::{Arc, LazyLock};

use regex::Regex;

static KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^([ -]*)["']?([A-Za-z0-9_][A-Za-z0-9_./-]*)["']?:(?: |$)"#).expect("the pattern is valid")
});

#[derive(Default)]
pub struct Layout {
    /// The keys that enclose the current position, each with its indentation.
    keys: Vec<(usize, Arc<str>)>,
    /// The spaces that the line starts with, while it holds nothing else.
    indent: Option<usize>,
    /// The last key, until something is printed for its value.
    pub open_key: Option<Arc<str>>,
}

impl Layout {
    /// Takes in literal text. If `wants_keys`, returns the path of keys for each of its lines.
    pub fn add_text(&mut self, text: &str, wants_keys: bool) -> Vec<Vec<Arc<str>>> {
        let mut paths = Vec::new();
        for (position, line) in text.split('\n').enumerate() {
            let content = line.trim();
            if position > 0 {
                self.indent = content.is_empty().then_some(line.len());
            }
            if content.is_empty() || content.starts_with('#') {
                continue;
            }
            (self.open_key, self.indent) = (None, None);
            let line = line.trim_end();
            let Some(found) = line.contains(':').then(|| KEY.captures(line)).flatten() else {
                paths.extend(wants_keys.then(|| self.path()));
                continue;
            };
            self.keys.retain(|(indent, _)| *indent < found[1].len());
            self.keys.push((found[1].len(), found[2].into()));
            let rest = line[found[0].len()..].trim_start();
            self.open_key = (rest.is_empty() || rest.starts_with('#')).then(|| found[2].into());
            paths.extend(wants_keys.then(|| self.path()));
        }
        paths
    }

    /// Takes in an action's output, and returns the keys that enclose it. `indent` is the argument of its
    /// `nindent` or `indent`.
    pub fn add_output(&mut self, indent: Option<usize>) -> Vec<Arc<str>> {
        let is_its_value = self.open_key.take().is_some();
        if let Some(indent) = indent.or(self.indent.take()).filter(|_| !is_its_value) {
            self.keys.retain(|(own, _)| *own < indent);
        }
        self.path()
    }

    fn path(&self) -> Vec<Arc<str>> {
        self.keys.iter().map(|(_, key)| key.clone()).collect()
    }
}
