# A Talos machine's config mixes documents with and without a kind, and no cluster gets it.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
--- # file: talos/node.yaml
machine: {install: {disk: /dev/sda}}
---
apiVersion: v1alpha1
kind: HostnameConfig
hostname: node-a
