//! YAML and JSON text to trees with spans, decoded as kubectl decodes it.

mod builder;
mod deserializer;
mod events;
mod extract;
mod grammar;
mod grow;
mod json;
mod mapping;
mod node;
mod problem;
mod quick;
mod scalar;
mod span;
mod split;
mod stand_ins;
#[cfg(test)]
mod tests;
mod tree;

use rayon::prelude::*;
use serde::de::DeserializeOwned;

pub use grammar::grammar_error;
pub use node::{Bulk, Node, Value};
#[cfg(any(fuzzing, test))]
pub use quick::assert_readers_agree;
pub use span::Span;
pub use split::pieces;
pub use tree::{NodeId, Tree};

use problem::Problem;
use split::{Document, Syntax};

/// Below this size, handing documents to other threads costs more than it saves.
const PARALLEL_BYTES: usize = 64 << 10;

/// Trees keep 32-bit offsets, and decoding can lengthen a string.
const MAX_TEXT_BYTES: usize = 1 << 30;

/// Why a document could not be decoded. The message never quotes a value, which may be a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub message: String,
    pub span: Span,
    pub document: Span,
}

/// What `plain`, with no quotes, is read as.
pub fn read_plain(plain: &str) -> Value<'_> {
    scalar::untagged(plain)
}

/// Whether `plain`, with no quotes, is read as a string.
pub fn reads_as_text(plain: &str) -> bool {
    matches!(scalar::untagged(plain), Value::Str(_))
}

/// Decodes each document of `text`, in order. Empty and null documents are dropped.
pub fn parse(text: &str) -> Vec<Result<Tree, SyntaxError>> {
    if text.len() > MAX_TEXT_BYTES {
        let problem = Problem::new("the text is larger than 1 GiB", Span::default());
        return vec![Err(problem.in_document(Span::new(0, text.len())))];
    }
    let documents = split::documents(text);
    let decode = |document: &Document| {
        match document.syntax {
            Syntax::Json => json::read(text, document.span),
            Syntax::Yaml => read_yaml(text, document.span),
        }
        .map(|tree| tree.filter(|tree| !tree.root().is_null()))
        .map_err(|problem| problem.in_document(document.span))
        .transpose()
    };
    if text.len() < PARALLEL_BYTES || documents.len() == 1 {
        documents.iter().filter_map(decode).collect()
    } else {
        documents.par_iter().filter_map(decode).collect()
    }
}

/// One of the tables that are compiled into the program, which tests have read.
pub fn embedded<T: DeserializeOwned>(text: &'static str) -> T {
    let tree = parse(text).remove(0).expect("the table parses");
    T::deserialize(deserializer::NodeDeserializer(tree.root())).expect("the table has the right shape")
}

fn read_yaml(text: &str, piece: Span) -> Result<Option<Tree>, Problem> {
    split::refuse_false_separator(text, piece)?;
    quick::read(text, piece).map_or_else(|| events::read(text, piece), |tree| Ok(Some(tree)))
}
