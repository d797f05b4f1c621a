//! Tests the indexes behind the selector rules against plain definitions that try every pair.

mod input;

use self::input::for_each_bundle;
use super::{Check, Context};
use crate::finding::Report;
use crate::kube::disruption::DisruptionBudget;
use crate::kube::network_policy::{Direction, PodPort, Policies, Policy, Traffic};
use crate::kube::service::{Port, PortRef};
use crate::kube::workload::{Search, Workload};
use crate::kube::{Selector, Service};
use crate::manifest::{Answer, Bundle, Field, Object};

/// The workloads for which the selector gives that answer.
fn picked<'c, 'a>(
    cx: &'c Context<'a>,
    selector: &Selector,
    owner: &Object,
    answer: Answer,
) -> Vec<&'c Workload<'a>> {
    let applied = cx.workloads().iter().filter(|it| !cx.bundle.are_alternatives(owner, it.object));
    applied.filter(|it| it.is_picked_by(selector, owner) == answer).collect()
}

fn may_select_elsewhere(cx: &Context, others: &[Object], service: &Service) -> bool {
    let unseen = others.iter().filter(|it| cx.bundle.definitions_of(it).next().is_none());
    unseen.filter_map(Workload::alone).any(|it| !it.is_picked_by(service.selector(), service.object).is_no())
}

/// For each finding of the rule, the objects that its first `N` labels point into.
fn findings<const N: usize>(cx: &Context, id: &str) -> Vec<[usize; N]> {
    let Check::Bundle(check) = super::named(id).next().unwrap().check else { panic!("{id} takes no bundle") };
    let mut report = Report::default();
    check(cx, &mut report);
    let drafts = report.drafts.iter();
    drafts.map(|draft| std::array::from_fn(|at| draft.labels[at].0.place().unwrap().object().key())).collect()
}

#[test]
fn a_selector_picks_what_trying_every_workload_does() {
    let mut seen = [0; 3];
    for_each_bundle(|cx, others| {
        for service in Service::selecting(cx.bundle) {
            let (selector, owner) = (service.selector(), service.object);
            let [certain, possible] =
                [Answer::Yes, Answer::Unknown].map(|it| picked(cx, selector, owner, it));
            let key = |workload: &Workload| workload.object.key();
            assert!(service.backends(cx.pods()).iter().map(key).eq(certain.iter().map(|it| key(it))));
            assert_eq!(cx.pods().may_select_more(selector, owner), !possible.is_empty());
            assert_eq!(
                cx.pods().may_select_more_running(selector, owner),
                possible.iter().any(|it| !it.is_idle())
            );
            let elsewhere = may_select_elsewhere(cx, others, &service);
            assert_eq!(cx.cluster.may_select_elsewhere(selector, owner), elsewhere);
            seen = [seen[0] + certain.len(), seen[1] + possible.len(), seen[2] + usize::from(elsewhere)];
        }
    });
    assert!(seen.iter().all(|count| *count > 20), "{seen:?}");
}

#[test]
fn a_shared_search_finds_the_first_workload_that_is_no_alternative() {
    let mut passed_over = 0;
    for_each_bundle(|cx, _| {
        let (search, everything) = (Search::default(), Selector::default());
        for owner in cx.bundle.objects() {
            let selected = cx.pods().selected_by(&everything, owner);
            let expected = picked(cx, &everything, owner, Answer::Yes);
            assert_eq!(selected.is_empty(), expected.is_empty());
            for is_idle in [true, false] {
                let (test, key) = (|it: &Workload| it.is_idle() == is_idle, |it: &Workload| it.object.key());
                let found = selected.find(&search, is_idle, test).map(key);
                assert_eq!(found, expected.iter().copied().find(|it| test(it)).map(key));
                passed_over += usize::from(found != selected.whole().find(&search, is_idle, test).map(key));
            }
        }
    });
    assert!(passed_over > 20, "{passed_over}");
}

#[test]
fn a_budget_clashes_with_its_first_rival_on_its_first_workload() {
    let mut seen = 0;
    for_each_bundle(|cx, _| {
        let budgets: Vec<_> = DisruptionBudget::all(cx.bundle).collect();
        let covered = |it: &DisruptionBudget| {
            it.selector.as_ref().map(|own| picked(cx, own, it.object, Answer::Yes)).unwrap_or_default()
        };
        let clash = |(position, budget): (usize, &DisruptionBudget)| {
            let mut workloads = covered(budget);
            workloads.retain(|it| !it.is_idle() && it.kind.is_evicted_by_a_drain());
            workloads.sort_by_key(|it| it.kind.runs_to_completion());
            workloads.into_iter().find_map(|workload| {
                let rival = budgets[..position].iter().find(|other| {
                    let are_variants = cx.may_be_a_choice(other.object, budget.object)
                        && other.selector_field().same_value(budget.selector_field());
                    !are_variants
                        && other.object.differs_in_name_from(budget.object)
                        && !cx.bundle.are_alternatives(other.object, budget.object)
                        && covered(other).iter().any(|it| it.object.is_same(workload.object))
                })?;
                Some([budget.object, rival.object, workload.object].map(Object::key))
            })
        };
        let expected: Vec<_> = budgets.iter().enumerate().filter_map(clash).collect();
        assert_eq!(findings(cx, "pdb-overlap"), expected);
        seen += expected.len();
    });
    assert!(seen > 50, "{seen}");
}

