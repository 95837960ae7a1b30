# Untested: this file has never been run. Put your settings in deploy/.env, with a POSTGRES_PASSWORD
# of letters and digits, and an HTTPS proxy in front of port 8000.
services:
  topos:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    init: true
    ports: ["127.0.0.1:8000:8000"]
    environment:
      DATA_DIR: /data
      DATABASE_URL: ${DATABASE_URL:-postgres://topos:${POSTGRES_PASSWORD}@postgres/topos}
      REDIS_URL: ${REDIS_URL:-redis://redis}
      # An empty setting takes its default.
      APPROVE_GROUPS: ${APPROVE_GROUPS:-}
      BEHIND_PROXY: ${BEHIND_PROXY:-}
      DEBUG: ${DEBUG:-}
      LOG_FORMAT: ${LOG_FORMAT:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      SECRET_KEY: ${SECRET_KEY:-}
      STORAGE_BACKEND: ${STORAGE_BACKEND:-}
      STORAGE_OPTIONS: ${STORAGE_OPTIONS:-}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
      MAP_TILES_CREDIT: ${MAP_TILES_CREDIT:-}
      MAP_TILES_URL: # with no default here, since empty means no tiles
      TELEGRAM_MESSAGES_PER_SECOND: ${TELEGRAM_MESSAGES_PER_SECOND:-}
      TIME_SCALE: ${TIME_SCALE:-}
      TIME_ZONE: ${TIME_ZONE:-}
    volumes: ["data:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: topos
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-U", "topos"]
      interval: 2s
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]
volumes:
  data:
  postgres:
