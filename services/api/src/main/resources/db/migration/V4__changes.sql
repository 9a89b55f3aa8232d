-- Series that detection has yet to look at. Marks are only appended, so an upload never waits for the detector.
create table stale_series (
    id        bigint generated always as identity primary key,
    series_id bigint not null
);
create index on stale_series (series_id);

-- The standard deviation between runs of the same code, as a fraction, where the main branch's history tells it.
alter table series add column noise double precision;

-- What detection last saw of a series on a branch.
create table detection (
    series_id   bigint not null references series,
    branch      text   not null,
    fingerprint text   not null,
    primary key (series_id, branch)
);

-- A change's identity and what people have said of it. It outlives every new detection.
create table change (
    id         bigint generated always as identity primary key,
    project_id bigint      not null references project,
    series_id  bigint      not null references series,
    state      text        not null default 'NEW',
    note       text        not null default '',
    found_at   timestamptz not null default now()
);
create index on change (series_id);
create index on change (project_id);

-- Where and how large a change is on one branch. Branches with a common past see the same change.
create table sighting (
    change_id       bigint           not null references change,
    branch          text             not null,
    commit          text             not null,
    previous_commit text             not null,
    run_id          bigint           not null references run,
    previous_run_id bigint           not null references run,
    ratio           double precision not null,
    fixed_by        text,
    withdrawn       boolean          not null,
    primary key (change_id, branch)
);
