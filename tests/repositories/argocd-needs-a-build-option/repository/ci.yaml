# What CI passes to Kustomize, and a link, say nothing of Argo CD.
run: kustomize build --enable-helm --load-restrictor LoadRestrictionsNone
see: https://github.com/argoproj/argo-cd/issues/1
