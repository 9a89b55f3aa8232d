create table runner (
    id           bigint generated always as identity primary key,
    name         text        not null unique,
    token_id     bigint      not null references token on delete cascade,
    labels       text[]      not null,
    machine      jsonb       not null,
    version      text        not null,
    catalog      jsonb       not null,
    started_at   timestamptz not null,
    last_seen_at timestamptz not null
);

create table job (
    id               bigint generated always as identity primary key,
    project_id       bigint      not null references project,
    title            text        not null,
    task             jsonb       not null,
    priority         integer     not null,
    labels           text[]      not null,
    time_limit_seconds integer   not null,
    state            text        not null,
    faults           integer     not null,
    progress         jsonb,
    failed_workloads integer     not null,
    error            text,
    created_by       text        not null,
    created_at       timestamptz not null,
    started_at       timestamptz,
    ended_at         timestamptz
);
create index on job (project_id, id);
create index job_queue on job (priority desc, id) where state = 'QUEUED';

create table attempt (
    id           bigint generated always as identity primary key,
    job_id       bigint      not null references job,
    lease        uuid        not null unique,
    runner_id    bigint      not null, -- no reference: an attempt outlives its runner
    runner_name  text        not null,
    state        text        not null,
    error        text,
    started_at   timestamptz not null,
    heartbeat_at timestamptz not null,
    ended_at     timestamptz
);
create index on attempt (job_id);
create unique index one_holder_per_job on attempt (job_id) where state = 'HELD';

create table log_chunk (
    attempt_id bigint  not null references attempt,
    start      integer not null,
    text       text    not null,
    primary key (attempt_id, start)
);
