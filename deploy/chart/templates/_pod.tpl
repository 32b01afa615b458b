{{/* The pod of a role. Takes a list: the root, and the role. */}}
{{- define "throng.pod" -}}
{{- $root := first . }}
{{- $role := last . }}
{{- $all := $root.Values }}
{{- $own := get $all $role }}
{{- $zone := eq $role "zone" }}
{{- $agones := and $zone (eq $all.zone.mode "agones") }}
{{- if not (or $own.tlsSecret $all.allowPlainText (and $all.ingress.enabled (not $zone))) }}
  {{- fail (printf "players would reach the %s pods in plain text: set %s.tlsSecret, or allowPlainText" $role $role) }}
{{- end -}}
metadata:
  labels:
    {{- include "throng.selector" . | nindent 4 }}
  annotations:
    # A node reads its settings once, so a change must replace it.
    checksum/settings: {{ include "throng.settings" $root | sha256sum | quote }}
    {{- with $own.podAnnotations }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  # Or each Service whose name starts with "throng" would add THRONG_* variables.
  enableServiceLinks: false
  {{- if not $agones }}
  # The sidecar of Agones needs a token, which Agones itself hides from the game.
  automountServiceAccountToken: false
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          {{- include "throng.selector" . | nindent 10 }}
  {{- end }}
  terminationGracePeriodSeconds: {{ ternary (add $all.zone.drainSeconds $all.zone.stopSeconds 5) 30 $zone }}
  securityContext:
    runAsNonRoot: true
    fsGroup: 10001
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile: {type: RuntimeDefault}
  {{- with $all.image.pullSecrets }}
  imagePullSecrets:
    {{- range . }}
    - name: {{ quote . }}
    {{- end }}
  {{- end }}
  {{- with pick $own "nodeSelector" "tolerations" "affinity" }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
  containers:
    - name: throng
      image: {{ quote $all.image.name }}
      imagePullPolicy: {{ $all.image.pullPolicy }}
      args:
        - serve
        - {{ quote $all.game.path }}
        - --role
        - {{ ternary "api,files" $role (and (eq $role "api") (not $all.files.enabled)) }}
      env:
        {{- include "throng.env" . | trim | nindent 8 }}
      ports:
        - {name: ops, containerPort: 9108}
        {{- if not $zone }}
        - {name: http, containerPort: 8080}
        {{- else if not $agones }}
        {{- range list "TCP" "UDP" }}
        - name: game-{{ lower . }}
          protocol: {{ . }}
          containerPort: {{ $all.zone.pods.port }}
          {{- if $all.zone.pods.hostPort }}
          hostPort: {{ $all.zone.pods.port }}
          {{- end }}
        {{- end }}
        {{- end }}
      {{- if not $agones }}
      startupProbe: {httpGet: {path: /health, port: ops}, periodSeconds: 2, failureThreshold: 90}
      livenessProbe: {httpGet: {path: /health, port: ops}, periodSeconds: 5, timeoutSeconds: 4}
      readinessProbe: {httpGet: {path: /ready, port: ops}, periodSeconds: 5, timeoutSeconds: 4}
      {{- end }}
      {{- if not $zone }}
      # Requests still come for a moment after a pod has left its Service.
      lifecycle: {preStop: {sleep: {seconds: 5}}}
      {{- end }}
      terminationMessagePolicy: FallbackToLogsOnError
      resources:
        {{- toYaml $own.resources | nindent 8 }}
      securityContext:
        runAsUser: 10001
        runAsGroup: 10001
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: {drop: [ALL]}
      volumeMounts:
        - {name: settings, mountPath: /etc/throng/settings, readOnly: true}
        - {name: data, mountPath: /data}
        - {name: tmp, mountPath: /tmp}
        {{- if $own.tlsSecret }}
        - {name: tls, mountPath: /etc/throng/tls, readOnly: true}
        {{- end }}
        {{- if $all.game.volume }}
        - {name: game, mountPath: {{ quote $all.game.path }}, readOnly: true}
        {{- end }}
        {{- with $all.extraVolumeMounts }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
  volumes:
    - {name: settings, configMap: {name: {{ include "throng.name" $root }}-settings}}
    - {name: data, emptyDir: {}}
    - {name: tmp, emptyDir: {}}
    {{- with $own.tlsSecret }}
    - {name: tls, secret: {secretName: {{ quote . }}, defaultMode: 288}} # 0440
    {{- end }}
    {{- with $all.game.volume }}
    - name: game
      {{- toYaml . | nindent 6 }}
    {{- end }}
    {{- with $all.extraVolumes }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
{{- end }}

{{/* Its variables. Takes the same. */}}
{{- define "throng.env" -}}
{{- $all := (first .).Values }}
{{- $role := last . }}
{{- $own := get $all $role }}
- {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
- {name: THRONG_CLUSTER_NAME, value: $(POD_NAME)}
- {name: THRONG_CONFIG, value: /etc/throng/settings/throng.yaml}
- {name: THRONG_BIND, value: "0.0.0.0"}
- {name: THRONG_OPS_BIND, value: "0.0.0.0"}
- {name: THRONG_DATA, value: /data}
{{- with $own.javaOptions }}
- {name: THRONG_JAVA_OPTS, value: {{ quote . }}}
{{- end }}
{{- if $own.tlsSecret }}
- {name: THRONG_TLS_CERTIFICATE, value: /etc/throng/tls/tls.crt}
- {name: THRONG_TLS_KEY, value: /etc/throng/tls/tls.key}
{{- else }}
- {name: THRONG_ALLOW_PLAIN_TEXT, value: "true"}
{{- end }}
{{- if ne $role "files" }}
{{- range $key, $variable := dict "database" "DATABASE" "redis" "REDIS" "adminToken" "ADMIN_TOKEN" }}
- name: THRONG_{{ $variable }}
  valueFrom: {secretKeyRef: {name: {{ quote $all.secret.name }}, key: {{ get $all.secret $key | quote }}}}
{{- end }}
{{- end }}
{{- if eq $role "zone" }}
- {name: THRONG_DRAIN_TIMEOUT, value: {{ $own.drainSeconds }}s}
- {name: THRONG_STOP_TIMEOUT, value: {{ $own.stopSeconds }}s}
{{- with $all.secret.fetchHosts }}
- name: THRONG_FETCH_HOSTS
  valueFrom: {secretKeyRef: {name: {{ quote $all.secret.name }}, key: {{ quote . }}}}
{{- end }}
{{- with $own.tlsName }}
- {name: THRONG_ADVERTISED_TLS_NAME, value: {{ quote . }}}
{{- end }}
{{- if eq $own.mode "agones" }}
- {name: THRONG_AGONES_ENABLED, value: "true"}
{{- else }}
- {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
- {name: HOST_IP, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}
- {name: NODE_NAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
- {name: THRONG_ADVERTISED_HOST, value: {{ quote $own.pods.advertisedHost }}}
- {name: THRONG_GAME_PORT, value: {{ quote $own.pods.port }}}
{{- end }}
{{- end }}
{{- with $all.extraEnv }}
{{ toYaml . }}
{{- end }}
{{- end }}
