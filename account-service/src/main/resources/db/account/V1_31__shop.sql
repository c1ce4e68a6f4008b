create table purchase_count (
    player_id uuid   not null references player on delete cascade,
    offer     text   not null,
    times     bigint not null,
    primary key (player_id, offer)
);
