//! Input that can't be read, or that the API server refuses on sight.

mod syntax;

super::rules! {
    "syntax" => Input(syntax),
}
