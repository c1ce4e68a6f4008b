-- When the last of the player's devices that have been signed out was seen.
alter table player add last_seen_at timestamptz;

update player set last_seen_at = (select max(saved_at) from save where player_id = player.id and device_id is not null)
where not exists (select from device where player_id = player.id);
