-- A banned player's scores are kept, but are neither listed nor counted in anyone's rank.
alter table score add hidden boolean not null default false;
create index on player (banned_until) where banned_until is not null;

create or replace function count_scores() returns trigger language plpgsql set search_path from current as $$
declare
    moves score_move[] := '{}';
begin
    if tg_op <> 'INSERT' then
        moves := array(select (board, period, value, -1)::score_move from old_scores where not hidden);
    end if;
    if tg_op <> 'DELETE' then
        moves := moves || array(select (board, period, value, 1)::score_move from new_scores where not hidden);
    end if;
    insert into score_count
    select board, period, shift, value >> shift as bucket, sum(players)
    from unnest(moves), generate_series(0, 56, 8) as shift
    group by board, period, shift, bucket
    -- A score that changes leaves alone the upper levels, which everyone shares.
    having sum(players) <> 0
    -- Every writer locks in this order, so none can deadlock.
    order by board, period, shift, bucket
    on conflict (board, period, shift, bucket) do update set players = score_count.players + excluded.players;
    return null;
end $$;

create function hide_scores_during_ban() returns trigger language plpgsql set search_path from current as $$
begin
    update score set hidden = new.ban_reason is not null where player_id = new.id;
    return null;
end $$;

create trigger hide_scores after update of ban_reason on player
    for each row execute function hide_scores_during_ban();

-- Whoever writes a score holds the player's lock, so no ban can come between.
create function hide_score_if_banned() returns trigger language plpgsql set search_path from current as $$
begin
    new.hidden := exists (select from player where id = new.player_id and ban_reason is not null);
    return new;
end $$;

create trigger hide_if_banned before insert on score
    for each row execute function hide_score_if_banned();

update score set hidden = true
where player_id in (select id from player where ban_reason is not null and coalesce(banned_until > now(), true));
