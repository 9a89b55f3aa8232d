-- Whether a run that can enter a series has measured it. One that only serves as a base is not offered as a timeline.
alter table series add column listed boolean not null default false;
update series s set listed = true
where exists (select from measurement m join run r on r.id = m.run_id where m.series_id = s.id and r.state <> 'ASIDE');

-- Reads five rows of each series that is asked for, however many nights there have been.
create or replace view noise_floor as
select s.id as series_id, latest.*
from series s, lateral (
    select max(difference) as floor, count(*) as samples, max(run_id) as run_id
    from (select * from twin_difference where series_id = s.id order by run_id desc limit 5) twins
    having count(*) > 0) latest;

-- A series is read from its index alone, as far as a vacuum has marked the table's pages as visible.
alter table measurement set (autovacuum_vacuum_insert_scale_factor = 0.01);
