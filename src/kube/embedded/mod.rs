//! Text in another language that a manifest holds as a string.

pub mod json;
pub mod template;
pub mod yaml;

/// A syntax error in such a text.
#[derive(Debug, PartialEq)]
pub struct TextError {
    /// For JSON and YAML this quotes nothing of the text, which may be a secret.
    pub problem: String,
    pub offset: Option<usize>,
    /// What must also hold for it to be a mistake.
    pub condition: Option<&'static str>,
}

impl TextError {
    pub fn new(problem: impl Into<String>, offset: impl Into<Option<usize>>) -> Self {
        Self { problem: problem.into(), offset: offset.into(), condition: None }
    }

    pub fn only_if(self, condition: &'static str) -> Self {
        Self { condition: Some(condition), ..self }
    }

    /// The error's line within `text`, from 1.
    pub fn line(&self, text: &str) -> Option<usize> {
        let end = self.offset?.min(text.trim_end().len());
        Some(text.bytes().take(end).filter(|byte| *byte == b'\n').count() + 1)
    }
}

/// The whole line that holds the byte at `offset`, with the offset of its start.
fn line_at(text: &str, offset: usize) -> (usize, &str) {
    let before = &text.as_bytes()[..offset.min(text.trim_end().len())];
    let start = before.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1);
    (start, text[start..].lines().next().unwrap_or_default())
}
