# needs: helm
for way in required-in-template required-in-schema; do
  step "$way"
  apply "$way"
  findings
  findings --strict
  findings shop --values shop/values-prod.yaml
  reset
done
