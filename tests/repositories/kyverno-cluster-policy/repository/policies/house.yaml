apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: house}
spec:
  validationFailureAction: Enforce
  rules:
    - name: limits
      match: {any: [{resources: {kinds: [Pod]}}]}
      exclude: {any: [{resources: {namespaces: ["tool*"]}}]}
      validate:
        message: an app needs a memory limit of at most 1Gi
        pattern:
          spec:
            containers: [{(name): "app*", resources: {limits: {memory: "<=1Gi"}}}]
    - name: owner
      match: {any: [{resources: {kinds: [Deployment]}}]}
      validate:
        failureAction: Audit
        message: it needs an owner
        anyPattern:
          - metadata: {labels: {team: "?*"}}
          - metadata: {annotations: {"owner.example/*": "?*"}}
    - name: baseline
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        podSecurity:
          level: baseline
          exclude: [{controlName: Privileged Containers, images: ["registry.example/debug*"]}]
    - name: pinned
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        cel:
          expressions:
            - {expression: "object.spec.containers.all(c, !c.image.endsWith(':latest'))", message: pin the image}
    - name: few-hosts
      match: {any: [{resources: {kinds: [Ingress]}}]}
      validate:
        deny: {conditions: {any: [{key: "{{ length(request.object.spec.rules) }}", operator: GreaterThan, value: 1}]}}
