create table room (
    id      uuid primary key references world on delete cascade,
    serial  bigint generated always as identity unique,
    code    text    not null unique,
    private boolean not null,
    pool    text    not null,
    seats   integer not null,
    options text    not null,
    -- Its players were sent to look for another room.
    moved   boolean not null default false
);

create index on world (type) where open and finished_at is null;
-- Spelled so that only a query which asks for it can use it: on stale statistics, a join would read every running room here.
create index on world (type) where (finished_at is null) is true;
create index on world (id) where owner is null and not stored and finished_at is null;
