# shellcheck shell=bash
# Keeps one comment on the pull request up to date.

# Sends the method $1 to the path $2, with curl's further flags. The answer goes to files in $exchange, and its
# status to `answered`. The token comes on standard input, where no other process sees it.
call() {
  local method=$1 path=$2
  shift 2
  : >"$exchange/body"
  answered=$(curl --silent --connect-timeout 20 --max-time 60 --request "$method" --header @- \
    --header 'Accept: application/vnd.github+json' --header 'X-GitHub-Api-Version: 2022-11-28' \
    --dump-header "$exchange/head" --output "$exchange/body" --write-out '%{http_code}' \
    "$@" "$GITHUB_API_URL/$path" <<<"Authorization: Bearer $INPUT_TOKEN") || true
  [[ $answered == 2* ]]
}

# Sets `found` to the id of our comment, which starts with $1, or to nothing. Anyone can write that mark, so the
# author counts too.
find_comment() {
  local login="" page=1
  # A workflow's own token has no user, and writes as a bot.
  if call GET user; then login=$(jq --join-output .login "$exchange/body"); fi
  while call GET "repos/$GITHUB_REPOSITORY/issues/$PULL_REQUEST/comments?per_page=100&page=$page"; do
    found=$(jq --join-output --arg mark "$1" --arg login "$login" '
      map(select(if $login == "" then .user.type == "Bot" else .user.login == $login end))
      | map(select(.body // "" | startswith($mark))) | .[0].id // ""' "$exchange/body") || return 1
    [[ -z $found ]] && grep -qi '^link:.*rel="next"' "$exchange/head" || return 0
    page=$((page + 1))
  done
  return 1
}

# Writes the file $1 as the comment. If it can't, it says so, and fails nothing.
comment() {
  local exchange answered found mark method=POST path=repos/$GITHUB_REPOSITORY/issues/$PULL_REQUEST/comments
  if ! command -v jq >/dev/null; then
    warn "no comment was written, as this runner has no jq; see the job summary"
    return
  fi
  exchange=$(mktemp -d "$RUNNER_TEMP/kubehazard.XXXXXX")
  # Jobs that check different things each keep their own.
  mark="<!-- kubehazard $(printf '%s\n' "$GITHUB_WORKFLOW" "$GITHUB_JOB" "$INPUT_PATHS" "$INPUT_CLUSTER" | sha256 | cut -c 1-12) -->"
  jq --raw-input --slurp --arg mark "$mark" '{body: ($mark + "\n" + .)}' "$1" >"$exchange/comment"
  if find_comment "$mark"; then
    [[ -z $found ]] || method=PATCH path=repos/$GITHUB_REPOSITORY/issues/comments/$found
    call "$method" "$path" --header 'Content-Type: application/json' --data-binary "@$exchange/comment" && return
  fi
  case $answered in
    403 | 404) warn "no comment was written: the token needs 'pull-requests: write', which a fork's never has; see the job summary" ;;
    *) warn "no comment was written, as GitHub answered with status $answered; see the job summary" ;;
  esac
}
