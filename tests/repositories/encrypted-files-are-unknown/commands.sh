step "An object that SOPS has encrypted exists, and its node selector is unknown."
findings sops/web.yaml --facts sops/node.yaml
step "A file that git-crypt has locked is skipped."
printf '\000GITCRYPT\000\001\002' >git-crypt/key.yaml
findings git-crypt
