# Load balancers that speak the PROXY protocol pass TLS on to the pods, whose own addresses players
# can reach. The game is on a volume.
image: {name: "registry.example.com/throng:0.1.0"}
game: {volume: {persistentVolumeClaim: {claimName: game}}}
publicUrl: https://play.example.com
proxy: {trusted: [10.0.0.0/24], api: protocol}
api:
  tlsSecret: play-tls
  service: {type: LoadBalancer, port: 443}
files:
  url: https://files.example.com/files
  tlsSecret: files-tls
  service: {type: LoadBalancer, port: 443}
zone:
  tlsSecret: zones-tls
  tlsName: "{host}.zones.example.com"
  javaOptions: -XX:MaxRAMPercentage=60
  pods: {hostPort: false, advertisedHost: $(POD_IP)}
extraEnv: [{name: TZ, value: UTC}]
extraVolumes: [{name: issuer, configMap: {name: database-issuer}}]
extraVolumeMounts: [{name: issuer, mountPath: /etc/issuer, readOnly: true}]
