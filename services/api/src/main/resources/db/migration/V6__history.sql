create table source (
    project_id bigint primary key references project,
    settings   jsonb not null
);

alter table job add column findings jsonb;

-- The level at which a reference commit is held in a series. Other commits' levels are their ratios times this.
create table anchor (
    series_id bigint           not null references series,
    commit    text             not null,
    level     double precision not null,
    primary key (series_id, commit)
);

-- What two builds of one commit differed by, as a fraction.
create table twin_difference (
    series_id  bigint           not null references series,
    run_id     bigint           not null references run,
    difference double precision not null,
    primary key (series_id, run_id)
);

create view noise_floor as
select series_id, max(difference) as floor, count(*) as samples, max(run_id) as run_id
from (select *, row_number() over (partition by series_id order by run_id desc) as age from twin_difference) all_twins
where age <= 5
group by series_id;

create table schedule (
    id         bigint generated always as identity primary key,
    project_id bigint not null references project,
    name       text   not null,
    settings   jsonb  not null,
    pinned     text,        -- the reference commit, once a runner has built it
    next_at    timestamptz, -- null while paused
    survey_id  bigint references job, -- the latest
    unique (project_id, name)
);

create table scheduled_commit (
    schedule_id bigint  not null references schedule on delete cascade,
    commit      text    not null,
    twins       boolean not null,
    job_id      bigint  not null references job,
    source      jsonb   not null, -- as it was then: by another suite or recipe, the commit has not been measured
    primary key (schedule_id, commit, twins)
);
create index on scheduled_commit (job_id);

create table bisection (
    job_id          bigint primary key references job,
    change_id       bigint not null references change,
    previous_commit text   not null,
    commit          text   not null
);
create index on bisection (change_id);

-- db-scheduler's own.
create table scheduled_tasks (
    task_name            text        not null,
    task_instance        text        not null,
    task_data            bytea,
    execution_time       timestamptz not null,
    picked               boolean     not null,
    picked_by            text,
    last_success         timestamptz,
    last_failure         timestamptz,
    consecutive_failures integer,
    last_heartbeat       timestamptz,
    version              bigint      not null,
    priority             smallint,
    primary key (task_name, task_instance)
);
create index on scheduled_tasks (execution_time);
