# Go's dependencies are not read, but another vendor folder is.
--- # file: vendor/modules.txt
# shop.example/lib v1.0.0
--- # file: vendor/lib/budget.yaml
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: {name: cart, namespace: shop}
--- # file: deploy/vendor/budget.yaml
apiVersion: policy/v1beta1 # expect: error
kind: PodDisruptionBudget
metadata: {name: cart, namespace: shop}
