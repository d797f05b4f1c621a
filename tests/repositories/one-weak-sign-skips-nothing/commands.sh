step "Each of these has a mistake, and one sign of being no manifest."
check mistakes
step "Each of these has a second sign."
check others --verbose --select schema,values
