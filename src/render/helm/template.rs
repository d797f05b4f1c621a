//! The keys that a template spells out, by indentation, so that a field's line can be found
//! without running it. Wherever two lines could be meant, the answer is their parent.

use std::sync::LazyLock;

use regex::Regex;

use crate::manifest::{Field, Object, Route, Step, stand_in};

static KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^([ -]*)["']?([A-Za-z0-9_][\w./-]*)["']?:(?:[ \t]+(.*?))?(?:[ \t]+#.*)?[ \t]*$"#)
        .expect("the pattern is valid")
});
static ACTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\{-?\s*(/\*|\$\w*\s*:?=|\w*)").expect("the pattern is valid"));

struct Key<'a> {
    name: &'a str,
    value: &'a str,
    line: usize,
    indent: usize,
    parent: Option<usize>,
    document: usize,
    /// The conditionals around it, each with the branch that it is in.
    branches: Vec<(usize, usize)>,
}

#[derive(Default)]
struct Block {
    branch: usize,
    is_definition: bool,
    /// Branches that print something which we can't see into, such as `toYaml`.
    opaque: Vec<usize>,
}

#[derive(Default)]
pub struct Outline<'a> {
    keys: Vec<Key<'a>>,
    blocks: Vec<Block>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut outline = Self::default();
        let (mut open, mut parents, mut document) = (Vec::<usize>::new(), Vec::<usize>::new(), 0);
        for (index, line) in text.lines().enumerate() {
            if line.starts_with("---") {
                document += 1;
                parents.clear();
            }
            let is_defined_here = open.iter().any(|block| outline.blocks[*block].is_definition);
            let key = KEY.captures(line).filter(|_| !is_defined_here);
            if let Some(found) = &key {
                let indent = found[1].len();
                parents.retain(|parent| outline.keys[*parent].indent < indent);
                let text = |group| found.get(group).map_or("", |text: regex::Match<'a>| text.as_str());
                let branches = open.iter().map(|block| (*block, outline.blocks[*block].branch)).collect();
                outline.keys.push(Key {
                    name: text(2),
                    value: text(3),
                    line: index + 1,
                    indent,
                    parent: parents.last().copied(),
                    document,
                    branches,
                });
                parents.push(outline.keys.len() - 1);
            }
            for action in ACTION.captures_iter(line) {
                outline.follow(&action[1], key.is_some(), &mut open);
            }
        }
        outline
    }

    fn follow(&mut self, action: &str, is_in_value: bool, open: &mut Vec<usize>) {
        match action {
            "if" | "with" | "range" | "define" | "block" => {
                open.push(self.blocks.len());
                self.blocks.push(Block { is_definition: action == "define", ..Block::default() });
            }
            "else" => open.last().into_iter().for_each(|block| self.blocks[*block].branch += 1),
            "end" => drop(open.pop()),
            _ if is_in_value || action == "/*" || action.ends_with('=') => {}
            _ => {
                for block in open {
                    let block = &mut self.blocks[*block];
                    block.opaque.push(block.branch);
                }
            }
        }
    }

    /// The line of the field at `route`, or else of its nearest ancestor that is certain.
    pub fn line_of(&self, rendered: &Object, route: &Route) -> Option<usize> {
        let kind = self.kind_of(rendered)?;
        // Every field that the keys so far lead to, in any item of the lists on the way.
        let mut namesakes = vec![rendered.root()];
        let (mut field, mut parent, mut line) = (rendered.root(), None, kind.line);
        for step in &route.0 {
            let name = match step {
                Step::Key(name) => name,
                Step::Item { index, .. } => {
                    field = field.items().nth(*index)?;
                    namesakes = namesakes.into_iter().flat_map(Field::items).collect();
                    continue;
                }
            };
            field = field.get(name);
            namesakes = namesakes
                .into_iter()
                .map(|other| other.get(name))
                .filter(|other| other.is_written())
                .collect();
            let is_candidate = |key: &Key| {
                key.document == kind.document
                    && key.parent == parent
                    && key.name == stand_in::shown(name)
                    && key.could_give(field)
            };
            let Some((position, key)) =
                only(self.keys.iter().enumerate().filter(|(_, key)| is_candidate(key)))
            else {
                break;
            };
            if namesakes.iter().filter(|other| key.could_give(**other)).count() > 1
                || self.has_opaque_rival(key)
            {
                break;
            }
            (parent, line) = (Some(position), key.line);
        }
        Some(line)
    }

    /// The `kind` key of the document that produced `rendered`. Among several of one kind, the name may
    /// decide.
    fn kind_of(&self, rendered: &Object) -> Option<&Key<'a>> {
        let kinds = self.keys.iter().filter(|key| key.parent.is_none() && key.name == "kind");
        let kinds = kinds.filter(|key| key.could_give(rendered.at("kind")));
        let is_name = |key: &&Key| {
            let parent = key.parent.map(|parent| &self.keys[parent]);
            key.name == "name" && parent.is_some_and(|it| it.name == "metadata" && it.parent.is_none())
        };
        let may_have_the_name = |kind: &&Key| {
            let mut names =
                self.keys.iter().filter(|key| key.document == kind.document).filter(is_name).peekable();
            names.peek().is_none() || names.any(|key| key.could_spell(rendered.name().unwrap_or_default()))
        };
        only(kinds.clone()).or_else(|| only(kinds.filter(may_have_the_name)))
    }

    /// Whether another branch of a conditional directly around `key` prints text that we can't see, which may
    /// hold the same key.
    fn has_opaque_rival(&self, key: &Key) -> bool {
        let inherited = key.parent.map_or(0, |parent| self.keys[parent].branches.len());
        key.branches
            .iter()
            .skip(inherited)
            .any(|(block, branch)| self.blocks[*block].opaque.iter().any(|other| other != branch))
    }
}

