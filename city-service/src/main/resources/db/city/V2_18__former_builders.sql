-- A former builder keeps a past seat, by which their deletion finds the snapshots that name them. The states are
-- searched as text, since PostgreSQL refuses some valid JSON.
insert into seat (world_id, player_id, held_until)
select distinct world_id, found[1]::uuid, now()
from snapshot,
     regexp_matches(encode(state, 'escape'), '"([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})":\{"player":', 'g') found
on conflict do nothing;
