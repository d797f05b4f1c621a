use super::amounts::{self, Amount, counts_bytes};
use crate::finding::Report;
use crate::kube::Quantity;
use crate::kube::validation::Subject;
use crate::manifest::Field;
use crate::rules::{Context, refusal};
use crate::schema::typed;
use crate::yaml::Node;

/// Nobody counts so few bytes on purpose, and no container starts in them.
const FEW_BYTES: f64 = 1_000_000.0;
/// From here on, a whole number is likelier to be thousandths of a core.
const MANY_CORES: f64 = 100.0;
const MORE_CORES_THAN_ANY_NODE: f64 = 10_000.0;
/// A job that really wants a hundred cores wants at least this much memory for each.
const BYTES_PER_CORE: f64 = 256.0 * 1_048_576.0;

pub fn check(cx: &Context, report: &mut Report) {
    let is_suspect = |key: &str, value: Node| {
        let is_usual = |ending: &str| value.as_str().is_some_and(|text| text.ends_with(ending));
        let is_cpu = || key.ends_with("cpu") && amounts::resource(key) == "cpu";
        !value.is_map()
            && ((is_cpu() && !is_usual("m")) || (counts_bytes(key) && !is_usual("Mi") && !is_usual("Gi")))
    };
    for object in typed::objects_with(cx.bundle, is_suspect) {
        amounts::each(object, |amount| {
            let Some(size) = Quantity::of(amount.field).map(Quantity::units) else { return };
            let written = amount.field.raw().map_or_else(|| size.to_string(), str::to_owned);
            let (number, unit) = written.split_at(written.trim_end_matches(char::is_alphabetic).len());
            if counts_bytes(amount.key) {
                bytes(cx, amount, size, (number, unit), report);
            } else if amounts::resource(amount.key) == "cpu" {
                cores(cx, amount, size, (number, unit), report);
            }
        });
    }
}

fn is_of_a_pod(amount: Amount) -> bool {
    amount.holder.owner == "core.v1.ResourceRequirements"
}

fn bytes(cx: &Context, amount: Amount, size: f64, (number, unit): (&str, &str), report: &mut Report) {
    let Amount { key, field, holder } = amount;
    let caps_memory = key == "memory"
        && match holder.key {
            "limits" => is_of_a_pod(amount),
            other => matches!(other, "default" | "max"),
        };
    // Elsewhere, one byte or a few Ki is a way to ask for next to nothing.
    let is_mistake = if caps_memory { unit != "m" } else { unit.is_empty() && size != 1.0 };
    if !is_mistake || size <= 0.0 || size >= FEW_BYTES {
        return;
    }
    let (object, request) = (field.object(), holder.parent.get("requests").get(key));
    let is_below_request =
        is_of_a_pod(amount) && holder.key == "limits" && Quantity::of(request) > Quantity::of(field);
    let (message, conditions) = if is_below_request {
        refused(cx, field, &format!("it limits {key} to {size} bytes, below its request"))
    } else if caps_memory {
        let message = format!("{object} sets {key} to {size} bytes, in which no container can start");
        (message, refusal::conditions(cx, field, Subject::Pods))
    } else {
        (format!("{object} sets {key} to {size} bytes"), vec!["so few bytes weren't meant".into()])
    };
    let label = if unit.is_empty() { "with no unit, this counts bytes" } else { "this is under a megabyte" };
    let draft = report.breaks(message).at(field, label).only_if(conditions);
    draft.help(format!("write {number}Mi or {number}Gi"));
    // The server blames the request, but the limit is what to correct.
    draft.explains.extend(is_below_request.then(|| request.place()));
}

fn cores(cx: &Context, amount: Amount, size: f64, (number, unit): (&str, &str), report: &mut Report) {
    let Amount { key, field, holder } = amount;
    let has_unit_of_bytes = unit.starts_with(char::is_uppercase) && size > 0.0;
    // A quota or a ceiling may well run to hundreds of cores.
    let lacks_unit = unit.is_empty() && size >= MANY_CORES && !matches!(holder.key, "hard" | "max");
    if !(has_unit_of_bytes || lacks_unit && !is_a_large_job(amount, size)) {
        return;
    }
    let [request, limit] = ["requests", "limits"].map(|list| holder.parent.get(list).get(key));
    // A limit stands in for a missing request.
    let is_requested = is_of_a_pod(amount) && (holder.key == "requests" || request.is_absent().is_yes());
    // Where both are wrong, the request is what stops the pod.
    if !is_requested && Quantity::of(request).is_some_and(|request| request.units() >= MANY_CORES) {
        return;
    }
    let object = field.object();
    let (message, conditions) = if !is_requested {
        (format!("{object} sets {key} to {size} cores"), vec!["so many cores weren't meant".into()])
    } else if Quantity::of(limit).is_some_and(|limit| limit.units() < size) {
        refused(cx, field, &format!("it requests {size} cores, above its limit"))
    } else {
        let mut conditions = refusal::conditions(cx, field, Subject::Pods);
        conditions.extend((size < MORE_CORES_THAN_ANY_NODE).then(|| "no node has that many cores".into()));
        (format!("{object} sets {key} to {size} cores, so its pods stay Pending"), conditions)
    };
    let label =
        if unit.is_empty() { "with no unit, this counts whole cores" } else { "this unit is for bytes" };
    let draft = report.breaks(message).at(field, label).only_if(conditions);
    draft.help(format!("write {number}m for thousandths of a core"));
}

/// The message and the conditions for a request that is above its limit.
fn refused(cx: &Context, field: Field, reason: &str) -> (String, Vec<String>) {
    let version = cx.cluster.likely_version().nearest_known();
    let subject = Subject::refused_for(field, version).unwrap_or(Subject::Itself);
    (
        format!("{} will be refused: {reason}", subject.of(field.object())),
        refusal::conditions(cx, field, subject),
    )
}

/// Whether what else it asks for fits so many cores: much memory, or devices such as GPUs.
fn is_a_large_job(Amount { holder, .. }: Amount, cores: f64) -> bool {
    let lists = [holder.field, holder.parent.get("requests"), holder.parent.get("limits")];
    lists.into_iter().flat_map(Field::entries).any(|(key, field)| {
        let may_be_much = || Quantity::of(field).is_none_or(|it| it.units() >= cores * BYTES_PER_CORE);
        key.contains('/') || (key == "memory" && may_be_much())
    })
}
