step "No deployer builds this root from a clone, so a file that git ignores may be meant to stay local."
echo local.env >.gitignore
echo REGION=north >local.env
edit cart.yaml selector selecter
hook
