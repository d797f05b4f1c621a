# Commits the case's `repository` folder to a new repository, and defines what its commands may call.

# A case that names no programs must give the same output whichever are installed.
programs=$PWD/programs
mkdir "$programs"
ln -s "$(command -v git)" "$programs/git"
[ -z "$NEEDS_PROGRAMS" ] || programs=$PATH

# Runs `kubehazard check`, and prints the command, its output and its exit code.
check() {
  echo "\$ kubehazard check${*:+ $*}"
  status=0
  PATH=$programs "$BINARY" check --format short "$@" >"$output" 2>&1 || status=$?
  sed -E 's/\b[0-9a-f]{12}:/COMMIT:/g' "$output"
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
