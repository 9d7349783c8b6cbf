services:
  site:
    build: .
    environment:
      FORTRESS_DATABASE_URL: postgresql://fortress@database/fortress
      # Apart from the address, so that it needs no escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-fortress}
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      database:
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

volumes:
  database:
