apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  tier: ${TIER}
  zone: ${ZONE}
  lines: ${LINES}
  word: ${WORD}
  default: ${SIZE:=small}
  escaped: $${TIER}
