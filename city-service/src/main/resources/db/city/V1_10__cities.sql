create table city (
    id        uuid primary key references world on delete cascade,
    player_id uuid not null,
    type      text not null,
    unique (player_id, type)
);
