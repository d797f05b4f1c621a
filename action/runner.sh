# shellcheck shell=bash
# What the steps share. They all keep to bash 3.2 (macOS) and the programs of Git Bash (Windows).

# Annotates the job and ends the step. The message may quote an input, so it is escaped.
fail() {
  local message=${1//%/%25}
  message=${message//$'\r'/%0D}
  printf '::error title=kubehazard::%s\n' "${message//$'\n'/%0A}"
  exit 2
}

set_output() {
  [[ $2 != *[$'\r\n']* ]] || fail "$1 must be one line"
  printf '%s=%s\n' "$1" "$2" >>"$GITHUB_OUTPUT"
}

executable_suffix() {
  [[ $RUNNER_OS != Windows ]] || echo .exe
}
