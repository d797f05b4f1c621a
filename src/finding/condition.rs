//! The assumptions under which a warning holds.

/// Something that the input doesn't settle, with the fact that would.
pub type Condition = String;

pub fn on_unseen_namespace(assumption: &str) -> Condition {
    format!("{assumption} (the Namespace in --facts would settle it)")
}
