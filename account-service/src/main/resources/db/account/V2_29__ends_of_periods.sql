-- When the next of the player's daily or weekly scores stops being current.
alter table player add scores_end_at timestamptz;
create index on player (scores_end_at) where scores_end_at is not null;

update player set scores_end_at = next.ends_at
from (select player_id, min(ends_at) as ends_at from score where ends_at > now() group by player_id) next
where id = next.player_id;
