# The server takes it, with a warning.
# proof: accepted "v1 Endpoints is deprecated in v1.33+"
apiVersion: v1 # expect: note
kind: Endpoints
metadata: {name: ledger, namespace: shop}
subsets:
  - addresses: [{ip: 192.0.2.7}]
    ports: [{port: 5432}]
