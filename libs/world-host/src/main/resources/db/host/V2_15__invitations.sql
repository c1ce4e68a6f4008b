-- Who may take a seat in a city, and has not yet.
create table invitation (
    world_id   uuid        not null references world on delete cascade,
    player_id  uuid        not null,
    invited_at timestamptz not null default now(),
    primary key (world_id, player_id)
);
create index on invitation (player_id, invited_at);
