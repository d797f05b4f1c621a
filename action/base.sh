#!/usr/bin/env bash
# Outputs `revision`, the commit to compare with, and fetches it if the clone lacks it.
set -euo pipefail
# shellcheck source=action/runner.sh
source "$GITHUB_ACTION_PATH/action/runner.sh"

# The event's base can lag behind the commit that GitHub merged the pull request into, and the
# commits between would count as the pull request's. A shallow clone hides parents from rev-parse.
event_base() {
  local parents
  parents=$(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p' | tr '\n' ' ')
  if [[ -n $EVENT_HEAD && $parents == *" $EVENT_HEAD " ]]; then
    echo "${parents%% *}"
  else
    echo "$EVENT_BASE"
  fi
}

base=${INPUT_BASE:-$EVENT_BASE}
# A push that creates a branch has forty zeros for `before`.
[[ $base == *[!0]* && $base != none ]] || exit 0
[[ $base != [-+]* && $base != *:* ]] || fail "base must be a branch, tag or commit, not '$base'"
git rev-parse --git-dir >/dev/null || fail "comparing with a base needs a clone; run actions/checkout first, or set base: none"
[[ -n $INPUT_BASE ]] || base=$(event_base)

if [[ $base == auto ]]; then
  revision=auto
elif ! revision=$(git rev-parse --quiet --verify "$base^{commit}"); then
  fetch=(git fetch --quiet --no-tags --no-recurse-submodules)
  # --depth would make a full clone shallow.
  [[ $(git rev-parse --is-shallow-repository) == false ]] || fetch+=(--depth=1)
  GIT_TERMINAL_PROMPT=0 "${fetch[@]}" origin "${base#origin/}" ||
    fail "cannot fetch the base '$base'; check its name, or give actions/checkout fetch-depth: 0"
  revision=$(git rev-parse --verify 'FETCH_HEAD^{commit}')
fi
set_output revision "$revision"
