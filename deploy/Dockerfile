# From the root of the checkout:  docker build -f deploy/Dockerfile -t throng .
# Then mount a game folder at /game, or add one:  FROM throng, and COPY mygame /game

FROM eclipse-temurin:25-jdk-noble AS jdk

FROM node:24-bookworm AS build
COPY --from=jdk /opt/java/openjdk /opt/java/openjdk
ENV JAVA_HOME=/opt/java/openjdk
WORKDIR /src
COPY . .
# yes for a game with Python scripts, which adds 160 MB.
ARG PYTHON=no
RUN --mount=type=cache,target=/root/.m2 --mount=type=cache,target=/root/.npm \
    if [ "$PYTHON" = yes ]; then set -- --python; fi && scripts/package "$@" /opt/throng

FROM eclipse-temurin:25-jre-noble
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home throng \
    && install -d -o throng -g throng /data \
    && mkdir /game
COPY --from=build /opt/throng /opt/throng
ENV PATH=/opt/throng:$PATH \
    THRONG_BIND=0.0.0.0 \
    THRONG_OPS_BIND=0.0.0.0 \
    THRONG_DATA=/data
# By number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /data
EXPOSE 8080 7777 7777/udp 9108
HEALTHCHECK --interval=5s --timeout=4s --start-period=60s CMD ["healthcheck"]
ENTRYPOINT ["throng"]
CMD ["serve", "/game"]
