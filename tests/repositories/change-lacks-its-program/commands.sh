step "An edit elsewhere leaves the roots and the chart as they were."
edit plain/settings.yaml EUR USD
hook
step "So does a rename."
git mv overlays environments
hook
step "Both roots use this file, and wait for one program."
edit base/cart.yaml 'port: 80' 'port: 81'
edit chart/values.yaml 'port: 80' 'port: 81'
hook
