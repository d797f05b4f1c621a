//! The `match` and `exclude` of a ClusterPolicy's rule, after `pkg/engine/utils/match.go`.

use crate::kube::admission::Request;
use crate::kube::policy::Submission;
use crate::kube::policy::submission::fits;
use crate::kube::{Labels, Requirement, Selector};
use crate::manifest::{Answer, Field};
use crate::text::glob_match;

const OF_THE_USER: [&str; 3] = ["roles", "clusterRoles", "subjects"];

/// A request, as a rule sees it.
#[derive(Clone, Copy)]
pub struct Target<'s, 'a> {
    pub submission: &'s Submission<'a>,
    pub request: &'s Request<'s>,
    /// Whether a controller is matched as if it were a Pod, as autogen's rules do.
    pub is_taken_for_a_pod: bool,
}

/// The entries of a `match` or an `exclude`, or the block itself in the older form.
pub fn filters(block: Field<'_>) -> impl Iterator<Item = Field<'_>> {
    let listed = block.get("any").items().chain(block.get("all").items());
    listed.chain(Some(block).filter(|it| it.get("resources").is_set()))
}

/// The group, version and kind that `Pod`, `v1/Pod` or `apps/v1/Deployment` stands for. `None` if it
/// names a subresource.
pub fn kind_parts(text: &str) -> Option<[&str; 3]> {
    let is_version = |part: &str| {
        part == "*" || part.strip_prefix('v').is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
    };
    let (path, last) = text.rsplit_once('/').unwrap_or(("", text));
    match path.split_once('/') {
        _ if last.contains('.') => None,
        None if path.is_empty() => Some(["*", "*", last]),
        None if is_version(path) => Some(["*", path, last]),
        None => (last == "*").then_some(["*", "*", path]),
        Some((group, version)) => {
            (!is_version(group) && !version.contains('/')).then_some([group, version, last])
        }
    }
}

impl Target<'_, '_> {
    /// Whether `block`, a `match` or an `exclude`, picks the request.
    pub fn is_picked_by(self, block: Field) -> Answer {
        let each = |key| block.get(key).items().map(|filter| self.meets(filter));
        if block.get("any").items().next().is_some() {
            Answer::any(each("any"))
        } else if block.get("all").items().next().is_some() {
            Answer::all(each("all"))
        } else {
            self.meets(block)
        }
    }

    fn meets(self, filter: Field) -> Answer {
        let names_users = OF_THE_USER.iter().any(|key| filter.get(key).is_empty().is_no());
        let resources = filter.get("resources");
        if !names_users && !resources.is_empty().is_no() {
            return Answer::No;
        }
        let each =
            resources.entries().filter(|(_, it)| !it.is_empty().is_yes()).map(|(key, it)| self.has(key, it));
        Answer::all(each.chain(names_users.then_some(Answer::Unknown)))
    }

    /// Whether the request meets one entry of a filter's `resources`.
    pub fn has(self, key: &str, wanted: Field) -> Answer {
        let Self { submission, request, .. } = self;
        match key {
            "kinds" => wanted.strings().any(|kind| self.is_of_kind(kind)).into(),
            "operations" => wanted.strings().any(|it| it == request.operation()).into(),
            "name" => {
                wanted.raw().filter(|it| !it.is_empty()).map_or(Answer::Yes, |it| submission.has_name(it))
            }
            "names" => Answer::any(wanted.strings().map(|pattern| submission.has_name(pattern))),
            "namespaces" => Answer::any(wanted.strings().map(|pattern| submission.is_in(pattern))),
            "annotations" => has_all(&Labels::of(submission.root().at("metadata.annotations")), wanted),
            "selector" => selects(wanted, &request.labels),
            "namespaceSelector" if submission.kind() == "Namespace" => Answer::No,
            "namespaceSelector" => selects(wanted, request.namespace.as_ref().unwrap_or(&Labels::default())),
            _ => Answer::Yes,
        }
    }

    fn is_of_kind(self, text: &str) -> bool {
        let own = match self.is_taken_for_a_pod {
            true => ["", "v1", "Pod"],
            false => [self.request.group, self.request.version, self.submission.kind()],
        };
        kind_parts(text)
            .is_some_and(|parts| parts.iter().zip(own).rev().all(|(pattern, own)| glob_match(pattern, own)))
    }
}

/// Keys and values may both hold wildcards.
fn has_all(labels: &Labels, wanted: Field) -> Answer {
    Answer::all(wanted.entries().map(|(key, value)| {
        let pattern = value.raw().unwrap_or_default();
        if !key.contains(['*', '?']) && !pattern.contains(['*', '?']) {
            return Requirement::equals(key, pattern).matches(labels);
        }
        let known = labels.pairs().map(|(own, value)| fits(key, own).and(fits(pattern, value)));
        Answer::any(known.chain(labels.is_open().then_some(Answer::Unknown)))
    }))
}

fn selects(selector: Field, labels: &Labels) -> Answer {
    let plain_count = selector.get("matchLabels").entries().count();
    let expressions = Selector::of(selector).map(|it| Selector(it.0.into_iter().skip(plain_count).collect()));
    has_all(labels, selector.get("matchLabels"))
        .and(expressions.map_or(Answer::Unknown, |it| it.matches(labels)))
}
