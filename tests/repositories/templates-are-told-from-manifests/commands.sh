step "Braces in the strings of a valid manifest are text."
findings text
step "These await a template engine, sed or the reader."
findings unrendered
step "A chart's template is no object, even if it parses."
findings with-chart
step "A folder named templates makes no chart."
findings no-chart
