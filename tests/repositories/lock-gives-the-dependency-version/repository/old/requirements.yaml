dependencies:
  - {name: db, version: 1.x, repository: "https://charts.example.com"}
