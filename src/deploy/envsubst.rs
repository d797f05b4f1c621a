//! Flux's substitution of `${VAR}`, after `envsubst` in fluxcd/pkg.

use crate::glob::Glob;

const MAX_DEPTH: usize = 32;
/// A longer value counts as unknown, since nested replacements multiply.
const MAX_VALUE_BYTES: usize = 1 << 20;
/// Trimming by a pattern tries every length.
const MAX_TRIMMED_BYTES: usize = 4096;
/// Past this, the rest is left as it is. No build may be this large.
const MAX_OUTPUT_BYTES: usize = 129 << 20;

pub enum Variable<'a> {
    Known(&'a str),
    /// It may be defined, with any value.
    Unknown,
    Undefined,
}

#[derive(Debug, PartialEq)]
pub enum Problem<'t> {
    /// It has no default.
    Undefined { name: &'t str },
    /// The text from its `${` to the first `}`, or to the end of the line.
    Unparsable(&'t str),
}

/// What can't be worked out stays as it is written, and so is a placeholder.
pub fn substitute<'t, 'v>(text: &'t str, find: &dyn Fn(&str) -> Variable<'v>) -> (String, Vec<Problem<'t>>) {
    let (mut output, mut problems, mut rest) = (String::new(), Vec::new(), text);
    while let Some(start) = rest.find('$').filter(|_| output.len() < MAX_OUTPUT_BYTES) {
        output.push_str(&rest[..start]);
        rest = &rest[start..];
        if !rest.starts_with("${") {
            output.push('$');
            rest = rest.strip_prefix("$$").unwrap_or(&rest[1..]);
            continue;
        }
        let mut parser = Parser { rest, find, undefined: Vec::new() };
        if let Some(piece) = parser.expression(0) {
            output.push_str(&piece.text);
            problems.extend(parser.undefined.into_iter().map(|name| Problem::Undefined { name }));
            rest = parser.rest;
        } else {
            // Flux gives up here, and so the rest is unknown.
            let line = rest.lines().next().unwrap_or_default();
            problems.push(Problem::Unparsable(line.split_inclusive('}').next().unwrap_or_default()));
            break;
        }
    }
    (output + rest, problems)
}

struct Piece {
    text: String,
    is_known: bool,
}

struct Parser<'t, 'f, 'v> {
    rest: &'t str,
    find: &'f dyn Fn(&str) -> Variable<'v>,
    undefined: Vec<&'t str>,
}

impl<'t> Parser<'t, '_, '_> {
    fn take(&mut self, length: usize) -> &'t str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, accepts: impl Fn(char) -> bool) -> Option<&'t str> {
        let length = self.rest.find(|it| !accepts(it)).unwrap_or(self.rest.len());
        (length > 0).then(|| self.take(length))
    }

