# docs/deploying.md explains the chart, and examples/ has whole files of values.

image:
  # Required: an image built from deploy/Dockerfile, with its tag or digest.
  name: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

game:
  # The game's folder in the image, or `meadow` for the sample.
  path: /game
  # Or a volume to mount there, such as {persistentVolumeClaim: {claimName: game}}.
  volume: {}

# Required: where players reach the API, such as https://play.example.com.
publicUrl: ""

# A Secret that you make, and its keys for the settings of these names.
secret:
  name: throng
  database: database
  redis: redis
  adminToken: adminToken
  # For fetch.hosts, as YAML, if scripts make HTTP requests. Only zone pods get it.
  fetchHosts: ""

# Any other setting of docs/settings.md, for every node.
settings: {}

# Lets players reach pods that have no tlsSecret, with no Ingress in between.
allowPlainText: false

# The settings proxy.*. An Ingress needs its controller's addresses in `trusted`.
proxy:
  trusted: []
  api: forwarded
  game: none

# Routes publicUrl to the api pods, and its /files to the files pods.
ingress:
  enabled: false
  className: ""
  annotations: {}
  tlsSecret: ""

api:
  replicas: 2
  # A Secret of the type kubernetes.io/tls, if the pods are to end TLS themselves.
  tlsSecret: ""
  service: {type: ClusterIP, port: 8080, annotations: {}}
  resources:
    requests: {cpu: 500m, memory: 1Gi}
    limits: {memory: 1Gi}
  # These are for `files` and `zone` too.
  javaOptions: ""
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

files:
  # Without these pods, the api pods serve the files.
  enabled: true
  # Where players reach them. With the Ingress it defaults to publicUrl/files.
  url: ""
  replicas: 2
  tlsSecret: ""
  service: {type: ClusterIP, port: 8080, annotations: {}}
  resources:
    requests: {cpu: 100m, memory: 512Mi}
    limits: {memory: 512Mi}

zone:
  # `pods` for a Deployment, or `agones` for a Fleet.
  mode: pods
  tlsSecret: ""
  # The name on that certificate. {host} is the advertised host, with dashes for dots and colons.
  tlsName: ""
  # How long a pod that is told to stop may take to move its zones, and then to save.
  drainSeconds: 60
  stopSeconds: 20
  # No limit on CPU, since throttling makes ticks late.
  resources:
    requests: {cpu: "2", memory: 2Gi}
    limits: {memory: 2Gi}

  pods:
    replicas: 2
    port: 7777
    # Opens the port on the machine, which then has room for one pod. A rollout needs a spare one.
    hostPort: true
    # What players are given. It may use $(HOST_IP), $(NODE_NAME), $(POD_IP) and $(POD_NAME).
    advertisedHost: $(HOST_IP)

  agones:
    # How many Ready servers wait beside those that are Allocated.
    buffer: 1
    minReplicas: 3
    maxReplicas: 20
    # Zones are spread over this many servers at least, and over more to keep to targetLoad.
    minSpread: 2
    targetLoad: 0.5

# For every pod, such as a volume with the certificate of the database's issuer.
extraEnv: []
extraVolumes: []
extraVolumeMounts: []
