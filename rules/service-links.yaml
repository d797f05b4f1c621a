# Programs that take the `<SERVICE>_PORT` which the kubelet sets for a Service as a setting of theirs.
# `images` are the last parts of repositories. `readBy` is what reads the variable: the image's
# `command` (which `command` or `args` replaces), its `entrypoint`, or the `program` itself.
# With `mode`, it is read only while that variable has that value, which is its default.

- name: Confluent's Kafka
  images: [cp-kafka, cp-server, cp-enterprise-kafka]
  service: kafka
  readBy: command
  effect: exits with "port is deprecated"

- name: Confluent's Schema Registry
  images: [cp-schema-registry]
  service: schema-registry
  readBy: command
  effect: exits with "PORT is deprecated"

- name: Dify
  images: [dify-api]
  service: dify
  readBy: entrypoint
  mode: [MODE, api]
  effect: tries to listen on it, and exits

- name: vLLM
  images: [vllm-openai]
  service: vllm
  readBy: program
  effect: fails to read it as a number
