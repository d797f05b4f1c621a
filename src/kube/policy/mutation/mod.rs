//! What the MutatingAdmissionPolicies make of one request, after `pkg/admission/plugin/policy/mutating`
//! of `k8s.io/apiserver`.

mod apply;
mod graft;
mod json_patch;

use serde_json::Value;

pub use apply::{Merging, Shape};

use super::admitted::{before_mutation, old_version};
use super::binding::UNSURE_MATCH;
use super::definition::Body;
use super::evaluation::{self, Undecided};
use super::program::{Code, Patch, Program};
use super::system_fields::UNKNOWN;
use super::{Binding, Policy, PolicySource, Submission};
use crate::kube::cel::Scope;
use crate::kube::defaults::{self, json::fill, stored};
use crate::kube::kinds;
use crate::kube::resources::is_built_in;
use crate::kube::workload::Workload;
use crate::manifest::{Answer, Object};

#[derive(Default)]
pub struct Mutation<'a> {
    /// The changed object, or `None` if nothing changed. Changes to a workload's pods are
    /// made in its template.
    pub object: Option<Object>,
    pub changed_by: Vec<&'a Policy>,
    /// Whether one of `changed_by` may not apply after all.
    pub is_in_doubt: bool,
    /// The policies whose effect we can't tell, and why.
    pub unknown: Vec<(&'a Policy, String)>,
    /// Each expression that fails and so gets the object refused, with its error.
    pub refusals: Vec<(&'a Binding<'a>, &'a Code, String)>,
}

/// One policy with one of its parameters.
#[derive(Clone, Copy)]
struct Invocation<'a> {
    binding: &'a Binding<'a>,
    program: &'a Program,
    parameters: Option<&'a Object>,
    applies: Answer,
}

struct Run<'s, 'a> {
    submission: &'s Submission<'a>,
    shape: Shape<'s>,
    value: Value,
    mutation: Mutation<'a>,
}

