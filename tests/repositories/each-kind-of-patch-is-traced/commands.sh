step "An inline strategic merge patch."
apply inline-merge
findings
step "An inline JSON patch."
apply inline-json
findings
step "A JSON patch in a file."
apply json-file
findings
step "The same under the older key."
edit prod/kustomization.yaml patches: patchesJson6902:
findings
reset
step "Of three patches, the last that sets the field is at fault."
apply three-patches
findings
reset
step "A removed field leaves the finding on the term in the base."
apply removal
findings
