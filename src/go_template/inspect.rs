//! Lists what a template calls and reads, without running it.

use super::parse::{self, Node, Pipeline, Term};
use super::{Error, Result, lex, over_limit};

/// A name, and the offset of the pipeline that holds it.
pub struct Mention {
    pub name: String,
    pub offset: usize,
}

#[derive(Default)]
pub struct Inspection {
    /// Go refuses an unknown function even in a branch that never runs.
    pub functions: Vec<Mention>,
    /// The functions that are called with no argument, and with nothing piped in.
    pub calls_without_arguments: Vec<Mention>,
    /// The fields of the template's input that every run reads, as `.name` or `$.name`.
    pub fields: Vec<Mention>,
}

/// `prelude` is what the program puts before each template, to declare variables.
pub fn inspect(prelude: &str, text: &str) -> Result<Inspection> {
    if text.len() > 1 << 20 {
        return over_limit("the template is longer than 1 MiB");
    }
    let whole = format!("{prelude}{text}");
    let in_text = |offset: usize| offset.saturating_sub(prelude.len());
    let parsed = lex::lex(&whole, ("{{", "}}")).and_then(|tokens| parse::parse(tokens, None));
    let template = parsed.map_err(|error| match error {
        Error::Broken { message, offset } => Error::Broken { message, offset: offset.map(in_text) },
        other => other,
    })?;
    let mut found = Inspection::default();
    found.list(&template.body, true);
    template.defined.values().for_each(|body| found.list(body, false));
    for mentions in [&mut found.functions, &mut found.calls_without_arguments, &mut found.fields] {
        mentions.retain(|mention| mention.offset >= prelude.len());
        mentions.iter_mut().for_each(|mention| mention.offset = in_text(mention.offset));
    }
    Ok(found)
}

impl Inspection {
    /// `always_runs` is false inside a branch, where the dot may also be something other than the input.
    fn list(&mut self, nodes: &[Node], always_runs: bool) {
        for node in nodes {
            match node {
                Node::Action(pipeline) | Node::Template(_, Some(pipeline)) => {
                    self.pipeline(pipeline, always_runs)
                }
                Node::Control { pipeline, body, otherwise, .. } => {
                    self.pipeline(pipeline, always_runs);
                    self.list(body, false);
                    self.list(otherwise, false);
                }
                _ => {}
            }
        }
    }

    fn pipeline(&mut self, pipeline: &Pipeline, always_runs: bool) {
        let mention = |name: &str| Mention { name: name.to_owned(), offset: pipeline.offset };
        for (stage, command) in pipeline.commands.iter().enumerate() {
            let may_stop_early = matches!(command[0].term, Term::Function("and" | "or", _));
            for (position, operand) in command.iter().enumerate() {
                let always_runs = always_runs && !(may_stop_early && position > 1);
                match &operand.term {
                    Term::Function(name, _) => {
                        self.functions.push(mention(name));
                        if position > 0 || (stage == 0 && command.len() == 1) {
                            self.calls_without_arguments.push(mention(name));
                        }
                    }
                    Term::Pipeline(inner) => self.pipeline(inner, always_runs),
                    Term::Dot | Term::Variable("$") if always_runs => {
                        self.fields.extend(operand.fields.first().map(|name| mention(name)));
                    }
                    _ => {}
                }
            }
        }
    }
}
