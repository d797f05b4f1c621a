//! The few colours of our own output.

use super::Style;
use crate::finding::Severity;

#[derive(Clone, Copy)]
pub enum Ink {
    Severity(Severity),
    Success,
    Bold,
    Added,
    Removed,
}

impl Style {
    pub(super) fn paint(self, ink: Ink, text: &str) -> String {
        if !self.color {
            return text.to_owned();
        }
        let code = match ink {
            Ink::Severity(Severity::Error) => "1;31",
            Ink::Severity(Severity::Warning) => "1;33",
            Ink::Severity(Severity::Note) => "1;36",
            Ink::Success => "1;32",
            Ink::Bold => "1",
            Ink::Added => "32",
            Ink::Removed => "31",
        };
        format!("\x1b[{code}m{text}\x1b[0m")
    }
}
