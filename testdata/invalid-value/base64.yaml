# Plain text under data.
# proof: invalid "illegal base64"
apiVersion: v1
kind: Secret
metadata: {name: cart, namespace: shop}
data: {greeting: good morning} # expect: error
