colour: blue
size: 1
nested: {first: chart, second: chart}
