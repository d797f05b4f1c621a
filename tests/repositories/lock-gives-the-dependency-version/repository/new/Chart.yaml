apiVersion: v2
name: new
version: 1.0.0
dependencies:
  - {name: db, version: 1.x, repository: "https://charts.example.com"}
