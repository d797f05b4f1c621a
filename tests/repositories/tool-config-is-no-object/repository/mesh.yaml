apiVersion: install.istio.io/v1alpha1
kind: IstioOperator
