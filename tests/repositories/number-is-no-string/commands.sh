step "A name and a label value are numbers."
findings numbers
step "They are quoted, or the label is null."
findings strings
