namespace: {{ name }}
