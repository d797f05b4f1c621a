use std::cell::LazyCell;

use super::monitored::Monitored;
use crate::finding::{Report, Severity};
use crate::kube::monitor::Monitor;
use crate::rules::Context;
use crate::text::{distinct, some_of};

pub fn check(cx: &Context, report: &mut Report) {
    let monitored = LazyCell::new(|| Monitored::of(cx));
    for monitor in Monitor::all(cx.bundle).filter(|monitor| !monitor.is_catch_all()) {
        if monitor.selects_pods() || monitored.may_select_a_service(&monitor) {
            check_ports(&monitor, &monitored, report);
        } else {
            check_selector(&monitor, &monitored, report);
        }
    }
}

fn check_ports<'a>(monitor: &Monitor<'a>, monitored: &Monitored<'_, 'a>, report: &mut Report) {
    let Some((target, list, ports)) = monitored.example(monitor) else { return };
    let named = monitor.endpoints().filter_map(|endpoint| Some((endpoint, Monitor::port_name(endpoint)?)));
    let unresolved: Vec<_> = named.filter(|(_, name)| !monitored.may_have_port(monitor, name)).collect();
    // Charts list optional ports beside the one that is always there.
    let is_blind = unresolved.len() == monitor.endpoints().count();
    let (severity, extent) =
        if is_blind { (Severity::Error, "") } else { (Severity::Note, " at one endpoint") };
    let names = distinct(ports.iter().filter_map(|port| port.entry.get("name").text()));
    for (endpoint, name) in unresolved {
        let numbered = ports.iter().find(|port| port.number.spelling() == Some(name));
        let help = match numbered.and_then(|port| port.entry.get("name").text()) {
            Some(name) => format!("write port: {name}"),
            None if name.parse::<u16>().is_ok() => {
                "give the port a name, such as metrics, and write that here".to_owned()
            }
            None => format!("give the metrics port name: {name}, or write the name that it has here"),
        };
        let has = if names.is_empty() {
            "no port has a name".to_owned()
        } else {
            format!("the names are {}", some_of(&names))
        };
        let is_open = !monitor.watches_all_namespaces().is_no();
        report
            .add(
                severity,
                format!("{} will scrape nothing{extent}: {target} has no port named {name}", monitor.object),
            )
            .at(endpoint.get("port"), "this is compared with port names only")
            .also(list, has)
            .only_if(is_open.then_some("nothing that it selects in another namespace has the port"))
            .help(help);
    }
}

fn check_selector(monitor: &Monitor, monitored: &Monitored, report: &mut Report) {
    let Some(service) = monitored.service_by_selector(monitor) else { return };
    let wanted: Vec<_> = monitor.selector.0.iter().map(ToString::to_string).collect();
    report
        .breaks(format!(
            "{} will scrape nothing: it selects the labels of pods, not those of {service}",
            monitor.object
        ))
        .at(monitor.object.at("spec.selector"), "this is compared with a Service's own labels")
        .also(service.at("spec.selector"), "it matches only the Service's selector")
        .only_if(["no Service outside the input has these labels (one in --facts would settle it)"])
        .help(format!("add {} to the Service's metadata.labels", wanted.join(", ")));
}
