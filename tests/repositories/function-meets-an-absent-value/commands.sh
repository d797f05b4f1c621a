# needs: helm
for pipeline in 'index .Values "a" "b"' 'len .Values.a' '.Values.a | b64enc' 'tpl .Values.a .'; do
  step "$pipeline: the chart needs values, and is broken if those given don't help."
  echo "  mode: {{ $pipeline }}" >>shop/templates/settings.yaml
  findings shop
  findings shop --values shop/values-prod.yaml
  reset
done
