# Programs whose members become ready only together. Many clustered programs become ready alone,
# so a program belongs here only with the probe that is known to need a majority.
#
#   images    the last part of the image's repository
#   probes    a readiness probe's HTTP path is one of these, or its command holds one
#   unless    the path or the command holds one of these, which ask about this member alone
#   mentions  its arguments, environment or ConfigMaps hold one of these (any, if none is listed)
- name: NATS JetStream
  images: [nats]
  probes: [/healthz]
  unless: [js-enabled-only, js-server-only]
  mentions: [jetstream, -js]
- name: etcd
  images: [etcd]
  probes: [/health, /readyz, endpoint health]
  unless: [serializable=true, exclude=linearizable_read]
