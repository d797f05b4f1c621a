step "The two new objects are neither duplicates nor updates of the old one."
findings new.yaml --previous old.yaml
