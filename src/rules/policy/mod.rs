//! The rules that a team, or the author of a CRD, has written in CEL.

super::rules! {
}
