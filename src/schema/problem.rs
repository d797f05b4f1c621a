//! One way in which a field departs from its schema.

use crate::kube::Version;
use crate::kube::validation::Subject;
use crate::manifest::{Field, Place};
use crate::text::is_within_one_typo;

pub struct Problem<'a> {
    /// For a missing field, its parent.
    pub field: Field<'a>,
    pub fault: Fault,
    /// The part of a CRD that says so.
    pub declared: Option<Place>,
    /// The object that is refused for it.
    pub subject: Subject,
    /// Whether validation finds it, rather than decoding. Validation never sees what the server drops.
    pub is_of_validation: bool,
    /// Whether only the catalogue says so, whose schema need not be the cluster's.
    pub is_a_guess: bool,
    /// For a missing field: this item of a list, and the one before it, would be whole as one.
    pub stray_dash: Option<Field<'a>>,
}

pub enum Fault {
    Unknown {
        key: String,
        hint: Option<Hint>,
    },
    /// What it must be, such as "a list".
    WrongType {
        expected: &'static str,
    },
    Missing {
        keys: Vec<String>,
    },
    /// What it must be or do, such as "be one of A, B". It never quotes the value, which may be secret.
    Invalid {
        demand: String,
        nearest: Option<String>,
    },
}

/// What an unknown key was likely meant to be.
pub enum Hint {
    Misspelt(String),
    /// A path below the mapping that it is in.
    BelongsBelow(String),
    /// The key of a mapping beside the one that holds it.
    BelongsBeside(String),
    /// How many mappings further out.
    BelongsAbove(usize),
    Since(Version),
    Until(Version),
}

impl<'a> Problem<'a> {
    pub fn new(field: Field<'a>, fault: Fault) -> Self {
        Self {
            field,
            fault,
            declared: None,
            subject: Subject::Itself,
            is_of_validation: false,
            is_a_guess: false,
            stray_dash: None,
        }
    }

    /// Whether this is the key `missing`, misspelt or misplaced.
    fn accounts_for(&self, missing: &str) -> bool {
        let Fault::Unknown { key, hint: Some(hint) } = &self.fault else {
            return false;
        };
        match hint {
            Hint::Misspelt(meant) => meant == missing,
            Hint::BelongsBelow(path) => {
                key == missing || path.split('.').any(|step| step.trim_end_matches("[]") == missing)
            }
            Hint::BelongsAbove(_) | Hint::BelongsBeside(_) => key == missing,
            Hint::Since(_) | Hint::Until(_) => false,
        }
    }
}

/// One mistake gives one problem.
pub(super) fn drop_consequences(problems: &mut Vec<Problem>) {
    let is_cause = |problem: &Problem| matches!(problem.fault, Fault::Unknown { .. });
    let (causes, mut rest): (Vec<_>, Vec<_>) = problems.drain(..).partition(is_cause);
    rest.retain_mut(|problem| {
        let Fault::Missing { keys } = &mut problem.fault else { return true };
        keys.retain(|key| !causes.iter().any(|cause| cause.accounts_for(key)));
        !keys.is_empty()
    });
    problems.extend(causes.into_iter().chain(rest));
}

/// A schema as the search for a hint sees it.
pub(super) trait Outline: Copy {
    /// Its keys, each with the schema of the mapping that it holds or lists, and whether it lists.
    fn children(self) -> Vec<(String, Self, bool)>;
}

/// `trail` holds the schemas of the mappings around `parent`, outermost first, and its own last.
pub(super) fn hint<S: Outline>(key: &str, parent: Field, trail: &[S]) -> Option<Hint> {
    const DEEPEST: usize = 4;
    let own = trail.last()?.children();
    let unused = || own.iter().map(|(name, ..)| name.as_str()).filter(|name| !parent.get(name).is_written());
    let has_key = |schema: &S| schema.children().iter().any(|(name, ..)| name == key);
    if let Some(name) = unused().find(|name| is_within_one_typo(name, key)) {
        return Some(Hint::Misspelt(name.to_owned()));
    }
    let step = |name: &str, is_list: bool| format!("{name}{}", if is_list { "[]" } else { "" });
    let mut level: Vec<_> = own
        .iter()
        .filter(|(name, ..)| name != "status")
        .map(|(name, schema, is_list)| (step(name, *is_list), *schema))
        .collect();
    for depth in 1..=DEEPEST {
        let is_in_use =
            |path: &str| parent.get(path.split(['.', '[']).next().unwrap_or_default()).is_written();
        let mut homes: Vec<_> =
            level.iter().filter(|(_, schema)| has_key(schema)).map(|(path, _)| path).collect();
        homes.sort_by_key(|path| (!is_in_use(path), path.len()));
        let above =
            trail.iter().rev().nth(depth).filter(|schema| has_key(schema)).map(|_| Hint::BelongsAbove(depth));
        // A common key fits in many places, and then only one that is in use is a good guess.
        let below = homes
            .first()
            .filter(|path| homes.len() == 1 || is_in_use(path))
            .map(|path| Hint::BelongsBelow((*path).clone()));
        if let Some(found) = above.or(below) {
            return Some(found);
        }
        let deeper = |(path, schema): &(String, S)| {
            let children = schema.children().into_iter();
            children
                .map(|(name, child, is_list)| (format!("{path}.{}", step(&name, is_list)), child))
                .collect::<Vec<_>>()
        };
        level = level.iter().flat_map(deeper).collect();
    }
    crate::text::nearest(key, unused()).map(|name| Hint::Misspelt(name.to_owned()))
}
