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
    envSecrets: {smtp_login: hidden-five, secretName: shown-five}
    secretFiles: {app.conf: hidden-six}
    extraSecrets: [{name: shown-six, data: {ratio: 1.25}}]
    secretEnv: [{name: SHOWN_SEVEN, value: hidden-seven}]
    SECRETS: {HOOK: {value: hidden-eight}}
    vaultSecret: {type: string, data: {login: hidden-ten}}
    storeSecretEnv: {type: string, minioRoot: hidden-thirteen}
    mailSecrets: {nameé: hidden-fourteen}
    sealed-secrets: {env: {TZ: shown-eight}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: shop-values, namespace: shop}
data:
  values.yaml: |
    mode: shown-nine
    secret:
      data:
        licence: hidden-nine
  schema.yaml: |
    stringData:
      type: object
      description: shown-ten
  escaped.yaml: |
    mode: shown-eleven
    secret:
      data:
        licence: 'hidden''eleven'
  twice.yaml: "secret:\n  data:\n    licence: \"hidden\\\"twelve\"\n"
  repeated.yaml: |
    probe: ping -phidden-fifteen
    secretEnv:
      DSN: "hidden-fifteen"
