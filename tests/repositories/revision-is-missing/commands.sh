check --base release --new-only
