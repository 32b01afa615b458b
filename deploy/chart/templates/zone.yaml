{{- $it := list . "zone" }}
{{- if eq .Values.zone.mode "pods" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "throng.metadata" $it | nindent 2 }}
spec:
  replicas: {{ .Values.zone.pods.replicas }}
  {{- include "throng.rollout" $it | nindent 2 }}
  template:
    {{- include "throng.pod" $it | nindent 4 }}
{{- else }}
{{- $agones := .Values.zone.agones }}
{{- if or (gt (int $agones.buffer) (int $agones.minReplicas)) (gt (int $agones.minReplicas) (int $agones.maxReplicas)) }}
  {{- fail "zone.agones.minReplicas must be from buffer to maxReplicas" }}
{{- end }}
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  {{- include "throng.metadata" $it | nindent 2 }}
spec:
  # `replicas` is left to the autoscaler, so that an upgrade does not set it back.
  scheduling: Packed
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 1}
  # Agones never replaces an Allocated server. It marks it so, and the node leaves by itself.
  allocationOverflow:
    annotations: {throng-surplus: "true"}
  template:
    metadata:
      labels:
        {{- include "throng.selector" $it | nindent 8 }}
    spec:
      container: throng
      ports:
        - {name: game, portPolicy: Dynamic, protocol: TCPUDP, containerPort: 7777}
      health: {initialDelaySeconds: 60, periodSeconds: 5, failureThreshold: 3}
      # On SIGTERM a node moves its zones. So its machine may be drained, though not to save money.
      eviction: {safe: OnUpgrade}
      template:
        {{- include "throng.pod" $it | nindent 8 }}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  {{- include "throng.metadata" $it | nindent 2 }}
spec:
  fleetName: {{ include "throng.name" . }}-zone
  policy:
    type: Buffer
    buffer:
      bufferSize: {{ $agones.buffer }}
      minReplicas: {{ $agones.minReplicas }}
      maxReplicas: {{ $agones.maxReplicas }}
  sync:
    type: FixedInterval
    fixedInterval: {seconds: 10}
{{- end }}
---
{{ include "throng.budget" $it }}
