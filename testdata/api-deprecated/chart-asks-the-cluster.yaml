# The chart writes it only for a cluster that has nothing newer.
# needs: helm
--- # file: chart/Chart.yaml
apiVersion: v2
name: cart
version: 1.0.0
--- # file: chart/templates/ledger.yaml
{{- if not (.Capabilities.APIVersions.Has "discovery.k8s.io/v1/EndpointSlice") }}
apiVersion: v1
kind: Endpoints
metadata: {name: ledger, namespace: shop}
subsets:
  - addresses: [{ip: 192.0.2.7}]
    ports: [{port: 5432}]
{{- end }}
