//! Generates the JSON Schema that editors use, and keeps the committed copy true.

use std::borrow::Cow;

use chrono::NaiveDate;
use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings, json_schema};

use super::rules::{Options, RuleSetting};
use super::{Level, Parsed, PathSet, Settings};
use crate::kube::Version;
use crate::manifest::Tool;
use crate::text::OneOrMany;

/// For types that are read by hand.
macro_rules! described_as {
    ($type:ty, |$generator:ident| $schema:tt) => {
        impl JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

described_as!(PathSet, |_generator| { "type": "array", "items": { "type": "string" } });
described_as!(Parsed<Tool>, |_generator| { "enum": Tool::NAMES.map(|(name, _)| name) });
described_as!(Parsed<Version>, |_generator| { "type": "string", "pattern": "^v?1\\.[0-9]+" });
described_as!(Parsed<NaiveDate>, |_generator| { "type": "string", "format": "date" });
described_as!(OneOrMany, |_generator| { "type": ["string", "boolean", "array"], "items": { "type": "string" } });
described_as!(RuleSetting, |generator| {
    "anyOf": [
        generator.subschema_for::<Level>(),
        { "type": "boolean" },
        { "type": "object", "properties": { "level": generator.subschema_for::<Level>(), "options": generator.subschema_for::<Options>() }, "additionalProperties": false },
    ]
});

#[test]
fn the_committed_schema_is_current() {
    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<Settings>();
    schema.insert("title".to_owned(), super::FILE_NAME.into());
    let generated = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/config.schema.json");
    if std::env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always") {
        std::fs::write(path, &generated).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == generated,
        "regenerate it with INSTA_UPDATE=always cargo test"
    );
}
