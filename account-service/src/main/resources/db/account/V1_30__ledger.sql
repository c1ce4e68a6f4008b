create table ledger_entry (
    id        bigint generated always as identity,
    player_id uuid        not null references player on delete cascade,
    kind      text        not null,
    -- Hashed, since a game may choose any text as a key.
    key_hash  text,
    changes   jsonb       not null,
    reason    text        not null,
    operator  text,
    at        timestamptz not null,
    primary key (player_id, id)
);
create unique index on ledger_entry (player_id, kind, key_hash) where key_hash is not null;

create function refuse_ledger_update() returns trigger language plpgsql as $$
begin
    raise 'The ledger is append-only: correct an entry with another one';
end $$;
create trigger append_only before update on ledger_entry execute function refuse_ledger_update();

-- The sum of a player's entries, written in the same transaction as each of them.
create table balance (
    player_id uuid   not null references player on delete cascade,
    item      text   not null,
    amount    bigint not null check (amount >= 0),
    primary key (player_id, item)
);
