# Names of the metrics ports that injected sidecars bring to a pod.
- http-envoy-prom # Istio
- linkerd-admin # Linkerd
- dapr-metrics # Dapr
