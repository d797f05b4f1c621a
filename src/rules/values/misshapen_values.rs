use std::path::PathBuf;

use foldhash::HashSet;

use crate::deploy::{Graph, State};
use crate::finding::{Report, Severity};
use crate::kube::gitops::sources_of;
use crate::kube::{embedded, kinds};
use crate::manifest::{Field, Home, Object};
use crate::render::Values;
use crate::schema::values_shapes::{self, Misshape};
use crate::source::Location;

pub fn check(graph: &Graph, report: &mut Report) {
    // Where the chart was rendered, or refused the values, the other rules know what it does with them.
    let settled = graph.deployments.iter().filter(|it| !matches!(it.state, State::Waiting(_)));
    let read: HashSet<&PathBuf> = settled.flat_map(|it| &it.inputs).collect();
    for contents in &graph.values_files {
        let (source, mut found) = (&contents.source, Vec::new());
        let was_read = read.iter().any(|file| file.ends_with(&source.path));
        let text_error = (!was_read && contents.documents.is_empty())
            .then(|| embedded::yaml::text_error(source.text()))
            .flatten();
        if let Some(text_error) =
            text_error.filter(|_| !graph.flaws.iter().any(|it| it.location.source.path == source.path))
        {
            let line = text_error.line(source.text()).unwrap_or(1);
            let draft = report
                .breaks("Helm can't read these values")
                .at(&Location::of_line(source, line), text_error.problem)
                .only_if(["a chart is given this file as it is"]);
            (draft.bundle, draft.cause) =
                (Some((source.name(), Home::beside(source))), Some("syntax".to_owned()));
        }
        for document in &contents.documents {
            found.extend(repeats(document));
            found.extend(values_shapes::in_values(document.root()).into_iter().filter(|_| !was_read));
        }
        add_findings(found, (source.name(), Home::beside(source)), report);
    }
    let mut seen = HashSet::default();
    for deployment in graph.inside().filter(|it| matches!(it.state, State::Waiting(_))) {
        let Some(deployer) = deployment.deployer.as_ref().filter(|it| seen.insert(it.key())) else {
            continue;
        };
        let bundle = || (deployment.name.clone(), deployment.home.clone());
        if deployer.is(kinds::FLUX_HELM_RELEASE) {
            let values = deployer.at("spec.values");
            add_findings(
                values_shapes::release_settings_in(values).chain(values_shapes::in_values(values)).collect(),
                bundle(),
                report,
            );
        }
        for helm in sources_of(deployer).into_iter().map(|source| source.get("helm")) {
            let values = helm.get("valuesObject").or(helm.get("values"));
            match values.raw() {
                Some(text) => in_text(deployer, values, text, bundle(), report),
                None => add_findings(values_shapes::in_values(values), bundle(), report),
            }
        }
    }
}

fn in_text(deployer: &Object, holder: Field, text: &str, bundle: (String, Home), report: &mut Report) {
    if let Some(text_error) = embedded::yaml::text_error_in_values(text) {
        let location = crate::finding::Spot::inside(holder, text, text_error.offset).location();
        let draft = report
            .breaks(format!("{deployer} is not rendered: Helm can't read its values"))
            .at(&location, text_error.problem);
        (draft.bundle, draft.cause) = (Some(bundle), Some("syntax".to_owned()));
    } else if let Some(Values::Written(top)) = Values::of(holder) {
        let document = top.object();
        add_findings(
            repeats(document).chain(values_shapes::in_values(document.root())).collect(),
            bundle,
            report,
        );
    }
}

fn repeats(document: &Object) -> impl Iterator<Item = Misshape<'_>> {
    let lost = document
        .repeated_keys()
        .filter(|(_, first, last)| !first.same_value(*last) && !first.is_empty().is_yes());
    lost.map(|(key, first, _)| Misshape {
        field: first,
        problem: format!("`{key}` is set again further down, so this is silently lost"),
        help: "merge the two into one".to_owned(),
    })
}

fn add_findings(found: Vec<Misshape>, bundle: (String, Home), report: &mut Report) {
    for Misshape { field, problem, help } in found {
        let location: Location = field.place().location();
        let draft = report
            .add(Severity::Warning, format!("these values don't do what they seem to: {problem}"))
            .at(&location, "this goes astray")
            .only_if(["a chart gets these values, and uses the key as other charts do"])
            .help(help);
        (draft.bundle, draft.cause) =
            (Some(bundle.clone()), Some(format!("{} {problem}", field.place().route())));
    }
}
