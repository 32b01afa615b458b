{{- range $role := ternary (list "api" "files") (list "api") .Values.files.enabled }}
{{- $own := get $.Values $role }}
{{- $it := list $ $role }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "throng.metadata" $it | nindent 2 }}
spec:
  replicas: {{ $own.replicas }}
  {{- include "throng.rollout" $it | nindent 2 }}
  template:
    {{- include "throng.pod" $it | nindent 4 }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "throng.metadata" $it | nindent 2 }}
  {{- with $own.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ $own.service.type }}
  {{- if ne $own.service.type "ClusterIP" }}
  # Or connections would seem to come from whichever machine passed them on.
  externalTrafficPolicy: Local
  {{- end }}
  ports:
    - {name: http, port: {{ $own.service.port }}, targetPort: http}
  selector:
    {{- include "throng.selector" $it | nindent 4 }}
---
{{ include "throng.budget" $it }}
{{- end }}
