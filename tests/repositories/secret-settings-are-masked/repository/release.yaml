apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: shop, namespace: shop}
spec:
  interval: 10m
  chartRef: {kind: OCIRepository, name: shop}
  values:
    secret:
      create: true
      mountPath: /etc/shop
      data: {LICENCE: hidden-one, serial: 424242}
    secrets:
      mail:
        annotations: {owner: shown-one}
        stringData: {login: hidden-two, host: "${MAIL_HOST}"}
    extraSecretEnv: {dsn: hidden-three}
    appSecrets: {SIGNING: hidden-four}
    existingSecret: {name: shown-two, key: shown-three}
    configMap:
      data: {MODE: shown-four}
