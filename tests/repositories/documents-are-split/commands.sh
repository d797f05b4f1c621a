step "Empty documents are skipped, and their lines still count."
findings empty
step "Dashes in a block scalar separate nothing."
findings dashes
step "A document that is not an object is an error, and the next one is read."
findings no-object
