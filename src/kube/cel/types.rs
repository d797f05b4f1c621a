//! Static types, and when one may stand for another, after `checker/types.go` of cel-go.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// `dyn`, `string`, `list(int)`, or a message such as `Request`.
    Named(String, Vec<Type>),
    /// Yet to be worked out, as the items of `[]` are.
    Variable(usize),
    /// We don't know what type the real checker infers, so this one never causes an error.
    Unsure,
}

impl Type {
    pub fn simple(name: &str) -> Self {
        Self::Named(name.to_owned(), Vec::new())
    }

    pub fn of(name: &str, parameters: impl Into<Vec<Self>>) -> Self {
        Self::Named(name.to_owned(), parameters.into())
    }

    /// Reads one from the start of `text`, and leaves the rest. `A` and `B` are variables.
    pub fn read(text: &mut &str) -> Self {
        let (name, rest) = text.split_at(text.find(['(', ')', ',', '.', ' ']).unwrap_or(text.len()));
        *text = rest;
        match name {
            "A" => Self::Variable(0),
            "B" => Self::Variable(1),
            "?" => Self::Unsure,
            _ => Self::of(name, Self::read_list(text)),
        }
    }

    /// `(int, string)`, if `text` starts with a bracket.
    pub fn read_list(text: &mut &str) -> Vec<Self> {
        let mut all = Vec::new();
        if let Some(inside) = text.strip_prefix('(') {
            *text = inside;
            while !text.starts_with(')') {
                all.push(Self::read(text));
                *text = text.trim_start_matches([',', ' ']);
            }
            *text = &text[1..];
        }
        all
    }

    pub fn parts(&self) -> (&str, &[Self]) {
        match self {
            Self::Named(name, parameters) => (name, parameters),
            _ => ("", &[]),
        }
    }

    pub fn is_dynamic(&self) -> bool {
        *self == Self::Unsure || self.parts().0 == "dyn"
    }

    pub fn is_unsure(&self) -> bool {
        *self == Self::Unsure || self.parts().1.iter().any(Self::is_unsure)
    }

    fn may_be_null(&self) -> bool {
        let name = self.parts().0;
        name.starts_with(char::is_uppercase) || matches!(name, "null" | "optional" | "duration" | "timestamp")
    }

    fn is_as_general_as(&self, other: &Self) -> bool {
        let is_open = |it: &Self| it.is_dynamic() || matches!(it, Self::Variable(_));
        let ((name, parameters), (other_name, others)) = (self.parts(), other.parts());
        (is_open(self) && *other != Self::Unsure)
            || (!is_open(other)
                && name == other_name
                && parameters.iter().zip(others).all(|(own, other)| own.is_as_general_as(other)))
    }

    pub fn most_general(&self, other: &Self) -> Self {
        if self.is_as_general_as(other) { self.clone() } else { other.clone() }
    }

    /// With each variable replaced.
    pub fn filled(&self, with: &impl Fn(usize) -> Self) -> Self {
        match self {
            Self::Variable(number) => with(*number),
            Self::Named(name, all) => {
                Self::of(name, all.iter().map(|it| it.filled(with)).collect::<Vec<_>>())
            }
            Self::Unsure => Self::Unsure,
        }
    }

    /// The number of names in it.
    pub fn size(&self) -> usize {
        1 + self.parts().1.iter().map(Self::size).sum::<usize>()
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            ("", _) => f.write_str("dyn"),
            (name, []) => f.write_str(name),
            (name, all) => write!(f, "{name}({})", listed(all)),
        }
    }
}

pub fn listed(types: &[Type]) -> String {
    types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ")
}

/// What the variables have turned out to be.
#[derive(Default)]
pub struct Substitutions {
    known: Vec<Option<Type>>,
    /// The former values, to go back to if a match fails half way.
    undo: Vec<(usize, Option<Type>)>,
}

impl Substitutions {
    pub fn fresh(&mut self) -> Type {
        self.known.push(None);
        Type::Variable(self.known.len() - 1)
    }

    pub fn resolved(&self, it: &Type) -> Type {
        it.filled(&|number| {
            self.known[number].as_ref().map_or(Type::Variable(number), |it| self.resolved(it))
        })
    }

    /// As the checker leaves it: what is still open is `dyn`.
    pub fn settled(&self, it: &Type) -> Type {
        self.resolved(it).filled(&|_| Type::simple("dyn"))
    }

    /// Whether each of `given` is assignable to its counterpart in `wanted`. Substitutions
    /// are kept only if all are.
    pub fn assign(&mut self, given: &[Type], wanted: &[Type]) -> bool {
        let fits = self.all_fit(given, wanted);
        while let Some((number, former)) = self.undo.pop() {
            if !fits {
                self.known[number] = former;
            }
        }
        fits
    }

    fn all_fit(&mut self, given: &[Type], wanted: &[Type]) -> bool {
        given.len() == wanted.len()
            && given.iter().zip(wanted).all(|(given, wanted)| self.fits(given, wanted))
    }

    fn fits(&mut self, given: &Type, wanted: &Type) -> bool {
        if let Type::Variable(number) = wanted {
            let was_known = self.known[*number].is_some();
            if self.substitute(*number, given) {
                return true;
            } else if was_known {
                return false;
            }
        }
        match (given, given.parts(), wanted.parts()) {
            (Type::Variable(number), ..) => self.substitute(*number, wanted),
            _ if given.is_dynamic() || wanted.is_dynamic() => true,
            (_, ("null", _), _) => wanted.may_be_null(),
            (_, _, ("null", _)) => given.may_be_null(),
            (_, (name, all), (other, others)) => name == other && self.all_fit(all, others),
        }
    }

    fn substitute(&mut self, number: usize, with: &Type) -> bool {
        let former = self.known[number].clone();
        let general = match &former {
            _ if *with == Type::Variable(number) => return true,
            Some(former) if !self.fits(with, former) => return false,
            Some(former) => with.most_general(former),
            None => with.clone(),
        };
        if self.occurs(number, &general) {
            return former.is_some();
        }
        self.known[number] = Some(general);
        self.undo.push((number, former));
        true
    }

    fn occurs(&self, number: usize, within: &Type) -> bool {
        match within {
            Type::Variable(other) => {
                *other == number || self.known[*other].as_ref().is_some_and(|it| self.occurs(number, it))
            }
            _ => within.parts().1.iter().any(|it| self.occurs(number, it)),
        }
    }
}
