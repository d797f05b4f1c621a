//! Input that can't be read, or that the API server refuses on sight.

mod api_deprecated;
mod api_refuses;
mod api_removed;
mod dropped_field;
mod invalid_crd;
mod invalid_value;
mod missing_field;
mod render;
pub mod survey;
mod syntax;
mod unknown_field;
mod unknown_kind;
mod unserved;
mod unused_ignore;
mod wrong_type;

super::rules! {
    "unknown-field" => Bundle(unknown_field),
    "wrong-type" => Bundle(wrong_type),
    "missing-field" => Bundle(missing_field),
    "invalid-value" => Bundle(invalid_value),
    "api-refuses" => Bundle(api_refuses),
    "dropped-field" => Bundle(dropped_field),
    "unknown-kind" => Bundle(unknown_kind),
    "api-removed" => Bundle(api_removed),
    "api-deprecated" => Bundle(api_deprecated),
    "invalid-crd" => Bundle(invalid_crd),
    "render" => Graph(render),
    "syntax" => Graph(syntax),
    "unused-ignore" => Ignores(unused_ignore),
}
