//! What a warning hangs on.

/// Something that the input doesn't settle, with the fact that would.
#[derive(Clone, Debug)]
pub struct Condition {
    pub(super) text: String,
    /// Whether a root that wasn't rendered may hold that fact.
    pub(super) rests_on_absence: bool,
}

impl Condition {
    pub fn on_unseen_namespace(assumption: &str) -> Self {
        Self {
            text: format!("{assumption} (the Namespace in --facts would settle it)"),
            rests_on_absence: true,
        }
    }
}

impl<T: AsRef<str>> From<T> for Condition {
    fn from(text: T) -> Self {
        Self { text: text.as_ref().to_owned(), rests_on_absence: false }
    }
}

impl From<&Self> for Condition {
    fn from(condition: &Self) -> Self {
        condition.clone()
    }
}
