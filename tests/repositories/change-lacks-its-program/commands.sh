step "An edit elsewhere leaves the roots and the chart as they were."
edit plain/settings.yaml EUR USD
hook
step "So does a rename."
git mv overlays environments
hook
step "The roots need no program, and the chart does."
edit base/cart.yaml 'port: 80' 'port: 81'
edit chart/values.yaml 'port: 80' 'port: 81'
hook
