-- Writers of a slot take turns on this row.
create table save_slot (
    player_id uuid             not null references player on delete cascade,
    slot      text collate "C" not null,
    version   bigint           not null,
    -- The bytes that its saves took up when they were last counted, and all that were added since.
    written   bigint           not null default 0,
    primary key (player_id, slot)
) with (fillfactor = 80);

-- A small save stays whole in its row, so writing or reading it touches one page.
create table save (
    id             bigint generated always as identity primary key,
    player_id      uuid             not null,
    slot           text collate "C" not null,
    -- Null for the loser of a conflict.
    version        bigint,
    size           bigint           not null,
    sha256         text             not null,
    cause          text             not null,
    saved_at       timestamptz      not null,
    device_id      uuid,
    device_name    text,
    label          text,
    -- Until then, newer versions do not push this one out.
    kept_until     timestamptz,
    -- Until then, not even a full history does.
    undoable_until timestamptz,
    head           bytea            not null,
    unique (player_id, slot, version),
    foreign key (player_id, slot) references save_slot on delete cascade
) with (toast_tuple_target = 8160);
create index on save (kept_until) where kept_until is not null;

-- The bytes that follow a save's head.
create table save_chunk (
    save_id bigint not null references save on delete cascade,
    start   bigint not null,
    bytes   bytea  not null,
    primary key (save_id, start)
);
-- Large saves mostly come compressed, and trying again would cost more than storing them.
alter table save_chunk alter bytes set storage external;
