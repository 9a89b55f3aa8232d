create table webhook (
    project_id bigint primary key references project,
    url        text        not null,
    secret     text        not null, -- signing needs it whole
    created_at timestamptz not null default now(),
    last_error text
);

-- A change is announced once, however often it is found again.
create table announcement (
    change_id bigint primary key references change,
    tries     integer not null default 0,
    due_at    timestamptz -- null once it is delivered or given up
);
create index on announcement (due_at) where due_at is not null;