impl Key<'_> {
    /// Whether `text` starts with the literal before the value's first action, and ends with the literal
    /// after its last.
    fn could_spell(&self, text: &str) -> bool {
        let value = self.value.trim_matches(['"', '\'']);
        match value.split_once("{{").zip(value.rsplit_once("}}")) {
            Some(((start, _), (_, end))) => text.starts_with(start.trim()) && text.ends_with(end.trim()),
            None => value == text || value.is_empty() || value.contains(['{', '|', '>', '&', '*']),
        }
    }

    fn could_give(&self, field: Field) -> bool {
        let literal = self.value.trim_matches(['"', '\'']);
        match (field.raw(), field.int(), field.bool()) {
            _ if self.value.is_empty() || self.value.contains("{{") || self.value.starts_with(['|', '>']) => {
                true
            }
            (Some(text), ..) => literal == text,
            (_, Some(number), _) => literal.parse() == Ok(number),
            (.., Some(switch)) => literal.parse() == Ok(switch),
            _ => true,
        }
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::manifest::Contents;
    use crate::source::{Source, SourceKind};

    fn line(template: &str) -> Option<usize> {
        let text = "kind: A\nspec:\n  terms:\n    - key: host\n".to_owned();
        let rendered =
            Contents::read(Source::new("a".into(), SourceKind::Rendered, text)).documents.remove(0);
        let route = rendered.at("spec.terms").items().next()?.get("key").place().route();
        Outline::of(&format!("kind: A\nspec:\n{template}")).line_of(&rendered, &route)
    }

    #[test]
    fn a_key_that_is_spelt_out_is_found() {
        assert_eq!(line("  terms:\n  - key: {{ .Values.key }}\n"), Some(4));
        assert_eq!(
            line("  terms:\n  {{- if .a }}\n  - key: zone\n  {{- else }}\n  - key: host\n  {{- end }}\n"),
            Some(7)
        );
    }

    #[test]
    fn documents_of_one_kind_are_told_apart_by_their_names() {
        let text = "kind: A\nmetadata: {name: shop-reader}\n".to_owned();
        let rendered =
            Contents::read(Source::new("a".into(), SourceKind::Rendered, text)).documents.remove(0);
        let line = |first: &str, second: &str| {
            let documents = [first, second].map(|name| format!("kind: A\nmetadata:\n  name: {name}\n"));
            Outline::of(&documents.join("---\n")).line_of(&rendered, &rendered.at("kind").place().route())
        };
        assert_eq!(line("{{ .name }}-writer", "{{ .name }}-reader"), Some(5));
        assert_eq!(line("shop-reader", "'cart-{{ .role }}'"), Some(1));
        assert_eq!(line("{{ .name }}", "{{ .name }}-reader"), None);
    }

    #[test]
    fn a_key_that_may_come_from_values_falls_back_to_its_parent() {
        assert_eq!(line("  terms:\n    {{- toYaml .Values.terms | nindent 4 }}\n"), Some(3));
        assert_eq!(
            line("  terms:\n  {{- if .a }}\n  {{ toYaml .a }}\n  {{- else }}\n  - key: host\n  {{- end }}\n"),
            Some(3)
        );
    }
}