#[test]
fn a_named_port_is_unresolved_only_if_no_selected_pod_may_have_it() {
    let mut seen = 0;
    for_each_bundle(|cx, others| {
        let is_unresolved = |service: &Service| {
            let Some((PortRef::Name(name), _)) = service.ports().next().and_then(Port::target) else {
                return false;
            };
            let [certain, possible] =
                [Answer::Yes, Answer::Unknown].map(|it| picked(cx, service.selector(), service.object, it));
            certain.iter().any(|it| !it.is_idle())
                && certain.iter().chain(&possible).all(|it| it.pod.resolves(name, "TCP").is_no())
                && !may_select_elsewhere(cx, others, service)
        };
        let expected: Vec<_> =
            Service::selecting(cx.bundle).filter(is_unresolved).map(|it| [it.object.key()]).collect();
        assert_eq!(findings(cx, "named-port-unresolved"), expected);
        seen += expected.len();
    });
    assert!(seen > 20, "{seen}");
}

#[test]
fn the_stranger_is_the_first_backend_that_has_neither_the_port_nor_the_program() {
    let mut seen = 0;
    for_each_bundle(|cx, _| {
        let finding = |service: Service| {
            let (port @ PortRef::Number(_), _) = service.ports().next()?.target()? else { return None };
            let mut backends = picked(cx, service.selector(), service.object, Answer::Yes);
            backends.retain(|it| !it.is_idle());
            let server = backends.iter().find(|it| it.pod.declares(port).is_yes())?;
            let program = server.pod.lasting_containers().next()?;
            let stranger = backends.iter().find(|it| {
                it.pod.declares(port).is_no()
                    && (it.kind.runs_to_completion()
                        || !it.pod.lasting_containers().any(|own| own.may_run_as(program)))
                    && !it.object.has_identity_of(server.object)
                    && !cx.bundle.are_alternatives(it.object, server.object)
            })?;
            Some([service.object, stranger.object, server.object].map(Object::key))
        };
        let expected: Vec<_> = Service::selecting(cx.bundle).filter_map(finding).collect();
        assert_eq!(findings(cx, "service-selects-strangers"), expected);
        seen += expected.len();
    });
    assert!(seen > 20, "{seen}");
}

#[test]
fn a_port_is_open_if_any_rule_of_any_policy_may_allow_it() {
    let mut seen = [0; 2];
    for_each_bundle(|cx, others| {
        let elsewhere = Policies::of(&Bundle::index(others.to_vec()));
        let kept = elsewhere.all.iter().filter(|it| cx.bundle.definitions_of(&it.object).next().is_none());
        let policies: Vec<_> = cx.cluster.network_policies().all.iter().chain(kept).collect();
        for (workload, number) in cx.workloads().iter().flat_map(|it| [(it, 80), (it, 8080)]) {
            let covers = |entry: Field| {
                let has_name =
                    |name, it: Port| !it.is(PortRef::Name(name)).and(it.is(PortRef::Number(number))).is_no();
                entry.get("protocol").text_or("TCP") != Some("UDP")
                    && match PortRef::of(entry.get("port")) {
                        Some(PortRef::Number(first)) => {
                            first <= number
                                && entry.get("endPort").int_or(first).is_none_or(|last| number <= last)
                        }
                        Some(PortRef::Name(name)) => workload.pod.ports().any(|port| has_name(name, port)),
                        None => true,
                    }
            };
            let allows = |policy: &&Policy| {
                !workload.is_picked_by(&policy.selector.clone().unwrap_or_default(), &policy.object).is_no()
                    && policy.isolates(Direction::Ingress).is_yes()
                    && policy.rules(Direction::Ingress).any(|rule| rule.ports.items().any(covers))
            };
            let (expected, port) = (policies.iter().any(allows), PodPort::of(workload.pod, "TCP", number));
            assert_eq!(
                cx.cluster.may_allow_traffic(workload, Direction::Ingress, Traffic::To(&port)),
                expected
            );
            seen[usize::from(expected)] += 1;
        }
    });
    assert!(seen.iter().all(|count| *count > 100), "{seen:?}");
}
