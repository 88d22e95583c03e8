# Two servers, a durable Redis, and Caddy for automatic HTTPS. docs/hosting.md tells how to start it.
name: roundtale

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    ROUNDTALE_REDIS_URL: redis://redis:6379
    ROUNDTALE_PUBLIC_URL: https://${ROUNDTALE_DOMAIN:?Put ROUNDTALE_DOMAIN=your.domain in deploy/.env}
    ROUNDTALE_HOST_KEY: ${ROUNDTALE_HOST_KEY:-}
    # The servers publish no port, so only Caddy reaches them, from whichever private range Docker picks.
    ROUNDTALE_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
  depends_on:
    redis:
      condition: service_healthy
  # The dated snapshots of every room. The servers take turns to write them.
  volumes: ["snapshots:/data"]
  networks: [front, back]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  one: *server
  two: *server

  redis:
    image: redis:7-alpine
    command: [redis-server, /etc/redis.conf]
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - rooms:/data
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 2s
      retries: 60
    networks: [back]
    restart: unless-stopped

  caddy:
    image: caddy:2-alpine
    environment:
      ROUNDTALE_DOMAIN: ${ROUNDTALE_DOMAIN}
    # Caddy offers HTTP/3, which is UDP.
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    restart: unless-stopped

networks:
  front:
  back:
    internal: true

volumes:
  rooms:
  snapshots:
  certificates:
