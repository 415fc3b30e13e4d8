# `semkg serve`. docker-compose.yml runs it beside Neo4j. See docs/service.md.
FROM python:3.15-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --create-home semkg \
    && install --directory --owner semkg /data

USER semkg
ENV SEMKG_HOME=/data
# This fetches the parser's pipeline, so that a container needs no download for it.
RUN semkg extract /source/examples/flood/2026-03-02-harbor-wire.txt >/dev/null

EXPOSE 8765
HEALTHCHECK --start-period=120s --timeout=20s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8765/health')"]
ENTRYPOINT ["semkg", "serve", "--host", "0.0.0.0"]
