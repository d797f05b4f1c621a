# Programs whose behaviour their name gives away.

# They serve until they are stopped. `images` are the last parts of repositories, and `commands` are
# the programs in them that do the serving.
daemons:
  - {name: the Cloud SQL proxy, images: [cloud-sql-proxy, gce-proxy], commands: [cloud-sql-proxy, cloud_sql_proxy]}
  - {name: the AlloyDB proxy, images: [alloydb-auth-proxy], commands: [alloydb-auth-proxy]}
  - {name: Envoy, images: [envoy, envoy-alpine, envoy-distroless], commands: [envoy]}
  - {name: Istio's proxy, images: [proxyv2], commands: [pilot-agent]}
  - {name: Dapr's sidecar, images: [daprd], commands: [daprd]}
  - {name: OAuth2 Proxy, images: [oauth2-proxy], commands: [oauth2-proxy]}

# With one of these arguments, a daemon or a client does something short and local.
oneOffArguments: [--help, --version, version, validate, --mode=validate, wait]

# In a command or a variable, in any case, these show that something stops a sidecar.
stoppers: [quitquitquit, linkerd-await, scuttle, envoy-preflight, kubexit, /shutdown, /graceful_shutdown, /quit, _quit_api]

# They open a TCP connection, and fail without it.
networkClients:
  [curl, wget, nc, ncat, netcat, pg_isready, psql, mysql, mysqladmin, redis-cli, mongosh, kubectl,
   wait-for-it, wait-for-it.sh]
