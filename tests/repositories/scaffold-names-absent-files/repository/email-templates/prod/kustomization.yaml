resources: [../bsae]
