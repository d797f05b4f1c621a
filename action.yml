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
  fail-on:
    description: The least severity that fails the step (error, warning, note or never).
    default: warning
  new-only:
    description: Where there is a base, report only the findings that it lacks (true or false).
    default: "true"
  version:
    description: The release to run, such as 0.1.0. By default, the action's own revision.
  sarif-file:
    description: Also write SARIF to this file.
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

    - id: check
      name: Check
      shell: bash
      env:
        BINARY: ${{ steps.download.outputs.binary || steps.build.outputs.binary }}
        BASE: ${{ steps.base.outputs.revision }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FACTS: ${{ inputs.facts }}
        INPUT_CLUSTER: ${{ inputs.cluster }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_NEW_ONLY: ${{ inputs.new-only }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/action/check.sh"
