apiVersion: constraints.gatekeeper.sh/v1beta1
kind: RequiredLabels
metadata: {name: team}
