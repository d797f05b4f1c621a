# A replacement merges nothing.
# args: --applied-by argocd
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop, annotations: {argocd.argoproj.io/sync-options: "Replace=true"}}
spec:
  ports:
    - {name: dns-tcp, port: 53, protocol: TCP}
    - {name: dns-udp, port: 53, protocol: UDP}
--- # file: previous.yaml
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  ports:
    - {name: dns-tcp, port: 53, protocol: TCP}
