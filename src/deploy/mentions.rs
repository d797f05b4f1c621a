//! Whether a text occurs anywhere in the input or its facts. It finds settings in whatever form they are
//! written, such as in the values of a chart that is not rendered.

use memchr::memmem::Finder;

use crate::discover::Inventory;
use crate::manifest::Object;
use crate::memo::Memo;
use crate::vfs::Files;

pub struct Mentions<'a> {
    inventory: &'a Inventory,
    files: &'a Files<'a>,
    facts: Vec<&'a Object>,
    answers: Memo<&'static str, bool>,
}

impl<'a> Mentions<'a> {
    pub fn new(inventory: &'a Inventory, files: &'a Files<'a>, facts: Vec<&'a Object>) -> Self {
        Self { inventory, files, facts, answers: Memo::default() }
    }

    /// Whether a line that is no comment holds `words`, with no more of a name after them.
    pub fn has(&self, words: &'static str) -> bool {
        self.answers.get(words, || {
            let finder = Finder::new(words);
            let is_in = |text: &str| finder.find_iter(text.as_bytes()).any(|at| counts(text, at, words));
            let entries = self.inventory.survey.entries.iter().filter(|entry| entry.is_on_disk());
            let mut sources = entries.filter_map(|entry| self.files.source(&entry.path).ok());
            self.facts.iter().any(|object| is_in(object.document_span().of(object.source().text())))
                || sources.any(|source| is_in(source.text()))
        })
    }
}

fn counts(text: &str, at: usize, words: &str) -> bool {
    let before = text[..at].rsplit('\n').next().unwrap_or_default();
    let goes_on = text[at + words.len()..].starts_with(|it: char| it.is_alphanumeric() || it == '-');
    !before.trim_start().starts_with('#') && (!goes_on || words.ends_with('/'))
}
