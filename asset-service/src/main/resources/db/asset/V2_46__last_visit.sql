-- Players who use the shop, a city or a room are served the server's files, whether or not they ever sync.
create table last_visit (
    player_id  uuid primary key,
    visited_at timestamptz not null
);
