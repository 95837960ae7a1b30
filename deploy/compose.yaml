# Untested: this file has never been run. Put TELEGRAM_BOT_TOKEN, PUBLIC_URL and POSTGRES_PASSWORD
# in deploy/.env, and an HTTPS proxy in front of port 8000.
services:
  topos:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    init: true
    ports: ["127.0.0.1:8000:8000"]
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN}
      PUBLIC_URL: ${PUBLIC_URL}
      DATABASE_URL: postgres://topos:${POSTGRES_PASSWORD}@postgres/topos
      REDIS_URL: redis://redis
    volumes: ["data:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: topos
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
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
