//! The pre-commit hook and the GitHub workflow, ready to paste.

/// `OWNER/NAME` on GitHub. Only the release workflow sets it, and so only then is there a wheel to install.
pub const RELEASED_FROM: Option<&str> = option_env!("KUBEHAZARD_REPOSITORY");

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// It runs the binary on PATH.
const LOCAL_HOOK: &str = "  - repo: local
    hooks:
      - id: kubehazard
        name: kubehazard
        language: system
        entry: kubehazard check --tracked --base auto
        always_run: true
        pass_filenames: false";

pub fn all(released_from: Option<&str>) -> String {
    let wheel_hook = |repository| {
        format!(
            "  - repo: https://github.com/{repository}
    rev: v{VERSION}
    hooks:
      - id: kubehazard-wheel"
        )
    };
    let hook = released_from.map_or(LOCAL_HOOK.to_owned(), wheel_hook);
    let action = match released_from {
        Some(repository) => format!("{repository}@v{VERSION}"),
        None => format!("OWNER/kubehazard@v{VERSION} # OWNER hosts kubehazard's repository"),
    };
    format!(
        "To check each commit, put this in .pre-commit-config.yaml and run `pre-commit install`:

repos:
{hook}

To check each pull request, save this as .github/workflows/kubehazard.yml:

on: pull_request
permissions:
  contents: read
jobs:
  kubehazard:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: {action}
"
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_release_names_its_own_repository_and_the_wheel_hook() {
        let text = super::all(Some("example/kubehazard"));
        let hook = "- id: kubehazard-wheel\n";
        assert!(text.contains(hook) && include_str!("../../../.pre-commit-hooks.yaml").contains(hook));
        assert!(text.contains("uses: example/kubehazard@v") && !text.contains("OWNER"), "{text}");
    }
}
