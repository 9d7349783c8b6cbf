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
RUN useradd --create-home fortress
COPY --from=build /opt/fortress /opt/fortress
ENV PATH=/opt/fortress/bin:$PATH
USER fortress
EXPOSE 8000
CMD ["fortress", "serve", "--host", "0.0.0.0"]
