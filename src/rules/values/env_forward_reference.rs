use crate::finding::Report;
use crate::kube::workload::Variable;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads() {
        for container in workload.pod.every_container() {
            let env: Vec<_> = container.env().collect();
            for (position, variable) in env.iter().enumerate() {
                let (above, below) = (&env[..position], &env[position + 1..]);
                let Some(own_name) = variable.name.text() else { continue };
                let too_late = variable.references().into_iter().find_map(|name| {
                    let definition = below.iter().find(|other| other.name.text() == Some(name))?;
                    let is_unset = lacks(above, name) && !container.may_inherit(name, cx.bundle);
                    is_unset.then_some((name, definition))
                });
                // A value that a later entry replaces never reaches the program.
                let Some((name, definition)) = too_late.filter(|_| lacks(below, own_name)) else { continue };
                report
                    .breaks(format!(
                        "{container} of {} gets the literal text $({name}) in {own_name}",
                        workload.object
                    ))
                    .at(variable.value, "only variables above this one are expanded")
                    .also(definition.name, format!("{name} is defined too late"))
                    .help(format!("move {name} above {own_name}"));
            }
        }
    }
}

fn lacks(variables: &[Variable], name: &str) -> bool {
    variables.iter().all(|variable| variable.is_named(name).is_no())
}
