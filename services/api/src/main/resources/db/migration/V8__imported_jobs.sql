-- Names a job on every server that it is carried to.
alter table job add column key uuid not null default gen_random_uuid();
create unique index on job (project_id, key);

-- Where the runs of an imported attempt are. Those of any other are under its lease.
alter table attempt add column imported_origin text unique;
