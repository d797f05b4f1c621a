#!/usr/bin/env bash
# Runs `kubehazard fetch`. What fails is a warning, so that the check still runs. It outputs the number
# of `failures`, the `cache` for the check, and a `key` if there is something new to keep.
set -euo pipefail
# shellcheck source=action/runner.sh
source "$GITHUB_ACTION_PATH/action/runner.sh"
[[ $INPUT_FETCH == true ]] || exit 0
use_helm

arguments=(fetch)
add_lines --mirror= "$INPUT_MIRRORS"
add_lines --cluster= "$INPUT_CLUSTER"
add_lines --config= "$INPUT_CONFIG"
add_lines --enforce= "$INPUT_ENFORCE"
add_lines --base= "$BASE"
arguments+=(--)
add_lines "" "$INPUT_PATHS"
scratch=$(mktemp -d "$RUNNER_TEMP/kubehazard.XXXXXX")

# Runs a command as a stranger would, with none of the logins of helm, Docker, git and ssh.
without_logins() {
  local home=$scratch/home
  mkdir "$home"
  # With no entry at all, helm would turn to the system's keychain.
  echo '{"auths": {"none.invalid": {}}}' >"$home/config.json"
  env -i PATH="$PATH" SYSTEMROOT="${SYSTEMROOT:-}" TMP="$home" HOME="$home" USERPROFILE="$home" APPDATA="$home" \
    DOCKER_CONFIG="$home" HELM_REGISTRY_CONFIG="$home/config.json" GIT_CONFIG_NOSYSTEM=1 GIT_SSH_COMMAND=false "$@"
}

# Each file is named by its content, or by the address that leads to it.
listing() {
  find "$KEPT/sources" -mindepth 1 -maxdepth 1 2>/dev/null | LC_ALL=C sort | sha256 || true
}

is_done=false
[[ -z $KEEPS ]] || restored=$(listing)
if [[ $KEEPS == all ]]; then
  export KUBEHAZARD_CACHE_DIR=$KEPT
elif [[ $KEEPS == public ]]; then
  mkdir -p "$KEPT"
  if without_logins KUBEHAZARD_CACHE_DIR="$KEPT" "$BINARY" "${arguments[@]}" </dev/null 2>"$scratch/log"; then
    is_done=true
  fi
  # Whatever needs a login goes into a copy, which is not kept.
  export KUBEHAZARD_CACHE_DIR=$scratch/cache
  cp -RP "$KEPT" "$KUBEHAZARD_CACHE_DIR"
fi
if [[ $is_done == true ]] || "$BINARY" "${arguments[@]}" </dev/null 2>"$scratch/log"; then
  is_done=true
fi

failures=0
report() {
  failures=$((failures + 1))
  warn "$1"
  [[ $failures != 1 ]] || printf '**kubehazard could not fetch everything.**\n\n' >>"$GITHUB_STEP_SUMMARY"
  # Indented, so that it is not read as Markdown.
  printf '    %s\n\n' "$1" >>"$GITHUB_STEP_SUMMARY"
}
while IFS= read -r line; do
  case $line in
    "error: "*) report "${line#error: }" ;;
    # With a prefix, no line can be taken for a command to the runner.
    *) printf 'kubehazard: %s\n' "$line" ;;
  esac
done <"$scratch/log"
[[ $is_done == true || $failures != 0 ]] || report "kubehazard fetch failed"

set_output failures "$failures"
if [[ -n $KEEPS ]]; then
  set_output cache "$KUBEHAZARD_CACHE_DIR"
  now=$(listing)
  [[ $now == "$restored" ]] || set_output key "$PREFIX$now"
fi
