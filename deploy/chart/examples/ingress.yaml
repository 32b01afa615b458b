# An Ingress ends TLS for HTTP. Players reach each zone pod at its machine's name.
image: {name: "registry.example.com/mygame:1.0.0"}
publicUrl: https://play.example.com
secret: {fetchHosts: fetchHosts}
ingress: {enabled: true, className: haproxy, tlsSecret: play-tls}
proxy: {trusted: [10.42.0.0/16]}
zone:
  tlsSecret: zones-tls
  nodeSelector: {pool: game}
  tolerations: [{key: game, operator: Exists}]
  pods:
    replicas: 3
    advertisedHost: $(NODE_NAME).zones.example.com
settings:
  realms: [{id: eu, name: Europe, capacity: 5000}]
  api: {allowedOrigins: ["https://www.example.com"]}
  recording: {mode: ring, diskBytes: 1073741824}
