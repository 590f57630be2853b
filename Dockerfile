FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/dudo \
    && /opt/dudo/bin/pip install --no-cache-dir --requirement /source/requirements/play.txt \
    && /opt/dudo/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/dudo /opt/dudo
RUN useradd --system dudo && install -d -o dudo /data
USER dudo
VOLUME /data
ENV DUDO_HOST=0.0.0.0 DUDO_DB=/data/dudo.sqlite3 DUDO_JSON_LOGS=1
EXPOSE 8000
ENTRYPOINT ["/opt/dudo/bin/dudo", "serve"]