    fn take_first(&mut self, choices: &[&str]) -> Option<&'t str> {
        choices.iter().find(|it| self.rest.starts_with(**it)).map(|it| self.take(it.len()))
    }

    /// The text starts with `${`.
    fn expression(&mut self, depth: usize) -> Option<Piece> {
        let whole = self.rest;
        self.take_first(&["${"]).filter(|_| depth < MAX_DEPTH)?;
        let counts = self.take_first(&["#"]).is_some();
        let name = self.take_while(|it| it.is_alphanumeric() || it == '_')?;
        let operators = [
            ":=", ":-", ":?", ":+", "=", ":", ",,", "^^", ",^", "^,", ",", "^", "//", "/#", "/%", "/", "##",
            "#", "%%", "%",
        ];
        let operator = if counts { "length" } else { self.take_first(&operators).unwrap_or_default() };
        let arguments = self.arguments(operator, depth)?;
        self.take_first(&["}"])?;

        let as_written = Piece { text: whole[..whole.len() - self.rest.len()].to_owned(), is_known: false };
        let are_known = arguments.iter().all(|argument| argument.is_known);
        let arguments: Vec<_> = arguments.iter().map(|argument| &*argument.text).collect();
        let has_default = gives_default(operator);
        let piece = match (self.find)(name) {
            Variable::Known("") | Variable::Undefined if has_default => {
                Some(Piece { text: arguments.concat(), is_known: are_known })
            }
            Variable::Known(value) if are_known || has_default => {
                apply(operator, value, &arguments).map(|text| Piece { text, is_known: !value.contains("${") })
            }
            Variable::Known(_) | Variable::Unknown => None,
            Variable::Undefined => {
                self.undefined.push(name);
                None
            }
        };
        Some(piece.filter(|piece| piece.text.len() <= MAX_VALUE_BYTES).unwrap_or(as_written))
    }

    fn arguments(&mut self, operator: &str, depth: usize) -> Option<Vec<Piece>> {
        let mut arguments = Vec::new();
        match operator {
            _ if gives_default(operator) => {
                while !self.rest.starts_with('}') {
                    arguments.push(self.argument("}", false, depth)?);
                }
            }
            ":" => {
                arguments.push(self.argument(":}", false, depth)?);
                if self.take_while(|it| it == ':').is_some() {
                    arguments.push(self.argument("}", false, depth)?);
                }
            }
            "#" | "##" | "%" | "%%" => arguments.push(self.argument("}", false, depth)?),
            _ if operator.starts_with('/') => {
                arguments.push(self.argument("/", true, depth)?);
                self.take_while(|it| it == '/')?;
                if !self.rest.starts_with('}') {
                    arguments.push(self.argument("}", true, depth)?);
                }
            }
            _ => {}
        }
        Some(arguments)
    }

    /// One nested expression, or some text up to that or to one of `ends`.
    fn argument(&mut self, ends: &str, has_escapes: bool, depth: usize) -> Option<Piece> {
        if self.rest.starts_with("${") {
            return self.expression(depth + 1);
        }
        let mut text = String::new();
        while let Some(next) = self.rest.chars().next().filter(|_| !self.rest.starts_with("${")) {
            match has_escapes.then(|| self.take_first(&["$$", "\\/", "\\\\"])).flatten() {
                Some(escape) => text.push_str(&escape[1..]),
                None if ends.contains(next) => break,
                None => text.push_str(self.take(next.len_utf8())),
            }
        }
        (!text.is_empty()).then_some(Piece { text, is_known: true })
    }
}

/// Unlike a shell, Flux reads `:?` and `:+` as defaults too.
fn gives_default(operator: &str) -> bool {
    matches!(operator, "=" | ":=" | ":-" | ":?" | ":+")
}

fn apply(operator: &str, value: &str, arguments: &[&str]) -> Option<String> {
    let (head, tail) = value.split_at(value.chars().next().map_or(0, char::len_utf8));
    let [first, second] = [0, 1].map(|at| arguments.get(at).copied().unwrap_or_default());
    let fits = value.len().saturating_mul(second.len()) <= MAX_VALUE_BYTES;
    Some(match (operator, arguments.len()) {
        ("length", _) => value.len().to_string(),
        (",,", _) => value.to_lowercase(),
        ("^^", _) => value.to_uppercase(),
        (",", _) => head.to_lowercase() + tail,
        ("^", _) => head.to_uppercase() + tail,
        (":", _) => substring(value, arguments)?.to_owned(),
        ("/", _) => value.replacen(first, second, 1),
        ("//", _) => fits.then(|| value.replace(first, second))?,
        ("/#", 2) => value.strip_prefix(first).map_or(value.to_owned(), |rest| [second, rest].concat()),
        ("/%", 2) => value.strip_suffix(first).map_or(value.to_owned(), |rest| [rest, second].concat()),
        ("#" | "##", _) => without_start(value, first, operator == "##")?.to_owned(),
        ("%" | "%%", _) => reversed(without_start(&reversed(value), &reversed(first), operator == "%%")?),
        _ => value.to_owned(),
    })
}

