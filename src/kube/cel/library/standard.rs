//! The functions that the `cel` crate supplies: conversions, times and the strings extension.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use ::cel::common::ast::{CallExpr, Expr};
use ::cel::objects::Key as TheirKey;
use ::cel::{Context, Env, ExecutionError, IdedExpr, Value as Theirs};

use super::Opaque;
use crate::kube::cel::budget::{BYTES_PER_STEP, Budget};
use crate::kube::cel::value::{Key, Outcome, Stop, Value};

/// Whether the crate has the function `name`, for arguments of some type.
pub fn has(name: &str) -> bool {
    const NAMES: &str = "bool bytes double duration int string timestamp uint strings.quote charAt indexOf \
                         lastIndexOf lowerAscii upperAscii replace split substring trim join format getFullYear \
                         getMonth getDayOfYear getDayOfMonth getDate getDayOfWeek getHours getMinutes \
                         getSeconds getMilliseconds";
    NAMES.split(' ').any(|each| each == name)
}

/// The fixed steps of a call through the crate.
const CALL_STEPS: usize = 30;

static ENVIRONMENT: LazyLock<Arc<Env>> = LazyLock::new(|| {
    let mut environment = Env::stdlib();
    environment.add_extension(::cel::extensions::strings).expect("it is added once");
    Arc::new(environment)
});

pub fn call(name: &str, is_method: bool, arguments: &[Value], budget: &mut Budget) -> Outcome {
    budget.spend(growth(name, arguments).saturating_add(CALL_STEPS))?;
    let node = |expr| IdedExpr { id: 0, expr };
    let mut context = Context::with_env(ENVIRONMENT.clone());
    let mut args = Vec::new();
    for (index, argument) in arguments.iter().enumerate() {
        let variable = format!("argument{index}");
        let argument = if name == "format" { with_nests_spelt(argument)? } else { argument.clone() };
        context.add_variable_from_value(variable.as_str(), theirs(&argument)?);
        args.push(node(Expr::Ident(variable)));
    }
    let target = is_method.then(|| Box::new(args.remove(0)));
    let call = node(Expr::Call(CallExpr { func_name: name.into(), target, args }));
    match Theirs::resolve(&call, &context) {
        Ok(value) => ours(&value),
        Err(ExecutionError::UndeclaredReference(_)) => {
            Err(Stop::Unknown(format!("the function `{name}`").into()))
        }
        Err(ExecutionError::NoSuchOverload(_)) => Err(Stop::no_overload()),
        // The crate's own message may quote the argument, which may be a secret.
        Err(_) => Err(Stop::error(format!("{name}() does not take this value"))),
    }
}

/// The steps to charge for a result that can be much larger than the arguments. They are paid
/// before it is built.
fn growth(name: &str, arguments: &[Value]) -> usize {
    use Value::{List, Text};
    match (name, arguments) {
        ("replace", [Text(text), Text(old), Text(new), ..]) => {
            text.matches(&**old).count().saturating_mul(1 + new.len() / BYTES_PER_STEP)
        }
        ("split", [Text(text), Text(separator), ..]) => text.matches(&**separator).count() * 5,
        ("join", [List(items), Text(separator)]) => {
            items.len().saturating_mul(1 + separator.len() / BYTES_PER_STEP)
        }
        ("indexOf" | "lastIndexOf", [Text(text), Text(part), ..]) => {
            text.len().saturating_mul(1 + part.len() / 100) / BYTES_PER_STEP
        }
        ("format", [Text(text), _]) => text.split("%.").skip(1).map(precision).fold(0, usize::saturating_add),
        _ => 0,
    }
}

fn precision(clause: &str) -> usize {
    let digits = clause.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 4 { usize::MAX } else { clause[..digits].parse().unwrap_or(0) }
}

/// Turns the lists and maps among `format`'s arguments into text, as the server does. The crate follows a
/// later version of `format`, which leaves out their quotes.
fn with_nests_spelt(argument: &Value) -> Outcome {
    let Value::List(items) = argument else { return Ok(argument.clone()) };
    let items = items.iter().map(|item| match item {
        Value::List(_) | Value::Map(_) => spelt(item).map(Value::text),
        _ => Ok(item.clone()),
    });
    Ok(Value::list(items.collect::<Outcome<Vec<_>>>()?))
}

fn spelt(value: &Value) -> Outcome<String> {
    Ok(match value {
        Value::List(items) => {
            format!("[{}]", items.iter().map(spelt).collect::<Outcome<Vec<_>>>()?.join(", "))
        }
        Value::Map(entries) => {
            let pairs =
                entries.iter().map(|(key, value)| Ok(format!("{}:{}", spelt(&key.value())?, spelt(value)?)));
            format!("{{{}}}", pairs.collect::<Outcome<Vec<_>>>()?.join(", "))
        }
        _ => value.to_json()?.to_string(),
    })
}

fn theirs(value: &Value) -> Outcome<Theirs> {
    Ok(match value {
        Value::Null => Theirs::Null,
        Value::Bool(truth) => Theirs::Bool(*truth),
        Value::Int(number) => Theirs::Int(*number),
        Value::Uint(number) => Theirs::UInt(*number),
        Value::Double(number) => Theirs::Float(*number),
        Value::Text(text) => Theirs::String(text.to_string().into()),
        Value::Bytes(bytes) => Theirs::Bytes(bytes.to_vec().into()),
        Value::List(items) => Theirs::List(items.iter().map(theirs).collect::<Outcome<Vec<_>>>()?.into()),
        Value::Map(entries) => {
            let entries = entries.iter().map(|(key, value)| Ok((their_key(key), theirs(value)?)));
            entries.collect::<Outcome<HashMap<_, _>>>()?.into()
        }
        Value::Type(name) => Theirs::String(name.to_string().into()),
        _ => Opaque::of(value).and_then(Opaque::time).ok_or_else(Stop::no_overload)?.clone(),
    })
}

fn their_key(key: &Key) -> TheirKey {
    match key.value() {
        Value::Bool(truth) => truth.into(),
        Value::Int(number) => number.into(),
        _ => key.spelt().into(),
    }
}

fn ours(value: &Theirs) -> Outcome {
    Ok(match value {
        Theirs::Bool(truth) => Value::Bool(*truth),
        Theirs::Int(number) => Value::Int(*number),
        Theirs::UInt(number) => Value::Uint(*number),
        Theirs::Float(number) => Value::Double(*number),
        Theirs::String(text) => Value::text(text.as_str()),
        Theirs::Bytes(bytes) => Value::Bytes(bytes.as_slice().into()),
        Theirs::List(items) => Value::list(items.iter().map(ours).collect::<Outcome<Vec<_>>>()?),
        Theirs::Duration(_) | Theirs::Timestamp(_) => Opaque::Time(value.clone()).value(),
        _ => return Err(Stop::no_overload()),
    })
}
