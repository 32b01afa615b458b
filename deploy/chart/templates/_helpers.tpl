{{/* Short enough for the suffixes that Agones adds to the name of a Fleet. */}}
{{- define "throng.name" -}}
{{- ternary .Release.Name (print .Release.Name "-throng") (contains "throng" .Release.Name) | trunc 44 | trimSuffix "-" }}
{{- end }}

{{/* These take a list: the root, and the role. */}}
{{- define "throng.selector" -}}
app.kubernetes.io/name: throng
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "throng.metadata" -}}
{{- $root := first . -}}
name: {{ include "throng.name" $root }}-{{ last . }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "throng.selector" . | nindent 2 }}
  app.kubernetes.io/managed-by: {{ $root.Release.Service }}
  helm.sh/chart: {{ $root.Chart.Name }}-{{ $root.Chart.Version }}
{{- end }}

{{/* A new pod is ready before an old one is stopped, so zones have somewhere to go. */}}
{{- define "throng.rollout" -}}
minReadySeconds: 5
strategy:
  type: RollingUpdate
  rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
selector:
  matchLabels:
    {{- include "throng.selector" . | nindent 4 }}
{{- end }}

{{- define "throng.budget" -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "throng.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "throng.selector" . | nindent 6 }}
{{- end }}

{{/* The file of settings: those of the operator, and what follows from the other values. */}}
{{- define "throng.settings" -}}
{{- $settings := deepCopy .Values.settings }}
{{- $origins := append (dig "api" "allowedOrigins" list $settings) .Values.publicUrl | uniq }}
{{- $settings = mergeOverwrite $settings (dict "api" (dict "allowedOrigins" $origins) "proxy" .Values.proxy) }}
{{- if and .Values.files.enabled (not (dig "files" "regions" list $settings)) }}
  {{- if not (or .Values.files.url .Values.ingress.enabled) }}
    {{- fail "players could not find the files pods: set files.url or ingress.enabled, or files.enabled=false" }}
  {{- end }}
  {{- $region := dict "id" "default" "servers" (list (.Values.files.url | default (print .Values.publicUrl "/files"))) }}
  {{- $settings = mergeOverwrite $settings (dict "files" (dict "regions" (list $region))) }}
{{- end }}
{{- if eq .Values.zone.mode "agones" }}
  {{- $settings = mergeOverwrite $settings (dict "cluster" (pick .Values.zone.agones "minSpread" "targetLoad")) }}
{{- end }}
{{- toYaml $settings }}
{{- end }}
