//! What a chart's templates do with its values, found by following them without running them.
//!
//! Every branch of every template is visited once, and so is each helper that it includes. The result says
//! which values are read, which of them guard which branch, and which fields depend on the cluster.

// Each module uses only those above it.
mod expression;

mod layout;

mod facts;

mod functions;

mod state;

mod walk;

mod tree;

pub use expression::{Expr, Form, Guard, Key, ValuePath};
pub use facts::{Branch, Role, Template, TemplatePosition, Use};
pub use tree::{ChartTree, is_helpers_file, key_of, mentions};
