create table replica (
    id         uuid primary key,
    url        text        not null,
    -- The newest state version of each game that this replica's code can read.
    reads      jsonb       not null,
    draining   boolean     not null default false,
    sockets    integer     not null default 0,
    worlds     integer     not null default 0,
    renewed_at timestamptz not null default now()
);

create table world (
    id            uuid primary key,
    type          text        not null,
    stored        boolean     not null,
    owner         uuid references replica on delete set null,
    epoch         bigint      not null default 0,
    state_version integer     not null,
    state         bytea,
    open          boolean     not null,
    wake_at       timestamptz,
    created_at    timestamptz not null,
    updated_at    timestamptz not null,
    finished_at   timestamptz
) with (fillfactor = 70, toast_tuple_target = 8160);

-- These are written with every command, and lz4 is several times as quick as the default, where a server has it.
do $$ begin
    execute 'alter table world alter state set compression lz4';
    execute 'alter table idempotency alter body set compression lz4';
exception when feature_not_supported or syntax_error then
    null;
end $$;
create index on world (owner) where owner is not null;
create index on world (wake_at) where wake_at is not null;
create index on world (finished_at) where finished_at is not null;

-- A seat is taken while held_until is null or ahead. Past seats stay as long as the replay that names the player.
create table seat (
    world_id   uuid        not null references world on delete cascade,
    player_id  uuid        not null,
    taken_at   timestamptz not null default now(),
    held_until timestamptz,
    primary key (world_id, player_id)
);
create index on seat (player_id);

create table journal (
    world_id    uuid    not null references world on delete cascade,
    part        integer not null,
    lines       bytea   not null,
    last        boolean not null,
    total_bytes bigint  not null,
    primary key (world_id, part)
);

create table snapshot (
    id       bigint generated always as identity primary key,
    world_id uuid        not null references world on delete cascade,
    as_of    timestamptz not null,
    state    bytea       not null
);
create index on snapshot (world_id);
