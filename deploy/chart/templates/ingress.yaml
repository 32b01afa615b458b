{{- if .Values.ingress.enabled }}
{{- if not .Values.proxy.trusted }}
  {{- fail "every player would count as the Ingress's address: list its controller's in proxy.trusted" }}
{{- end }}
{{- if not (or (hasPrefix "https:" .Values.publicUrl) .Values.allowPlainText) }}
  {{- fail "players would reach the Ingress in plain text: make publicUrl https, or set allowPlainText" }}
{{- end }}
{{- $host := (urlParse .Values.publicUrl).hostname }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "throng.metadata" (list . "http") | nindent 2 }}
  {{- with .Values.ingress.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.ingress.tlsSecret }}
  tls:
    - {hosts: [{{ quote $host }}], secretName: {{ quote . }}}
  {{- end }}
  rules:
    - host: {{ quote $host }}
      http:
        paths:
          {{- if .Values.files.enabled }}
          - path: /files
            pathType: Prefix
            backend: {service: {name: {{ include "throng.name" . }}-files, port: {name: http}}}
          {{- end }}
          - path: /
            pathType: Prefix
            backend: {service: {name: {{ include "throng.name" . }}-api, port: {name: http}}}
{{- end }}