fn substring<'a>(value: &'a str, arguments: &[&str]) -> Option<&'a str> {
    let Ok(numbers) = arguments.iter().map(|it| it.parse()).collect::<Result<Vec<isize>, _>>() else {
        return Some(value);
    };
    let start = usize::try_from(numbers[0]).unwrap_or(value.len().saturating_add_signed(numbers[0]));
    let length = numbers.get(1).map_or(Some(usize::MAX), |length| usize::try_from(*length).ok())?;
    value.get(start.min(value.len())..start.saturating_add(length).min(value.len()))
}

fn without_start<'a>(value: &'a str, pattern: &str, is_longest: bool) -> Option<&'a str> {
    let pattern = Glob::of_path(pattern);
    let mut ends =
        value.char_indices().map(|(at, it)| at + it.len_utf8()).filter(|end| pattern.matches(&value[..*end]));
    (value.len() <= MAX_TRIMMED_BYTES)
        .then(|| &value[if is_longest { ends.next_back() } else { ends.next() }.unwrap_or(0)..])
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}

#[cfg(test)]
mod tests {
    use super::{Problem, Variable, substitute};

    fn run(text: &str) -> (String, Vec<Problem<'_>>) {
        substitute(text, &|name| match name {
            "HOST" => Variable::Known("shop.eu.example"),
            "BLANK" => Variable::Known(""),
            "SEALED" => Variable::Unknown,
            _ => Variable::Undefined,
        })
    }

    #[test]
    fn each_operator_gives_what_flux_gives() {
        for (text, expected) in [
            ("$HOST $${HOST} $$$$ ${HOST}$", "$HOST ${HOST} $$ shop.eu.example$"),
            ("${NONE:=a}${BLANK:-b}${NONE=c}${NONE:+d}${NONE:=}", "abcd"),
            ("${HOST:+other} ${NONE:=x-${HOST}-y}", "shop.eu.example x-shop.eu.example-y"),
            ("${#HOST} ${HOST^} ${HOST^^}", "15 Shop.eu.example SHOP.EU.EXAMPLE"),
            ("${HOST:5} ${HOST:0:4} ${HOST:99} ${HOST:x}", "eu.example shop  shop.eu.example"),
            ("${HOST/./-} ${HOST//./-} ${HOST//./}", "shop-eu.example shop-eu-example shopeuexample"),
            (r"${HOST/#shop/a} ${HOST/%example/b} ${HOST/./\/}", "a.eu.example shop.eu.b shop/eu.example"),
            ("${HOST#*.} ${HOST##*.} ${HOST%.*} ${HOST%%.*}", "eu.example example shop.eu shop"),
            (
                "${SEALED:=a} ${NONE:=${SEALED}} ${HOST/${SEALED}/a}",
                "${SEALED:=a} ${SEALED} ${HOST/${SEALED}/a}",
            ),
        ] {
            assert_eq!(run(text), (expected.to_owned(), Vec::new()), "{text}");
        }
    }

    #[test]
    fn a_name_with_no_value_and_no_default_is_a_problem_even_in_an_unused_default() {
        let undefined = |name| Problem::Undefined { name };
        assert_eq!(
            run("${A} ${HOST:=${B}}"),
            ("${A} shop.eu.example".to_owned(), vec![undefined("A"), undefined("B")])
        );
    }

    #[test]
    fn what_only_a_shell_understands_does_not_parse() {
        for text in ["${list[@]}", "${!name}", "${A-b}", "${}", "${a.b}", "${@}", "${A/b}", "${A:=b", "${A%}"]
        {
            assert_eq!(run(text).1, [Problem::Unparsable(text)]);
        }
        assert!(matches!(run(&"${A:=".repeat(100_000)).1[..], [Problem::Unparsable(_)]));
    }
}
