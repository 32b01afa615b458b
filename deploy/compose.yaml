# A cluster on one machine. docs/deploying.md says how to make the .env file that holds its secrets.
#
#   :8080 ──────▶ haproxy ─▶ api1, api2 ───┬─▶ postgres
#   :7777, :7778 ──┴─ TCP ─▶ zone1, zone2 ─┴─▶ valkey
#                └─── UDP ───┘
name: throng

x-settings: &settings
  THRONG_DATABASE: postgres://throng:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres:5432/throng
  THRONG_REDIS: redis://:${VALKEY_PASSWORD:?set it in deploy/.env}@valkey:6379
  THRONG_ADMIN_TOKEN: ${ADMIN_TOKEN:?set it in deploy/.env}
  THRONG_DRAIN_TIMEOUT: 60s
  THRONG_ADVERTISED_HOST: ${PUBLIC_HOST:-127.0.0.1}
  THRONG_API_ALLOWED_ORIGINS: http://localhost:8080
  # Passwords cross the network as they are, so the ports are on loopback unless PUBLISH_ON is set.
  THRONG_ALLOW_PLAIN_TEXT: "true"
  THRONG_PROXY_TRUSTED: &haproxy-address 172.28.77.2
  THRONG_PROXY_API: protocol
  THRONG_PROXY_GAME: protocol

x-node: &node
  image: throng
  pull_policy: never
  restart: unless-stopped
  # To move the zones, and then to save.
  stop_grace_period: 75s
  mem_limit: 2g
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # The JVM loads native libraries from /tmp.
  tmpfs: ["/tmp:exec"]
  volumes:
    - ${GAME:-../games/meadow}:/game:ro
    - /data
  depends_on:
    postgres: {condition: service_healthy}
    valkey: {condition: service_healthy}

services:
  api1:
    <<: *node
    # The other nodes use the image that this one builds.
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args: {PYTHON: "${PYTHON:-no}"}
    command: [serve, /game, --role, "api,files"]
    environment: {<<: *settings, THRONG_CLUSTER_NAME: api1}

  api2:
    <<: *node
    command: [serve, /game, --role, "api,files"]
    environment: {<<: *settings, THRONG_CLUSTER_NAME: api2}

  zone1:
    <<: *node
    command: [serve, /game, --role, zone]
    environment: {<<: *settings, THRONG_CLUSTER_NAME: zone1, THRONG_ADVERTISED_PORT: "7777"}
    ports: ["${PUBLISH_ON:-127.0.0.1}:7777:7777/udp"]

  zone2:
    <<: *node
    command: [serve, /game, --role, zone]
    environment: {<<: *settings, THRONG_CLUSTER_NAME: zone2, THRONG_ADVERTISED_PORT: "7778"}
    ports: ["${PUBLISH_ON:-127.0.0.1}:7778:7777/udp"]

  haproxy:
    image: haproxy:3.2
    restart: unless-stopped
    # Its image stops on SIGUSR1, which waits for every player to leave.
    stop_signal: SIGTERM
    read_only: true
    cap_drop: [ALL]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    networks:
      default: {ipv4_address: *haproxy-address}
    ports:
      - ${PUBLISH_ON:-127.0.0.1}:8080:8080
      - ${PUBLISH_ON:-127.0.0.1}:7777-7778:7777-7778

  postgres:
    image: postgres:18
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_USER: throng
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql"]
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, throng]
      interval: 2s
      retries: 30

  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    command: [valkey-server, /etc/valkey.conf]
    configs: [{source: valkey, target: /etc/valkey.conf}]
    healthcheck:
      # It is up once it asks for the password.
      test: [CMD-SHELL, "valkey-cli ping 2>&1 | grep -q NOAUTH"]
      interval: 2s
      retries: 30

configs:
  valkey:
    # Nothing in it needs to outlast a restart.
    content: |
      requirepass ${VALKEY_PASSWORD}
      save ""

volumes:
  database:

networks:
  default:
    ipam:
      # Containers get addresses from the upper half, so none can take HAProxy's.
      config: [{subnet: 172.28.77.0/24, ip_range: 172.28.77.128/25}]
