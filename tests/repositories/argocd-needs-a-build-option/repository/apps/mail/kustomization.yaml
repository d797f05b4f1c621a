helmCharts:
  - {name: mail, repo: https://charts.example, version: 1.0.0}
