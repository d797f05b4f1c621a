//! Input that can't be read, or that the API server refuses on sight.

mod render;
mod syntax;

super::rules! {
    "render" => Input(render),
    "syntax" => Input(syntax),
}
