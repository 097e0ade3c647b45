# From the top of the repository:
#   docker build --file deploy/Dockerfile --tag noughts .
#   docker run --publish 127.0.0.1:3333:3333 --volume noughts:/data noughts

FROM rust:1.100-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package noughts

FROM debian:bookworm-slim
# The certificates are for reaching PostgreSQL over TLS, and curl is for the health check.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner 10001 --group 10001 --mode 700 /data
COPY --from=build /source/target/release/noughts /usr/local/bin/
USER 10001:10001
ENV NOUGHTS_HOST=0.0.0.0 NOUGHTS_PORT=3333 NOUGHTS_DATABASE=/data/noughts.db
VOLUME /data
EXPOSE 3333
HEALTHCHECK CMD curl --fail --silent "http://127.0.0.1:$NOUGHTS_PORT/healthz" || exit 1
ENTRYPOINT ["noughts"]
