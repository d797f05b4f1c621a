apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {name: cart, namespace: shop}
spec:
  groups:
    - name: cart
      rules:
        - alert: CartDown
          annotations:
            summary: "{{ $labels.pod }} is down"
          expr: up == 0
