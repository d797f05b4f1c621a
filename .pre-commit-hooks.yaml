# Hazards span files and a deletion can cause one, so the hooks ignore the staged names.
- id: kubehazard-wheel
  name: kubehazard
  description: Find what Kubernetes manifests will break in a cluster. Installs the release's wheel from PyPI.
  language: python
  entry: kubehazard check --tracked --base auto
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: kubehazard
  name: kubehazard
  description: Find what Kubernetes manifests will break in a cluster. Built by pre-commit.
  language: rust
  entry: kubehazard check --tracked --base auto
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: kubehazard-system
  name: kubehazard
  description: Find what Kubernetes manifests will break in a cluster. Uses the binary on PATH.
  language: system
  entry: kubehazard check --tracked --base auto
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
