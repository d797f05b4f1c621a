//! A bound on the depth of the tree, taken from the tokens. The parser limits only brackets, and
//! would overflow the stack on a long chain such as `a.b.c…` or `1 + 1 + …`.

use ::cel::parser::pratt_parser::{Lexer, TokenKind as Token};

/// The server's limit on recursion.
const MAX_LEVELS: usize = 250;
/// Each level of brackets takes several large stack frames in the parser.
const MAX_BRACKETS: usize = 32;

/// The tokens within one pair of brackets.
#[derive(Default)]
struct Group {
    conditionals: usize,
    /// The operators of the current term, and the deepest group in it.
    chain: usize,
    inner: usize,
    deepest: usize,
}

/// The offset at which `source` gets too deep, if it does.
pub fn too_deep_at(source: &str) -> Option<usize> {
    let mut lexer = Lexer::new(source);
    let (mut group, mut outer) = (Group::default(), Vec::new());
    let mut previous = Token::TokEnd;
    loop {
        let token = lexer.lex();
        match token.kind {
            Token::TokEnd => return None,
            Token::TokError if token.end <= token.start => return None,
            Token::TokLeftParen | Token::TokLeftBracket | Token::TokLeftBrace => {
                group.chain += 1;
                outer.push(std::mem::take(&mut group));
            }
            Token::TokRightParen | Token::TokRightBracket | Token::TokRightBrace => {
                if let Some(around) = outer.pop() {
                    group = Group { inner: around.inner.max(group.deepest), ..around };
                }
            }
            Token::TokComma => group = Group { deepest: group.deepest, ..Group::default() },
            // The parser balances a chain of these.
            Token::TokLogicalAnd | Token::TokLogicalOr => (group.chain, group.inner) = (0, 0),
            Token::TokQuestion if !matches!(previous, Token::TokDot | Token::TokLeftBracket) => {
                (group.chain, group.inner) = (0, 0);
                group.conditionals += 1;
            }
            Token::TokWhitespace | Token::TokComment | Token::TokIdent | Token::TokString | Token::TokInt => {
            }
            _ => group.chain += 1,
        }
        previous = token.kind;
        group.deepest = group.deepest.max(2 * group.conditionals + group.chain + group.inner);
        let around: usize = outer.iter().map(|group| 2 * group.conditionals).sum();
        if outer.len() > MAX_BRACKETS || around + group.deepest > MAX_LEVELS {
            return Some(token.start);
        }
    }
}
