edit cart.yaml selector selecter
hook --fix
git add cart.yaml
hook --fix
