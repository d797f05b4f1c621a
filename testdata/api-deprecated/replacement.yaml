# The replacement is current.
# proof: accepted
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: ledger
  namespace: shop
  labels: {kubernetes.io/service-name: ledger}
addressType: IPv4
endpoints: [{addresses: [192.0.2.7]}]
ports: [{port: 5432}]
