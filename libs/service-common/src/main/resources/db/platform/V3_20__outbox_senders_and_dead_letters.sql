alter table outbox
  -- A row that names no sender is its own, and so waits for no other: a held one, or one that an older replica writes.
  add sender    text collate "C" not null default gen_random_uuid()::text,
  add player_id uuid,
  add barrier   boolean          not null default false;

update outbox
set player_id = substring(encode(body, 'escape')
                          from '(?:"playerId":"|/(?:players|scores|testers)/)([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})')::uuid,
    barrier = path = '/internal/players/erase';

-- Refunds and erasures may be held.
update outbox set sender = coalesce(player_id::text, 'service')
where path not in ('/internal/ledger/refunds', '/internal/players/erase');

drop index outbox_service_due_at_idx;
create index on outbox (service, path, sender, id);
create index on outbox (player_id);

create table dead_letter (
  id         bigint generated always as identity primary key,
  service    text        not null,
  path       text        not null,
  sender     text        not null,
  player_id  uuid,
  barrier    boolean     not null,
  body       bytea       not null,
  request_id text        not null,
  created_at timestamptz not null,
  refused_at timestamptz not null default now(),
  code       text        not null,
  detail     text        not null
);

create index on dead_letter (path);
create index on dead_letter (player_id);
