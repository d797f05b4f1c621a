# Commits the Application as it is, and then edits an immutable field of the claim.
rebind() {
  commit
  edit apps/shop/data.yaml 'volumeName: old' 'volumeName: new'
  findings --base HEAD
  reset
}

step "A JSON pointer names the field."
rebind
step "A jq path names it."
edit cluster/shop.yaml 'jsonPointers: .*' 'jqPathExpressions: [.spec.volumeName]'
rebind
step "Another field is ignored."
edit cluster/shop.yaml 'jqPathExpressions: .*' 'jsonPointers: [/spec/dataSource]'
rebind
step "The field is ignored in the comparison, but not in the sync."
edit cluster/shop.yaml dataSource volumeName
edit cluster/shop.yaml RespectIgnoreDifferences Prune
rebind
