# Octal modes, and the decimal forms of usual ones.
# proof: accepted "420"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
  volumes:
    - name: keys-0
      secret:
        secretName: keys
        defaultMode: 0644
    - name: keys-1
      secret:
        secretName: keys
        defaultMode: 0620
    - name: keys-2
      secret:
        secretName: keys
        defaultMode: 256
    - name: keys-3
      secret:
        secretName: keys
        defaultMode: 288
    - name: keys-4
      secret:
        secretName: keys
        defaultMode: 292
    - name: keys-5
      secret:
        secretName: keys
        defaultMode: 384
    - name: keys-6
      secret:
        secretName: keys
        defaultMode: 416
    - name: keys-7
      secret:
        secretName: keys
        defaultMode: 420
    - name: keys-8
      secret:
        secretName: keys
        defaultMode: 448
    - name: keys-9
      secret:
        secretName: keys
        defaultMode: 493
    - name: keys-10
      secret:
        secretName: keys
        defaultMode: 511
