//! Values that the schema allows, and that don't do what they seem to.

mod derived_name_too_long;
mod duplicate_key;
mod memory_in_millibytes;
mod mode_in_decimal;
mod name_format;
mod non_string_scalar;

super::rules! {
    "derived-name-too-long" => Bundle(derived_name_too_long),
    "duplicate-key" => Bundle(duplicate_key),
    "memory-in-millibytes" => Bundle(memory_in_millibytes),
    "mode-in-decimal" => Bundle(mode_in_decimal),
    "name-format" => Bundle(name_format),
    "non-string-scalar" => Bundle(non_string_scalar),
}
