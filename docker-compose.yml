# The platform on one machine, with Prometheus and Grafana. docs/operations/deployment.md says how to fill .env.

x-shared-environment: &shared-environment
  MEANWHILE_SECRET: ${MEANWHILE_SECRET:?set it in .env to 32 random characters or more}
  MEANWHILE_PREVIOUS_SECRETS: ${MEANWHILE_PREVIOUS_SECRETS:-}
  MEANWHILE_URLS_ACCOUNT: http://account-service:8080
  MEANWHILE_URLS_ASSET: http://asset-service:8080
  MEANWHILE_URLS_CITY: http://city-service:8080
  MEANWHILE_URLS_REALTIME: http://realtime-service:8080

x-backend-environment: &backend-environment
  <<: *shared-environment
  MEANWHILE_ADMIN_KEY: ${MEANWHILE_ADMIN_KEY:?set it in .env to 32 random characters or more}
  MEANWHILE_DATABASE_URL: jdbc:postgresql://postgres:5432/meanwhile
  MEANWHILE_DATABASE_USER: meanwhile
  MEANWHILE_DATABASE_PASSWORD: &database-password ${MEANWHILE_DATABASE_PASSWORD:?set it in .env}

# The image has the health check, and sets meanwhile.node.host to the container's address.
x-service: &service
  env_file: ops/settings.env
  restart: unless-stopped
  stop_grace_period: 1m
  mem_limit: ${MEANWHILE_MEMORY:-1g}
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes:
    - ${MEANWHILE_STUDIO:-./studio}:/studio:ro
    - /tmp
  logging: &logging
    driver: local

x-backend: &backend
  <<: *service
  environment: *backend-environment
  depends_on:
    postgres: &healthy
      condition: service_healthy

x-host: &host
  <<: *backend
  depends_on:
    account-service: *healthy
    asset-service: *healthy

services:
  gateway-service:
    <<: *service
    image: meanwhile/gateway-service:${MEANWHILE_TAG:-dev}
    build: { context: ., args: { SERVICE: gateway-service } }
    environment: *shared-environment
    ports: ["${MEANWHILE_LISTEN:-127.0.0.1:8080}:8080"]
    depends_on:
      city-service: *healthy
      realtime-service: *healthy

  account-service:
    <<: *backend
    image: meanwhile/account-service:${MEANWHILE_TAG:-dev}
    build: { context: ., args: { SERVICE: account-service } }
    environment:
      <<: *backend-environment
      MEANWHILE_MAIL_PASSWORD: ${MEANWHILE_MAIL_PASSWORD:-}

  asset-service:
    <<: *backend
    image: meanwhile/asset-service:${MEANWHILE_TAG:-dev}
    build: { context: ., args: { SERVICE: asset-service } }

  city-service:
    <<: *host
    image: meanwhile/city-service:${MEANWHILE_TAG:-dev}
    build: { context: ., args: { SERVICE: city-service } }

  realtime-service:
    <<: *host
    image: meanwhile/realtime-service:${MEANWHILE_TAG:-dev}
    build: { context: ., args: { SERVICE: realtime-service } }
    # A minute more than meanwhile.worlds.drain.
    stop_grace_period: 6m

  postgres:
    image: postgres:17.6-bookworm
    command: [postgres, -c, max_connections=200]
    restart: unless-stopped
    stop_grace_period: 1m
    shm_size: 256m
    logging: *logging
    environment:
      POSTGRES_USER: meanwhile
      POSTGRES_PASSWORD: *database-password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which is closed while the image sets up a new database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=meanwhile]
      interval: 5s
      start_period: 60s

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    logging: *logging
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./ops/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]
      interval: 10s
      start_period: 60s

  grafana:
    image: grafana/grafana:12.2.0
    restart: unless-stopped
    logging: *logging
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in .env}
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./ops/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./ops/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    depends_on:
      prometheus: *healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]
      interval: 10s
      start_period: 60s

volumes:
  postgres:
  prometheus:
  grafana:
