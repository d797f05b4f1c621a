# The definitions require a header's value and a condition's type; the server doesn't.
# proof: accepted
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      readinessProbe: {httpGet: {port: 80, httpHeaders: [{name: X-Probe}]}}
status: {conditions: [{status: "True"}]}
