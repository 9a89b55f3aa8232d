# distribution/make-secrets, then docker compose up. See docs/deploy.md.
name: ablate

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_DB: ablate
      POSTGRES_USER: ablate
      POSTGRES_PASSWORD: ${ABLATE_DATABASE_PASSWORD:?run distribution/make-secrets first}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256m
    networks: [database]
    healthcheck:
      # Over TCP, because the server that creates the database listens on a socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ablate]
      interval: 5s
      start_period: 2m

  api:
    <<: *confined
    build:
      context: .
      target: api
    image: ablate-api
    pull_policy: build
    command: [serve, --host, 0.0.0.0, --port, "8080", --starter]
    environment:
      ABLATE_ADMIN_TOKEN: ${ABLATE_ADMIN_TOKEN:?run distribution/make-secrets first}
      ABLATE_RUNNER_TOKEN: ${ABLATE_RUNNER_TOKEN:?run distribution/make-secrets first}
      ABLATE_DATABASE_URL: jdbc:postgresql://postgres:5432/ablate
      ABLATE_DATABASE_USER: ablate
      ABLATE_DATABASE_PASSWORD: ${ABLATE_DATABASE_PASSWORD:?run distribution/make-secrets first}
      ABLATE_PUBLIC_URL: ${ABLATE_PUBLIC_URL:-http://127.0.0.1:${ABLATE_PORT:-8080}}
      # It shares the machine with measurements, which an optimizing compiler at work would disturb.
      ABLATE_API_JAVA_OPTIONS: -Xmx1g -XX:TieredStopAtLevel=1
    ports:
      - 127.0.0.1:${ABLATE_PORT:-8080}:8080
    volumes:
      - /var/lib/ablate
      - /tmp
    networks: [default, database]
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/actuator/health"]
      interval: 10s
      start_period: 3m
    stop_grace_period: 30s

  # It runs other people's code, so it has a runner's token and no other secret, and no route to the database.
  runner:
    <<: *confined
    build:
      context: .
      target: runner
    image: ablate-runner
    pull_policy: build
    command: [runner, --data, /var/lib/ablate/runner]
    environment:
      ABLATE_URL: http://api:8080
      ABLATE_TOKEN: ${ABLATE_RUNNER_TOKEN:?run distribution/make-secrets first}
      # Replicas share the machine, so they take turns to measure.
      ABLATE_LOCK: /var/lib/ablate-lock/measuring.lock
    volumes:
      - /var/lib/ablate
      - /tmp
      - lock:/var/lib/ablate-lock
    networks: [default]
    depends_on:
      api:
        condition: service_healthy
    # Gives the running job back to the queue. On SIGTERM it would finish it first.
    stop_signal: SIGINT
    stop_grace_period: 30s

networks:
  default:
  database:
    internal: true

volumes:
  database:
  lock:
