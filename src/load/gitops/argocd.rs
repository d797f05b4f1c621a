//! What Argo CD builds for one source of an Application.

use super::paths::{Destination, Destinations};
use crate::load::helm::{Release, Values};
use crate::load::kustomize::Root;
use crate::load::unit::{Recipe, Unit};
use crate::manifest::{Field, Object};

pub fn application(deployer: &Object, source: Field, input: &Destinations) -> Vec<Unit> {
    // Every repository has a top, so that path alone says nothing about which is meant.
    let path = source.get("path").raw().filter(|path| !path.trim_matches(['.', '/']).is_empty());
    let Some(path) = path.filter(|_| !source.get("plugin").is_set()) else {
        return Vec::new();
    };
    let units =
        input.resolve(deployer, path, source.get("repoURL").text()).into_iter().filter_map(|destination| {
            let directory = &destination.directory;
            let recipe = if input.site.graph.has_kustomization_in(directory) {
                Recipe::Root(Root::deployed(
                    directory,
                    vec![directory.clone()],
                    source.get("kustomize"),
                    input.site,
                )?)
            } else if input.is_chart(directory) {
                Recipe::Chart(release(deployer, source.get("helm"), &destination, input))
            } else {
                let options = source.get("directory");
                // We don't read its globs, and so can't tell which files are applied together.
                if options.get("include").is_set() || options.get("exclude").is_set() {
                    return None;
                }
                let mut files = input.gather(directory, options.get("recurse").bool() == Some(true));
                files.retain(|path| input.site.files.is_file(path));
                Recipe::Root(Root::deployed(directory, files, options, input.site)?)
            };
            let mut unit = Unit::new(destination.directory, destination.boundary, recipe);
            unit.namespace = deployer
                .at("spec.destination.namespace")
                .raw()
                .filter(|name| !name.is_empty())
                .map(str::to_owned);
            Some(unit)
        });
    units.collect()
}

fn release(deployer: &Object, helm: Field, chart: &Destination, input: &Destinations) -> Release {
    let files = input.site.files;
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
        version: None,
    }
}
