FROM node:22-slim
RUN npm install --global deno@2.9.6
ENV HOST=0.0.0.0 DATA_DIR=/data DENO_DIR=/opt/deno DENO_NO_UPDATE_CHECK=1 MALLOC_MMAP_THRESHOLD_=1048576
COPY . /opt/rainy-day
RUN cd /opt/rainy-day && deno install --frozen && deno task build
RUN useradd --system --create-home --home-dir /data rainy-day
USER rainy-day
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["deno", "eval", "Deno.exit((await fetch('http://127.0.0.1:8000/healthz')).ok ? 0 : 1)"]
ENTRYPOINT ["deno", "run", "--no-prompt", "-NESRW", "--node-modules-dir=manual", \
  "--v8-flags=--max-semi-space-size=16,--heap-growing-percent=40,--no-parallel-scavenge", "/opt/rainy-day/rainy-day.js"]
