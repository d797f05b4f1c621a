# Commits the case's `repository` folder to a new repository, and defines what its commands may call.

# A case that names no programs must give the same output whichever are installed.
programs=$PWD/programs
mkdir "$programs"
ln -s "$(command -v git)" "$programs/git"
[ -z "$NEEDS_PROGRAMS" ] || programs=$PATH

# Runs `kubehazard check`, and prints the command, its output and its exit code.
check() {
  echo "\$ kubehazard check${*:+ $*}"
  run_check --format short "$@"
  printf 'exit %s\n\n' "$status"
}

# Like `check`, in the format that quotes the source, and without the summary.
pretty() {
  echo "\$ kubehazard check${*:+ $*}"
  run_check "$@" >"$output.text"
  sed '$d' "$output.text"
  printf 'exit %s\n\n' "$status"
}

# Like `check`, but lists each unchecked input with its code, in place of the summary's counts.
# Rules that lacked facts, an old version or a schema are left out, so a new rule changes nothing.
findings() {
  echo "\$ kubehazard check${*:+ $*}"
  rm -f "$output.json"
  run_check --format short --format "json=$output.json" "$@" >"$output.text"
  sed -e '/^not checked: /d' -e 's/ Not checked: .*//' "$output.text"
  read_json '
    key == "reason" && last["code"] !~ /^(needs-facts|needs-previous|no-schema)$/ {
      print "unchecked[" last["code"] "]: " last["file"] ": " value
    }'
  printf 'exit %s\n\n' "$status"
}

# Prints the object, bundle and cluster of each occurrence of what `findings` has just reported.
occurrences() {
  read_json '
    key == "rule" { rule = value }
    key == "bundle" { inside = 1; last["kind"] = last["namespace"] = last["name"] = "" }
    key == "severity" && inside {
      inside = 0
      object = last["kind"] " " (last["namespace"] == "" ? "" : last["namespace"] "/") last["name"]
      cluster = last["cluster"] == "" ? "" : ", cluster " last["cluster"]
      print rule " occurs in bundle " last["bundle"] cluster ": " object
    }'
  echo
}

# Prints what the binary says, without commit hashes, and leaves its exit code in `status`.
run_check() {
  status=0
  PATH=$programs "$BINARY" check "$@" >"$output" 2>&1 || status=$?
  sed -E 's/\b[0-9a-f]{12}:/COMMIT:/g' "$output"
}

# Runs awk rules over the JSON report, which has one `key` and `value` on a line.
# `last` holds the latest value of each key.
read_json() {
  awk -F '"' '{
    key = $2
    value = $0
    sub(/^[^:]*: "?/, "", value)
    sub(/"?,?$/, "", value)
    gsub(/\\"/, "\"", value)
    last[key] = value == "null" ? "" : value
  }'"$1" "$output.json"
}

# Prints the objects that deployers apply, and what could not be rendered.
deployed() {
  echo "\$ kubehazard render${*:+ $*}"
  status=0
  PATH=$programs "$BINARY" render "$@" >"$output" 2>"$output.text" || status=$?
  awk '/^# Bundle: / { bundle = $0; shown = 0 } /^# Deployed by: / { shown = 1; print bundle } shown' "$output"
  cat "$output.text"
  printf 'exit %s\n\n' "$status"
}

# Runs another command, and prints it, its output and its exit code.
run() {
  echo "\$ kubehazard $*"
  status=0
  PATH=$programs "$BINARY" "$@" 2>&1 || status=$?
  printf 'exit %s\n\n' "$status"
}

# The command of the pre-commit hook.
hook() {
  check --tracked --base auto "$@"
}

# Prints a heading for the commands that follow.
step() {
  echo "# $1"
}

# Copies another folder of the case over the repository, and stages all that has changed.
apply() {
  cp -R "$CASE/$1/." .
  git add -A
}

# Replaces text in a file, and stages it. The text must be there.
edit() {
  grep -q -- "$2" "$1"
  sed "s|$2|$3|" "$1" >"$output"
  cat "$output" >"$1"
  git add -- "$1"
}

# Goes back to the last commit.
reset() {
  git reset -q --hard
  git clean -qfd
}

commit() {
  git add -A
  git commit -q --allow-empty -m "${1:-next}"
}

output=$PWD/output
mkdir repository
cd repository || exit
git init -q -b main
apply repository
commit start
