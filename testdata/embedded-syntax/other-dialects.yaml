# Templates, comments, streams and tags are not mistakes, and other keys declare no language.
# proof: accepted
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data:
  comments.json: |
    {
      // The port.
      "port": 80
    }
  lines.json: |
    {"a": 1}
    {"a": 2}
  variable.json: '{"port": ${PORT}}'
  template.yaml: |
    {{ range .Hosts }}
    - {{ . }}
    {{ end }}
  tags.yaml: |
    password: !secret db
    ---
    - second document
  notes.txt: "a: b: c"
---
apiVersion: v1
kind: ConfigMap
metadata: {name: with-a-jinja-comment}
data:
  info.json: |
    {"tier": "gold",
    {# the owner comes later #}
     "open": true}
