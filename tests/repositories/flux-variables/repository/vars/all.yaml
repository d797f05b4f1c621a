apiVersion: v1
kind: ConfigMap
metadata: {name: common}
data:
  TIER: common
  ZONE: common
  LINES: "a\nb"
---
apiVersion: v1
kind: ConfigMap
metadata: {name: local}
data:
  ZONE: local
---
apiVersion: v1
kind: Secret
metadata: {name: logins}
stringData:
  WORD: swordfish-42
