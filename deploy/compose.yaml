name: rainy-day

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    environment:
      TRUST_PROXY: ${TRUST_PROXY:-on}
      SITE_PASSWORD: ${SITE_PASSWORD:-}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      site:
        condition: service_healthy
    environment:
      SITE_NAME: ${SITE_NAME:?Set SITE_NAME to the site's host name}
      UPSTREAM: site:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
