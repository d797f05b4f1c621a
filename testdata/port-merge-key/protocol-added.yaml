# The new entry is merged into the old.
# proof: merged wrongly
# args: --applied-by kubectl
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  ports:
    - {name: dns-tcp, port: 53, protocol: TCP}
    - {name: dns-udp, port: 53, protocol: UDP} # expect: error
--- # file: previous.yaml
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  ports:
    - {name: dns-tcp, port: 53, protocol: TCP}
