step "The nearer config wins, even by a wider name, and paths of policies start from the file that has them."
check apps --verbose --select duplicate-env,policy,floating-image-tag
check
step "A config above keeps the meaning of its globs."
apply nested
check
reset
step "A cycle, a missing config and an unknown key each name their line."
edit standard/base.yaml '^rules:' 'extends: [team.yaml]\nrules:'
check apps
reset
edit .kubehazard.yaml team.yaml taem.yaml
check apps
reset
edit standard/base.yaml '^rules:' 'rule:'
check apps
reset
edit .kubehazard.yaml standard/team.yaml ../outside.yaml
check apps
