apiVersion: skaffold/v4beta6
kind: Config
