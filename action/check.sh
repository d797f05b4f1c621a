#!/usr/bin/env bash
# Runs kubehazard, publishes its summary and counts, and exits as it did.
set -euo pipefail
# shellcheck source=action/runner.sh
source "$GITHUB_ACTION_PATH/action/runner.sh"
# shellcheck source=action/comment.sh
source "$GITHUB_ACTION_PATH/action/comment.sh"
# No program that is started here gets the token.
export -n INPUT_TOKEN
use_helm
[[ -z $CACHE ]] || export KUBEHAZARD_CACHE_DIR=$CACHE

reports=$(mktemp -d "$RUNNER_TEMP/kubehazard.XXXXXX")
arguments=(check --format=github "--format=json=$reports/findings.json" "--format=markdown=$reports/summary.md")

add_lines --facts= "$INPUT_FACTS"
add_lines --cluster= "$INPUT_CLUSTER"
add_lines --config= "$INPUT_CONFIG"
add_lines --enforce= "$INPUT_ENFORCE"
add_lines --fail-on= "$INPUT_FAIL_ON"
add_lines --base= "$BASE"

case $INPUT_NEW_ONLY in
  true) [[ -z $BASE ]] || arguments+=(--new-only) ;;
  false) ;;
  *) fail "new-only must be true or false, not '$INPUT_NEW_ONLY'" ;;
esac

[[ $INPUT_COMMENT == true || $INPUT_COMMENT == false ]] || fail "comment must be true or false, not '$INPUT_COMMENT'"

if [[ -n $INPUT_SARIF_FILE ]]; then
  mkdir -p -- "$(dirname -- "$INPUT_SARIF_FILE")"
  arguments+=("--format=sarif=$INPUT_SARIF_FILE")
fi

# xargs honours quotes and, unlike the shell, expands nothing.
words=$(xargs printf '%s\n' <<<"$INPUT_ARGS") || fail "args has an unmatched quote"
add_lines "" "$words"
arguments+=(--)
add_lines "" "$INPUT_PATHS"

status=0
"$BINARY" "${arguments[@]}" </dev/null || status=$?

if [[ -s $reports/summary.md ]]; then
  cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
  [[ $INPUT_COMMENT == false || -z $PULL_REQUEST ]] || comment "$reports/summary.md"
fi
if [[ -s $reports/findings.json ]]; then
  for count in errors warnings notes; do
    # Not every runner has jq. Quotes within JSON strings are escaped, so only a key can match.
    set_output "$count" "$(grep -o "\"$count\": *[0-9][0-9]*" "$reports/findings.json" | tail -n 1 | tr -cd 0-9)"
  done
  [[ ! -s $INPUT_SARIF_FILE ]] || set_output sarif-file "$INPUT_SARIF_FILE"
fi
exit "$status"
