-- A recipe with several Pythons has a job for each of them. Empty where it has one.
alter table scheduled_commit add column python text not null default '';
update scheduled_commit s set python = j.task -> 'git' ->> 'python'
from job j where j.id = s.job_id and j.task -> 'git' ->> 'python' is not null;
alter table scheduled_commit drop constraint scheduled_commit_pkey, add primary key (schedule_id, commit, twins, python);

-- Whether whoever set it may have the server call its own machine or network. Those that exist go on working.
alter table webhook add column may_be_internal boolean not null default true;
