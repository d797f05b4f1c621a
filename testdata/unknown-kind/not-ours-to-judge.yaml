# CRDs' groups, OpenShift, tools, lists, placeholders and removed APIs.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: cart, namespace: shop}
---
apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata: {name: cart, namespace: shop}
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: cart, namespace: shop}
---
apiVersion: scheduling.x-k8s.io/v1alpha1
kind: PodGroup
metadata: {name: cart, namespace: shop}
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: cart, namespace: shop}
---
apiVersion: v1
kind: Route
metadata: {name: cart, namespace: shop}
---
apiVersion: v1
kind: DeploymentConfig
metadata: {name: cart, namespace: shop}
---
apiVersion: v1
kind: RoleBinding
metadata: {name: cart, namespace: shop}
---
apiVersion: v1beta1
kind: AgentConfig
metadata: {name: cart, namespace: shop}
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
metadata: {name: cart, namespace: shop}
---
apiVersion: apps/v1
kind: DeploymentList
metadata: {name: cart, namespace: shop}
---
apiVersion: apps/${VERSION}
kind: Deployment
metadata: {name: cart, namespace: shop}
---
apiVersion: apps/v1
kind: ${KIND}
metadata: {name: cart, namespace: shop}
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: cart, namespace: shop}
