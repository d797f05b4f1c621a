//! A compiled expression.

use std::sync::Arc;

use ::cel::common::ast::LiteralValue;

use super::value::Key;

#[derive(Debug)]
pub enum Node {
    Literal(LiteralValue),
    Text(Arc<str>),
    Type(&'static str),
    Global(String),
    /// A loop's variable, counted from the outermost.
    Local(usize),
    Field(Box<Node>, Key, Access),
    Index(Box<[Node; 2]>, Access),
    List(Vec<Element>),
    Map(Vec<(Node, Element)>),
    /// `Object{…}` or `JSONPatch{…}`, in a mutation.
    Message(Arc<str>, Vec<(String, Element)>),
    /// `&&`, which false decides, or `||`, which true decides.
    Logic {
        decisive: bool,
        terms: Vec<Node>,
    },
    Conditional(Box<[Node; 3]>),
    /// `or` and `orValue`, which evaluate their argument only if they need it.
    Fallback {
        sides: Box<[Node; 2]>,
        unwraps: bool,
    },
    Loop(Box<Loop>),
    Operator(String, Vec<Node>),
    /// A receiver is the first argument.
    Call {
        name: String,
        is_method: bool,
        arguments: Vec<Node>,
    },
}

impl Node {
    pub fn is_constant(&self) -> bool {
        match self {
            Self::Literal(_) | Self::Text(_) => true,
            Self::List(elements) => elements.iter().all(|it| it.node.is_constant()),
            Self::Map(entries) => entries.iter().all(|(key, it)| key.is_constant() && it.node.is_constant()),
            _ => false,
        }
    }

    /// Whether the node is a variable, a field selection or an index.
    pub fn is_path(&self) -> bool {
        matches!(self, Self::Global(_) | Self::Local(_) | Self::Field(..) | Self::Index(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Required,
    Optional,
    Presence,
}

#[derive(Debug)]
pub struct Element {
    pub node: Node,
    pub is_optional: bool,
}

#[derive(Debug)]
pub struct Loop {
    pub fold: Fold,
    pub range: Node,
    pub has_two_variables: bool,
    pub filter: Option<Node>,
    pub body: Node,
}

/// What a loop makes of the values of its body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fold {
    All,
    Exists,
    ExistsOne,
    List,
    Map,
    MapEntries,
    SortBy,
    OptMap,
    OptFlatMap,
    /// `cel.bind`, which has one iteration.
    Bind,
}
