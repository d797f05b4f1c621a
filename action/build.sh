#!/usr/bin/env bash
# Builds the action's own checkout, unless the cache or an earlier step left it in BUILD_ROOT.
set -euo pipefail
# shellcheck source=action/runner.sh
source "$GITHUB_ACTION_PATH/action/runner.sh"

binary=$BUILD_ROOT/bin/kubehazard$(executable_suffix)
if [[ ! -x $binary ]]; then
  command -v cargo >/dev/null || fail "no release binary fits, and building needs cargo; install Rust or set version"
  # Away from the workspace, whose rust-toolchain.toml is meant for other code.
  cd "$GITHUB_ACTION_PATH"
  cargo install --locked --path . --root "$BUILD_ROOT" --target-dir "$RUNNER_TEMP/kubehazard-target"
  set_output built true
fi
set_output binary "$binary"
