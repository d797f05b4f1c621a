policies: [policies]
rules:
  privileged-container: error
