# The field is there today.
# proof: accepted
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
  schedulingGates: [{name: example.com/quota}]
