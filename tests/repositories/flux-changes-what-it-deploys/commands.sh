step "Nothing gives the variable a value."
findings
step "Flux substitutes it, and sets the namespace."
apply with-substitution
findings
occurrences
reset
step "Flux adds a component to a safe base."
apply with-component
findings
