//! Input that can't be read, or that the API server refuses on sight.

mod render;
mod syntax;
mod unused_ignore;

super::rules! {
    "render" => Input(render),
    "syntax" => Input(syntax),
    "unused-ignore" => Ignores(unused_ignore),
}
