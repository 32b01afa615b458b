apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "throng.metadata" (list . "settings") | nindent 2 }}
data:
  throng.yaml: |
    {{- include "throng.settings" . | nindent 4 }}
