# An unknown id, and no id at all.
apiVersion: v1
kind: ConfigMap # kubehazard: ignore[webhook-not-redy] # expect: note
metadata: {name: settings} # kubehazard: ignore # expect: note
