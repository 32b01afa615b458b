# The sample game in plain text, for a cluster on your own machine:
#   kubectl port-forward service/throng-api 8080
image: {name: "throng:latest"}
game: {path: meadow}
publicUrl: http://localhost:8080
allowPlainText: true
api: {replicas: 1}
files: {enabled: false}
zone:
  pods: {replicas: 1}
  resources: {requests: {cpu: 500m}}
