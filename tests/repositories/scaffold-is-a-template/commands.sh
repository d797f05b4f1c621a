step "The same braces are a mistake in a real root."
findings
