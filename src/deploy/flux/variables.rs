//! The variables of a Kustomization, after kustomize/kustomize_varsub.go in fluxcd/pkg.

use crate::deploy::mistake::{Mistake, MistakeKind};
use crate::deploy::object_index::View;
use crate::deploy::post_build::Variables;
use crate::finding::Severity;
use crate::kube::gitops::{Purpose, references};
use crate::kube::{config_data, kinds};
use crate::manifest::{Field, Object, is_placeholder};

const SSA: &str = "kustomize.toolkit.fluxcd.io/ssa";

/// `None` if Flux substitutes nothing, or may not.
pub fn of(deployer: &Object, view: View, mistakes: &mut Vec<Mistake>) -> Option<Variables> {
    let mut variables = Variables { may_be_more: deployer.is_fragment(), ..Variables::default() };
    let mut is_on = deployer.at("spec.postBuild.substituteStrategy").raw() == Some("Always");
    let mut define = |variables: &mut Variables, name: &str, field: Field, is_shown: bool| {
        let value = field.raw().filter(|text| is_shown && !text.starts_with("ENC["));
        variables.values.insert(name.to_owned(), value.map(|text| text.replace('\n', "")));
        variables.may_be_more |= is_placeholder(name);
        mistakes.extend((!is_valid_name(name) && !is_placeholder(name)).then(|| invalid_name(name, field)));
    };
    for reference in references(deployer).into_iter().filter(|it| it.purpose == Purpose::Variables) {
        let found = view.find(reference.kind, reference.name, reference.namespace);
        let Some(source) = found.filter(|it| is_complete(it)) else {
            // A source that we can't read may override any earlier variable.
            variables.values.values_mut().for_each(|value| *value = None);
            variables.may_be_more = true;
            is_on |= !reference.is_optional;
            continue;
        };
        for (name, field) in source.at("data").entries().chain(source.at("stringData").entries()) {
            // A Secret's value would be printed wherever it lands.
            define(&mut variables, name, field, !source.is(kinds::SECRET));
        }
    }
    for (name, field) in deployer.at("spec.postBuild.substitute").entries() {
        define(&mut variables, name, field, true);
    }
    (is_on || !variables.values.is_empty()).then_some(variables)
}

/// Whether a ConfigMap or a Secret will hold what it holds here, and no more.
pub fn is_complete(object: &Object) -> bool {
    // Under any policy but `Override`, Flux keeps keys that only the live object has.
    let is_shared =
        object.annotation(SSA).raw().is_some_and(|policy| !policy.eq_ignore_ascii_case("override"));
    !is_shared && !config_data::is_filled_in_later(object)
}

fn is_valid_name(name: &str) -> bool {
    name.starts_with(|it: char| !it.is_ascii_digit())
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
}

fn invalid_name(name: &str, field: Field) -> Mistake {
    Mistake {
        kind: MistakeKind::BadSubstitution,
        severity: Severity::Error,
        cause: name.to_owned(),
        message: format!("deploys nothing: Flux refuses `{name}` as the name of a variable"),
        location: field.place().location(),
        label: "each key here becomes a variable".to_owned(),
        help: "use letters, digits and `_`, with no digit first".to_owned(),
        condition: None,
        is_fatal: false,
    }
}
