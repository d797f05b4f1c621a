//! What Argo CD builds for one source of an Application.

use super::destinations::{Destination, Destinations, is_top};
use super::plan::{Plan, Recipe};
use crate::manifest::{Field, Object};
use crate::render::{Release, Root, Values};

pub fn application(deployer: &Object, source: Field, input: &Destinations) -> Vec<Plan> {
    let path = source.get("path").raw().filter(|path| !is_top(path));
    let Some(path) = path.filter(|_| !source.get("plugin").is_set()) else {
        return Vec::new();
    };
    let namespace = deployer.at("spec.destination.namespace").raw().filter(|name| !name.is_empty());
    let plan = |destination: Destination| {
        let recipe = recipe(deployer, source, &destination, input)?;
        let plan = Plan::new(destination.directory, destination.boundary, recipe);
        Some(Plan { namespace: namespace.map(str::to_owned), ..plan })
    };
    input.resolve(deployer, path, source.get("repoURL").text()).into_iter().filter_map(plan).collect()
}

fn recipe(
    deployer: &Object,
    source: Field,
    destination: &Destination,
    input: &Destinations,
) -> Option<Recipe> {
    let (directory, environment) = (&destination.directory, input.environment);
    if environment.kustomizations.has_kustomization_in(directory) {
        return Root::in_clone(directory, vec![directory.clone()], source.get("kustomize"), environment)
            .map(Recipe::Root);
    }
    if input.is_chart(directory) {
        return Some(Recipe::Chart(release(deployer, source.get("helm"), destination, input)));
    }
    let options = source.get("directory");
    // We don't read its globs, and so can't tell which files are applied together.
    if options.get("include").is_set() || options.get("exclude").is_set() {
        return None;
    }
    let mut files = input.gather(directory, options.get("recurse").bool() == Some(true));
    files.retain(|path| environment.files.is_file(path));
    Root::in_clone(directory, files, options, environment).map(Recipe::Root)
}

fn release(deployer: &Object, helm: Field, chart: &Destination, input: &Destinations) -> Release {
    let files = input.environment.files;
    let locate = |file: &str| match file.strip_prefix('$').and_then(|rest| rest.split_once('/')) {
        Some((_, from_top)) => files.join(&chart.top, from_top),
        None if file.starts_with('/') => files.join(&chart.top, file.trim_start_matches('/')),
        None => files.join(&chart.directory, file),
    };
    // A file that isn't here may come from another source.
    let values_file = |file: &str| {
        // Helm splits the flag at commas, after which a local path could follow.
        let is_url =
            ["http://", "https://"].iter().any(|scheme| file.starts_with(scheme)) && !file.contains(',');
        if is_url {
            Some(Values::Url(file.to_owned()))
        } else {
            Some(locate(file)).filter(|path| files.is_file(path)).map(Values::Untrusted)
        }
    };
    let listed: Vec<_> = helm.get("valueFiles").strings().map(values_file).collect();
    let lacks_files = listed.iter().any(Option::is_none);
    let parameters = helm.get("parameters").items().filter_map(|parameter| {
        let pair =
            format!("{}={}", parameter.get("name").raw()?, parameter.get("value").raw()?.replace(',', "\\,"));
        Some(Values::Parameter { pair, as_string: parameter.get("forceString").bool() == Some(true) })
    });
    let inline = Values::of(helm.get("valuesObject").or(helm.get("values")));
    let may_lack_files = helm.get("ignoreMissingValueFiles").bool() == Some(true);
    Release {
        name: helm.get("releaseName").text().or(deployer.name()).map(str::to_owned),
        values: listed.into_iter().flatten().chain(inline).chain(parameters).collect(),
        is_partial: deployer.is_fragment()
            || (lacks_files && !may_lack_files)
            || helm.get("fileParameters").is_set(),
        ..Release::default()
    }
}
