services:
  site:
    build: .
    environment:
      FORTRESS_DATABASE_URL: postgresql://fortress@database/fortress
      # Apart from the address, so that it needs no escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose one, and keep it in the file .env}
      # For links. Cookies are secure whenever the proxy says https, whatever this is.
      FORTRESS_BASE_URL: ${FORTRESS_BASE_URL:-http://127.0.0.1:8000}
      FORTRESS_SMTP_URL: ${FORTRESS_SMTP_URL:-smtp://mail:1025}
      FORTRESS_MAIL_FROM: ${FORTRESS_MAIL_FROM:-}
      FORTRESS_HOLD_NEW_POSTS: ${FORTRESS_HOLD_NEW_POSTS:-}
      FORTRESS_RATE_LIMITS: redis://limits
      # A proxy on the host reaches the site from Docker's own network. The port is on loopback.
      FORWARDED_ALLOW_IPS: 127.0.0.1,172.16.0.0/12,192.168.0.0/16
    volumes:
      - site:/data
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      database:
        condition: service_healthy
      limits:
        condition: service_healthy
      mail:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: fortress
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image opens only once its first set-up is done.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fortress]
      interval: 2s
      retries: 30
    restart: unless-stopped

  limits:
    image: redis:7
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30
    restart: unless-stopped

  # Catches the site's mail, and shows it at http://127.0.0.1:8025.
  mail:
    image: axllent/mailpit
    ports:
      - 127.0.0.1:8025:8025
    environment:
      MP_DATABASE: /data/mail.db
    volumes:
      - mail:/data
    healthcheck:
      test: [CMD, /mailpit, readyz]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
  mail:
  site:
