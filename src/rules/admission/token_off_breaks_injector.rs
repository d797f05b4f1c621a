use serde_json::json;

use crate::cluster::Known;
use crate::finding::{Condition, Remedy, Report};
use crate::kube::admission::{Injector, Need, Webhook, WebhookCall};
use crate::kube::kinds;
use crate::kube::workload::Workload;
use crate::manifest::Place;
use crate::rules::Context;

const KEEP_TOKEN_OFF: &str = "keep the token off, and give the pod a volume that every container mounts:
volumes:
  - {name: scratch, emptyDir: {}}
volumeMounts:  # in each container
  - {name: scratch, mountPath: /scratch}";

/// An injector or a webhook that will add to the pod.
struct Evidence<'a> {
    who: String,
    injector: Option<&'a Injector>,
    label: (Place, String),
    conditions: Vec<Condition>,
}

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some(switch) = workload.token_switched_off_by(|| cx.cluster.service_account(workload)) else {
            continue;
        };
        let mut evidence = known_injectors(cx, workload);
        evidence.extend(webhooks(cx, workload, report));
        evidence.extend(unknown_opt_ins(cx, workload));
        let unmet =
            evidence.into_iter().filter_map(|evidence| Some((evidence.unmet_need(cx, workload)?, evidence)));
        let Some((need, evidence)) = unmet.min_by_key(|(_, evidence)| !evidence.conditions.is_empty()) else {
            continue;
        };
        let Evidence { who, injector, label, conditions } = evidence;
        let token_user = injector.filter(|_| need == Need::Token);
        let bad_volume = token_user.and_then(|injector| injector.refused_token_volume(workload.pod));
        let effect =
            token_user.and_then(|injector| injector.effect.as_deref()).filter(|_| bad_volume.is_none());
        let cause = match need {
            Need::Token => format!("{who} needs the token that is switched off"),
            Need::Volumes => format!("with the token off it has no volumes for {who} to append to"),
            Need::VolumeMounts => {
                format!("with the token off a container has no volumeMounts for {who} to append to")
            }
        };
        let finding = report.breaks(format!(
            "{} {}: {cause}",
            workload.pods_in_words(),
            effect.unwrap_or("will be refused")
        ));
        let draft = if switch.object().is_same(workload.pod.spec.object()) {
            finding.at(switch, "no token volume is added, nor mounted")
        } else {
            finding
                .at(workload.account().field(), "the pod takes this account's setting")
                .also(switch, "no token volume is added, nor mounted")
        };
        draft.also_each([label]).only_if(conditions);
        if let Some(container) = workload.container_without_mounts().filter(|_| need == Need::VolumeMounts) {
            draft.also(container, "this container mounts nothing");
        }
        draft.help(token_user.map_or(KEEP_TOKEN_OFF.to_owned(), Injector::how_to_give_token));
        match bad_volume {
            // Switching the token on would not get this pod admitted.
            Some(annotation) => draft.also(annotation, "this names no volume that holds a token"),
            None => draft.fix(remedy(workload, need)),
        };
    }
}

fn remedy(workload: &Workload, need: Need) -> Remedy {
    let pod = workload.pod;
    if need == Need::Token || !workload.lacks_volumes() {
        return Remedy::choice("switch the token on")
            .merge(pod.spec, json!({"automountServiceAccountToken": true}));
    }
    let volume = json!({"volumes": [{"name": "scratch", "emptyDir": {}}]});
    let mount = json!({"volumeMounts": [{"name": "scratch", "mountPath": "/scratch"}]});
    let with_volume = Remedy::choice("mount an empty volume").merge(pod.spec, volume);
    pod.containers().fold(with_volume, |remedy, container| remedy.merge(container, mount.clone()))
}

impl Evidence<'_> {
    /// An unknown injector is assumed to append to both `volumes` and `volumeMounts`.
    fn unmet_need<'a>(&self, cx: &Context<'a>, workload: &Workload<'a>) -> Option<Need> {
        let needs = self
            .injector
            .map_or(&[Need::Volumes, Need::VolumeMounts][..], |injector| injector.needs_of(workload.pod));
        needs.iter().copied().find(|need| match need {
            Need::Volumes => workload.lacks_volumes(),
            Need::VolumeMounts => workload.container_without_mounts().is_some(),
            Need::Token => self.injector.is_some_and(|injector| {
                injector.finds_other_token(&cx.cluster.subject(workload), cx.cluster.injectors()).is_no()
            }),
        })
    }
}

fn known_injectors<'a>(cx: &Context<'a>, workload: &Workload<'a>) -> Vec<Evidence<'a>> {
    let subject = cx.cluster.subject(workload);
    let evidence = |injector: &'a Injector| {
        let opt_in = injector.opt_in(&subject)?;
        let doubts = cx.cluster.doubts_about_opt_in(injector, workload, opt_in);
        Some(Evidence {
            who: format!("the {} injector", injector.name),
            injector: Some(injector),
            label: (opt_in.place(), format!("this opts the pod in to {}", injector.name)),
            conditions: injector.condition.iter().map(Condition::from).chain(doubts).collect(),
        })
    };
    cx.cluster.injectors().iter().filter_map(evidence).collect()
}

fn webhooks<'a>(cx: &Context<'a>, workload: &Workload<'a>, report: &mut Report) -> Vec<Evidence<'a>> {
    let request = cx.cluster.pod_request(workload);
    if !cx.cluster.describes(kinds::MUTATING_WEBHOOKS) {
        report.lacks_facts("the cluster's mutating webhooks");
    }
    let evidence = |known: &Known<Webhook>| {
        let name = known.value.name();
        let injector = cx.cluster.injectors().owner_of(&known.value);
        let mut conditions = match injector {
            Some(injector) if !injector.has_no_opt_in() => return None,
            Some(injector) => injector.condition.iter().map(Condition::from).collect(),
            None if known.value.needs_no_volumes() => return None,
            None => vec![format!(
                "{name} appends without creating the list (an entry under `injectors` in the config would settle it)"
            )],
        };
        match known.value.verdict(&request) {
            WebhookCall::Called => {}
            WebhookCall::DependsOnNamespace { .. } => conditions.push(WebhookCall::namespace_condition()),
            WebhookCall::Unknown | WebhookCall::Skipped => return None,
        }
        conditions.extend(known.doubts.clone());
        let label = (known.value.field.get("name").place(), "this webhook patches the pod".to_owned());
        Some(Evidence { who: format!("the webhook {name}"), injector, label, conditions })
    };
    cx.cluster.mutating_webhooks().iter().filter_map(evidence).collect()
}

fn unknown_opt_ins<'a>(cx: &Context<'a>, workload: &Workload<'a>) -> Vec<Evidence<'a>> {
    let namespace = cx.cluster.namespace_of(workload.object).definitions.value;
    let metadata =
        [workload.pod.metadata].into_iter().chain(namespace.iter().map(|namespace| namespace.at("metadata")));
    let opt_ins = metadata.flat_map(|metadata| cx.cluster.injectors().unknown_opt_ins(metadata));
    // A key that a known webhook selects by is judged together with that webhook.
    let is_unclaimed =
        |key: &str| !cx.cluster.mutating_webhooks().iter().any(|webhook| webhook.value.selects_by_label(key));
    let evidence = opt_ins.filter(|(key, _)| is_unclaimed(key)).map(|(key, field)| Evidence {
        who: format!("the injector behind {key}"),
        injector: None,
        label: (field.place(), "this reads like the opt-in of an injector".to_owned()),
        conditions: vec!["that injector appends without creating the list (an entry under `injectors` in the config would settle it)".into()],
    });
    evidence.collect()
}
