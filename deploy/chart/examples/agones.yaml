# Zone nodes in an Agones Fleet. 203-0-113-7.zones.example.com must resolve to 203.0.113.7.
image: {name: "registry.example.com/mygame:1.0.0", pullSecrets: [registry]}
publicUrl: https://play.example.com
ingress: {enabled: true, tlsSecret: play-tls}
proxy: {trusted: [10.42.0.0/16]}
zone:
  mode: agones
  tlsSecret: zones-tls
  tlsName: "{host}.zones.example.com"
  agones: {maxReplicas: 50}
