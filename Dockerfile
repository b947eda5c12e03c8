FROM python:3.13-slim
WORKDIR /source
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --system --uid 10001 katharsys \
    && install -d -o katharsys -m 700 /data
USER katharsys
WORKDIR /data
ENV DATABASE_PATH=/data/katharsys.sqlite3
VOLUME /data
ENTRYPOINT ["katharsys"]
