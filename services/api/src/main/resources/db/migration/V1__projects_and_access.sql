create table project (
    id                bigint generated always as identity primary key,
    name              text        not null unique,
    main_branch       text        not null,
    publicly_readable boolean     not null,
    interpreters      jsonb       not null,
    created_at        timestamptz not null
);

create table token (
    id            bigint generated always as identity primary key,
    name          text        not null,
    hash          text        not null unique,
    role          text        not null,
    project_id    bigint references project, -- null: every project
    unconfined    boolean     not null default false,
    from_settings boolean     not null,
    created_at    timestamptz not null default now()
);

create table browser_session (
    hash       text primary key,
    kind       text        not null,
    token_id   bigint      not null references token on delete cascade,
    expires_at timestamptz not null
);
