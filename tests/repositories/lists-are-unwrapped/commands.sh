step "Whatever has items is a list, and an item without a kind takes that of a typed list."
findings with-items
step "A kind that only ends in List is an object."
findings no-list
step "An empty list is fine."
findings empty
step "A nested one is not."
findings nested
