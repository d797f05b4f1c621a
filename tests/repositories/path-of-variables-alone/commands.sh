step "A path that is all variables stands only for roots, so the editor's settings are not deployed."
findings
step "With a name in it, the folders that fit are followed."
edit terraform/root.yaml "\${root_path}" "apps/\${name}"
findings
