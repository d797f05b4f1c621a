charts:
  - {path: charts/shop, release: dev}
  - {path: charts/shop, values: [charts/shop/values-prod.yaml], release: east, namespace: a, cluster: small}
  - {path: charts/shop, values: [charts/shop/values-prod.yaml], release: west, namespace: b, cluster: large}
clusters:
  - {name: small, nodePools: [{name: workers, count: 2}]}
  - {name: large, nodePools: [{name: workers, count: 5}]}