impl<'a> Mutation<'a> {
    /// `bindings` are those of mutating policies.
    pub fn of(submission: &Submission<'a>, bindings: &'a [Binding<'a>], shape: Shape) -> Self {
        let (mut invocations, mut unknown) = (Vec::new(), Vec::new());
        for binding in bindings {
            let applies = binding.covers(submission, &submission.request);
            let (Body::Program(program), false) = (&binding.policy.body, applies.is_no()) else { continue };
            match binding.parameters_for(submission.object) {
                _ if !program.compiles() => {
                    unknown.push((binding.policy, "the policy doesn't compile".to_owned()))
                }
                Some(all) => invocations.extend(all.into_iter().map(|parameters| Invocation {
                    binding,
                    program,
                    parameters,
                    applies,
                })),
                None => unknown
                    .push((binding.policy, "its parameters are not in the input or the facts".to_owned())),
            }
        }
        if invocations.is_empty() {
            return Self { unknown, ..Self::default() };
        }
        let before = before_mutation(submission.object, submission.workload.as_ref(), submission.has_token);
        let start = || Run { submission, shape, value: before.clone(), mutation: Self::default() };
        let Run { value, mut mutation, .. } = start().all(&invocations);
        // The server promises no order among policies.
        invocations.reverse();
        if invocations.len() > 1 && in_order(start().all(&invocations).value) != in_order(value.clone()) {
            let why = "the result depends on the order of the policies, which the server leaves open";
            unknown.extend(invocations.iter().map(|it| (it.binding.policy, why.to_owned())));
            return Self { unknown, ..Self::default() };
        }
        mutation.unknown.extend(unknown);
        mutation.object = (value != before).then(|| as_written(submission, &before, &value));
        mutation
    }
}

fn as_written(submission: &Submission, before: &Value, after: &Value) -> Object {
    let object = graft::onto(submission.root(), before, after);
    // A default that came from a field stays when that field changes, so then it has to be written out.
    let workload = submission.workload.as_ref().and_then(|_| Workload::alone(&object));
    let root = workload.as_ref().map_or(object.root(), Workload::template);
    match before_mutation(&object, workload.as_ref(), submission.has_token) {
        defaulted if defaulted == *after => object.clone(),
        defaulted => graft::onto(root, &defaulted, after),
    }
}

/// Whether what was a mapping or a list still is one, if it is there at all.
fn keeps_shape(before: &Value, after: &Value) -> bool {
    match (before, after) {
        (Value::Object(entries), Value::Object(_)) => {
            entries.iter().all(|(key, own)| keeps_shape(own, &after[key]))
        }
        (Value::Array(own), Value::Array(items)) => {
            own.first().is_none_or(|first| items.iter().all(|item| keeps_shape(first, item)))
        }
        (Value::Object(_) | Value::Array(_), _) => after.is_null(),
        _ => true,
    }
}

/// With every list sorted.
fn in_order(value: Value) -> Value {
    match value {
        Value::Array(items) => {
            let mut items: Vec<_> = items.into_iter().map(in_order).collect();
            items.sort_by_cached_key(Value::to_string);
            items.into()
        }
        Value::Object(mut entries) => {
            entries.sort_keys();
            entries.into_iter().map(|(key, value)| (key, in_order(value))).collect()
        }
        scalar => scalar,
    }
}

impl<'a> Run<'_, 'a> {
    fn all(mut self, invocations: &[Invocation<'a>]) -> Self {
        let invoked: Vec<_> = invocations.iter().filter(|it| self.invoke(**it)).collect();
        let is_repeated = |it: &&Invocation| {
            it.binding.policy.object.at("spec.reinvocationPolicy").raw() == Some("IfNeeded")
        };
        invoked.into_iter().filter(is_repeated).for_each(|it| _ = self.invoke(*it));
        self
    }

    /// Runs one policy, and returns whether its conditions held.
    fn invoke(&mut self, invocation: Invocation<'a>) -> bool {
        let Invocation { binding, program, mut applies, .. } = invocation;
        match evaluation::all_hold(&program.conditions, &self.scope(invocation)) {
            Ok(true) => {}
            Ok(false) => return false,
            Err((_, Undecided::Unknown(_))) => applies = Answer::Unknown,
            Err((code, error)) => {
                self.fail(Invocation { applies, ..invocation }, code, error);
                return false;
            }
        }
        for patch in &program.patches {
            let (Patch::Json(code) | Patch::Apply(code)) = patch;
            let patched =
                evaluation::value(evaluation::evaluate(code, &self.scope(invocation))).and_then(|result| {
                    match patch {
                        Patch::Json(_) => json_patch::apply(&self.value, &result),
                        Patch::Apply(_) => apply::merged(&self.value, &result, self.shape),
                    }
                });
            match patched {
                Ok(value) if value == self.value => {}
                // The server refuses this whatever the failure policy.
                Ok(value) if !self.can_decode(&value) && applies.is_yes() => {
                    self.mutation.refusals.push((
                        binding,
                        code,
                        "its result is not an object of that kind".to_owned(),
                    ));
                }
                Ok(value) if !self.can_decode(&value) => {
                    self.mutation.unknown.push((binding.policy, UNSURE_MATCH.to_owned()));
                }
                Ok(value) => {
                    self.value = defaults::with_defaults(value);
                    self.mutation.changed_by.push(binding.policy);
                    self.mutation.is_in_doubt |= !applies.is_yes() || binding.standing == PolicySource::Peer;
                }
                Err(why) => self.fail(Invocation { applies, ..invocation }, code, why),
            }
        }
        true
    }

    fn can_decode(&self, patched: &Value) -> bool {
        patched.is_object() && (!is_built_in(self.submission.object) || keeps_shape(&self.value, patched))
    }

    fn scope(&self, invocation: Invocation<'a>) -> Scope<'a> {
        let mut object = self.value.clone();
        if !self.submission.request.resource.namespaced.is_no() {
            fill(&mut object, &["metadata", "namespace"], UNKNOWN);
        }
        let mut scope = self.submission.scope_with(&object, &old_version(self.submission));
        scope.bind("params", &invocation.parameters.map(stored).unwrap_or_default());
        invocation.program.within(scope)
    }

    fn fail(
        &mut self,
        Invocation { binding, applies, parameters, .. }: Invocation<'a>,
        code: &'a Code,
        why: Undecided,
    ) {
        match why {
            Undecided::Unknown(why) => self.mutation.unknown.push((binding.policy, why)),
            Undecided::Error(_) if !binding.policy.fails_closed() => {}
            Undecided::Error(_) if !applies.is_yes() => {
                self.mutation.unknown.push((binding.policy, UNSURE_MATCH.to_owned()))
            }
            // Text that an expression makes of a Secret may hold its values.
            Undecided::Error(_)
                if self.submission.kind() == "Secret"
                    || parameters.is_some_and(|it| it.is(kinds::SECRET)) =>
            {
                self.mutation.refusals.push((binding, code, "an error".to_owned()))
            }
            Undecided::Error(error) => self.mutation.refusals.push((binding, code, error)),
        }
    }
}
