//! A compiled expression.

use ::cel::common::ast::LiteralValue;

#[derive(Debug)]
pub enum Node {
    Literal(LiteralValue),
    Type(&'static str),
    Global(String),
    /// A loop's variable, counted from the outermost.
    Local(usize),
    Field(Box<Node>, String, Access),
    Index(Box<[Node; 2]>, Access),
    List(Vec<Element>),
    Map(Vec<(Node, Element)>),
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
}
