create table score (
    player_id uuid             not null references player on delete cascade,
    board     text collate "C" not null,
    period    text collate "C" not null,
    value     bigint           not null,
    -- From score_arrival, negated on a descending board: read in the board's direction, the earlier of a tie is first.
    tiebreak  bigint           not null,
    scored_at timestamptz      not null,
    -- Null on an all-time board.
    ends_at   timestamptz,
    primary key (player_id, board, period)
);
create index on score (board, period, value, tiebreak);
create index on score (ends_at) where ends_at is not null;
create sequence score_arrival;

create table score_receipt (
    player_id   uuid        not null references player on delete cascade,
    id          uuid        not null,
    received_at timestamptz not null,
    primary key (player_id, id)
);
create index on score_receipt (received_at);

-- A tree of counts with one level per byte of a score: how many players have `value >> shift = bucket`.
-- A rank is the sum of at most 255 neighbours on each of the 8 levels, however many players there are.
create table score_count (
    board   text collate "C" not null,
    period  text collate "C" not null,
    shift   integer          not null,
    bucket  bigint           not null,
    players bigint           not null,
    primary key (board, period, shift, bucket)
);

create type score_move as (board text, period text, value bigint, players integer);

-- Triggers keep the tree, so that it is right after the cascade of a player's deletion too.
create function count_scores() returns trigger language plpgsql set search_path from current as $$
declare
    moves score_move[] := '{}';
begin
    if tg_op <> 'INSERT' then
        moves := array(select (board, period, value, -1)::score_move from old_scores);
    end if;
    if tg_op <> 'DELETE' then
        moves := moves || array(select (board, period, value, 1)::score_move from new_scores);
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

create trigger count_inserted after insert on score
    referencing new table as new_scores execute function count_scores();
create trigger count_updated after update on score
    referencing old table as old_scores new table as new_scores execute function count_scores();
create trigger count_deleted after delete on score
    referencing old table as old_scores execute function count_scores();

create function drop_empty_bucket() returns trigger language plpgsql set search_path from current as $$
begin
    delete from score_count where (board, period, shift, bucket) = (new.board, new.period, new.shift, new.bucket);
    return null;
end $$;

create trigger drop_when_empty after update on score_count
    for each row when (new.players = 0) execute function drop_empty_bucket();
