step "The root is as it was, but its Queue no longer fits."
edit crds/queues.yaml 'maximum: 16' 'maximum: 8'
hook
step "A limit that it still meets."
edit crds/queues.yaml 'maximum: 8' 'maximum: 12'
hook
