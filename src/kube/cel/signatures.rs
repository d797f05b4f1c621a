//! The declared functions, variables and fields, read from `signatures.txt`.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::types::Type;

/// Every dialect has all of Kubernetes' declarations, and the last two add their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Kubernetes,
    /// The patches of a MutatingAdmissionPolicy.
    Mutation,
    Kyverno,
}

pub struct Overload {
    dialect: Dialect,
    is_method: bool,
    /// A receiver is the first.
    pub parameters: Vec<Type>,
    pub result: Type,
}

#[derive(Default)]
struct Table {
    functions: HashMap<String, Vec<Overload>>,
    /// A variable by its name, and a field as `Message.field`.
    names: HashMap<String, Type>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let (mut table, mut dialect) = (Table::default(), Dialect::Kubernetes);
    for line in include_str!("signatures.txt").lines().filter(|it| !it.is_empty() && !it.starts_with('#')) {
        match line {
            "[mutation]" => dialect = Dialect::Mutation,
            "[kyverno]" => dialect = Dialect::Kyverno,
            _ => expanded(line).iter().for_each(|line| table.add(line, dialect)),
        }
    }
    table
});

/// One line for each choice in `{a|b}`. A choice that is written twice is the same in both places.
fn expanded(line: &str) -> Vec<String> {
    let Some(group) = line.find('{').and_then(|start| line[start..].split_inclusive('}').next()) else {
        return vec![line.to_owned()];
    };
    group
        .trim_matches(['{', '}'])
        .split('|')
        .flat_map(|choice| expanded(&line.replace(group, choice)))
        .collect()
}

impl Table {
    fn add(&mut self, line: &str, dialect: Dialect) {
        if let Some((name, mut written)) = line.split_once(": ") {
            self.names.insert(name.to_owned(), Type::read(&mut written));
            return;
        }
        let (receiver, call) = line.split_once(" .").map_or((None, line), |(own, call)| (Some(own), call));
        let (name, mut rest) = call.split_at(call.find('(').expect("a signature has brackets"));
        let mut parameters: Vec<_> = receiver.map(|mut it| Type::read(&mut it)).into_iter().collect();
        parameters.extend(Type::read_list(&mut rest));
        let result = Type::read(&mut rest.trim_start());
        let overload = Overload { dialect, is_method: receiver.is_some(), parameters, result };
        self.functions.entry(name.to_owned()).or_default().push(overload);
    }
}

pub fn overloads(name: &str, is_method: bool, dialect: Dialect) -> impl Iterator<Item = &'static Overload> {
    let all = TABLE.functions.get(name).into_iter().flatten();
    all.filter(move |it| it.is_method == is_method && [Dialect::Kubernetes, dialect].contains(&it.dialect))
}

pub fn declares(name: &str, is_method: bool, dialect: Dialect) -> bool {
    overloads(name, is_method, dialect).next().is_some()
}

/// The type of a variable, or of `Message.field`.
pub fn type_of(name: &str) -> Option<&'static Type> {
    TABLE.names.get(name)
}
