-- One row for each world that has parts in the journal, so that their total is known without reading them.
create table replay (
    world_id uuid primary key references world on delete cascade,
    serial   bigint generated always as identity,
    bytes    bigint not null
) with (fillfactor = 70);

insert into replay (world_id, bytes)
select id, max(total_bytes) from journal join world on id = world_id group by id order by created_at;
