name: kubehazard
description: Find what Kubernetes manifests will break in a cluster
branding:
  icon: alert-triangle
  color: orange

inputs:
  paths:
    description: Files and directories to check, one on each line. By default, the whole workspace.
  facts:
    description: Files and directories of objects that the cluster already has, one on each line.
  cluster:
    description: Check against only this cluster of the config.
  base:
    description: The git revision that is deployed now, fetched if missing, or none. By default, the pull request's base.
  config:
    description: The config file. By default, the nearest .kubehazard.yaml.
  enforce:
    description: A config whose rules and policies the repository can't weaken. A path, or a git address with ?ref=.
  fail-on:
    description: The least severity that fails the step (error, warning, note or never).
    default: warning
  new-only:
    description: Where there is a base, report only the findings that it lacks (true or false).
    default: "true"
  fetch:
    description: First download the charts and bases that the input deploys from elsewhere (true or false).
    default: "true"
  mirrors:
    description: Read the URLs that start with FROM from the URL or folder TO. One FROM=TO on each line.
  cache:
    description: Which downloads to keep between runs (public, all or none). Whoever can open a pull request can read them.
    default: public
  version:
    description: The release to run, such as 0.1.0. By default, the action's own revision.
  sarif-file:
    description: Also write SARIF to this file.
  comment:
    description: Keep the summary up to date in one comment on the pull request (true or false).
    default: "false"
  token:
    description: The token that writes that comment.
    default: ${{ github.token }}
  args:
    description: Further flags of `kubehazard check`. Quotes group words, and nothing is expanded.

outputs:
  errors:
    description: The number of errors.
    value: ${{ steps.check.outputs.errors }}
  warnings:
    description: The number of warnings.
    value: ${{ steps.check.outputs.warnings }}
  notes:
    description: The number of notes.
    value: ${{ steps.check.outputs.notes }}
  fetch-failures:
    description: The number of errors that fetching gave.
    value: ${{ steps.fetch.outputs.failures }}
  sarif-file:
    description: The SARIF file, if one was written.
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - id: download
      name: Download a release
      shell: bash
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
        INPUT_VERSION: ${{ inputs.version }}
      run: bash "$GITHUB_ACTION_PATH/action/download.sh"

    - name: Restore an earlier build
      if: steps.download.outputs.build-key
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.download.outputs.build-key }}
        path: ${{ steps.download.outputs.build-root }}

    - id: build
      name: Build
      if: steps.download.outputs.build-key
      shell: bash
      env:
        BUILD_ROOT: ${{ steps.download.outputs.build-root }}
      run: bash "$GITHUB_ACTION_PATH/action/build.sh"

    # Saved now: actions/cache itself saves only after a job that passed, and findings fail the job.
    - name: Save the build
      if: steps.build.outputs.built
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.download.outputs.build-key }}
        path: ${{ steps.download.outputs.build-root }}

    - id: base
      name: Find the base
      shell: bash
      env:
        INPUT_BASE: ${{ inputs.base }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
        EVENT_HEAD: ${{ github.event.pull_request.head.sha }}
      run: bash "$GITHUB_ACTION_PATH/action/base.sh"

    - id: helm
      name: Install helm if there is none
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/helm.sh"

    - id: cache
      name: Decide which downloads to keep
      shell: bash
      env:
        INPUT_FETCH: ${{ inputs.fetch }}
        INPUT_CACHE: ${{ inputs.cache }}
        INPUT_MIRRORS: ${{ inputs.mirrors }}
      run: bash "$GITHUB_ACTION_PATH/action/cache.sh"

    # Only the sources are kept. A render holds the values that it was made with.
    - name: Restore earlier downloads
      if: steps.cache.outputs.keeps
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.cache.outputs.prefix }}
        restore-keys: ${{ steps.cache.outputs.prefix }}
        path: ${{ steps.cache.outputs.sources }}

    - id: fetch
      name: Fetch
      shell: bash
      env:
        BINARY: ${{ steps.download.outputs.binary || steps.build.outputs.binary }}
        BASE: ${{ steps.base.outputs.revision }}
        HELM_FOLDER: ${{ steps.helm.outputs.folder }}
        KEEPS: ${{ steps.cache.outputs.keeps }}
        KEPT: ${{ steps.cache.outputs.folder }}
        PREFIX: ${{ steps.cache.outputs.prefix }}
        INPUT_FETCH: ${{ inputs.fetch }}
        INPUT_MIRRORS: ${{ inputs.mirrors }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CLUSTER: ${{ inputs.cluster }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_ENFORCE: ${{ inputs.enforce }}
      run: bash "$GITHUB_ACTION_PATH/action/fetch.sh"

    - name: Save the downloads
      if: steps.fetch.outputs.key
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.fetch.outputs.key }}
        path: ${{ steps.cache.outputs.sources }}

    - id: check
      name: Check
      shell: bash
      env:
        BINARY: ${{ steps.download.outputs.binary || steps.build.outputs.binary }}
        BASE: ${{ steps.base.outputs.revision }}
        HELM_FOLDER: ${{ steps.helm.outputs.folder }}
        CACHE: ${{ steps.fetch.outputs.cache }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FACTS: ${{ inputs.facts }}
        INPUT_CLUSTER: ${{ inputs.cluster }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_ENFORCE: ${{ inputs.enforce }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_NEW_ONLY: ${{ inputs.new-only }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_TOKEN: ${{ inputs.token }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
      run: bash "$GITHUB_ACTION_PATH/action/check.sh"
