create table run (
    id          bigint generated always as identity primary key,
    project_id  bigint      not null references project,
    job_id      bigint references job,
    -- What was measured or uploaded together: an attempt's lease, or the digest of an upload.
    origin      text        not null,
    state       text        not null,
    label       text        not null, -- the target's
    branch      text        not null,
    commit      text        not null,
    dirty       boolean     not null,
    machine_key text        not null,
    harness     text        not null, -- a change marks a break in a series
    header      jsonb       not null,
    workloads   integer     not null,
    failures    integer     not null,
    created_at  timestamptz not null,
    unique (origin, label)
);
create index on run (project_id, id);
create index on run (project_id, commit);
create index on run (project_id, branch, id);

-- A workload whatever its version. Keys are digests, because names can be longer than an index entry.
create table workload (
    id         bigint generated always as identity primary key,
    project_id bigint not null references project,
    key        text   not null unique,
    suite      text   not null,
    name       text   not null,
    parameters jsonb  not null,
    title      text   not null
);
create index on workload (project_id);

create table series (
    id          bigint generated always as identity primary key,
    workload_id bigint not null references workload,
    key         text   not null unique,
    version     text,
    metric      text   not null,
    is_main     boolean not null, -- whether the metric is its workload's main one
    unit        text   not null, -- canonical
    direction   text   not null,
    label       text   not null,
    machine_key text   not null
);
create index on series (workload_id);

create table workload_result (
    run_id      bigint  not null references run,
    workload_id bigint  not null references workload,
    position    integer not null,
    version     text,
    base        text,
    failure     text,
    traceback   text,
    counters    bytea,
    primary key (run_id, workload_id)
);

create table measurement (
    run_id       bigint  not null references run,
    series_id    bigint  not null references series,
    -- In the series' unit, so that a timeline unpacks nothing. Null where the values allow none.
    level        double precision,
    low          double precision,
    high         double precision,
    position     integer not null,
    unit         text    not null, -- of the observations, as their source spelled it
    observations bytea   not null,
    primary key (run_id, series_id)
);
create index on measurement (series_id) include (run_id, level, low, high);

create table commit (
    project_id bigint not null references project,
    sha        text   not null,
    parent     text, -- the first one; null while unknown
    primary key (project_id, sha)
);

-- The commits that have been measured under a branch's name, in the order of their arrival.
create table branch_commit (
    id         bigint generated always as identity primary key,
    project_id bigint not null references project,
    branch     text   not null,
    sha        text   not null,
    unique (project_id, branch, sha)
);

-- Counts the edits to the two tables above, so that every replica knows when its copy is old.
create table ancestry_version (
    project_id bigint primary key references project,
    version    bigint not null
);
