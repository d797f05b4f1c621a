for file in argo-rollout.yaml deployment-config.yaml knative-service.yaml; do
  findings "$file" --facts nodes.yaml
done
