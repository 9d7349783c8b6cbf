FROM node:20-bookworm-slim AS node

FROM python:3.11-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
    && pip install --no-cache-dir 'uv==0.13.*'
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/fortress uv sync --no-dev --no-editable

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 fortress && install -d -m 700 -o fortress /data
COPY --from=build /opt/fortress /opt/fortress
# The folder holds what numba compiles, and the database if no other is named.
ENV PATH=/opt/fortress/bin:$PATH FORTRESS_DATA_DIR=/data NUMBA_CACHE_DIR=/data/compiled \
    FORTRESS_LOG_FORMAT=json
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["fortress", "serve", "--host", "0.0.0.0"]
