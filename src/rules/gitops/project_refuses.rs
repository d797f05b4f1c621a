use foldhash::{HashMap, HashSet};

use crate::deploy::Graph;
use crate::finding::Report;
use crate::kube::config_data::{has_key, secret_value};
use crate::kube::gitops::{Destination, Project, SECRET_TYPE};
use crate::kube::kinds;
use crate::kube::resources::is_namespaced;
use crate::manifest::{Bundle, Field, Object, Standing};

/// Something that a project doesn't allow.
struct Refusal<'a> {
    what: String,
    at: Field<'a>,
    /// The project's list that says so, and its name.
    list: (Field<'a>, &'static str),
    /// A condition: something outside the input may still allow it.
    unless: Option<&'static str>,
}

const NOT_SCOPED: &str = "no repository's or cluster's Secret adds it to the project";
const ONE_INSTANCE: &str = "no other Argo CD runs in the Application's namespace";
const LIST_IS_GONE: &str = "an apply has removed the list that Argo CD gives its project `default`";
/// Where Argo CD is installed by default.
const HOMES: [&str; 2] = ["argocd", "openshift-gitops"];

#[derive(Default)]
struct Projects<'a> {
    by_name: HashMap<&'a str, Vec<(&'a Bundle, Project<'a>)>>,
    /// The namespaces that hold a project, and so an Argo CD.
    namespaces: HashSet<&'a str>,
    /// The projects to which a Secret adds a repository or a cluster. `None` is a name that we can't read.
    scoped: HashSet<Option<String>>,
}

pub fn check(graph: &Graph, report: &mut Report) {
    let mut projects = Projects::default();
    for bundle in graph.bundles.iter().filter(|bundle| bundle.standing != Standing::Unlisted) {
        for object in bundle.objects() {
            if object.is(kinds::ARGO_PROJECT) {
                projects
                    .by_name
                    .entry(object.name().unwrap_or_default())
                    .or_default()
                    .push((bundle, Project(object)));
                projects.namespaces.extend(object.namespace());
            } else if object.is(kinds::SECRET)
                && object.at("metadata.labels").get(SECRET_TYPE).is_set()
                && has_key(object, "project")
            {
                projects.scoped.insert(secret_value(object, "project").map(|value| value.text));
            }
        }
    }
    if projects.by_name.is_empty() || has_global_projects(graph) {
        return;
    }
    for bundle in graph.bundles.iter().filter(|bundle| bundle.standing == Standing::Checked) {
        for application in bundle.of_kind(kinds::ARGO_APPLICATION) {
            judge(&projects, bundle, application, |project| of_application(project, application), report);
        }
        if let Some(application) = bundle.deployed_by.as_ref().filter(|it| it.is(kinds::ARGO_APPLICATION)) {
            judge(&projects, bundle, application, |project| of_objects(project, application, bundle), report);
        }
    }
}

/// Whether Argo CD has `globalProjects`, which add their lists to those of other projects.
fn has_global_projects(graph: &Graph) -> bool {
    let printed = graph.bundles.iter().flat_map(|bundle| bundle.objects().chunk_by(Object::shares_file_with));
    let written = graph.bundles.iter().flat_map(|bundle| &bundle.sources);
    printed.map(|file| file[0].source()).chain(written).any(|it| it.text().contains("globalProjects"))
}

/// Reports what every project of the name that `application` gives would refuse.
fn judge<'a>(
    projects: &Projects<'a>,
    bundle: &Bundle,
    application: &'a Object,
    refusals: impl Fn(Project<'a>) -> Vec<Refusal<'a>>,
    report: &mut Report,
) {
    let all = application.at("spec.project").text().and_then(|name| projects.by_name.get(name));
    let mut all: Vec<_> = all.into_iter().flatten().collect();
    // An Argo CD takes only the projects of its own namespace, and always has `default`.
    let namespace = application.known_namespace();
    let is_a_home = |it: &&str| HOMES.contains(it) || projects.namespaces.contains(it);
    all.retain(|(_, Project(it))| {
        it.known_namespace()
            .zip(namespace)
            .is_none_or(|(own, other)| own == other || !(is_a_home(&other) || it.name() == Some("default")))
    });
    let is_near = |home: &Bundle| !home.lineages.is_disjoint(&bundle.lineages);
    if all.iter().any(|(home, _)| is_near(home)) {
        all.retain(|(home, _)| is_near(home));
    }
    let Some((home, project)) = all.first().filter(|_| !all.iter().any(|(_, it)| it.0.is_fragment())) else {
        return;
    };
    let mut found = if application.is_fragment() { Vec::new() } else { refusals(*project) };
    for (_, rival) in &all[1..] {
        let also: HashSet<_> =
            if found.is_empty() { return } else { refusals(*rival).into_iter().map(|it| it.what).collect() };
        found.retain(|refusal| also.contains(&refusal.what));
    }
    let is_scoped = [None, project.0.name().map(str::to_owned)].iter().any(|it| projects.scoped.contains(it));
    found.retain(|refusal| !is_scoped || refusal.unless != Some(NOT_SCOPED));
    // Argo CD creates `default` to allow everything, and an apply keeps the lists that it never wrote.
    let is_default = project.0.name() == Some("default");
    if is_default && !project.sources().is_written() && !project.destinations().is_written() {
        found.retain(|refusal| refusal.list.0.is_written());
    }
    for Refusal { what, at, list: (list, key), unless } in found {
        let draft = report
            .breaks(format!("Argo CD won't sync {application}: {} doesn't allow {what}", project.0))
            .at(at, "this is not permitted")
            .also(list, format!("by the project's {key}"))
            .only_if((!is_near(home)).then_some("the cluster's project of that name is this one"))
            .only_if(unless)
            .only_if((is_default && !list.is_written()).then_some(LIST_IS_GONE))
            .help(format!("allow it in the project's {key}, or use another project"));
        draft.common_cause = Some(list.into());
        draft.bundle = Some((bundle.name.clone(), bundle.home_of(at.object())));
    }
}

fn of_application<'a>(project: Project<'a>, application: &'a Object) -> Vec<Refusal<'a>> {
    let mut found = Vec::new();
    let sources = application.at("spec.sources").items();
    let one = Some(application.at("spec.source"))
        .filter(|_| application.at("spec.sources").items().next().is_none());
    for url in sources.chain(one).map(|source| source.get("repoURL")) {
        if url.text().is_some_and(|url| project.allows_source(url).is_no()) {
            found.push(Refusal {
                what: "its repository".to_owned(),
                at: url,
                list: (project.sources(), "sourceRepos"),
                unless: Some(NOT_SCOPED),
            });
        }
    }
    let destination = application.at("spec.destination");
    let namespace = destination.get("namespace").raw().unwrap_or_default();
    if project.allows_destination(Destination::of(application), namespace).is_no() {
        let at = destination.get("namespace").or(destination);
        found.push(Refusal {
            what: "its destination".to_owned(),
            at,
            list: (project.destinations(), "destinations"),
            unless: Some(NOT_SCOPED),
        });
    }
    if project.allows_application_in(application.known_namespace()).is_no() {
        let what = format!("Applications in {}", application.namespace().unwrap_or_default());
        let list = (project.source_namespaces(), "sourceNamespaces");
        found.push(Refusal {
            what,
            at: application.at("metadata.namespace"),
            list,
            unless: Some(ONE_INSTANCE),
        });
    }
    found
}

/// The first object of each kind, and in each namespace, that is refused.
fn of_objects<'a>(project: Project<'a>, application: &'a Object, bundle: &'a Bundle) -> Vec<Refusal<'a>> {
    let mut found = Vec::new();
    // The Application's own destination is judged with the Application.
    let mut namespaces: HashSet<_> = application.at("spec.destination.namespace").raw().into_iter().collect();
    let mut kinds = HashSet::default();
    for object in bundle.objects().iter().filter(|object| !object.varies_with_the_cluster()) {
        let scope = is_namespaced(object);
        let [within, global] = [true, false].map(|is_namespaced| project.refuses_kind(object, is_namespaced));
        let is_custom = object.group().contains('.') && !scope.is_no();
        let list = match (within, global) {
            (_, Some(list)) if scope.is_no() => Some((list, "lists of cluster resources")),
            // The server takes no notice of the namespace of a cluster-wide custom resource.
            (Some(list), _) if !scope.is_no() && (!is_custom || global.is_some()) => {
                Some((list, "lists of namespace resources"))
            }
            _ => None,
        };
        if let Some(list) = list.filter(|_| kinds.insert((object.group(), object.kind()))) {
            found.push(Refusal {
                what: format!("the kind {}", object.kind()),
                at: object.at("kind"),
                list,
                unless: None,
            });
        }
        let is_surely_namespaced = (scope.is_yes() && !is_custom) || object.group() == application.group();
        let namespace = object.known_namespace().filter(|it| is_surely_namespaced && namespaces.insert(it));
        if let Some(namespace) =
            namespace.filter(|it| project.allows_destination(Destination::of(application), it).is_no())
        {
            let list = (project.destinations(), "destinations");
            found.push(Refusal {
                what: format!("objects in {namespace}"),
                at: object.at("metadata.namespace"),
                list,
                unless: Some(NOT_SCOPED),
            });
        }
    }
    found
}
