# Each of these is made by something in view.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
        - name: files
          persistentVolumeClaim: {claimName: data-store-0}
      containers:
        - name: web
          image: registry.example/web:1
          envFrom:
            - secretRef: {name: sealed}
            - secretRef: {name: web-tls}
            - secretRef: {name: served}
            - secretRef: {name: db-app}
            - configMapRef: {name: kube-root-ca.crt}
---
apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata: {name: sealed, namespace: shop}
spec:
  encryptedData: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: web, namespace: shop}
spec:
  secretName: web-tls
---
apiVersion: v1
kind: Service
metadata: {name: store, namespace: shop, annotations: {service.beta.openshift.io/serving-cert-secret-name: served}}
spec:
  clusterIP: None
---
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db, namespace: shop}
spec:
  instances: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: store, namespace: shop}
spec:
  serviceName: store
  volumeClaimTemplates: [{metadata: {name: data}}]
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec:
      containers:
        - {name: store, image: registry.example/store:1}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: web, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
--- # file: .kubehazard.yaml
rules:
  missing-reference: {options: {strict: true}}
