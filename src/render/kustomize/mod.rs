//! Builds a Kustomize root in process, as Kustomize 5.8 does. Every value keeps its origin.

// Each module uses only those above it.
mod tables;

mod fault;

mod setting;

mod decode;

mod resource;

mod field_spec;

mod config;

mod schema;

mod merge;

mod json_patch;

mod pattern;

mod selector;

mod field_path;

mod documents;

mod publish;

mod accumulator;

mod loader;

mod layer;

mod transform;

mod generate;

mod name_references;

mod vars;

mod provenance;

mod plugins;

mod settings_file;

mod steps;

mod finish;

mod builder;

mod inputs;

mod root;

mod post_render;

pub use builder::Bases;
pub use decode::loosen;
pub use documents::first_unreadable;
pub use fault::{NO_SUCH_FILE, REPEATED_KEY};
pub use post_render::PostRender;
pub use publish::{Filter, to_objects};
pub use root::Root;
pub use transform::images::split as split_image;
pub use transform::names::without_hash;
